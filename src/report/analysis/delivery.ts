import type { Metric } from "../../grade/grader.ts";
import { METRICS } from "../../grade/metrics.ts";
import { forfeits, metricsOf, observeAll, type Observed, valueOf } from "./measures.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Comparison, Shortfall } from "../report.ts";

type Row = Omit<Comparison, "arms">;

/** The metrics that say how much of a task was delivered, the strongest evidence first. */
const DELIVERY = ["behaviour", "hiddenTestsPassed", "judgedDelivery", "substance"];

/** A bad answer that could not be scored would otherwise only raise its arm's mean. */
const SCORED: Metric = {
  id: "scored",
  label: "Trials that could be scored",
  better: "higher",
  range: [0, 1],
};

/** What each arm delivered, on every metric that tells. */
export function deliveryEvidence(trials: PooledTrial[], primary: string): Observed {
  const metrics = DELIVERY.flatMap((id) => METRICS.find((metric) => metric.id === id) ?? []);
  const observed = observeAll(trials, metrics);
  const [deciding] = metricsOf([], primary);
  const isScored = (trial: PooledTrial): boolean => valueOf(trial, deciding) !== null;
  // An arm that never has the metric, as plain HTML has no component choice, hides nothing.
  const arms = new Set(trials.filter(isScored).map(({ arm }) => arm));
  const scored = trials.filter(({ arm }) => arms.has(arm)).map((trial) => {
    const value = Number(isScored(trial) || forfeits(trial));
    return { trial, value, compared: value };
  });
  return observed.set(SCORED, Map.groupBy(scored, ({ trial }) => trial.arm));
}

/** The side of a decided comparison that delivered less. */
export function shortfallOf(
  { verdict, means, p, tasks }: Row,
  { id, label }: Metric,
  [first, second]: [string, string],
): Shortfall | undefined {
  if (verdict === "inconclusive") return undefined;
  const shared = { metric: id, label, p, tasks };
  return verdict === "worse"
    ? { arm: second, against: first, means: [means[1], means[0]], ...shared }
    : { arm: first, against: second, means, ...shared };
}

/** Takes a win from an arm that delivered less. A win on delivery itself stands. */
export function withheld<Given extends Row>(row: Given, [shortfall]: Shortfall[]): Given {
  const stands = !shortfall || row.verdict === "inconclusive" ||
    (DELIVERY.includes(row.metric) && !row.primary);
  return stands ? row : { ...row, verdict: "inconclusive", withheld: shortfall.arm };
}
