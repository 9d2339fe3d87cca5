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

const judged = ({ json }) => json.trials.map(({ scores }) => scores.judgedOverall ?? null);

Deno.test("a judge is asked three times and never again, and a replay reads its replies", async () => {
  await using model = scriptedModel(({ body }) => ({
    text: verdict([body.messages[0].content].flat().map((part) => part.text ?? part).join("")),
  }));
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
