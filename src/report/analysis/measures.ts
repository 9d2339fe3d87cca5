import type { Metric } from "../../grade/grader.ts";
import { forfeitValue, isEmptyAnswer, METRICS } from "../../grade/metrics.ts";
import { meanInterval } from "../../stats/student.ts";
import { mean, summarize } from "../../stats/summary.ts";
import type { Interval } from "../../stats/wilson.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import type { Trial } from "../../trial/run.ts";
import {
  correctionMetrics,
  correctionValue,
  hasConverged,
  isCorrectionMetric,
} from "../runs/correction_metrics.ts";
import { expenseOf, EXPENSES, isExpense } from "../runs/expenses.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Estimate } from "../report.ts";

export interface Observation {
  trial: PooledTrial;
  /** Null for an empty answer that has no count of its own. */
  value: number | null;
  /** What comparisons use. For a failed or empty trial it is worse than `value`. */
  compared: number;
}

/** The agent failed, or delivered something that shows nothing. */
export const forfeits = (trial: Trial): boolean =>
  trial.status === "failed" || isEmptyAnswer(trial.scores);

/** What was recorded for one trial, before any forfeit. */
export function valueOf(trial: PooledTrial, metric: Metric): number | null {
  if (isCorrectionMetric(metric.id)) return correctionValue(trial, metric.id);
  const expense = expenseOf(metric);
  return expense ? expense.of(trial) : trial.scores[metric.id] ?? null;
}

function recorded(trials: PooledTrial[], metric: Metric): Observation[] {
  return trials.flatMap((trial) => {
    const value = valueOf(trial, metric);
    return value === null ? [] : [{ trial, value, compared: value }];
  });
}

/** Giving up early is cheap, so a forfeit is charged at least the dearest real answer to its task. */
function observeExpense(trials: PooledTrial[], metric: Metric): Observation[] {
  const all = recorded(trials, metric);
  const real = Map.groupBy(all.filter(({ trial }) => !forfeits(trial)), ({ trial }) => trial.task);
  return all.map(({ trial, value }) =>
    forfeits(trial)
      ? { trial, value, compared: Math.max(value!, ...valuesOf(real.get(trial.task) ?? [])) }
      : { trial, value, compared: value! }
  );
}

/** A correction that never converged took more than any that did, however soon it stopped. */
function observeCorrection(trials: PooledTrial[], metric: Metric): Observation[] {
  const all = recorded(trials, metric);
  if (metric.range) return all;
  const byTask = Map.groupBy(all, ({ trial }) => trial.task);
  const extra = metric.id === "correctionRounds" ? 1 : 0;
  return all.map((seen) =>
    hasConverged(seen.trial)
      ? seen
      : { ...seen, compared: Math.max(...valuesOf(byTask.get(seen.trial.task)!)) + extra }
  );
}

/**
 * The values that figures are made of. A trial that forfeits counts as the worst, wherever a real
 * answer in its place would have been measured.
 */
export function observe(trials: PooledTrial[], metric: Metric): Observation[] {
  if (isExpense(metric)) return observeExpense(trials, metric);
  if (isCorrectionMetric(metric.id)) return observeCorrection(trials, metric);
  const answers = trials.filter((trial) => !forfeits(trial));
  const real = recorded(answers, metric);
  // Where no trial delivered anything, what was recorded of them still shows that it was measured.
  if ((answers.length > 0 ? real : recorded(trials, metric)).length === 0) return [];
  const wouldBeMeasured = (field: "task" | "arm"): (trial: Trial) => boolean => {
    const answered = new Set(answers.map((trial) => trial[field]));
    const measured = new Set(real.map(({ trial }) => trial[field]));
    return (trial) => measured.has(trial[field]) || !answered.has(trial[field]);
  };
  const byTask = Map.groupBy(real, ({ trial }) => trial.task);
  const forfeited = trials.filter(forfeits)
    .filter(wouldBeMeasured("task")).filter(wouldBeMeasured("arm"))
    .map((trial) => {
      const compared = forfeitValue(metric, valuesOf(byTask.get(trial.task) ?? real));
      // A count says what happened. Only a failed trial that has none stands as the worst in a mean.
      const counted = valueOf(trial, metric) ?? (trial.status === "failed" ? compared : null);
      return { trial, value: metric.range ? compared : counted, compared };
    });
  return [...real, ...forfeited];
}

/** The metrics that some trial measured, after the primary one. */
export function metricsOf(trials: PooledTrial[], primary: string): Metric[] {
  const known = [
    ...METRICS,
    ...correctionMetrics(),
    ...EXPENSES.map(({ id, label, better }) => ({ id, label, better })),
  ];
  const first: Metric = known.find(({ id }) => id === primary) ??
    { id: primary, label: primary, better: "higher" };
  const measured = known.filter((metric) =>
    metric !== first && trials.some((trial) => valueOf(trial, metric) !== null)
  );
  return [first, ...measured];
}

const valuesOf = (observations: Observation[]): number[] =>
  observations.flatMap(({ value }) => value ?? []);

function meansOf(observations: Observation[], field: "value" | "compared"): Map<string, number> {
  const byTask = Map.groupBy(observations, ({ trial }) => trial.task);
  return new Map([...byTask].map(([task, own]) => [task, mean(own.map((seen) => seen[field]!))]));
}

/** Each task's mean, as comparisons count it. */
export const comparedMeans = (observations: Observation[]): Map<string, number> =>
  meansOf(observations, "compared");

export function estimate(all: Observation[], metric: Metric): Estimate | null {
  const observations = all.filter(({ value }) => value !== null);
  const overTrials = summarize(valuesOf(observations));
  if (!overTrials) return null;
  const means = [...meansOf(observations, "value").values()];
  const [floor, ceiling] = metric.range ?? [0, Infinity];
  const interval = meanInterval(means);
  const runMeans = groupsOf(observations, ({ trial }) => trial.batch)
    .map((batch) => mean([...meansOf(batch, "value").values()]));
  const runRange: Interval = [Math.min(...runMeans), Math.max(...runMeans)];
  return {
    ...overTrials,
    mean: mean(means),
    tasks: means.length,
    interval: interval && [Math.max(floor, interval[0]), Math.min(ceiling, interval[1])],
    ...(runMeans.length > 1 && { runRange }),
  };
}

/** Each metric's observations, by arm. */
export type Observed = Map<Metric, Map<string, Observation[]>>;

export function observeAll(trials: PooledTrial[], metrics: Metric[]): Observed {
  return new Map(
    metrics.map((
      metric,
    ) => [metric, Map.groupBy(observe(trials, metric), ({ trial }) => trial.arm)]),
  );
}

export function estimatesOf(observed: Observed, arm: string): Record<string, Estimate | null> {
  return Object.fromEntries(
    [...observed].map(([metric, byArm]) => [metric.id, estimate(byArm.get(arm) ?? [], metric)]),
  );
}
