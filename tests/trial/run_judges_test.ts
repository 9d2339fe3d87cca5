import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  experimentProject,
  linesOf,
  shellArm,
  WRITE_BAD,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";
import { scriptedEnv } from "../support/agent_clis.ts";

const arms = [shellArm("control", WRITE_BAD), shellArm("treated", WRITE_GOOD)];
const graders = ["check", "comparative"];

/** Fills in the form at the end of a judge's prompt, in favour of the answer with a real tone. */
function verdict(prompt) {
  const form = JSON.parse(prompt.match(/^\{"ticket".*/m)[0].replace(/<1-5>/g, "0"));
  const goodIsFirst = prompt.indexOf('tone="danger"') < prompt.indexOf('tone="red"');
  form.best = goodIsFirst ? "Answer 1" : "Answer 2";
  for (const [label, marks] of Object.entries(form.answers)) {
    for (const mark of Object.values(marks)) mark.score = label === form.best ? 5 : 2;
  }
  return JSON.stringify(form);
}

const promptOf = ({ body }) =>
  [body.messages[0].content].flat().map((part) => part.text ?? part).join("");
const judged = ({ json }) => json.trials.map(({ scores }) => scores.judgedOverall ?? null);

Deno.test("a judge is asked three times and never again, and a replay reads its replies", async () => {
  await using model = scriptedModel((request) => ({ text: verdict(promptOf(request)) }));
  const lab = experimentProject({ arms, graders, judge: { agent: "anthropic" } });
  assert.deepEqual(judged(await lab.run([], scriptedEnv(model.url))), [2, 5]);
  assert.ok(
    model.requests.every(({ text }) =>
      !/\b(control|treated)\b/.test(text.replace(/cache_control/g, ""))
    ),
  );
  assert.deepEqual(judged(await lab.run()), [2, 5]);
  assert.deepEqual(judged(await lab.dsx(["replay", "out", "--json"])), [2, 5]);
  assert.equal(model.requests.length, 3);
});

Deno.test("each of a judge's passes can be handed off", async () => {
  const lab = experimentProject({ arms, graders, judge: { agent: "handoff" } });
  const first = await lab.run();
  assert.deepEqual([first.code, first.json.handoffs.length, judged(first)], [3, 3, [null, null]]);
  for (const { prompt, reply } of first.json.handoffs) {
    writeFileSync(reply, verdict(readFileSync(prompt, "utf8")));
  }
  const second = await lab.run();
  assert.deepEqual([second.code, judged(second)], [0, [2, 5]]);
});

Deno.test("a judge that cannot run is an error, and costs no trial", async () => {
  const calls = join(project(), "calls");
  const lab = experimentProject({
    arms: arms.map((arm) => ({ ...arm, command: `echo >> ${calls} x; ${arm.command}` })),
    graders,
    judge: { agent: "command", command: "no-such-judge" },
  });
  for (const result of [await lab.run(), await lab.run()]) {
    assert.deepEqual([result.code, judged(result)], [2, [null, null]]);
    assert.match(result.stderr, /3 judge's passes: .*no-such-judge/);
  }
  assert.equal(linesOf(calls).length, 2);
});

/** Gives 2 for doing what was asked, 3 on the team's questions and 5 for the rest. */
function review(prompt) {
  const form = JSON.parse(prompt.match(/^\{"ticket".*/m)[0].replace(/<1-5>/g, "5"));
  if (form.arms) {
    return JSON.stringify({
      ...form,
      summary: "Arm 1 leaves things out.",
      advice: ["Add an example."],
    });
  }
  for (const [id, mark] of Object.entries(form.answers["Answer 1"])) {
    if (id === "delivery" || id.startsWith("team")) mark.score = id === "delivery" ? 2 : 3;
  }
  return JSON.stringify({ ...form, best: "none" });
}

Deno.test("one arm is judged by a team's rubric, and the run ends with an analysis", async () => {
  await using model = scriptedModel((request) => ({ text: review(promptOf(request)) }));
  const judge = { agent: "anthropic", rubric: { tone: "Buttons say what they do, in our voice" } };
  const lab = experimentProject({ arms: [arms[1]], graders, judge }, { tasks: 2 });
  const runs = [
    await lab.run([], scriptedEnv(model.url)),
    await lab.run(),
    await lab.dsx(["replay", "out", "--json"]),
  ];
  for (const { json: { trials: [{ scores }], analyses } } of runs) {
    assert.deepEqual([scores.judgedDelivery, scores.judgedOverall, scores.judgedRubric], [2, 5, 3]);
    assert.deepEqual(analyses.map(({ summary }) => summary), ["treated leaves things out."]);
  }
  const prompts = model.requests.map(promptOf);
  assert.equal(prompts.length, 2 * 3 + 1);
  assert.match(prompts[0], /team: tone: Buttons say what they do/);
  assert.match(prompts[6], /Task t1\nArm 1: .*judgedDelivery 2[^]*Task t2/);
  assert.match(
    (await lab.dsx(["report", "out"])).stdout,
    /analysis across tasks[^]*Advice: Add an example/,
  );
});

Deno.test("a run from before the analysis resumes with nothing asked", async () => {
  await using model = scriptedModel((request) => ({ text: verdict(promptOf(request)) }));
  const experiment = { arms, graders, judge: { agent: "anthropic", analysis: false } };
  const lab = experimentProject(experiment, { tasks: 2 });
  await lab.run([], scriptedEnv(model.url));
  for (
    const [file, setting] of [["out/run.json", /,\s*"analyses": ?false/], [
      "experiment.yaml",
      /,\s*"analysis": ?false/,
    ]]
  ) {
    const text = readFileSync(join(lab.folder, file), "utf8");
    assert.match(text, setting);
    writeFileSync(join(lab.folder, file), text.replace(setting, ""));
  }
  for (const _ of [1, 2]) {
    assert.deepEqual(judged(await lab.run([], scriptedEnv(model.url))), [2, 5, 2, 5]);
  }
  assert.equal(model.requests.length, 6);
});
