import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "../../../src/engine/engine.ts";
import { parseExperiment } from "../../../src/trial/experiment/experiment.ts";
import { makePlan, warningsOf } from "../../../src/trial/planning/plan.ts";
import { libraryRepository } from "../../support/library.ts";
import { project, writeFiles } from "../../support/project.ts";

const repository = libraryRepository({
  "app/package.json": { dependencies: { react: "19" } },
  "app/src/Old.tsx": `import { Button, Modal } from "@acme/kit";
export const Old = () => <Modal color="critical"><Button color="critical">Go</Button></Modal>;
`,
  "guide.md": '# Button\n\n`color` is "critical" in a Modal:\n\n    <Button color="critical" />\n',
});
await new Engine({ cwd: repository }).index({ sources: ["src"] });

const IN_APP = { template: "app", library: ".", catalog: ".dsx/catalog.json" };
const ON_SAMPLE = { template: ["dsx:templates/base", "dsx:templates/sample"] };

function plan(proposed, common = IN_APP) {
  const arms = [{ id: "current" }, { id: "proposed", ...proposed }];
  const design = {
    design: "arbitration",
    tasks: "dsx:battery/*",
    unmet: "ignore",
    agent: "handoff",
  };
  return makePlan(parseExperiment({ ...design, ...common, arms }, repository, "test"));
}

const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

Deno.test("a rename reaches the catalog, the docs, the types, the app and the expectations", async () => {
  const made = await plan({
    rename: { Modal: "Dialog", "Button.color": "tone", "Button.color=critical": "danger" },
    context: ["docs", { docs: "guide.md" }],
  });
  const [current, { catalog, template }] = made.arms;
  const types = template.packages.get("@acme/kit").files;
  assert.match(
    types.get("dist/Button/Button.d.ts"),
    /Use `danger`.*\n +tone\?: "neutral" \| "danger"/,
  );
  assert.match(types.get("dist/ToggleButton.d.ts"), /Without<typeof Button, "tone">/);
  assert.match(types.get("dist/ToggleButton.d.ts"), /Pick<ButtonProps, "tone" \| "children">/);
  assert.match(
    types.get("dist/Dialog/Dialog.d.ts"),
    /DialogProps { color\?: "neutral" \| "critical"/,
  );
  assert.match(
    template.files.get("src/Old.tsx"),
    /{ Button, Dialog }[^]*<Dialog color="critical"><Button tone="danger">/,
  );
  assert.match(current.template.files.get("src/Old.tsx"), /<Modal/);

  const { help, task } =
    made.trials.find(({ entry }) => entry.task === "delete-workspace" && entry.arm === "proposed")
      .input;
  assert.equal(
    help.files.get("guide.md"),
    '# Button\n\n`tone` is "danger" in a Dialog:\n\n    <Button tone="danger" />\n',
  );
  const declarations = [...types].filter(([path]) => path.endsWith(".d.ts"));
  const read = JSON.stringify([declarations, [...help.files], catalog.modules]);
  assert.doesNotMatch(read, /Modal/);
  const button = catalog.components.find(({ name }) => name === "Button");
  assert.deepEqual(button.props.find(({ name }) => name === "tone").values, ["neutral", "danger"]);
  assert.match(button.examples[0].code, /tone="danger"/);
  assert.deepEqual(
    ["current", "proposed"].map((arm) => task.record.expectations[arm].components[0].strict),
    [["Modal"], ["Dialog"]],
  );
  assert.match(warningsOf(made).join("\n"), /share a renamed declaration, .*ToggleButton.color/);
});

Deno.test("the system's own source is renamed in place, and the likeliest tasks are sampled", async () => {
  const made = await plan(
    { rename: { "Button.voice": "variant", "Button.mood=bad": "danger" } },
    { ...ON_SAMPLE, sample: 4 },
  );
  const { files } = made.arms[1].template;
  const source = files.get("src/ds/actions/Button.tsx");
  assert.doesNotMatch(source, /\bvoice\b|"bad"| bad:/);
  assert.match(source, /button\({ variant, mood: danger \? "danger" : mood, scale }\)/);
  assert.match(source, /text-bad/, "a class is no value");
  assert.match(files.get("src/ds/actions/Button.stories.tsx"), /variant="loud" mood="danger"/);
  assert.match(files.get("src/ds/feedback/Notice.stories.tsx"), /<Notice[^>]* mood="bad"/);
  assert.ok(made.tasks.every(({ expect }) => expect.concepts.flat().includes("button")));
  assert.ok(made.tasks.every(({ prompt }) => /delet|remov|refus|fail|wrong|error/i.test(prompt)));
});

Deno.test("another build runs with its own catalog, and is refused with any other", async () => {
  const next = project();
  cpSync(repository, next, { recursive: true });
  for (const path of ["src/index.ts", "dist/index.d.ts"]) {
    const text = readFileSync(join(next, path), "utf8");
    writeFileSync(join(next, path), text.replace("{ Modal,", "{ Modal as Dialog,"));
  }
  await new Engine({ cwd: next }).index();
  const catalog = join(next, ".dsx/catalog.json");
  await assert.rejects(
    plan({ library: next }),
    /"proposed" disagrees .* only the catalog has Modal/,
  );
  await assert.rejects(plan({ catalog }), /"proposed" disagrees .* only the catalog has Dialog/);
  await assert.rejects(plan({}), /all have the same components/);
  const made = await plan({ library: next, catalog });
  assert.deepEqual(made.choices.flat().map(({ label, arms }) => [label, arms]), [
    ["<Modal>", ["current"]],
    ["<Dialog>", ["proposed"]],
  ]);
  assert.deepEqual(idsOf(made), [
    "delete-workspace",
    "first-client",
    "integration-market",
    "order-desk",
    "streak-party",
    "team-access",
  ]);
});

for (
  const [rename, message] of [
    [{ Model: "Dialog" }, /has no such component/],
    [{ "Button.colour": "tone" }, /Button has no such prop/],
    [{ "Button.color=red": "danger" }, /color has no such value/],
    [{ Modal: "Button" }, /there is a Button already/],
    [{ Modal: 'x"; alert(1)' }, /is no such name/],
  ]
) {
  Deno.test(`a rename is refused: ${message.source}`, () =>
    assert.rejects(plan({ rename }), message));
}

Deno.test("a value that a stylesheet spells out is not renamed in source", async () => {
  const app = project();
  writeFiles(app, {
    "src/ds/Button.tsx": `export const Button = ({ tone }: { tone?: "calm" | "loud" }) =>
      <button className={\`button-\${tone}\`} />;`,
  });
  await new Engine({ cwd: app }).index({ sources: ["src/ds"] });
  await assert.rejects(
    plan({ rename: { "Button.tone=loud": "strong" } }, { template: app }),
    /passes the value on to a stylesheet/,
  );
});
