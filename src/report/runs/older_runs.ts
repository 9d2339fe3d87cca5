import { GRADERS } from "../../grade/graders.ts";
import { withMissingGrades } from "../../trial/grading/older_runs.ts";
import type { Run } from "../../trial/run.ts";
import { batchesOf, startOf } from "./batches.ts";
import { changedGraders } from "./changes.ts";
import { openRuns } from "./find_runs.ts";
import { poolOf } from "./pool.ts";

/** From a history, the last execution before `current` that has any graded trial. */
export function baselineOf(earlier: Run[], current: Run[]): Run[] {
  const start = Math.min(...current.map(startOf));
  const batches = batchesOf(earlier, { history: true });
  const before = batches.filter(([first]) => startOf(first) < start);
  return before.findLast((shards) => poolOf(shards).counted.length > 0) ?? batches[0];
}

/** The baseline, graded again in memory where that makes its scores compare with `current`'s. */
export async function comparableBaseline(earlier: Run[], current: Run[]): Promise<Run[]> {
  const [{ record }] = current;
  const isReplayable = (changed: string): boolean =>
    GRADERS.some(({ id, needs, version }) =>
      id === changed && needs === "nothing" && version === record.graders[id]
    );
  const runs: Run[] = [];
  for (const run of baselineOf(earlier, current)) {
    runs.push(
      changedGraders(run.record, record).some(isReplayable)
        ? await (await import("../../trial/replay.ts")).replay(run.folder)
        : await withMissingGrades(run),
    );
  }
  return runs;
}

/** The trend and the gate's baseline for `run`, from the earlier runs of its experiment at `path`. */
export async function besideEarlierRuns(
  run: Run,
  path: string,
): Promise<{ history?: Run[]; earlier?: Run[] }> {
  if (poolOf([run]).counted.length === 0) return {};
  const before = openRuns(path).filter((other) =>
    other.record.name === run.record.name && startOf(other) < startOf(run)
  );
  if (before.length === 0) return {};
  return { history: [...before, run], earlier: await comparableBaseline(before, [run]) };
}
