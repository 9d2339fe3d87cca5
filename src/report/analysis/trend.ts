import type { Run } from "../../trial/run.ts";
import { batchesOf } from "../runs/batches.ts";
import { changesBetween } from "../runs/changes.ts";
import { requireSameProvenance } from "../runs/comparable.ts";
import { estimatesOf, metricsOf, observeAll } from "./measures.ts";
import { poolOf } from "../runs/pool.ts";
import type { TrendPoint } from "../report.ts";

/** Each execution by itself, oldest first, with what changed before it. */
export function trendOf(history: Run[], primary: string): TrendPoint[] {
  requireSameProvenance(history);
  const pools = batchesOf(history, { history: true }).map(poolOf);
  return pools.map((pool, index) => {
    const observed = observeAll(pool.counted, metricsOf(pool.counted, primary));
    const { name, started } = pool.batches[0][0].record;
    return {
      name,
      started,
      changes: index > 0 ? changesBetween(pools[index - 1], pool) : [],
      arms: Object.fromEntries(pool.arms.map(({ id }) => [id, estimatesOf(observed, id)])),
    };
  });
}
