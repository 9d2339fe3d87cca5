import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { benchFolder, type Command, DSX, ROOT, type Row, timeSideBySide } from "./measure.ts";

/** One trial of a task with six checks, which is more than most of the battery's have. */
function trialWith(graders: string[], primary: string): Command {
  const cwd = benchFolder(`behaviour-${graders.at(-1)}`);
  cpSync(join(ROOT, "tasks/templates/base"), join(cwd, "app"), { recursive: true });
  copyFileSync(join(ROOT, "bench/behaviour/basket.txt"), join(cwd, "app/answer.txt"));
  const arms = [{ id: "a", agent: "command", command: "cp answer.txt src/App.tsx" }];
  const tasks = "dsx:battery/basket-checkout";
  const experiment = {
    tasks,
    template: "app",
    catalog: "none",
    unmet: "ignore",
    graders,
    primary,
    arms,
  };
  writeFileSync(join(cwd, "experiment.yaml"), JSON.stringify(experiment));
  return {
    argv: [DSX, "run", "experiment.yaml", "--out", "out"],
    cwd,
    env: { DSX_CACHE_DIR: benchFolder("trial-cache") },
    prepare: () => rmSync(join(cwd, "out"), { recursive: true, force: true }),
  };
}

export function run(): Row[] {
  const trials = [
    trialWith(["build"], "builds"),
    trialWith(["build", "page"], "renders"),
    trialWith(["build", "page", "behaviour"], "behaviour"),
  ];
  const [built, viewed, checked] = timeSideBySide(trials, 3).map(({ ms }) => ms);
  const report = execFileSync(DSX, ["report", "out", "--json"], {
    cwd: trials[2].cwd,
    encoding: "utf8",
  });
  const { behaviour } = JSON.parse(report).trials[0].scores;
  if (behaviour !== 1) throw new Error(`The checks stopped early: behaviour is ${behaviour}`);
  const [page, checks] = [viewed - built, checked - viewed];
  return [{
    name: "A trial's checks and their states, against the page grader",
    detail: `checks ${checks.toFixed(0)} ms; page ${page.toFixed(0)} ms; both without the build, ${
      built.toFixed(0)
    } ms`,
    value: checks / page,
    unit: "×",
    goal: { atMost: 3 },
  }];
}
