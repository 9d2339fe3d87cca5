import type { ExperimentFile } from "../experiment/experiment_schema.ts";
import type { PlanEntry } from "../recording/run_format.ts";
import { groupsOf } from "../../system/collections/groups.ts";

export interface Shard {
  /** Counts from 1. */
  index: number;
  count: number;
}

/** Groups trials into blocks: all arms' trials of one task and repeat. */
export function blocksOf<T extends { entry: PlanEntry }>(trials: readonly T[]): T[][] {
  return groupsOf(trials, ({ entry }) => `${entry.repeat} ${entry.task}`);
}

/**
 * A shard's trials, with the arms of each task next to each other and taking turns to go first, so
 * that neither the time of day nor a warm prompt cache favours one.
 */
export function inRunningOrder<T extends { entry: PlanEntry }>(
  trials: readonly T[],
  { design, judged, shard }: { design: ExperimentFile["design"]; judged: boolean; shard?: Shard },
): T[] {
  const blocks = blocksOf(trials);
  const ordered = blocks.flatMap((block, i) => block.map((_, j) => block[(i + j) % block.length]));
  // Each sequence can do one task at a time, so all of them start before any goes on.
  ordered.sort((a, b) => (a.entry.step ?? 0) - (b.entry.step ?? 0));
  if (!shard) return ordered;
  // A block stays in one shard, so that its arms run on one machine. It is split only where a shard
  // would be idle, and its trials share no draft, sequence or judge.
  const separable = (design === "independent" || design === "arbitration") && !judged &&
    blocks.length < shard.count;
  const units = design === "drift"
    ? groupsOf(trials, ({ entry }) => entry.repeat)
    : separable
    ? trials.map((trial) => [trial])
    : blocks;
  const own = new Set(units.filter((_, i) => i % shard.count === shard.index - 1).flat());
  return ordered.filter((trial) => own.has(trial));
}

/** Runs `work` on each item in order, `jobs` at a time. After a failure it starts no more. */
export async function inParallel<T>(
  items: readonly T[],
  jobs: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < items.length && failures.length === 0) {
      await work(items[next++]).catch((error) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, worker));
  if (failures.length > 0) throw failures[0];
}
