import assert from "node:assert/strict";
import { finding, noticeOf, reportOf, runWith, times } from "../support/runs.ts";

const signsIn = (arms, options) => noticeOf(reportOf(runWith(arms, options)), "contamination");
const inventing = { found: [finding("unknown-prop", "kind", { component: "Button" })] };

Deno.test("an unaided arm that invents nothing is noted, and is no sign of contamination", () => {
  const noted = (arms, options) => noticeOf(reportOf(runWith(arms, options)), "nothing-invented");
  const arms = { bare: times(6, 1), cli: times(6, 0) };
  assert.match(noted(arms), /No arm invented/);
  assert.equal(signsIn(arms), "");
  assert.equal(noted(arms, { provenance: "scripted" }), "");
  assert.equal(noted({ ...arms, bare: [inventing, ...times(5, 1)] }), "");
});

Deno.test("arms with different help that tie on every task are suspect", () => {
  assert.match(
    signsIn({ bare: times(6, inventing), cli: times(6, inventing) }),
    /tied on findings in all 6/,
  );
});

Deno.test("an unusual name that nothing had told the agent is suspect", () => {
  const trial = { choice: { rendered: ["Button", "Zorblax"], missed: [] } };
  const reading = (...outputs) => ({
    roundDetails: () => [{
      prompt: "Build it.",
      transcript: { events: outputs.map((output) => ({ type: "tool-result", output })) },
    }],
  });
  assert.match(signsIn({ bare: [trial] }, reading("README.md")), /used `Zorblax`, which/);
  assert.equal(signsIn({ bare: [trial] }, reading("src/zorblax.tsx")), "");
  assert.equal(
    signsIn({ bare: [trial] }, reading()),
    "",
    "with no tool calls recorded, there is no telling",
  );
});

Deno.test("an unaided arm that got answers from the docs is suspect", () => {
  assert.match(
    signsIn({ bare: [{ lookups: [{ tool: "find", query: "x", answered: true }] }] }),
    /docs tool/,
  );
});

Deno.test("the report says whether expectations were pinned", () => {
  const expectations = { a: { components: [{ need: "tabs", strict: ["Tabs"], valid: ["Tabs"] }] } };
  const said = (task) => noticeOf(reportOf(runWith({ a: [0, 0] }, { task })), "expectations");
  assert.match(said({ expectations, pinned: true }), /pinned, before the run/);
  assert.match(said({ expectations }), /2 of 2 tasks were not pinned/);
  assert.equal(said({}), "");
});

Deno.test("a grader that could not run is named, with its reason", () => {
  const grades = [{
    grader: "page",
    scores: { renders: null },
    notes: [],
    notMeasured: "no Chromium",
  }];
  assert.match(
    noticeOf(reportOf(runWith({ a: [{ grades }] })), "not-measured"),
    /page.*1 trial: no Chromium/,
  );
});
