import assert from "node:assert/strict";
import { join } from "node:path";
import { whyUncheckable } from "../../src/model/checks.ts";
import { loadExperiment } from "../../src/trial/experiment/experiment.ts";
import { answerOf } from "../../src/trial/grading/answer.ts";
import { makePlan } from "../../src/trial/planning/plan.ts";
import { openRecording } from "../../src/trial/recording/open_run.ts";
import {
  experimentProject,
  linesOf,
  repliesIn,
  shellArm,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project, writeFiles } from "../support/project.ts";

const labels = 'The action is "Save".';
const checksNamed = (name) => [{ name, steps: [{ press: "Save" }, { gone: ["Save"] }] }];
const checks = checksNamed("a private check");

async function gradedTask(out) {
  const recording = openRecording(out);
  const [entry] = recording.record.plan;
  return (await answerOf(recording, entry, recording.folder.rounds(entry)[0])).task;
}

async function plannedTrial(experiment, task) {
  const { folder } = experimentProject({ arms: [shellArm("a", WRITE_GOOD)], ...experiment }, {
    files: { "tasks/t1/task.yaml": task },
  });
  return (await makePlan(loadExperiment(join(folder, "experiment.yaml")))).trials[0];
}

Deno.test("labels and checks leave a trial as it was, unless behaviour is asked for", async () => {
  for (const experiment of [{}, { graders: undefined }]) {
    const trial = await plannedTrial(experiment, { labels, checks });
    assert.equal(trial.entry.id, (await plannedTrial(experiment, {})).entry.id);
    assert.doesNotMatch(trial.input.prompt, /Save/);
    assert.match(whyUncheckable(trial.input.task.record), /not given the labels/);
  }
});

Deno.test("a changed check is graded again at no cost, and no agent sees a check", async () => {
  const calls = join(project(), "calls");
  const agent = `echo call >> ${calls}; cat; grep -r private .; ${WRITE_GOOD}`;
  const lab = experimentProject({ template: ".", arms: [shellArm("a", agent)] }, {
    files: { "tasks/t1/task.yaml": { checks }, "good.txt": "export default 1;", "src/App.tsx": "" },
  });
  await lab.run();
  assert.match(repliesIn(lab.out)[0], /Build page 1/);
  assert.doesNotMatch(repliesIn(lab.out)[0], /private check/);
  assert.deepEqual((await gradedTask(lab.out)).checks, checks);

  writeFiles(lab.folder, { "tasks/t1/task.yaml": { checks: checksNamed("another") } });
  assert.match((await lab.run()).stderr, /0 to run, 1 reused and graded again/);
  const task = await gradedTask(lab.out);
  assert.deepEqual([task.checks[0].name, whyUncheckable(task)], ["another", undefined]);
  assert.deepEqual(linesOf(calls), ["call"]);
});

Deno.test("where quality is asked for, labels are in the prompt, and checks are not", async () => {
  for (
    const experiment of [{ primary: "quality", graders: undefined }, {
      graders: ["check", "quality"],
    }]
  ) {
    const planned = (task) => plannedTrial(experiment, task);
    const { entry, input } = await planned({ labels, checks });
    assert.match(input.prompt, /^Build page 1\.\n\nUse these words.*\n\nThe action is "Save"\./);
    assert.doesNotMatch(input.prompt, /private/);
    assert.equal(whyUncheckable(input.task.record), undefined);
    assert.equal((await planned({ labels, checks: checksNamed("another") })).entry.id, entry.id);
    assert.notEqual((await planned({ labels: 'It is "Keep".', checks })).entry.id, entry.id);
  }
});

Deno.test("asking for quality later says why the trials run again", async () => {
  const arms = [shellArm("a", `cat; ${WRITE_GOOD}`)];
  const lab = experimentProject({ arms }, { files: { "tasks/t1/task.yaml": { labels, checks } } });
  await lab.run();
  assert.match(whyUncheckable(await gradedTask(lab.out)), /not given the labels/);

  const graders = ["check", "quality"];
  writeFiles(lab.folder, {
    "experiment.yaml": { template: "app", tasks: ["tasks/*"], graders, arms },
  });
  assert.match(
    (await lab.run()).stderr,
    /1 run again because their prompts now hold the labels/,
  );
  assert.match(repliesIn(lab.out)[0], /The action is "Save"/);
  assert.equal(whyUncheckable(await gradedTask(lab.out)), undefined);
});
