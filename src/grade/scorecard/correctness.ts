import { isBuiltin } from "node:module";
import { asObject } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { RuleId } from "../../check/finding.ts";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { rememberParses } from "../../system/collections/remember.ts";
import { parseJson } from "../../system/data/json.ts";
import { MEGABYTE } from "../../system/limits.ts";
import type { Answer, Note, Severity } from "../grader.ts";
import {
  type AnalysedFile,
  type AnswerAnalysis,
  isReportedUnknown,
  placeOf,
} from "../analysis/answer_analysis.ts";
import { type DimensionNote, type Problem, withCosts } from "./dimension.ts";

/** The other rules are about styling, which works; maintainability counts those. */
const SEVERITY: Partial<Record<RuleId, Severity>> = {
  "unknown-import": "critical",
  "unknown-part": "critical",
  "unknown-prop": "moderate",
  "invalid-value": "moderate",
  "missing-prop": "moderate",
  "dynamic-class": "moderate",
  "deprecated": "minor",
  "unknown-class": "minor",
};
const SEEN_BY_TYPE_CHECKER =
  /^(unknown-(import|part|prop|module|component)|invalid-value|missing-prop)$/;

/** The declared dependencies; undefined where more may be importable, as in a workspace. */
const packagesIn = rememberParses((path, text): string[] | undefined => {
  try {
    const manifest = asObject(parseJson(text, path));
    const declared = dependenciesOf(manifest);
    const isApp = APP_LAYOUTS.some((app) => declared.includes(app.package));
    return manifest.workspaces || !isApp ? undefined : declared;
  } catch {
    return undefined;
  }
}, MEGABYTE);

function isUndeclared(name: string, { before, changes }: Answer): boolean {
  const text = changes.get("package.json") ?? before.read("package.json");
  return !!text && packagesIn("package.json", text)?.includes(name) === false;
}

/** Imports of files and packages that do not exist. Check only reports those that the catalog covers. */
function missingModules(file: AnalysedFile, analysis: AnswerAnalysis, answer: Answer) {
  const { facts, before } = file;
  const { check, catalog } = analysis;
  const isMissing = (specifier: string): boolean => {
    if (specifier in catalog.modules || check.resolveImport(facts.path, specifier)) return false;
    // Pictures and other binary files are not among the changes.
    if (/^[.@~]+\//.test(specifier)) {
      return !/\.(?![cm]?[jt]sx?$|s?css$)\w+(\?.*)?$/.test(specifier);
    }
    const name = packageNameOf(specifier);
    return !!name && !/[:#]/.test(name) && !isBuiltin(name) && isUndeclared(name, answer);
  };
  const problems = new Map<string, Problem>();
  for (const item of facts.imports) {
    const { specifier, target } = item;
    if (target || before?.imports.some((old) => old.specifier === specifier)) continue;
    if (problems.has(specifier) || !isMissing(specifier)) continue;
    if (isReportedUnknown(item, facts, analysis)) continue;
    problems.set(specifier, {
      kind: "unknown-module",
      severity: "critical",
      text: `"${specifier}" is neither a file of the project nor one of its dependencies`,
      ...placeOf(facts, item),
    });
  }
  return [...problems.values()];
}

function undeclaredComponents({ facts, reachable }: AnalysedFile): Problem[] {
  const byName = new Map(reachable?.undeclaredTags.toReversed().map((use) => [use.name, use]));
  return [...byName.values()].map((use) => ({
    kind: "unknown-component",
    severity: "critical",
    text: `<${use.name}> is neither imported nor defined`,
    ...placeOf(facts, use),
  }));
}

/** The compiler sees many of the same mistakes; each is counted once. */
function furtherTypeErrors(
  typeErrors: Note[],
  known: Problem[],
  { tests }: AnswerAnalysis,
): Problem[] {
  const unmatched = known.filter(({ kind }) => SEEN_BY_TYPE_CHECKER.test(kind)).map(({ file }) =>
    file
  );
  const onKnownLine = ({ file, line }: Note): number =>
    Number(known.some((problem) => problem.file === file && problem.line === line));
  return typeErrors.toSorted((a, b) => onKnownLine(b) - onKnownLine(a)).flatMap((error) => {
    const { file, line, kind, text } = error;
    const index = unmatched.indexOf(file);
    if (index >= 0) unmatched.splice(index, 1);
    if (index >= 0 || tests.has(file ?? "")) return [];
    return [{ kind: "type-error", severity: "moderate", file, line, text: `${kind}: ${text}` }];
  });
}

/** `typeErrors` is undefined where the compiler did not run. */
export function correctness(
  answer: Answer,
  analysis: AnswerAnalysis,
  typeErrors?: Note[],
): DimensionNote[] {
  const problems = analysis.check.findings.flatMap(({ rule, file, line, message }): Problem[] => {
    const severity = SEVERITY[rule];
    return severity && !analysis.tests.has(file)
      ? [{ kind: rule, severity, file, line, text: message }]
      : [];
  });
  for (const file of analysis.files) {
    problems.push(...missingModules(file, analysis, answer), ...undeclaredComponents(file));
  }
  if (!typeErrors) return [...withCosts(problems), { text: "Type errors were not measured" }];
  return withCosts([...problems, ...furtherTypeErrors(typeErrors, problems, analysis)]);
}
