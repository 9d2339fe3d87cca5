import { UserError } from "../../system/errors.ts";
import type { Run } from "../../trial/run.ts";
import { batchesOf, startOf } from "../runs/batches.ts";
import { changesBetween } from "../runs/changes.ts";
import { requireSameProvenance } from "../runs/comparable.ts";
import { estimatesOf, metricsOf, observeAll } from "./measures.ts";
import { type Pool, poolOf } from "../runs/pool.ts";
import { gateOf } from "./gate.ts";
import type { Gate, TrendPoint } from "../report.ts";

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

/** A run of one arm against the one before it in `runs`, if there is one that compares. */
export function changeOf(now: Pool, runs: Run[] = []): Gate | undefined {
  const start = Math.min(...now.batches.flat().map(startOf));
  const earlier = runs.filter((run) => startOf(run) < start);
  if (now.arms.length > 1 || earlier.length === 0) return undefined;
  try {
    return gateOf(now, earlier);
  } catch (error) {
    // A trend shows runs side by side even where a gate would refuse to test them.
    if (!(error instanceof UserError)) throw error;
  }
}
