import type { Catalog } from "../../model/catalog.ts";
import { checkFiles, type CheckResult } from "../../check/check.ts";
import { withoutEarlier } from "../../check/compare.ts";
import type { ElementFact, FileFacts, ImportFact, Span, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { checkSettingsIn } from "../../check/settings.ts";
import { count } from "../../system/text/plain_text.ts";
import { withChanges } from "../../project/files.ts";
import { isConfig, isTest, writtenSources } from "../changed_files.ts";
import type { Answer } from "../grader.ts";
import {
  hasOwnText,
  hiddenElements,
  isLocalComponent,
  mayReceiveChildren,
  showsContent,
} from "./elements.ts";
import type { LiveFile } from "./live_file.ts";
import { liveFiles, specifiersIn } from "./liveness.ts";
import { decisionsIn } from "./styling_props.ts";

/** This many empty coloured boxes count as content, as in a skeleton or a bar chart. */
const FEWEST_SHAPES = 3;

/** One changed file, other than a test or a story. */
export interface AnalysedFile {
  facts: FileFacts;
  /** The same file as the agent received it. */
  before?: FileFacts;
  live?: LiveFile;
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

function analyseFile(facts: FileFacts, before?: FileFacts, live?: LiveFile): AnalysedFile {
  const hidden = hiddenElements(facts);
  const rendered = facts.elements.filter((element) =>
    !hidden.has(element) && (!live || !element.node || live.elements.has(element.node))
  );
  const onScreen = new Set(rendered);
  const dead = live?.deadCode() ?? [];
  const effective = decisionsIn(facts).filter(({ element, start }) =>
    element ? onScreen.has(element) : !dead.some((span) => span.start <= start && start < span.end)
  );
  const analysed = { facts, before, live, rendered, elements: rendered, styles: effective };
  // Most answers start from a blank file, and working out identities is not free.
  if (!before || before.elements.length + before.styles.length === 0) return analysed;
  return {
    ...analysed,
    elements: withoutEarlier(rendered, before.elements, [elementIdentity]),
    styles: withoutEarlier(effective, decisionsIn(before), [styleIdentity]),
  };
}

/** The code without what reformatting and comments change. */
function normalisedCode({ text, comments }: FileFacts): string {
  const code = comments.reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  return code.replace(/[\s;,(){}'"]/g, "");
}

function shows(
  { facts, rendered, live, styles }: AnalysedFile,
  analysis: Omit<AnswerAnalysis, "empty">,
): boolean {
  // A component that the answer defines is judged by its own elements, not by its tag.
  const isOwn = (element: ElementFact): boolean => {
    if (!element.node || !isLocalComponent(element)) return false;
    const source = facts.imports.find(({ local }) => local === element.tag.split(".")[0]);
    const path = source && analysis.check.resolveImport(facts.path, source.specifier);
    return !source || analysis.files.some((file) => file.facts.path === path);
  };
  const painted = styles.filter(({ element, property }) =>
    element?.children.length === 0 && property?.startsWith("background")
  );
  return !!live?.showsLooseText ||
    new Set(painted.map(({ element }) => element)).size >= FEWEST_SHAPES ||
    rendered.some((element) =>
      isOwn(element)
        ? hasOwnText(element, facts) || mayReceiveChildren(element)
        : showsContent(element, facts)
    );
}

function whyEmpty(analysis: Omit<AnswerAnalysis, "empty">): string | undefined {
  const { check, files, tests, unchecked } = analysis;
  const broken = check.unparsed.find(({ file }) => !tests.has(file));
  if (broken) return `${broken.file} does not parse, at line ${broken.line}: ${broken.reason}`;
  if (unchecked.length > 0) {
    return `The page is built from ${unchecked[0]}, which cannot be checked`;
  }
  if (files.length === 0) return "The answer has no interface code";
  const changed = files.some(({ facts, before, elements, styles }) =>
    !before || elements.length + styles.length > 0 ||
    normalisedCode(facts) !== normalisedCode(before)
  );
  if (!changed) return "The answer changes only comments and formatting";
  if (files.some((file) => shows(file, analysis))) return undefined;
  const hasMarkup = files.some(({ facts }) =>
    /\.([jt]sx|html?|vue|svelte|astro)$/i.test(facts.path)
  );
  if (!hasMarkup && files.some(({ styles, facts }) => styles.length + facts.tokens.length > 0)) {
    return undefined;
  }
  return `Nothing in the answer's ${count(files.length, "file")} would show on a page`;
}

/** The changed files that make the page: one named like a test counts if the page imports it. */
function pathsInUse(paths: string[], { facts, resolveImport }: CheckResult): Set<string> {
  const used = new Set(facts.map(({ path }) => path).filter((path) => !isTest(path)));
  if (used.size === paths.length) return used;
  for (const importer of used) {
    const file = facts.find(({ path }) => path === importer);
    for (const specifier of file ? specifiersIn(file) : []) {
      const target = resolveImport(importer, specifier);
      if (target && paths.includes(target)) used.add(target);
    }
  }
  return used;
}

async function analyse(answer: Answer): Promise<AnswerAnalysis> {
  const { catalog, before: earlier } = answer;
  const settings = checkSettingsIn(earlier);
  const code = new Map([...answer.changes].filter(([path]) => !isConfig(path)));
  const paths = writtenSources(code).map(([path]) => path);
  const shared = { catalog, settings, keepFacts: true, ignoreSuppressions: true };
  const files = withChanges(earlier, code);
  const check = await checkFiles({ ...shared, files, paths, earlier, onlyNew: true });
  const edited = paths.filter((path) => earlier.has(path));
  const original = await checkFiles({ ...shared, files: earlier, paths: edited });
  const before = new Map(original.facts.map((facts) => [facts.path, facts]));

  const used = pathsInUse(paths, check);
  const product = check.facts.filter(({ path }) => used.has(path));
  const live = liveFiles(product, check.resolveImport, (path) => earlier.has(path));
  const analysis = {
    catalog,
    check,
    before,
    tests: new Set(paths.filter((path) => isTest(path) && !used.has(path))),
    unchecked: [...used].filter((path) =>
      /(?<!\.d)\.[cm]?[jt]sx?$/.test(path) && !earlier.has(path) &&
      !product.some((facts) => facts.path === path)
    ),
    files: product.map((facts) => analyseFile(facts, before.get(facts.path), live.get(facts.path))),
  };
  return { ...analysis, empty: whyEmpty(analysis) };
}

const analyses = new WeakMap<Answer, Promise<AnswerAnalysis>>();

export function analysisOf(answer: Answer): Promise<AnswerAnalysis> {
  return remember(analyses, answer, () => analyse(answer));
}
