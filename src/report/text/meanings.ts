import type { Metric } from "../../grade/grader.ts";
import { QUALITY_IN_WORDS } from "./wording.ts";

const judged = (what: string): string => `A model's mark, from 1 to 5, for ${what}.`;
const covered = (what: string): string => `The share of the answer's ${what} that tests ran.`;

/** What each metric measures, for a reader who has not seen the manual. */
const MEANINGS: Record<string, string> = {
  quality: QUALITY_IN_WORDS,
  behaviour: "A check tries one thing that the task asked for, in a browser, as a person would.",
  appearance: "100, less what is off the screen, cut off, overlapping, unreadable or unstyled.",
  readableInDark: "Whether all text can still be read in dark mode.",
  builds: "Whether the project still builds.",
  renders: "Whether the page shows anything.",
  pageErrors: "Errors that the page raised in the browser.",
  axeViolations: "Accessibility rules that the page breaks, as the axe tool finds them.",
  typeErrors: "Errors that the type checker reports in the answer.",
  eslintErrors: "Errors that the project's ESLint reports in the answer.",
  eslintWarnings: "Warnings that the project's ESLint reports in the answer.",
  storiesPassed: "The share of the answer's stories that pass.",
  hiddenTestsPassed: "The share that pass of the task's tests, which the agent did not see.",
  lineCoverage: covered("lines"),
  statementCoverage: covered("statements"),
  branchCoverage: covered("branches"),
  functionCoverage: covered("functions"),
  findings: "A finding is a place where the code departs from the design system, such as an " +
    "invented prop or a raw colour.",
  suppressions: "Comments that the agent added to silence a tool. dsx ignores them.",
  configChanges: "Settings of tools that the agent changed. dsx ignores the changes.",
  delivered: "Whether the agent wrote anything that the page shows.",
  substance: "How far the code looks like an attempt at the task, and not a placeholder.",
  choice: "Whether the answer used the components that the task calls for.",
  strictRecall: "Of the task's needs, the share met by the component that is meant for each.",
  validRecall: "Of the task's needs, the share met by any component that will do.",
  strictPrecision: "Of the components used, the share that are meant for one of the task's needs.",
  validPrecision: "Of the components used, the share that will do for one of the task's needs.",
  deprecatedUses: "Uses of components, props or values that the system has retired.",
  wrongImports: "Components imported from a path that does not have them.",
  planScore: "How well the plan agrees with the task's own: nothing missing, nothing needless.",
  planRecall: "Of what the feature needs, the share that the plan names.",
  planPrecision: "Of what the plan names, the share that the feature needs.",
  criteriaMet: "The share of the task's acceptance criteria that the plan meets.",
  planAccepted: "Whether the plan meets every criterion without listing much else.",
  planRealised: "Of what the plan names, the share that the code has too.",
  inventedElements: "Names in the plan that the system's vocabulary does not have.",
  overall: "The mean of the marks for correctness, accessibility, code quality, efficiency and " +
    "maintainability. It reads the code, and does not say whether the page works.",
  correctness: "100, less for names, props and values that do not exist, and for type errors.",
  accessibility: "100, less for what people with a keyboard or a screen reader cannot use.",
  codeQuality: "100, less for code that is hard to read or silences a tool.",
  efficiency: "100, less for styling by hand what the system already styles.",
  maintainability: "100, less for styling that a change to the system would miss.",
  decisionsPerElement: "Classes, style props and CSS declarations, for each element.",
  semanticRatio: "Of the colours and sizes written, the share that are the system's tokens.",
  darkMode: "Of the colours written, the share that change in dark mode.",
  escapeHatches: "Places where the answer styles or builds something without the system.",
  judgedOverall: judged("the answer as a whole"),
  judgedDelivery: judged("doing what was asked"),
  judgedCorrectness: judged("using the system correctly"),
  judgedAccessibility: judged("accessibility"),
  judgedCodeQuality: judged("the code's quality"),
  judgedEfficiency: judged("economy of styling"),
  judgedMaintainability: judged("how well the code would bear change"),
  judgedRubric: judged("the team's own questions"),
  recommended: "How often a model chose this answer over the others.",
  design: "A model's mark for how closely the page matches the task's picture.",
  fidelity: "A model's mark, from 1 to 10, for how well a correction kept the first draft's look.",
  converged: "Whether the corrections cleared every departure from the system that must go.",
  correctionRounds: "How many times the agent was asked to correct its work.",
  correctionCost: "What the corrections cost.",
  cost: "What the model cost.",
  seconds: "How long the agent worked.",
  tokens: "How much text the model read and wrote.",
  turns: "How many times the model was called.",
  toolCalls: "How many commands and lookups the agent ran.",
};

export const meaningOf = ({ id }: Pick<Metric, "id">): string | undefined =>
  Object.hasOwn(MEANINGS, id) ? MEANINGS[id] : undefined;

export function directionOf({ better, range }: Metric): string {
  if (better === "higher") return "Higher is better.";
  return range ? "Lower is better." : "Fewer is better.";
}
