import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { saveCatalog } from "../../src/catalog/store.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { BUTTON, experimentProject, shellArm, WRITE_GOOD } from "../support/experiment.ts";

const is = (id) => ({ concepts: [{ id, weight: 1, why: "name" }] });
const TEXT = component("Text", { ...is("text"), props: [{ name: "as", type: "ElementType" }] });
const [SWITCH, TITLE] = [component("Switch", is("switch")), component("Title", is("heading"))];

/** Tasks t1 to t4 need a switch, a heading, a text and a slider. */
function setUp(experiment, components) {
  const checks = [{ name: "saves", steps: [{ press: "Save" }, { see: "Saved" }] }];
  const files = Object.fromEntries(["switch", "heading", "text", "slider"].map((concept, i) => [
    `tasks/t${i + 1}/task.yaml`,
    { expect: { concepts: [concept] }, checks },
  ]));
  const made = experimentProject({ arms: [shellArm("a", WRITE_GOOD)], ...experiment }, {
    tasks: 4,
    files,
  });
  const setCatalog = (components) =>
    saveCatalog(join(made.folder, ".dsx/catalog.json"), catalogOf([BUTTON, ...components]));
  setCatalog(components);
  const planned = async () => (await made.run(["--dry-run"])).json.trials.map(({ task }) => task);
  const night = (name, ...flags) =>
    made.dsx(["run", "experiment.yaml", "--out", `runs/${name}`, "--gate", "runs", ...flags]);
  return { ...made, setCatalog, planned, night };
}

for (
  const [what, experiment, tasks] of [
    ["a need that a prop meets keeps its task", {}, ["t1", "t2", "t3"]],
    ["where behaviour decides, every task runs", { primary: "quality" }, ["t1", "t2", "t3", "t4"]],
    ["unless it says skip", { primary: "quality", unmet: "skip" }, ["t1", "t2", "t3"]],
    ["a sample is drawn as it always was", { primary: "quality", sample: 4 }, ["t1", "t3"]],
  ]
) {
  Deno.test(`unmet needs: ${what}`, async () => {
    assert.deepEqual(await setUp(experiment, [SWITCH, TEXT]).planned(), tasks);
  });
}

Deno.test("a resumed run takes on no task that it skipped for want of a component", async () => {
  const { run, planned, setCatalog } = setUp({}, [SWITCH, { ...TEXT, props: [] }]);
  await run();
  setCatalog([SWITCH, TEXT]);
  assert.deepEqual(await planned(), ["t1", "t3"]);
});

Deno.test("a need that is no longer met fails the gate, and the sample stays", async () => {
  const { night, planned, setCatalog, dsx } = setUp({ unmet: "ignore", sample: 2 }, [
    SWITCH,
    TITLE,
    TEXT,
  ]);
  const sample = await planned();
  const first = await night("1");
  assert.equal(first.code, 0);
  assert.match(first.stderr, /Nothing was gated/);
  assert.match(
    (await night("2")).stdout,
    /No clear change since the run of .*: findings stayed at 0/,
  );

  setCatalog([TEXT]);
  assert.deepEqual(await planned(), sample);
  const { code, json } = await night("3", "--json");
  assert.deepEqual([code, json.gate.lostNeeds], [1, [
    { need: "switch", arms: ["a"], metBy: ["Switch"] },
  ]]);
  assert.match(
    json.gate.warnings.at(-1),
    /heading was met by Title, and now only by <Text as="h1">/,
  );
  const { stdout } = await dsx(["report", "runs", "--trend"]);
  assert.match(stdout.split("\n").filter(Boolean)[2], /^Worse than .* the need for switch/);
  assert.match(
    (await dsx(["report", "runs/3", "--gate", "runs/2", "--junit", "-"])).stdout,
    /<failure/,
  );
});

Deno.test("a skipped task's lost need fails the gate against a run that recorded no needs", async () => {
  const { night, setCatalog, folder } = setUp({}, [SWITCH, TEXT]);
  await night("1");
  const path = join(folder, "runs/1/run.json");
  const record = JSON.parse(readFileSync(path, "utf8"));
  delete record.arms[0].needs;
  writeFileSync(path, JSON.stringify(record));
  setCatalog([TEXT]);
  const { code, stdout } = await night("2");
  assert.equal(code, 1);
  assert.match(stdout, /Gate failed: the system no longer meets the need for switch/);
});
