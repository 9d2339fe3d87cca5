import type { Metric } from "../../grade/grader.ts";
import { holm } from "../../stats/holm.ts";
import { ALPHA, pairedDifference, pairedRatio, type PairedResult } from "../../stats/paired.ts";
import { fewestDecidingTasks, tasksNeeded } from "../../stats/sample_size.ts";
import { mean } from "../../stats/summary.ts";
import { comparedMeans, type Observation } from "./measures.ts";
import { isComparedAsRatio } from "../runs/expenses.ts";
import type { Comparison } from "../report.ts";

/** Two sets of observations of one metric. `about` says whose they are. */
export interface SamplePair<About> {
  metric: Metric;
  first: Observation[];
  second: Observation[];
  about: About;
}

interface Tested extends PairedResult, Pick<Comparison, "scale" | "means" | "tasks"> {}

function test({ metric, first, second }: SamplePair<unknown>): Tested | undefined {
  const seconds = comparedMeans(second);
  const pairs = [...comparedMeans(first)].filter(([task]) => seconds.has(task))
    .map(([task, value]) => [value, seconds.get(task)!] as const);
  if (pairs.length === 0) return undefined;
  const asRatio = isComparedAsRatio(metric) && pairs.flat().every((value) => value > 0);
  const differences = pairs.map(([a, b]) => Math.abs(b - a) > (metric.tolerance ?? 0) ? b - a : 0);
  return {
    ...(asRatio ? pairedRatio(pairs) : pairedDifference(differences)),
    scale: asRatio ? "ratio" : "difference",
    means: [mean(pairs.map(([a]) => a)), mean(pairs.map(([, b]) => b))],
    tasks: pairs.length,
  };
}

function tasksToSettle(result: Tested, comparisons: number): number | null {
  const forPower = tasksNeeded(result.deviation, result.gap, comparisons);
  if (forPower === null) return null;
  // Ties carry no weight in the test, and more tasks would tie about as often.
  const differing = (result.tasks - result.ties) / result.tasks;
  const forReach = Math.ceil(fewestDecidingTasks(comparisons) / differing);
  return Math.max(forPower, forReach, result.tasks + 1);
}

type Decided<About> = About & Omit<Comparison, "arms">;

/** Tests that are corrected together. */
export function decideFamily<About>(
  samples: SamplePair<About>[],
  primary: boolean,
): Decided<About>[] {
  const family = samples.flatMap((sample) => {
    const result = test(sample);
    return result ? [{ ...sample, result }] : [];
  });
  const corrected = holm(family.map(({ result }) => result.p));
  return family.map(({ metric, about, result }, index) => {
    const { effect, scale, interval, tasks, means, higher, ties, lower } = result;
    const higherIsBetter = metric.better === "higher";
    const direction = result.gap > 0 === higherIsBetter ? "better" : "worse";
    const decided = corrected[index] <= ALPHA;
    return {
      metric: metric.id,
      ...about,
      verdict: decided ? direction : "inconclusive",
      p: corrected[index],
      uncorrectedP: result.p,
      effect,
      scale,
      interval,
      tasks,
      means,
      wins: higherIsBetter ? higher : lower,
      ties,
      losses: higherIsBetter ? lower : higher,
      primary,
      ...(!decided && { tasksNeeded: tasksToSettle(result, family.length) }),
    };
  });
}

/**
 * Holm's correction is applied to the primary metric's tests, and separately to all the others.
 * Diagnostic metrics only explain other scores, so testing them would cost power for nothing.
 */
export function decide<About>(samples: SamplePair<About>[], primary: string): Decided<About>[] {
  const others = samples.filter(({ metric }) => metric.id !== primary && !metric.diagnostic);
  return [
    ...decideFamily(samples.filter(({ metric }) => metric.id === primary), true),
    ...decideFamily(others, false),
  ];
}
