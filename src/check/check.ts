import type { Catalog } from "../model/catalog.ts";
import type { ProjectFiles } from "../project/files.ts";
import { remembered } from "../system/collections/remember.ts";
import { baselineKeyOf, identityOf, withoutEarlier } from "./compare.ts";
import type { FileFacts } from "../model/facts.ts";
import type { Finding } from "./finding.ts";
import { type Remark, whyUnread } from "./read_files.ts";
import { Project } from "./project/project.ts";
import { isCheckable, readFacts } from "./facts/read_facts.ts";
import type { BaselineKey, RuleContext } from "./rules/rule.ts";
import { findingsIn } from "./rules/rules.ts";
import { kindOfFile } from "./project/file_kind.ts";
import { addCoverage, type Coverage, joinCoverage } from "./coverage.ts";
import type { CheckSettings, FileKind } from "./settings.ts";
import { coveringComments, type Suppression, suppressionsIn } from "./filters/suppressions.ts";

export interface CheckRequest {
  files: ProjectFiles;
  /** From the project's root. Those that are absent, ignored or of another kind are skipped. */
  paths: Iterable<string>;
  catalog: Catalog;
  settings?: CheckSettings;
  /** The project before a change; `new-token` compares with it. */
  earlier?: ProjectFiles;
  /** The catalog of `earlier`, where that is another. */
  earlierCatalog?: Catalog;
  /** Without `earlier`: the tokens that a baseline lists. */
  earlierTokens?: readonly string[];
  /** The findings that a baseline accepts. */
  accepted?: readonly (BaselineKey & { count: number })[];
  /** Leave out the findings and suppressions that `earlier` already had. */
  onlyNew?: boolean;
  /**
   * Let the code exempt nothing of itself: not by a comment, which is still listed, nor by its
   * name, header or imports. Minor findings are reported too.
   */
  noExemptions?: boolean;
  /** Run the Tailwind config instead of reading it. */
  runConfig?: boolean;
  /** Fill `facts`, which keeps every syntax tree in memory. */
  keepFacts?: boolean;
}

export type { Remark };

export interface CheckResult {
  /** How many were checked; not those that did not parse. */
  files: number;
  checked: string[];
  findings: Finding[];
  suppressions: Suppression[];
  /** How many findings the suppressions cover. */
  suppressed: number;
  /** How many minor findings were left out. */
  minor: number;
  coverage: Coverage;
  /** Styling that could not be read, and so is neither clean nor at fault. */
  notMeasured: Remark[];
  unparsed: Remark[];
  /** The files that are not app code, and so were not held to the styling rules. */
  otherKinds: { file: string; kind: FileKind }[];
  facts: FileFacts[];
  /** Every token that the project declares. */
  tokenNames(): string[];
  /** The project file that an import names, if it names one. */
  resolveImport(importer: string, specifier: string): string | undefined;
}

interface Checked {
  facts: FileFacts;
  kind: FileKind;
  findings: Finding[];
  minor: number;
  suppressions: Suppression[];
  suppressed: number;
}

/** Checks files against a catalog. What depends only on the catalog or a file's text is reused. */
export async function checkFiles(request: CheckRequest): Promise<CheckResult> {
  const { files, catalog, earlier, noExemptions = false } = request;
  const settings = noExemptions ? { ...request.settings, strict: true } : request.settings;
  const project = new Project(files, catalog, settings, { lean: !request.keepFacts });
  const before = earlier && new Project(earlier, request.earlierCatalog ?? catalog, settings);
  const context = {
    project,
    hadToken: earlierTokenTest(before, request.earlierTokens),
    countInBaseline: baselineCounter(request.accepted),
    warnsOfMinor: request.onlyNew,
  };
  const paths = [...new Set(request.paths)].filter((path) =>
    isCheckable(path) && !project.policy.ignores(path)
  );
  if (request.runConfig) await project.stylings.runConfigs(paths);
  await project.loadFrameworks(paths);
  const tokens = new Set<string>();
  const result = emptyResult(project, tokens);
  async function add(path: string): Promise<void> {
    const checked = await checkFile(path, context, noExemptions);
    if (!checked) return;
    if ("reason" in checked) return void result.unparsed.push(checked);
    addCoverage(result.coverage, checked.facts, checked.kind, checked.findings, project);
    if (request.onlyNew && before && checked.findings.length + checked.suppressions.length > 0) {
      const old = await checkFile(path, { project: before, warnsOfMinor: true }, noExemptions);
      if (old && "facts" in old) keepOnlyNew(checked, old);
    }
    const { facts } = checked;
    result.files = result.checked.push(path);
    result.suppressed += checked.suppressed;
    result.minor += checked.minor;
    if (checked.kind !== "app") result.otherKinds.push({ file: path, kind: checked.kind });
    for (const finding of checked.findings) result.findings.push(finding);
    for (const suppression of checked.suppressions) result.suppressions.push(suppression);
    for (const { name } of facts.tokens) tokens.add(name);
    for (const { start, reason } of checked.kind === "app" ? facts.unread : []) {
      result.notMeasured.push({ file: path, ...facts.locate(start), reason });
    }
    if (request.keepFacts) result.facts.push(facts);
  }

  await project.scripts.visitAll(paths, add);
  return result;
}

const DECLARED_NAME = /(?<![\w$-])(?:--|\$)[^\s:;,()]{1,200}(?=:)/g;

/** Tells which tokens there were before the change. The catalog cannot: it may be newer than that. */
function earlierTokenTest(before?: Project, listed?: readonly string[]): RuleContext["hadToken"] {
  const names = listed && new Set(listed);
  if (!before) return names && ((name) => names.has(name));
  const declaredIn = remembered((file) => new Set(before.folders.read(file)?.match(DECLARED_NAME)));
  return (name, file) =>
    !!names?.has(name) || declaredIn(file).has(name) ||
    before.stylingOf(file).declaredTokens().has(name);
}

function baselineCounter(accepted: CheckRequest["accepted"]): RuleContext["countInBaseline"] {
  const counts = accepted && new Map(accepted.map((entry) => [baselineKeyOf(entry), entry.count]));
  return counts && ((finding) => counts.get(baselineKeyOf(finding)) ?? 0);
}

function emptyResult(project: Project, tokens: Set<string>): CheckResult {
  const { modules } = project;
  const checked: string[] = [];
  return {
    files: 0,
    checked,
    findings: [],
    suppressions: [],
    suppressed: 0,
    minor: 0,
    coverage: { ...joinCoverage([]), emptyCatalog: project.index.catalog.components.length === 0 },
    notMeasured: [],
    unparsed: [],
    otherKinds: [],
    facts: [],
    tokenNames() {
      const stylings = new Set(checked.map((path) => project.stylingOf(path)));
      return [...tokens, ...[...stylings].flatMap((styling) => [...styling.declaredTokens()])];
    },
    resolveImport: (importer, specifier) => modules.resolver.resolve(specifier, importer),
  };
}

async function checkFile(
  path: string,
  context: Omit<RuleContext, "notMeasured">,
  noExemptions: boolean,
): Promise<Checked | Remark | undefined> {
  let text: string | undefined;
  try {
    text = context.project.folders.files.read(path);
    if (text === undefined) return undefined;
    const facts = await readFacts(path, text, context.project);
    const notMeasured: RuleContext["notMeasured"] = ({ start, end }, reason) =>
      facts.unread.push({ start, end, reason });
    if (noExemptions && facts.renderer !== "native") facts.renderer = undefined;
    if (facts.renderer) { for (const decision of facts.styles) decision.syntax = "sheetless"; }
    const kind = noExemptions ? "app" : kindOfFile(facts, context.project);
    const { findings, minor } = findingsIn(facts, kind, { ...context, notMeasured });
    return { facts, kind, minor, ...suppress(facts, findings, noExemptions) };
  } catch (error) {
    return whyUnread(path, text, error);
  }
}

function suppress(
  facts: FileFacts,
  all: Finding[],
  ignoreSuppressions: boolean,
): Pick<Checked, "findings" | "suppressions" | "suppressed"> {
  const suppressions = suppressionsIn(facts);
  if (suppressions.length === 0) return { findings: all, suppressions, suppressed: 0 };
  const coveringOf = coveringComments(suppressions);
  let suppressed = 0;
  const findings = all.filter((finding) => {
    const covering = coveringOf(finding);
    if (covering.some(({ reason }) => reason)) {
      suppressed++;
      return ignoreSuppressions;
    }
    if (covering.length > 0 && !ignoreSuppressions) {
      finding.message += ` The comment on line ${covering[0].line} needs a reason: ` +
        `dsx-ignore ${finding.rule} -- why`;
    }
    return true;
  });
  return { findings, suppressions, suppressed };
}

function keepOnlyNew(now: Checked, old: Checked): void {
  const lineOf = new Map<Finding, string>();
  for (const { facts, findings } of [now, old]) {
    const lines = facts.text.split("\n");
    for (const finding of findings) lineOf.set(finding, lines[finding.line - 1].trim());
  }
  now.findings = withoutEarlier(now.findings, old.findings, [
    (finding) => `${identityOf(finding)}\0${lineOf.get(finding)}`,
    identityOf,
  ]);
  now.suppressions = withoutEarlier(now.suppressions, old.suppressions, [
    ({ rules, reason }) => `${rules} ${reason}`,
  ]);
}
