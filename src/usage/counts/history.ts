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
    let place = all.length;
    // From the latest back. A quiet stretch gives its points to the commits before it.
    chosen = Array.from({ length: most }, (_, step) => {
      const left = most - 1 - step;
      const time = step === 0 ? Infinity : first + (last - first) * left / (most - 1);
      do place--; while (place > left && (all[place].time > time || left === 0 && step > 0));
      return all[place];
    }).reverse();
  }
  return chosen.map(({ id, time }) => ({ id, date: new Date(time).toISOString() }));
}
