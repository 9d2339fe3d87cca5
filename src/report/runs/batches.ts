import type { Run } from "../../trial/run.ts";

/** Shards start at different moments, but those of one execution within hours of each other. */
const SHARD_WINDOW_MS = 12 * 60 * 60 * 1000;

export const startOf = (run: Run): number => Date.parse(run.record.started);

function belongsWith(shards: Run[], run: Run): boolean {
  const [{ record: first }, { record }] = [shards[0], run];
  return !!first.shard && first.shard.count === record.shard?.count &&
    first.name === record.name && first.seed === record.seed &&
    shards.every((other) => other.record.shard!.index !== record.shard!.index);
}

/**
 * Runs in order of time, with the shards of one execution together. In a `history`, shards that
 * started far apart belong to different executions even where one of them is incomplete.
 */
export function batchesOf(runs: Run[], { history = false } = {}): Run[][] {
  const batches: Run[][] = [];
  for (const run of runs.toSorted((a, b) => startOf(a) - startOf(b))) {
    const batch = batches.findLast((shards) =>
      belongsWith(shards, run) && !(history && startOf(run) - startOf(shards[0]) > SHARD_WINDOW_MS)
    );
    if (batch) batch.push(run);
    else batches.push([run]);
  }
  return batches;
}
