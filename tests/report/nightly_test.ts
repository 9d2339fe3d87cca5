import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { findProgram } from "../../src/system/process/process.ts";
import { BINARY } from "../support/dsx.ts";
import { experimentProject, shellArm, WRITE_BAD, WRITE_GOOD } from "../support/experiment.ts";
import { project, ROOT } from "../support/project.ts";

const FILE = join(ROOT, "docs/workflows/nightly.yml");
const workflow = parse(readFileSync(FILE, "utf8"));
const steps = Object.values(workflow.jobs).flatMap((job) => job.steps)
  .filter(({ run }) => run && !/npm ci|sudo /.test(run));

/** Runs the workflow's own scripts in a fresh clone, with a `gh` that only notes what it is asked. */
function night(origin, number) {
  const temp = project({ "bin/gh": '#!/bin/sh\necho "$*" >> "$RUNNER_TEMP/gh.log"\n' });
  chmodSync(join(temp, "bin/gh"), 0o755);
  const clone = join(temp, "clone");
  execFileSync("git", ["clone", "--quiet", "--branch", "main", origin, clone]);
  const read = (name) => readFileSync(join(temp, name), "utf8");
  const statusOf = (id) => read(`${id}.output`).trim().replace("status=", "");
  const expand = (expression) =>
    expression.includes("needs.run")
      ? statusOf("trials")
      : expression.includes("steps.gate")
      ? statusOf("gate")
      : "";
  const failed = steps.find((step) => {
    const own = Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]);
    const { status, stderr } = spawnSync("bash", ["-eo", "pipefail", "-c", step.run], {
      cwd: clone,
      encoding: "utf8",
      env: {
        ...workflow.env,
        ...Object.fromEntries(own),
        MAX_COST: "",
        NIGHTS_KEPT: "2",
        PATH: [join(temp, "bin"), dirname(BINARY), process.env.PATH].join(":"),
        HOME: temp,
        RUNNER_TEMP: temp,
        GITHUB_RUN_ID: String(number),
        GITHUB_RUN_ATTEMPT: "1",
        GITHUB_OUTPUT: join(temp, `${step.id}.output`),
        GITHUB_STEP_SUMMARY: join(temp, "step-summary.md"),
      },
    });
    if (step !== steps.at(-1)) assert.equal(status, 0, `${step.name}: ${stderr}`);
    return status !== 0;
  });
  return { passed: !failed, read };
}

Deno.test("the nightly workflow keeps a history, publishes, posts, and fails on a regression", () => {
  const arms = [shellArm("agent", "sh agent.sh")];
  const { folder } = experimentProject({ arms }, { tasks: 6 });
  const identity = ["-c", "user.name=dsx", "-c", "user.email=dsx@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: folder, encoding: "utf8" });
  git("init", "--quiet", "--initial-branch", "main");
  const nights = [WRITE_GOOD, WRITE_GOOD, WRITE_BAD].map((command, index) => {
    writeFileSync(join(folder, "app/agent.sh"), command);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", command);
    return night(folder, index + 1);
  });

  assert.deepEqual(nights.map(({ passed }) => passed), [true, true, false]);
  const { read } = nights[2];
  assert.match(read("summary.md"), /Gate failed: agent got worse on findings[^]*## Trend/);
  assert.match(read("site/index.html"), /id="trend"/);
  assert.match(read("gh.log"), /^issue create --label dsx-nightly .*summary\.md$/m);
  const kept = git("ls-tree", "--name-only", workflow.env.HISTORY_BRANCH).trim().split("\n");
  assert.deepEqual(kept.map((name) => name.slice(11)), ["2-1", "3-1"]);
});

Deno.test("the nightly workflow installs the sandbox before an agent runs", () => {
  const scripts = workflow.jobs.run.steps.map(({ run }) => run).join("\n");
  assert.match(scripts, /install -y bubblewrap[^]*dsx run/);
});

const actionlint = findProgram("actionlint");
Deno.test({
  name: `the nightly workflow passes actionlint${actionlint ? "" : " (skipped: needs actionlint)"}`,
  ignore: !actionlint,
  fn: () => assert.equal(execFileSync(actionlint, [FILE], { encoding: "utf8" }), ""),
});
