import type { CheckResult, Metric } from "../../grade/grader.ts";
import { fewestDecidingTasks } from "../../stats/sample_size.ts";
import { sum } from "../../stats/summary.ts";
import { count } from "../../system/text/plain_text.ts";
import {
  decimal,
  formatEffect,
  formatEffectInterval,
  formatP,
  formatTime,
  formatValue,
  hasTellingInterval,
  percent,
} from "./numbers.ts";
import { code, listOf } from "./phrases.ts";
import type {
  ArmSummary,
  Comparison,
  Fix,
  Gate,
  LostNeed,
  Report,
  Shortfall,
  WhatIf,
} from "../report.ts";

/** Beyond this, an estimate of tasks needed only says that the gap is tiny. */
const MOST_TASKS_QUOTED = 1000;

export type Outcome = Omit<Comparison, "arms">;

export const metricOf = ({ metrics }: Report, id: string): Metric =>
  metrics.find((metric) => metric.id === id)!;

export const primaryComparisons = ({ comparisons }: Report): Comparison[] =>
  comparisons.filter(({ primary }) => primary);

export const isAllTies = ({ ties, tasks }: Outcome): boolean => ties === tasks;

export const isDecided = ({ verdict }: Outcome): boolean => verdict !== "inconclusive";

/** A metric's label in the middle of a sentence. */
export function inSentence({ id, label }: Metric): string {
  return id === "overall"
    ? "overall score"
    : label.replace(/^[A-Z](?![A-Z])/, (c) => c.toLowerCase());
}

function winnerAndLoser({ arms: [first, second], verdict }: Comparison): [string, string] {
  return verdict === "better" ? [second, first] : [first, second];
}

const lostNeedsPhrase = ({ lostNeeds }: Gate): string =>
  `the system no longer meets the need for ${listOf(lostNeeds.map(({ need }) => need), 3)}`;

/** How the only arm did against the run before. */
function changeHeadline(change: Gate, report: Report): string {
  const before = `the run of ${formatTime(change.against.started)} UTC`;
  if (change.lostNeeds.length > 0) return `Worse than ${before}: ${lostNeedsPhrase(change)}`;
  if (change.emptyHanded.length > 0) return "No trial of the latest run delivered anything";
  const row = change.comparisons.find(({ primary }) => primary)!;
  const metric = metricOf(report, change.metric);
  const [then, now] = row.means.map((mean) => formatValue(mean, metric));
  const figures = `${inSentence(metric)} ${
    then === now ? `stayed at ${now}` : `went from ${then} to ${now}`
  }`;
  if (change.shortfalls.length > 0) {
    return `Worse than ${before}: less was delivered, and ${figures}`;
  }
  const lead = {
    better: "Better than",
    worse: "Worse than",
    inconclusive: "No clear change since",
  };
  return `${lead[row.verdict]} ${before}: ${figures}`;
}

/** The figures and the causes behind a headline that tells of a change. */
export function changeEvidence(report: Report): string[] {
  const { change, gate } = report;
  // A gate's own section has them.
  if (!change || gate) return [];
  return [
    ...regressionsOf(change),
    ...change.comparisons.filter(({ primary }) => primary)
      .map((row) => evidenceFor(row, metricOf(report, change.metric))),
    gateBaseline(change),
  ];
}

/** The report in one sentence. */
export function headline(report: Report): string {
  if (report.change) return changeHeadline(report.change, report);
  const metric = inSentence(report.metrics[0]);
  const comparisons = primaryComparisons(report);
  if (comparisons.length === 0) {
    if (report.arms.every(({ estimates }) => !estimates[report.primary])) {
      return `No verdict: no trial has its ${metric} measured`;
    }
    if (report.arms.length > 1) {
      return "No verdict: the arms have no graded task that can be compared";
    }
    const [{ estimates }] = report.arms;
    const value = formatValue(estimates[report.primary]!.mean, report.metrics[0]);
    return `One arm, with ${metric} at ${value}, and no earlier run to compare it with`;
  }
  const decided = comparisons.filter(isDecided);
  const doingLess = [...new Set(comparisons.flatMap(({ withheld }) => withheld ?? []))];
  if (decided.length === 0 && doingLess.length > 0) {
    return `No winner: ${listOf(doingLess, 4)} scored better on ${metric} but delivered less`;
  }
  if (decided.length === 0) return `Inconclusive: no arm is clearly ahead on ${metric}`;
  const hedge = decided.some(({ provisional }) => provisional) ? ", provisionally" : "";
  const pairs = decided.map(winnerAndLoser);
  const [winners, losers] = [0, 1].map((side) => [...new Set(pairs.map((pair) => pair[side]))]);
  if (winners.length * losers.length === pairs.length) {
    return `${listOf(winners, 4)} did better than ${listOf(losers, 4)} on ${metric}${hedge}`;
  }
  const best = winners.find((arm) =>
    pairs.filter(([winner]) => winner === arm).length === report.arms.length - 1
  );
  if (best) return `${best} did better than every other arm on ${metric}${hedge}`;
  return `${decided.length} of ${comparisons.length} comparisons on ${metric} are decided${hedge}`;
}

/** What was run: `48 live trials, 8 tasks, 2 arms`. */
export function scope({ trials, tasks, arms, runs }: Report): string {
  const sources = listOf([...new Set(trials.map(({ provenance }) => provenance))]);
  return [
    count(trials.length, `${sources} trial`.trim()),
    count(tasks.length, "task"),
    count(arms.length, "arm"),
    ...runs.length > 1 ? [`${runs.length} runs merged`] : [],
  ].join(", ");
}

export const verdictOf = ({ verdict, provisional, withheld }: Outcome): string =>
  withheld ? `${verdict} (delivered less)` : provisional ? `${verdict} (provisional)` : verdict;

export const winsAndLosses = ({ wins, ties, losses }: Outcome): string =>
  `${count(wins, "win")}, ${count(ties, "tie")}, ${count(losses, "loss", "losses")}`;

export const pValue = (p: number): string =>
  `p ${formatP(p).replace(/^(?!<)/, "= ").replace("<", "< ")}`;

/** The figures behind a verdict. */
export function evidenceFor(outcome: Outcome, metric: Metric): string {
  const [first, second] = outcome.means.map((mean) => formatValue(mean, metric));
  const interval = hasTellingInterval(outcome, metric)
    ? ` (95% interval ${formatEffectInterval(outcome, metric)})`
    : "";
  return `${metric.label} ${second} against ${first}: ${
    formatEffect(outcome, metric)
  }${interval}, ` +
    `${pValue(outcome.p)}. Over ${count(outcome.tasks, "task")}: ${winsAndLosses(outcome)}.`;
}

export function tasksNeededFor({ tasksNeeded }: Outcome): string {
  if (!tasksNeeded) return "";
  if (tasksNeeded > MOST_TASKS_QUOTED) return `over ${MOST_TASKS_QUOTED}`;
  // The estimate rests on a few tasks, so it is rounded to one significant digit.
  const step = 10 ** Math.floor(Math.log10(tasksNeeded));
  return `about ${Math.ceil(tasksNeeded / step) * step}`;
}

/** What it would take to decide an inconclusive result. */
export function howToSettle(outcome: Outcome): string | undefined {
  if (isDecided(outcome)) return undefined;
  if (outcome.withheld) return `It is no win for ${outcome.withheld}, which delivered less.`;
  if (!outcome.tasksNeeded) {
    return isAllTies(outcome)
      ? "Every task was a tie. It would take harder tasks, not more of them, to tell these apart."
      : "Wins and losses cancel out, so there is no gap to size a larger run by.";
  }
  const differing = outcome.tasks - outcome.ties;
  const unreachable = differing < fewestDecidingTasks()
    ? `Only ${
      count(differing, "task")
    } differed, and no verdict is possible below ${fewestDecidingTasks()}. `
    : "This does not show that they are equal. ";
  return `${unreachable}If the gap is real, ${tasksNeededFor(outcome)} tasks would settle it.`;
}

export function statusesOf({ statuses }: ArmSummary): string {
  const present = Object.entries(statuses).filter(([, n]) => n > 0);
  return present.map(([status, n]) => status === "error" ? count(n, status) : `${n} ${status}`)
    .join(", ") || "none";
}

export const unitOf = ({ sharedDrafts }: Fix): string => sharedDrafts ? "draft" : "trial";

/** Where a fix was seen: `9 trials on 4 tasks: bare 8, cli 1`. */
export function affectedBy(fix: Fix, { arms }: Report): string {
  const affected = arms.filter(({ system }) => system.name === fix.system);
  const counts = affected.map(({ id }) =>
    `${id} ${Object.hasOwn(fix.arms, id) ? fix.arms[id] : 0}`
  );
  const system = affected.length < arms.length ? ` in ${fix.system}` : "";
  const isCommonToAll = fix.sharedDrafts && affected.every(({ id }) => fix.arms[id] === fix.trials);
  return `${count(fix.trials, unitOf(fix))} on ${count(fix.tasks, "task")}${system}` +
    (affected.length > 1 && !isCommonToAll ? `: ${counts.join(", ")}` : "");
}

export function shortfallText({ arm, against, metric, label, means, p, tasks }: Shortfall): string {
  const figures = means.map(metric === "judgedDelivery" ? decimal : percent);
  return `${arm} delivered less than ${against}. ${label}: ${figures.join(" against ")}, ` +
    `${pValue(p)}, over ${count(tasks, "task")}.`;
}

export function lostNeedText({ need, arms, metBy }: LostNeed): string {
  return `Nothing in the catalog of ${listOf(arms, 4)} meets the need for ${need} any more. ` +
    `In the earlier run ${listOf(metBy, 4)} did.`;
}

/** What fails a gate besides its primary metric. */
export const regressionsOf = ({ lostNeeds, shortfalls }: Gate): string[] => [
  ...lostNeeds.map(lostNeedText),
  ...shortfalls.map(shortfallText),
];

export function gateHeadline(gate: Gate, report: Report): string {
  const metric = inSentence(metricOf(report, gate.metric));
  if (gate.passed) return `Gate passed: no arm is significantly worse on ${metric} than before`;
  if (gate.lostNeeds.length > 0) return `Gate failed: ${lostNeedsPhrase(gate)}`;
  const worse = gate.comparisons.filter(({ primary, verdict }) => primary && verdict === "worse");
  if (worse.length === 0) {
    const arms = [...new Set(gate.shortfalls.map(({ arm }) => arm))];
    if (arms.length === 0) {
      return `Gate failed: no trial of ${listOf(gate.emptyHanded, 4)} delivered anything`;
    }
    return `Gate failed: ${listOf(arms, 4)} delivered less than before`;
  }
  return `Gate failed: ${listOf(worse.map(({ arm }) => arm), 4)} got worse on ${metric}`;
}

export function whatIfHeadline({ gone, appeared, unchecked, lostComponents }: WhatIf): string {
  const [going, coming, hidden] = [gone, appeared, unchecked]
    .map((list) => sum(list.map(({ findings }) => findings)));
  const change = going + coming + hidden === 0
    ? "no finding would change"
    : `${count(going, "finding")} would go and ${coming} would appear`;
  return [
    `With this catalog, ${change}`,
    hidden > 0 && `${hidden} would not be fixed, but no longer checked`,
    lostComponents.length > 0 &&
    `it lacks ${listOf(lostComponents, 4)}, whose uses would go unchecked`,
  ].filter(Boolean).join("; ");
}

export const titleOf = ({ name, selfCheck }: Report): string =>
  selfCheck ? `${name} (self-check)` : name;

export const versus = ({ arms: [first, second] }: Comparison): string =>
  `${second} against ${first}`;

export function gateBaseline({ against, changes }: Gate): string {
  const since = changes.filter(({ kind }) => kind !== "needs").map(({ text }) => text).join("; ");
  return `Against the run of ${formatTime(against.started)} UTC.${
    since && ` Since then: ${since}.`
  }`;
}

const MOST_SKIPS_EXPLAINED = 3;

function skippedText(skipped: Report["skipped"]): string[] {
  if (skipped.length <= MOST_SKIPS_EXPLAINED) {
    return skipped.map(({ task, reason }) => `Task ${task} was skipped in every arm: ${reason}`);
  }
  const tasks = skipped.map(({ task }) => task).join(", ");
  return [
    `${skipped.length} tasks were skipped in every arm, since a catalog cannot meet them: ${tasks}. ` +
    "See why with `dsx tasks`.",
  ];
}

/** All that qualifies the figures: notices, skipped tasks and the experiment's own notes. */
export function cautionsOf({ notices, skipped, runs }: Report): string[] {
  return [
    ...notices.map(({ text }) => text),
    ...skippedText(skipped),
    ...new Set(runs.flatMap(({ notes }) => notes ? `Method: ${notes}` : [])),
  ];
}

export const QUALITY_IN_WORDS = "Quality is the share of a task's checks that pass, out of 100, " +
  "less what cannot be seen or used, and less up to half for leaving the design system.";

export const ANALYSIS_CAVEAT = "One model's reading of the scores and reviews. It decides nothing.";

export function failureText({ step, seen }: Pick<CheckResult, "step" | "seen">): string {
  return [step && `At step ${code(step)}`, seen].filter(Boolean).join(": ");
}
