import { withoutEarlier } from "../../check/compare.ts";
import type { Note } from "../grader.ts";
import { type AnalysedFile, type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import type { MeasuredFile } from "../analysis/measured_file.ts";
import { cappedAt, type DimensionNote, type Problem, withCosts } from "./dimension.ts";

const MOST_FOR_A_KIND = 30;

function problemsIn({ facts, measures }: MeasuredFile): Problem[] {
  return measures.codeProblems(facts).map(({ start, ...problem }) => ({
    ...problem,
    ...placeOf(facts, { start }),
  }));
}

function unusedIn({ facts, measures, before, reachable }: AnalysedFile): Problem[] {
  if (!reachable) return [];
  const shared = { severity: "minor", kind: "unused" } as const;
  if (!reachable.isImported) {
    return [{
      ...shared,
      file: facts.path,
      line: 1,
      text: "Nothing on the page imports this file",
    }];
  }
  const wasThere = (name: string): boolean =>
    !!before && new RegExp(`(?<![\\w$])${RegExp.escape(name)}(?![\\w$])`).test(before.text);
  return reachable.unused()
    .filter(({ name }) =>
      !measures.implicitImports.includes(name) && !reachable.hasExport(name) && !wasThere(name)
    )
    // What only an unused export needs is not a second mistake.
    .filter(({ name }) => reachable.exportCount < 2 || facts.text.split(name).length < 3)
    .map(({ name, declarations: [declaration] }) => ({
      ...shared,
      text: `${name} is ${declaration ? "declared" : "imported"} and never used`,
      ...placeOf(
        facts,
        declaration ?? facts.imports.find(({ local }) => local === name) ?? { start: 0 },
      ),
    }));
}

export function codeQuality(
  { files }: AnswerAnalysis,
  suppressions: readonly Note[],
): DimensionNote[] {
  const problems = files.flatMap((file) => [
    ...withoutEarlier(
      problemsIn(file),
      file.before ? problemsIn({ facts: file.before, measures: file.measures }) : [],
      [
        ({ text }) => text,
        ({ kind, severity }) => `${kind} ${severity}`,
      ],
    ),
    ...unusedIn(file),
  ]);
  for (const { file, line, text, kind = "" } of suppressions) {
    problems.push({ kind, severity: "moderate", file, line, text });
  }
  return [...new Set(problems.map(({ kind }) => kind))].flatMap((kind) =>
    cappedAt(MOST_FOR_A_KIND, withCosts(problems.filter((problem) => problem.kind === kind)))
  );
}
