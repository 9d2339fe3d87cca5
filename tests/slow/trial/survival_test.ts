import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../../src/stats/random.ts";
import { isRunFolder, openRun } from "../../../src/trial/recording/open_run.ts";
import { BINARY, TEST_PATH } from "../../support/dsx.ts";
import {
  experimentProject,
  filesUnder,
  linesOf,
  repliesIn,
  shellArm,
  startRun,
  until,
  WRITE_GOOD,
} from "../../support/experiment.ts";
import { project } from "../../support/project.ts";

Deno.test("after 50 kills at random moments, no finished trial is lost or repeated", async () => {
  const calls = join(project(), "calls");
  const arms = ["a", "b"].map((id) =>
    shellArm(id, `echo $DSX_TASK.${id}.$DSX_REPEAT >> ${calls}; sleep 0.05; ${WRITE_GOOD}`)
  );
  const lab = experimentProject({ repeats: 20, arms }, { tasks: 10 });
  const callsOf = (name) => linesOf(calls).filter((line) => line === name).length;
  const random = seededRandom(50);
  const finished = new Map();
  const paid = new Map();
  for (let kill = 0; kill < 50; kill++) {
    const before = linesOf(calls).length;
    const run = startRun(lab, ["--jobs", "2"]);
    // Most kills land among the agents and the writes; the rest while the run starts.
    if (kill % 5 > 0) await until(() => linesOf(calls).length > before);
    await sleep(random() * 200);
    run.kill("SIGKILL");
    assert.equal((await run.ended).code, 137);
    if (!isRunFolder(lab.out)) continue;
    const done = openRun(lab.out).trials.filter(({ status }) => status === "done").map((
      { task, arm, repeat },
    ) => `${task}.${arm}.${repeat}`);
    assert.deepEqual([...finished.keys()].filter((name) => !done.includes(name)), []);
    // A round that is saved and not yet graded has been paid for too.
    const saved = filesUnder(lab.out).flatMap((path) =>
      path.match(/([^/]+)\.\w+\/round-0\.json$/)?.[1] ?? []
    );
    for (const name of saved) paid.set(name, paid.get(name) ?? callsOf(name));
    for (const name of done) finished.set(name, finished.get(name) ?? callsOf(name));
  }
  assert.ok(finished.size > 10 && paid.size >= finished.size);
  const { code, json } = await lab.run();
  assert.deepEqual([code, json.trials.filter(({ status }) => status === "done").length], [0, 400]);
  for (const [name, times] of [...finished, ...paid]) assert.equal(callsOf(name), times, name);
});

const hasSmallDisk =
  spawnSync("bwrap", ["--bind", "/", "/", "--size", "4096", "--tmpfs", project(), "true"])
    .status === 0;
Deno.test({
  name: `a full disk gives a clear error and a folder that opens and resumes${
    hasSmallDisk ? "" : " (skipped: needs bubblewrap)"
  }`,
  ignore: !hasSmallDisk,
  async fn() {
    const [disk, calls] = [project(), join(project(), "calls")];
    const bulky =
      `echo $DSX_TASK | tee -a ${calls}; yes | head -c 100000 > notes.txt; ${WRITE_GOOD}`;
    const lab = experimentProject({ arms: [shellArm("a", bulky)] }, { tasks: 12 });
    const script =
      `${BINARY} run experiment.yaml --out ${disk}/out --jobs 1; echo $?; cp -R ${disk}/out out`;
    const { stdout, stderr } = spawnSync("bwrap", [
      "--dev-bind",
      "/",
      "/",
      "--size",
      "1048576",
      "--tmpfs",
      disk,
      "sh",
      "-c",
      script,
    ], {
      cwd: lab.folder,
      env: { PATH: TEST_PATH, HOME: project() },
      encoding: "utf8",
    });
    assert.equal(stdout, "2\n");
    assert.match(stderr, /the disk is full\nFree some space/);
    assert.ok(openRun(lab.out).trials.some(({ status }) => status === "done"));
    assert.equal((await lab.run()).code, 0);
    assert.equal(new Set(repliesIn(lab.out)).size, 12);
    assert.equal(linesOf(calls).length, 12, "the trial that filled the disk was saved");
  },
});
