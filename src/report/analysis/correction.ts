import { summarize, type Summary } from "../../stats/summary.ts";
import { OUTCOMES, type Trial } from "../../trial/run.ts";
import type { Pool } from "../runs/pool.ts";
import type { CorrectionSummary, DriftSeries, DriftStep } from "../report.ts";

function summaryOf(
  trials: Trial[],
  read: (trial: Trial) => number | null | undefined,
): Summary | null {
  return summarize(trials.map(read).filter((value) => typeof value === "number"));
}

function byArm(pool: Pool, applies: (trial: Trial) => unknown): [string, Trial[]][] {
  const groups = Map.groupBy(pool.counted.filter(applies), ({ arm }) => arm);
  return pool.arms.filter(({ id }) => groups.has(id)).map(({ id }) => [id, groups.get(id)!]);
}

export function summarizeCorrection(pool: Pool): CorrectionSummary[] {
  return byArm(pool, ({ correction }) => correction).map(([arm, trials]) => {
    const byOutcome = Map.groupBy(trials, ({ correction }) => correction!.outcome);
    return {
      arm,
      trials: trials.length,
      outcomes: Object.fromEntries(
        OUTCOMES.filter((outcome) => byOutcome.has(outcome))
          .map((outcome) => [outcome, byOutcome.get(outcome)!.length]),
      ),
      findingsBefore: summaryOf(trials, ({ correction }) => correction!.findingsBefore)!,
      findingsAfter: summaryOf(trials, ({ correction }) => correction!.findingsAfter)!,
      rounds: summaryOf(trials, ({ rounds }) => rounds.filter(({ round }) => round > 0).length)!,
      cost: summaryOf(trials, ({ correction }) => correction!.cost),
      fidelity: summaryOf(trials, ({ scores }) => scores.fidelity),
      newTokens: [...new Set(trials.flatMap(({ newTokens }) => newTokens ?? []))].sort(),
    };
  });
}

function driftStep(step: number, repeats: Trial[]): DriftStep {
  return {
    step,
    task: repeats[0].task,
    findingsBefore: summaryOf(repeats, ({ rounds }) => rounds[0]?.findings)?.mean ?? null,
    findingsAfter: summaryOf(repeats, ({ rounds }) => rounds.at(-1)?.findings)?.mean ?? null,
    variants: summaryOf(repeats, ({ drift }) => drift!.variants)!.mean,
    tokens: summaryOf(repeats, ({ drift }) => drift!.tokens)!.mean,
  };
}

export function summarizeDrift(pool: Pool): DriftSeries[] {
  return byArm(pool, ({ drift }) => drift).map(([arm, trials]) => ({
    arm,
    steps: [...Map.groupBy(trials, ({ drift }) => drift!.step)]
      .map(([step, repeats]) => driftStep(step, repeats))
      .sort((a, b) => a.step - b.step),
  }));
}
