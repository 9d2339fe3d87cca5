import { isFinished } from "../../agents/endings.ts";
import type { Run, Trial } from "../../trial/run.ts";
import { batchesOf } from "./batches.ts";
import { type Setup, setupOf } from "./changes.ts";
import { requireComparable } from "./comparable.ts";
import { decidingMetric } from "./correction_metrics.ts";

export interface PooledTrial extends Trial {
  /** Unique in the pool. */
  key: string;
  source: Run;
  /** An index into the pool's `batches`. */
  batch: number;
}

/** The trials of one or more runs, pooled for analysis. */
export interface Pool extends Setup {
  /** Each is one execution of the experiment: a run, or its shards. */
  batches: Run[][];
  primary: string;
  trials: PooledTrial[];
  /** The trials that figures are computed from: done or failed, and not errors or pending ones. */
  counted: PooledTrial[];
}

export const isScripted = (trial: Trial): boolean => trial.provenance === "scripted";

function countedOf(trials: PooledTrial[]): PooledTrial[] {
  const ended = trials.filter(isFinished);
  const measuredArms = new Set(ended.filter((trial) => !isScripted(trial)).map(({ arm }) => arm));
  return ended.filter((trial) => !(isScripted(trial) && measuredArms.has(trial.arm)));
}

/** Merges runs and shards, or refuses with the reason why they cannot be compared. */
export function poolOf(runs: Run[]): Pool {
  requireComparable(runs);
  const batches = batchesOf(runs);
  const records = batches.flat().map((run) => run.record);
  const setup = setupOf(records);
  const taskOrder = new Map(setup.tasks.map(({ id }, index) => [id, index]));
  const armOrder = new Map(setup.arms.map(({ id }, index) => [id, index]));
  const trials = batches.flatMap((shards, batch) =>
    shards.flatMap((source) =>
      source.trials.map((trial) => {
        const key = batches.length > 1 ? `${batch + 1}/${trial.id}` : trial.id;
        return { ...trial, key, source, batch };
      })
    )
  ).sort((a, b) =>
    taskOrder.get(a.task)! - taskOrder.get(b.task)! ||
    armOrder.get(a.arm)! - armOrder.get(b.arm)! ||
    a.batch - b.batch || a.repeat - b.repeat
  );
  const counted = countedOf(trials);
  return { ...setup, batches, primary: decidingMetric(records[0], counted), trials, counted };
}
