import { METRICS_OF } from "../../grade/metrics.ts";
import type { ArmRecord } from "../../trial/run.ts";
import { decide, decideFamily, type SamplePair } from "./compare.ts";
import { deliveryEvidence, shortfallOf, withheld } from "./delivery.ts";
import type { Observed } from "./measures.ts";
import { isScripted, type Pool } from "../runs/pool.ts";
import type { Comparison, Report } from "../report.ts";

/** Every pair of arms on every metric. A scripted arm is never set against a measured one. */
export function compareArms(
  pool: Pool,
  observed: Observed,
): Pick<Report, "comparisons" | "shortfalls"> {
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
  const samplesOf = (of: Observed) =>
    [...of].flatMap(([metric, byArm]) =>
      pairs.map(([a, b]): SamplePair<Pick<Comparison, "arms" | "provisional">> => ({
        metric,
        first: byArm.get(a.id) ?? [],
        second: byArm.get(b.id) ?? [],
        about: { arms: [a.id, b.id], ...(isProvisional(a, b) && { provisional: true }) },
      }))
    );
  // Each is tested by itself, since a correction would make it easier to win by doing less.
  const shortfalls = samplesOf(deliveryEvidence(pool.counted, pool.primary)).flatMap((sample) =>
    decideFamily([sample], false).flatMap((row) => shortfallOf(row, sample.metric, row.arms) ?? [])
  );
  const comparisons = decide(samplesOf(observed), pool.primary).map((row) => {
    const [winner, loser] = row.verdict === "worse" ? row.arms : row.arms.toReversed();
    return withheld(
      row,
      shortfalls.filter(({ arm, against }) => arm === winner && against === loser),
    );
  });
  return { comparisons, shortfalls };
}
