import type { Metric } from "../../grade/grader.ts";
import { isEmptyAnswer } from "../../grade/metrics.ts";
import { fewestDecidingTasks } from "../../stats/sample_size.ts";
import { mean } from "../../stats/summary.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { CONVERGENCE, type RunRecord, type Trial } from "../../trial/run.ts";

type RunTrial = Trial & { source: { record: RunRecord } };

export const hasConverged = ({ status, scores, rounds }: Trial): boolean =>
  status === "done" && !isEmptyAnswer(scores) && rounds.at(-1)?.findings === 0;

interface CorrectionMetric extends Metric {
  of(trial: Trial): number | null;
}

/** What decides a correction, the weightiest first. */
const CORRECTION_METRICS: CorrectionMetric[] = [
  {
    id: "converged",
    label: "Convergence",
    better: "higher",
    range: [0, 1],
    of: (trial) => Number(hasConverged(trial)),
  },
  {
    id: "correctionRounds",
    label: "Rounds of correction",
    better: "lower",
    of: ({ rounds }) => Math.max(0, rounds.length - 1),
  },
  {
    id: "correctionCost",
    label: "Cost of correction",
    better: "lower",
    of: ({ correction }) => correction?.cost ?? null,
  },
];

export const correctionMetrics = (): Metric[] =>
  CORRECTION_METRICS.map(({ of: _, ...metric }) => metric);

export const isCorrectionMetric = (id: string): boolean =>
  CORRECTION_METRICS.some((metric) => metric.id === id);

export function correctionValue(trial: RunTrial, id: string): number | null {
  if (trial.source.record.design !== "correction") return null;
  return CORRECTION_METRICS.find((metric) => metric.id === id)!.of(trial);
}

function tasksThatDiffer(trials: Trial[], { of }: CorrectionMetric): number {
  const known = trials.filter((trial) => of(trial) !== null);
  return groupsOf(known, ({ task }) => task).filter((own) => {
    const means = groupsOf(own, ({ arm }) => arm).map((same) => mean(same.map((one) => of(one)!)));
    return new Set(means).size > 1;
  }).length;
}

/**
 * The metric that decides. For a correction: the first on which enough tasks differ for a verdict.
 * That does not depend on which arm is ahead, so the choice leaves the test's p as it is.
 */
export function decidingMetric({ design, primary }: RunRecord, trials: Trial[]): string {
  // After correction, `findings` holds little but new tokens, which no agent was asked to remove.
  if (design !== "correction" || (primary !== CONVERGENCE && primary !== "findings")) {
    return primary;
  }
  const differing = CORRECTION_METRICS.map((metric) => tasksThatDiffer(trials, metric));
  const enough = differing.findIndex((tasks) => tasks >= fewestDecidingTasks());
  const any = differing.findIndex((tasks) => tasks > 0);
  return CORRECTION_METRICS[enough >= 0 ? enough : Math.max(0, any)].id;
}
