import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checksSchema } from "../../../src/model/checks.ts";
import { loadTask } from "../../../src/trial/experiment/task.ts";
import { project } from "../../support/project.ts";

function stepsOf(...lines) {
  const yaml = `checks:\n  - name: a\n    steps:\n${lines.map((l) => `      - ${l}\n`).join("")}`;
  return loadTask(project({ "prompt.md": "Build it.", "task.yaml": yaml })).checks[0].steps;
}

Deno.test("numbers and booleans in a check are the text that was typed", () => {
  const steps = stepsOf(
    "fill: { Code: 007, Price: 12.50, Card: 4111111111111111111, 1.10: 1e3, Day: 2027-06-14 }",
    "choose: { Agree: True }",
    "press: No",
    'see: [2.10, null, "£1,200"]',
    "state: { Notify: off }",
    "wait: 1.5",
    "progress: 40%",
  );
  assert.deepEqual(steps, [
    {
      fill: {
        Code: "007",
        Price: "12.50",
        Card: "4111111111111111111",
        "1.10": "1e3",
        Day: "2027-06-14",
      },
    },
    { choose: { Agree: "True" } },
    { press: "No" },
    { see: ["2.10", "null", "£1,200"] },
    { state: { Notify: "off" } },
    { wait: 1.5 },
    { progress: 40 },
  ]);
});

Deno.test("any number is typed as written, and parsed checks parse to themselves", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[+-]?\d{1,20}(\.\d{1,4})?$/), (number) => {
      const steps = stepsOf(`fill: { Sum: ${number} }`, `rows: [[a, ${number}], b]`);
      assert.deepEqual(steps, [{ fill: { Sum: number } }, { rows: [["a", number], ["b"]] }]);
      assert.deepEqual(checksSchema.parse([{ name: "a", steps }])[0].steps, steps);
    }),
    { seed: 3, numRuns: 25 },
  );
});

const slips = [
  ["pres: Save", /steps\[0\]: unknown key "pres" \(did you mean "press"\?\)$/],
  ["{ press: Save, see: Saved }", /press and see are separate steps/],
  ["in: Ada", /a step needs something to do/],
  ["see:", /steps\[0\]\.see: expected text/],
  [
    "fill: { Address: 12 Mill Lane, Bath }",
    /fill\.Bath: expected text\. Quote one that holds a comma/,
  ],
  ["see: [Total, £1,200]", /£1,200 at line 4 needs quotes/],
  ["see: Order #12", /Order #12 at line 4 needs quotes/],
  ["state: { Notify: checked }", /unknown value "checked" \(choose from on, off/],
  ["wait: 5000", /steps\[0\]\.wait: .*120/],
  ["wait: 2s", /expected seconds, from 0 to 120/],
  ["wait: 5000", /expected seconds, from 0 to 120/],
  ["click: Save", /To click a control, write `press`/],
  ["progress: half", /some, unknown or a percentage/],
  ["rows: [[Ada, Admin]]", /give two or more/],
  ["fill: Ada", /steps\[0\]\.fill: expected names with values/],
];
for (const [line, message] of slips) {
  Deno.test(`the step "${line}" is refused with its cause`, () => {
    assert.throws(() => stepsOf(line), (error) => assert.match(error.message, message) ?? true);
  });
}
