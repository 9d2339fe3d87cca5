import assert from "node:assert/strict";
import { shapeVerdict } from "../../src/report/text/shapes.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { finding, reportOf, runWith, times } from "../support/runs.ts";

const shape = (prop, arm) => ({
  label: `<Button ${prop}>`,
  tags: ["Button"],
  props: [prop],
  arms: [arm],
});
const page = (prop) => `export default () => <Button ${prop}="danger">Go</Button>;`;

/** `wrote` gives, for a trial, each page that its agent wrote in turn. */
function choiceOf(wrote, context = []) {
  const run = runWith({ current: times(4, 0), proposed: times(4, 0) }, {
    record: { choices: [[shape("color", "current"), shape("tone", "proposed")]] },
    arm: { current: { context }, proposed: { context } },
    roundDetails: (trial) => [{
      transcript: {
        events: wrote(trial).map((content) => ({ type: "tool-call", input: { content } })),
      },
      changes: new Map([["src/App.tsx", wrote(trial).at(-1)]]),
    }],
  });
  return reportOf(run).shapes[0];
}

const own = ({ arm }) => page(arm === "current" ? "color" : "tone");

Deno.test("the shape that agents reach for is their first, though they mend it later", () => {
  const choice = choiceOf((trial) =>
    trial.task === "t1" ? [own(trial)] : [page("color"), own(trial)]
  );
  assert.deepEqual(
    choice.shapes.map(({ arms }) => arms.map(({ first, last }) => [first, last])),
    [[[4, 4], [3, 0]], [[0, 0], [1, 4]]],
  );
  assert.match(
    shapeVerdict(choice),
    /`<Button color>` in 3 of 4 trials, and for `<Button tone>` in 0 of 4/,
  );
});

Deno.test("no preference is claimed from trials that cannot show one", () => {
  assert.match(shapeVerdict(choiceOf((trial) => [own(trial)])), /only the one that their arm had/);
  assert.match(shapeVerdict(choiceOf(() => [page("size")])), /say nothing of that change/);
  assert.match(shapeVerdict(choiceOf(() => [page("color")], ["docs"])), /Every arm had help/);
  const homemade = `const Button = (props) => null;\n${page("color")}`;
  assert.match(shapeVerdict(choiceOf(() => [homemade])), /say nothing/);
});

Deno.test("a mistake is judged by its own arm's catalog", () => {
  const found = [finding("unknown-import", "Modal", { suggestion: "Dialog" })];
  const run = runWith({ current: [0], proposed: [{ found }] }, {
    record: { choices: [[shape("color", "current"), shape("tone", "proposed")]] },
    catalog: (arm) => catalogOf([component(arm === "current" ? "Modal" : "Dialog")]),
  });
  assert.deepEqual(reportOf(run).fixes.map(({ kind }) => kind), ["invented-name"]);
});
