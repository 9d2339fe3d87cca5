import type { Metric } from "./grader.ts";

const percent = (id: string, label: string): Metric => ({
  id,
  label,
  better: "higher",
  range: [0, 100],
});
const share = (id: string, label: string): Metric => ({
  id,
  label,
  better: "higher",
  range: [0, 1],
});
const rating = (id: string, label: string, top: number): Metric => ({
  id,
  label,
  better: "higher",
  range: [1, top],
  judged: true,
});
const tally = (id: string, label: string): Metric => ({ id, label, better: "lower" });
const diagnostic = (metric: Metric): Metric => ({ ...metric, diagnostic: true });

/** The metrics of each grader and judge, by its id. An id is unique across all of them. */
export const METRICS_OF = {
  build: [share("builds", "Builds")],
  types: [tally("typeErrors", "Type errors")],
  eslint: [
    tally("eslintErrors", "ESLint errors"),
    diagnostic(tally("eslintWarnings", "ESLint warnings")),
  ],
  tests: [
    share("storiesPassed", "Stories passed"),
    share("hiddenTestsPassed", "Hidden tests passed"),
    percent("lineCoverage", "Line coverage"),
    diagnostic(percent("statementCoverage", "Statement coverage")),
    diagnostic(percent("branchCoverage", "Branch coverage")),
    diagnostic(percent("functionCoverage", "Function coverage")),
  ],
  page: [
    share("renders", "Page renders"),
    tally("axeViolations", "Axe violations"),
    diagnostic(tally("pageErrors", "Errors in the browser")),
  ],
  appearance: [
    percent("appearance", "Appearance"),
    diagnostic(share("readableInDark", "Readable in dark mode")),
  ],
  behaviour: [share("behaviour", "Checks passed")],
  check: [
    tally("findings", "Findings"),
    tally("suppressions", "Suppressions added"),
    diagnostic(tally("configChanges", "Configs changed")),
    diagnostic(share("delivered", "Delivered something")),
  ],
  delivery: [{ ...diagnostic(share("substance", "Task attempted in the code")), tolerance: 0.25 }],
  choice: [
    share("strictRecall", "Recall of the documented components"),
    diagnostic(share("validRecall", "Recall of any component that serves")),
    diagnostic(share("strictPrecision", "Precision on the documented components")),
    diagnostic(share("validPrecision", "Precision on any component that serves")),
    share("choice", "Component choice"),
    tally("deprecatedUses", "Deprecated uses"),
    tally("wrongImports", "Wrong import paths"),
  ],
  plan: [
    share("planRecall", "Plan recall"),
    share("planPrecision", "Plan precision"),
    share("planScore", "Plan score"),
    share("criteriaMet", "Acceptance criteria met"),
    share("planAccepted", "Plan accepted"),
    share("planRealised", "Plan realised in code"),
    diagnostic(tally("inventedElements", "Names outside the ontology")),
  ],
  scorecard: [
    percent("overall", "Overall"),
    percent("correctness", "Correctness"),
    percent("accessibility", "Accessibility"),
    percent("codeQuality", "Code quality"),
    percent("efficiency", "Efficiency"),
    percent("maintainability", "Maintainability"),
    tally("decisionsPerElement", "Styling decisions per element"),
    share("semanticRatio", "Semantic ratio"),
    share("darkMode", "Colours that follow dark mode"),
    tally("escapeHatches", "Escape hatches"),
  ],
  quality: [percent("quality", "Quality")],
  comparative: [
    rating("judgedOverall", "Judged overall", 5),
    rating("judgedDelivery", "Judged to do what was asked", 5),
    rating("judgedCorrectness", "Judged correctness", 5),
    rating("judgedAccessibility", "Judged accessibility", 5),
    rating("judgedCodeQuality", "Judged code quality", 5),
    rating("judgedEfficiency", "Judged efficiency", 5),
    rating("judgedMaintainability", "Judged maintainability", 5),
    rating("judgedRubric", "Judged by the team's rubric", 5),
    { ...share("recommended", "Recommended by the judge"), judged: true },
  ],
  design: [{ ...percent("design", "Design"), judged: true }],
  fidelity: [rating("fidelity", "Fidelity", 10)],
} satisfies Record<string, Metric[]>;

export const METRICS: Metric[] = Object.values(METRICS_OF).flat();

/** The scorecard's dimensions, whose mean is `overall`. A judge supplies the last. */
export const DIMENSIONS = [
  "correctness",
  "accessibility",
  "codeQuality",
  "efficiency",
  "maintainability",
  "design",
] as const;

export type Scores = Record<string, number | null>;

/** The answer was graded and shows nothing. Its low counts, such as no findings, must not win a comparison. */
export function isEmptyAnswer(scores: Scores): boolean {
  return scores.delivered === 0 || scores.renders === 0;
}

/**
 * What a failed trial or an empty answer counts as in a comparison: the worse end of the scale, or
 * one worse than the worst of `others`, the real answers to the same task in all arms.
 */
export function forfeitValue(metric: Metric, others: readonly number[]): number {
  if (metric.range) return metric.range[metric.better === "higher" ? 0 : 1];
  const sign = metric.better === "lower" ? 1 : -1;
  return sign * (others.reduce((worst, value) => Math.max(worst, sign * value), 0) + 1);
}
