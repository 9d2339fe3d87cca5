import type { Metric } from "../../grade/grader.ts";
import { METRICS_OF } from "../../grade/metrics.ts";
import { holm } from "../../stats/holm.ts";
import { ALPHA, pairedDifference, pairedRatio, type PairedResult } from "../../stats/paired.ts";
import { fewestDecidingTasks, tasksNeeded } from "../../stats/sample_size.ts";
import { mean } from "../../stats/summary.ts";
import type { ArmRecord } from "../../trial/run.ts";
import { type Observation, type Observed, taskMeans } from "./measures.ts";
import { isComparedAsRatio } from "../runs/expenses.ts";
import { isScripted, type Pool } from "../runs/pool.ts";
import type { Comparison } from "../report.ts";

/** Two sets of observations of one metric. `about` says whose they are. */
export interface SamplePair<About> {
  metric: Metric;
  first: Observation[];
  second: Observation[];
  about: About;
}

interface Tested extends PairedResult, Pick<Comparison, "scale" | "means" | "tasks"> {}

function comparedMeans(observations: Observation[]): Map<string, number> {
  return taskMeans(
    observations.map(({ trial, value, charged }) => ({ trial, value: charged ?? value })),
  );
}

function test({ metric, first, second }: SamplePair<unknown>): Tested | undefined {
  const seconds = comparedMeans(second);
  const pairs = [...comparedMeans(first)].filter(([task]) => seconds.has(task))
    .map(([task, value]) => [value, seconds.get(task)!] as const);
  if (pairs.length === 0) return undefined;
  const asRatio = isComparedAsRatio(metric) && pairs.flat().every((value) => value > 0);
  return {
    ...(asRatio ? pairedRatio(pairs) : pairedDifference(pairs.map(([a, b]) => b - a))),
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

function decideFamily<About>(samples: SamplePair<About>[], primary: boolean): Decided<About>[] {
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

/** Every pair of arms on every metric. A scripted arm is never set against a measured one. */
export function compareArms(pool: Pool, observed: Observed): Comparison[] {
  const armsWith = (holds: (trial: Pool["counted"][number]) => boolean): Set<string> =>
    new Set(pool.counted.filter(holds).map(({ arm }) => arm));
  const scripted = armsWith(isScripted);
  const judged = armsWith(({ scores }) =>
    METRICS_OF.comparative.some(({ id }) => typeof scores[id] === "number")
  );
  const isProvisional = (a: ArmRecord, b: ArmRecord): boolean =>
    a.system.name !== b.system.name && !(judged.has(a.id) && judged.has(b.id));
  const pairs = pool.arms
    .flatMap((a, index) => pool.arms.slice(index + 1).map((b) => [a, b]))
    .filter(([a, b]) => scripted.has(a.id) === scripted.has(b.id));
  const samples = [...observed].flatMap(([metric, byArm]) =>
    pairs.map(([a, b]): SamplePair<Pick<Comparison, "arms" | "provisional">> => ({
      metric,
      first: byArm.get(a.id) ?? [],
      second: byArm.get(b.id) ?? [],
      about: { arms: [a.id, b.id], ...(isProvisional(a, b) && { provisional: true }) },
    }))
  );
  return decide(samples, pool.primary);
}
