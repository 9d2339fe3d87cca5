import type { Git } from "../../check/filters/git.ts";

export interface Commit {
  id: string;
  date: string;
}

/**
 * Up to `most` commits of the current branch that touched `paths`, the oldest first. They are
 * spread evenly over time, and the last is the latest.
 */
export function sampleCommits(git: Git, paths: string[], most: number): Commit[] {
  const format = ["--first-parent", "-z", "--no-show-signature", "--format=%H %ct"];
  const all = git.fields("--literal-pathspecs", "log", ...format, git.commit(), "--", ...paths)
    .map((line) => ({ id: line.split(" ")[0], time: 1000 * Number(line.split(" ")[1]) })).reverse();
  let chosen = all;
  if (all.length > most) {
    const [first, last] = [all[0].time, all.at(-1)!.time];
    // A quiet stretch gives the same commit for several points, and it is counted once.
    const between = Array.from({ length: Math.max(most - 2, 0) }, (_, step) => {
      const time = first + (last - first) * (step + 1) / (most - 1);
      return all.findLast((commit) => commit.time <= time);
    });
    const wanted = new Set([most > 1 && all[0], ...between, all.at(-1)]);
    chosen = all.filter((commit) => wanted.has(commit));
  }
  return chosen.map(({ id, time }) => ({ id, date: new Date(time).toISOString() }));
}
