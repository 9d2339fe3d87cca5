// Holds this build to every frozen release. It may add to one, and take nothing away.
import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BINARY } from "../support/dsx.ts";
import { contentsOf } from "../support/experiment.ts";
import { ROOT, writeFiles } from "../support/project.ts";
import { answerTo, flagsOf, keysOf, mcpOf, openCopy, trialIdsOf } from "./observe.ts";
import { brokenFields, changedValues } from "./shape.ts";

const FIXTURES = join(ROOT, "tests/fixtures");
const RELEASES = readdirSync(FIXTURES).filter((name) => name.startsWith("release-"));
assert.ok(RELEASES.length > 0);

/** The entries of `frozen`'s lists that `now`'s list of the same name lacks. */
const missing = (frozen, now) =>
  Object.entries(frozen).flatMap(([name, list]) =>
    list.filter((entry) => !now[name]?.includes(entry)).map((entry) => `${name} ${entry}`)
  );

for (const release of RELEASES) {
  const frozen = (name) =>
    JSON.parse(readFileSync(join(FIXTURES, release, `${name}.json`), "utf8"));
  const test = (name, fn) =>
    Deno.test(`${release}: ${name}`, () =>
      fn(openCopy(BINARY, join(FIXTURES, release, "project"))));
  const stored = frozen("stored");

  test("every command keeps its flags", async (copy) => {
    assert.deepEqual(missing(frozen("flags"), await flagsOf(copy)), []);
  });

  test("settings, experiments, tasks and pins keep their keys", async (copy) => {
    assert.deepEqual(missing(frozen("keys"), await keysOf(copy)), []);
  });

  for (const [group, calls] of Object.entries(frozen("calls"))) {
    test(`exit codes and JSON fields stay: ${group}`, async (copy) => {
      const broken = [];
      for (const call of calls) {
        const { code, fields, stderr } = await answerTo(copy, call);
        const faults = code === call.code
          ? brokenFields(call.fields, fields)
          : [`exit ${call.code} is now ${code}: ${stderr}`];
        broken.push(...faults.map((fault) => `${call.line}: ${fault}`));
      }
      assert.deepEqual(broken, []);
    });
  }

  test("the MCP tools keep their inputs and answers", async (copy) => {
    const { tools, answers } = frozen("mcp");
    const now = await mcpOf(copy, answers);
    for (const [name, { accepts, requires }] of Object.entries(tools)) {
      assert.deepEqual(missing({ accepts }, now.tools[name] ?? {}), [], name);
      assert.deepEqual(missing({ requires: now.tools[name].requires }, { requires }), [], name);
    }
    for (const [i, { name, isError, fields }] of answers.entries()) {
      assert.equal(now.answers[i].isError, isError, name);
      assert.deepEqual(brokenFields(fields, now.answers[i].fields), [], name);
    }
  });

  test("the catalog and the ledger open whole, and are left as they are", async (copy) => {
    const before = contentsOf(copy.cwd);
    for (const reading of stored.readings) {
      const { values } = await answerTo(copy, reading);
      assert.deepEqual(changedValues(reading.values, values), [], reading.line);
    }
    assert.equal(contentsOf(copy.cwd), before);
  });

  test("the ledger keeps its lines, and its set stays held out and sealed", async (copy) => {
    const ledger = () => readFileSync(join(copy.cwd, "dsx-eval.ledger"), "utf8");
    const before = ledger();
    assert.equal((await copy.dsx("eval intents.jsonl --json")).json.sets[0].heldOut, true);
    assert.ok(ledger().startsWith(before) && ledger() !== before);
    appendFileSync(join(copy.cwd, "intents.jsonl"), '{"id": "9", "intent": "x", "golden": []}\n');
    assert.equal((await copy.dsx("eval intents.jsonl")).code, 2);
  });

  test("the baseline accepts what it did, and nothing new", async (copy) => {
    const check = async () =>
      (await copy.dsx("check src/pages --baseline baseline.json --json")).json;
    const { findings, baseline } = await check();
    assert.deepEqual([findings, baseline.accepted], [[], stored.accepted]);
    appendFileSync(join(copy.cwd, "src/pages/old.tsx"), '<Button tone="pink" label="New" />;\n');
    assert.deepEqual((await check()).findings.map(({ rule }) => rule), ["invalid-value"]);
  });

  test("what setup wrote is taken out by its receipt", async (copy) => {
    const { before, after } = stored.setup;
    writeFiles(copy.cwd, before);
    const unwired = contentsOf(copy.cwd);
    writeFiles(copy.cwd, after);
    assert.ok(existsSync(join(copy.cwd, ".dsx/setup.json")));
    assert.equal((await copy.dsx("setup --remove --yes")).code, 0);
    assert.equal(contentsOf(copy.cwd), unwired);
  });

  for (const [run, trials] of Object.entries(stored.runs)) {
    test(`the ${run} run keeps its scores, and resumes with no trial run again`, async (copy) => {
      const reported = (await copy.dsx(`report runs/${run} --json`)).json;
      assert.deepEqual(changedValues(trials, reported.trials), []);

      const resume = `run ${run}.yaml --out runs/${run} --json`;
      const { code, json } = await copy.dsx(resume);
      assert.deepEqual(copy.agentCalls(), []);
      const outcomes = (list) => list.map(({ task, arm, status }) => [task, arm, status]);
      assert.deepEqual([code, outcomes(json.trials)], [0, outcomes(trials)]);

      // The count does see a trial that runs.
      appendFileSync(join(copy.cwd, "tasks/save/prompt.md"), "And say so.\n");
      await copy.dsx(resume);
      assert.ok(copy.agentCalls().includes("save 1 0"));
    });
  }

  test("the shipped experiments keep their trials' ids, so that runs of them resume", async (copy) => {
    for (const [experiment, ids] of Object.entries(frozen("shipped"))) {
      assert.deepEqual(await trialIdsOf(copy, experiment), ids, experiment);
    }
  });
}
