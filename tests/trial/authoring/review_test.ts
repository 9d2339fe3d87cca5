import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";

const KIT = {
  "ds/index.tsx": `
    export const Button = (props: { tone?: "calm" | "loud" }) => <button>{props.tone}</button>;
    export const DatePicker = (props: { value?: string }) => <input value={props.value} />;
    export const Whatsit = (props: { label?: string }) => <i>{props.label}</i>;`,
  "ds/legacy/index.tsx": `
    /** @deprecated Use the new one. */
    export const Button = (props: { kind?: string }) => <button>{props.kind}</button>;`,
};

async function indexed(files) {
  const cwd = project({ ...KIT, ...files });
  assert.equal((await dsx(["index", "ds"], { cwd })).code, 0);
  return cwd;
}

const EXPERIMENT = `tasks: [tasks/*]
template: .
graders: [check, choice]
arms: [{ id: a, agent: command, command: "echo 'export default () => <p>Hi</p>' > App.tsx" }]
`;

Deno.test("the sample system meets at least 40 battery tasks, and none leaks a name", async () => {
  const { code, json } = await dsx(["tasks", "--json"], { cwd: project() });
  const [{ tasks }] = json.systems;
  assert.deepEqual([code, tasks.length, json.problems], [0, 48, []]);
  assert.ok(tasks.filter((task) => !task.skipped).length >= 40);
});

Deno.test("tasks resolves concepts, derives traps and lists what cannot be met", async () => {
  const cwd = await indexed({
    "tasks/send/prompt.md": "Let them send it off.",
    "tasks/send/task.yaml": "expect: { concepts: [button] }",
    "tasks/plot/prompt.md": "Show how sales moved.",
    "tasks/plot/task.yaml": "expect: { concepts: [chart] }",
  });
  const [plot, send] = (await dsx(["tasks", "tasks/*", "--json"], { cwd })).json.systems[0].tasks;
  assert.deepEqual([plot.skipped, send.skipped, send.needs[0].strict], [true, false, ["Button"]]);
  assert.deepEqual(send.traps.map((trap) => trap.kind), ["deprecated-namesake"]);
});

Deno.test("tasks lints leaks, concepts and criteria", async () => {
  const cwd = await indexed({
    "tasks/a/prompt.md": "Use a Button and a date picker. Whatsit is the product's name.",
    "tasks/a/task.yaml": "expect: { concepts: [button, date-picker, tooltpi] }",
    "tasks/b/prompt.md": "Track orders.",
    "tasks/b/task.yaml": `expect:
      elements: [objects/Order, objects/Spare]
      criteria: [{ text: Pays, allOf: [objects/Order], anyOf: [actions/Pay] }]`,
  });
  const { code, json } = await dsx(["tasks", "tasks/*", "--json"], { cwd });
  assert.equal(code, 1);
  assert.deepEqual(json.problems.map(({ task, severity, rule }) => `${task} ${severity} ${rule}`), [
    "a error leaked-name",
    "a warning leaked-name",
    "a error unknown-concept",
    "b error unsatisfiable-criterion",
    "b error unneeded-element",
  ]);
});

Deno.test("pins survive pinning again, decide a run, and are reported", async () => {
  const cwd = await indexed({
    "tasks/send/prompt.md": "Let them send it off.",
    "tasks/send/task.yaml": "expect: { concepts: [button] }",
    "experiment.yaml": EXPERIMENT,
  });
  const pins = join(cwd, "pins.yaml");
  await dsx(["tasks", "experiment.yaml", "--pin", "pins.yaml"], { cwd });
  const reviewed = readFileSync(pins, "utf8").replace("[Button]}", "[Whatsit]} # reviewed");
  writeFileSync(pins, reviewed);
  await dsx(["tasks", "experiment.yaml", "--pin", "pins.yaml"], { cwd });
  assert.equal(readFileSync(pins, "utf8"), reviewed);

  writeFileSync(join(cwd, "experiment.yaml"), `${EXPERIMENT}pins: pins.yaml`);
  await dsx(["run", "experiment.yaml", "--out", "run"], { cwd });
  const [task] = JSON.parse(readFileSync(join(cwd, "run/run.json"), "utf8")).tasks;
  assert.deepEqual([task.pinned, task.expectations.a.components[0].strict], [true, ["Whatsit"]]);

  writeFileSync(pins, reviewed.replace("Whatsit", "Whatsti"));
  const { code, stderr } = await dsx(["tasks", "experiment.yaml"], { cwd });
  assert.equal(code, 2);
  assert.match(stderr, /Did you mean Whatsit/);
});
