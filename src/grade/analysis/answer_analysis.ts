import type { ReachableMarkup } from "../../frameworks/reachable_markup.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { CheckResult } from "../../check/check.ts";
import { withoutEarlier } from "../../check/compare.ts";
import type { ElementFact, FileFacts, ImportFact, Span, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { importedSpecifiers } from "../../syntax/reachable_code.ts";
import { isDeclarationFile, isScript, isTest } from "../changed_files.ts";
import type { Answer } from "../grader.ts";
import { checkAnswer } from "./check_answer.ts";
import { hiddenElements } from "./elements.ts";
import { whyEmpty } from "./empty_answer.ts";
import { type MeasuredFile, withMeasures } from "./measured_file.ts";
import { reachableIn } from "./reachability.ts";
import { decisionsIn } from "./styling_props.ts";

/** One changed file, other than a test or a story. */
export interface AnalysedFile extends MeasuredFile {
  /** The same file as the agent received it. */
  before?: FileFacts;
  /** Absent where all of the file counts. */
  reachable?: ReachableMarkup;
  /** The elements that can reach the screen. */
  rendered: ElementFact[];
  /** Those of them that the agent added. */
  elements: ElementFact[];
  /** The styling decisions that the agent added, where they can take effect. */
  styles: StyleDecision[];
}

/** What all static graders know of an answer, from one parse of each file. */
export interface AnswerAnalysis {
  catalog: Catalog;
  check: CheckResult;
  files: AnalysedFile[];
  /** The earlier state of every changed file that had one, tests too. */
  before: Map<string, FileFacts>;
  /** Changed tests and stories that are no part of the page. */
  tests: Set<string>;
  /** New scripts that the page imports and check skips, such as minified ones. */
  unchecked: string[];
  /** Why the answer counts as empty, if it does. */
  empty?: string;
}

export function placeOf(facts: FileFacts, { start }: Pick<Span, "start">) {
  return { file: facts.path, line: facts.locate(start).line };
}

/** Check has reported this import as one that the catalog does not offer. */
export function isReportedUnknown(
  item: ImportFact,
  facts: FileFacts,
  { check }: AnswerAnalysis,
): boolean {
  const lines = [item, item.source ?? item].map(({ start }) => facts.locate(start).line);
  return check.findings.some(({ file, rule, line }) =>
    file === facts.path && rule === "unknown-import" && lines.includes(line)
  );
}

function elementIdentity({ tag, props }: ElementFact): string {
  return `${tag} ${props.map(({ name, values }) => `${name}=${values.map(({ value }) => value)}`)}`;
}

function styleIdentity({ text, element, rule }: StyleDecision): string {
  return `${element?.tag ?? rule?.selector} ${text}`;
}

function analyseFile(
  file: MeasuredFile,
  before?: FileFacts,
  reachable?: ReachableMarkup,
): AnalysedFile {
  const { facts, measures } = file;
  const hidden = hiddenElements(file);
  const rendered = facts.elements.filter((element) =>
    !hidden.has(element) && (!reachable || reachable.renders(element))
  );
  const onScreen = new Set(rendered);
  const dead = reachable?.unreachable() ?? [];
  const effective = decisionsIn(facts).filter(({ element, start }) =>
    element ? onScreen.has(element) : !dead.some((span) => span.start <= start && start < span.end)
  );
  const analysed = {
    facts,
    measures,
    before,
    reachable,
    rendered,
    elements: rendered,
    styles: effective,
  };
  // Most answers start from a blank file, and working out identities is not free.
  if (!before || before.elements.length + before.styles.length === 0) return analysed;
  return {
    ...analysed,
    elements: withoutEarlier(rendered, before.elements, [elementIdentity]),
    styles: withoutEarlier(effective, decisionsIn(before), [styleIdentity]),
  };
}

/** The changed files that make the page: one named like a test counts if the page imports it. */
function pathsInUse(paths: string[], { facts, resolveImport }: CheckResult): Set<string> {
  const used = new Set(facts.map(({ path }) => path).filter((path) => !isTest(path)));
  if (used.size === paths.length) return used;
  for (const importer of used) {
    const script = facts.find(({ path }) => path === importer)?.script;
    for (const specifier of script ? importedSpecifiers(script) : []) {
      const target = resolveImport(importer, specifier);
      if (target && paths.includes(target)) used.add(target);
    }
  }
  return used;
}

async function analyse(answer: Answer): Promise<AnswerAnalysis> {
  const { catalog, before: earlier } = answer;
  const { paths, check, before } = await checkAnswer(answer);
  const used = pathsInUse(paths, check);
  const product = await Promise.all(
    check.facts.filter(({ path }) => used.has(path)).map(withMeasures),
  );
  const reachable = reachableIn(product, check.resolveImport, (path) => earlier.has(path));
  const analysis = {
    catalog,
    check,
    before,
    tests: new Set(paths.filter((path) => isTest(path) && !used.has(path))),
    unchecked: [...used].filter((path) =>
      isScript(path) && !isDeclarationFile(path) && !earlier.has(path) &&
      !product.some(({ facts }) => facts.path === path)
    ),
    files: product.map((file) =>
      analyseFile(file, before.get(file.facts.path), reachable.get(file.facts.path))
    ),
  };
  return { ...analysis, empty: whyEmpty(analysis) };
}

const analyses = new WeakMap<Answer, Promise<AnswerAnalysis>>();

export function analysisOf(answer: Answer): Promise<AnswerAnalysis> {
  return remember(analyses, answer, () => analyse(answer));
}
