import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dsx } from "../support/dsx.ts";
import { experimentProject, GOOD_PAGE } from "../support/experiment.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";

// The samples are frozen: a change of format adds a sample, and never edits one.
const SAMPLES = join(ROOT, "tests/fixtures/formats");
const TOO_NEW = /its format is version 99, and this dsx knows up to 1[^]*Upgrade dsx/;

const fromLaterRelease = (text) => text.replace(/("?version"?: ?)1\b/, "$199");

/** A project that holds every sample, each under the name that dsx looks for. */
function projectOfSamples() {
  const cwd = project({
    "package.json": {},
    ".dsx/.keep": "",
    "src/page.tsx":
      'import { Button } from "@acme/ui";\nexport default <Button className="p-2" />;\n',
  });
  cpSync(SAMPLES, cwd, { recursive: true });
  renameSync(join(cwd, "settings-v1.json"), join(cwd, "dsx.json"));
  renameSync(join(cwd, "setup-v1.json"), join(cwd, ".dsx/setup.json"));
  renameSync(join(cwd, "eval-ledger-v1.ledger"), join(cwd, "dsx-eval.ledger"));
  renameSync(join(cwd, "intents-v1.jsonl"), join(cwd, "intents.jsonl"));
  return cwd;
}

async function opened(command) {
  const result = await dsx([...command.split(" "), "--json"], { cwd: projectOfSamples() });
  assert.equal(result.code, 0, result.stderr + result.stdout);
  return result.json;
}

Deno.test("settings and a baseline of version 1 open", async () => {
  const { matches } = await opened("find big red thing");
  assert.equal(matches[0].name, "Button");
  const { findings, baseline } = await opened("check src --baseline baseline-v1.json");
  assert.deepEqual([findings, baseline.accepted], [[], 1]);
});

Deno.test("an intent set of version 1 opens", async () => {
  const { sets: [{ intents, answerable }] } = await opened("eval intents.jsonl");
  assert.deepEqual([intents, answerable], [2, 1]);
});

Deno.test("an experiment, a task and pins of version 1 open", async () => {
  assert.equal((await opened("run experiment-v1.yaml --dry-run")).trials.length, 6);
  const [{ tasks: [{ category, needs }] }] = (await opened("tasks experiment-v1.yaml")).systems;
  assert.equal(category, "forms");
  assert.deepEqual(needs, [{ need: "button", strict: ["Button"], valid: ["Button", "Link"] }]);
});

const READERS = {
  "dsx.json": "list",
  "catalog-v1.json": "list",
  "baseline-v1.json": "check src --baseline baseline-v1.json",
  ".dsx/setup.json": "setup --remove --yes",
  "dsx-eval.ledger": "eval intents.jsonl",
  "experiment-v1.yaml": "run experiment-v1.yaml --dry-run",
  "task-v1/task.yaml": "run experiment-v1.yaml --dry-run",
  "pins-v1.yaml": "run experiment-v1.yaml --dry-run",
  "run-v1/run.json": "report run-v1",
};

for (const [file, command] of Object.entries(READERS)) {
  Deno.test(`${file} from a later release is refused by name, and left alone`, async () => {
    const cwd = projectOfSamples();
    const path = join(cwd, file);
    const later = fromLaterRelease(readFileSync(path, "utf8"));
    writeFileSync(path, later);
    const { code, stderr } = await dsx(command.split(" "), { cwd });
    assert.equal(code, 2);
    assert.match(stderr, TOO_NEW);
    assert.ok(stderr.includes(file), stderr);
    assert.equal(readFileSync(path, "utf8"), later);
  });
}

Deno.test("a hand-off of version 1 is taken back, and a later one is kept for a later dsx", async () => {
  const lab = experimentProject({ arms: [{ id: "plain", agent: "handoff" }] });
  const [{ workspace, reply }] = (await lab.run()).json.handoffs;
  writeFiles(workspace, { "src/App.tsx": GOOD_PAGE });
  const state = readFileSync(join(SAMPLES, "handoff-state-v1.json"), "utf8");

  writeFiles(dirname(reply), { "reply.md": "Done.", "state.json": fromLaterRelease(state) });
  const refused = await lab.run();
  assert.match(refused.stderr + refused.stdout, /its format is version 99/);

  writeFiles(dirname(reply), { "state.json": state });
  assert.equal((await lab.run()).json.trials[0].status, "done");
});
