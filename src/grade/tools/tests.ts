import { join, posix } from "node:path";
import { escapePath } from "tinyglobby";
import { z } from "zod";
import { readJson } from "../../system/data/json.ts";
import { isFile } from "../../system/files/paths.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { isScript, isTest, writtenSources } from "../changed_files.ts";
import type { Answer, Note, Result, ToolContext } from "../grader.ts";
import { rounded, shareOf, unmeasured } from "../scoring.ts";
import { SCRATCH, withFiles } from "./project.ts";
import { findInstalled } from "../../project/packages.ts";
import { didNotRun, keepLog, projectPath, runTool, withoutLocation } from "./run_tool.ts";

const REPORT = `${SCRATCH}/tests.json`;
const COVERAGE = `${SCRATCH}/coverage`;
const COVERAGE_METRICS = {
  lines: "lineCoverage",
  statements: "statementCoverage",
  branches: "branchCoverage",
  functions: "functionCoverage",
} as const;
const COVERAGE_KINDS = Object.keys(COVERAGE_METRICS) as (keyof typeof COVERAGE_METRICS)[];

const suiteSchema = z.object({
  name: z.string(),
  message: z.string().optional(),
  assertionResults: z.array(z.object({
    fullName: z.string(),
    status: z.string(),
    failureMessages: z.array(z.string()).nullish(),
  })),
});
const reportSchema = z.object({ testResults: z.array(suiteSchema) });
const coverageSchema = z.object({
  total: z.object(Object.fromEntries(
    COVERAGE_KINDS.map((kind) => [kind, z.object({ total: z.number(), covered: z.number() })]),
  )),
});

type Suite = z.infer<typeof suiteSchema>;

const isStory = (path: string): boolean => /\.stor(ies|y)\.[cm]?[jt]sx?$/.test(path);
const isSpec = (path: string): boolean => /\.(test|spec)\.[cm]?[jt]sx?$/.test(path);

/** The answer's own stories, and those that the project already had for the files it changed. */
function storiesOf({ changes, before }: Answer, scripts: string[]): string[] {
  const beside = scripts.map((path) => path.replace(/(\.\w+)$/, ".stories$1"))
    .filter((path) => before.has(path) && !changes.has(path));
  return [...scripts.filter(isStory), ...beside];
}

function coverageOptions(context: ToolContext, sources: string[]): string[] | undefined {
  const provider = ["v8", "istanbul"].find((name) =>
    findInstalled(`@vitest/coverage-${name}`, context.folder)
  );
  if (!provider || sources.length === 0) return undefined;
  return [
    "enabled",
    `provider=${provider}`,
    "reportOnFailure",
    "reporter=json-summary",
    "reporter=text",
    `reportsDirectory=${COVERAGE}`,
    ...sources.map((path) => `include=${escapePath(path)}`),
  ].map((option) => `--coverage.${option}`);
}

/** A test that is skipped has not passed, and a file that cannot load fails all that it holds. */
function tally(metric: string, files: Map<string, string>, suites: Suite[], context: ToolContext) {
  const notes: Note[] = [];
  let total = 0;
  const why = (message: string): string => oneLine(withoutLocation(message, context.folder), 300);
  for (const [file, source] of files) {
    const own = suites.filter(({ name }) => projectPath(name, context) === file);
    const tests = own.flatMap(({ assertionResults }) => assertionResults);
    if (tests.length === 0) {
      total += source.match(/^\s*(?:it|test)\(|^export const /gm)?.length ?? 1;
      const text = `No test in it ran: ${why(own[0]?.message || "Vitest found none")}`;
      notes.push({ metric, file, kind: "failed", text });
    }
    for (const { fullName, status, failureMessages } of tests) {
      total++;
      const cause = failureMessages?.length
        ? `: ${why(failureMessages[0].split("\n    at ")[0])}`
        : "";
      notes.push({ metric, file, kind: status, text: `${oneLine(fullName)} ${status}${cause}` });
    }
  }
  return { notes, score: shareOf(notes.filter(({ kind }) => kind === "passed").length, total) };
}

function readCoverage(context: ToolContext): Pick<Result, "scores" | "notes"> | undefined {
  const path = join(context.folder, COVERAGE, "coverage-summary.json");
  if (!isFile(path)) return undefined;
  const { total: counts } = coverageSchema.parse(readJson(path));
  const coverage: Pick<Result, "scores" | "notes"> = { scores: {}, notes: [] };
  for (const kind of COVERAGE_KINDS) {
    const [metric, { covered, total }] = [COVERAGE_METRICS[kind], counts[kind]];
    coverage.scores[metric] = total === 0 ? null : rounded(100 * covered / total);
    coverage.notes.push({
      metric,
      text: `${covered} of ${total} ${kind} in the changed files ran`,
    });
  }
  return coverage;
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const { hiddenTests } = answer.task;
  const scripts = writtenSources(answer.changes).map(([path]) => path).filter(isScript);
  const hasStorybook = !!findInstalled("@storybook/addon-vitest", context.folder);
  const written = storiesOf(answer, scripts);
  const stories = new Map(
    (hasStorybook ? written : []).filter((path) => !hiddenTests.has(path))
      .map((path) => [path, answer.changes.get(path) ?? answer.before.read(path) ?? ""]),
  );
  const hidden = new Map([...hiddenTests].filter(([path]) => isSpec(path) || isStory(path)));
  const gaps = [
    stories.size === 0 &&
    (written.length > 0 ? "Stories need @storybook/addon-vitest" : "The answer has no story"),
    hidden.size === 0 && "The task has no hidden test",
  ].filter((gap) => gap !== false);
  const files = [...new Set([...stories.keys(), ...hidden.keys(), ...scripts.filter(isSpec)])];
  if (files.length === 0) return unmeasured(gaps.join(". "));

  const covering = coverageOptions(context, scripts.filter((path) => !isTest(path)));
  const run = await withFiles(context.folder, hiddenTests, () =>
    runTool(context, "vitest", [
      ...["vitest", "run", "--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`],
      ...files.map((path) => `./${posix.normalize(path)}`),
      ...covering ?? [],
    ]));
  const artifacts = [keepLog(context, "tests.log", "Vitest", run.output)];
  const report = join(context.folder, REPORT);
  const suites = isFile(report) ? reportSchema.parse(readJson(report)).testResults : [];
  if (!suites.some(({ assertionResults, message }) => assertionResults.length > 0 || message)) {
    return didNotRun("Vitest", run, artifacts);
  }

  const played = tally("storiesPassed", stories, suites, context);
  const tested = tally("hiddenTestsPassed", hidden, suites, context);
  const coverage = readCoverage(context);
  if (!coverage) {
    gaps.push(covering ? "Vitest gave no coverage" : "Coverage needs @vitest/coverage-v8");
  }
  return {
    scores: { storiesPassed: played.score, hiddenTestsPassed: tested.score, ...coverage?.scores },
    notes: [...played.notes, ...tested.notes, ...coverage?.notes ?? []],
    ...gaps.length > 0 && { notMeasured: gaps.join(". ") },
    artifacts,
  };
}
