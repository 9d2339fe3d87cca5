// Freezes what a release offers, for release_test.ts: deno task freeze BINARY NAME
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { filesUnder } from "../support/experiment.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";
import { CALLS, MCP_CALLS, READINGS, SHIPPED_EXPERIMENTS } from "./calls.ts";
import { answerTo, flagsOf, keysOf, mcpOf, openCopy, trialIdsOf } from "./observe.ts";
import { EXPERIMENTS, SAMPLE_PROJECT } from "./sample_project.ts";

const [given, name] = Deno.args;
assert.match(name ?? "", /^release-/, "Usage: deno task freeze BINARY release-N");
const binary = resolve(given);
const target = join(ROOT, "tests/fixtures", name);
assert.ok(!existsSync(target), `${name} is frozen already, and is never changed`);

async function succeed(copy, line) {
  const result = await copy.dsx(line);
  assert.equal(result.code, 0, `${line}: ${result.stderr}`);
  return result;
}

const textsIn = (folder) =>
  Object.fromEntries(
    filesUnder(folder).map((path) => [relative(folder, path), readFileSync(path, "utf8")]),
  );

const stored = openCopy(binary, project(SAMPLE_PROJECT));
await succeed(stored, "index");
await succeed(stored, "check src/pages --write-baseline baseline.json");
await succeed(stored, "eval register intents.jsonl");
await succeed(stored, "eval intents.jsonl");
const runs = {};
for (const run of Object.keys(EXPERIMENTS)) {
  const { trials } = (await succeed(stored, `run ${run}.yaml --out runs/${run} --json`)).json;
  runs[run] = trials.map(({ task, arm, repeat, status, provenance, cost, scores }) => (
    { task, arm, repeat, status, provenance, cost, scores }
  ));
}
assert.ok(stored.agentCalls().length > 0);
const fresh = () => openCopy(binary, stored.cwd);

const calls = {};
for (const [group, list] of Object.entries(CALLS)) {
  const copy = fresh();
  calls[group] = [];
  for (const call of list) {
    const { code, fields } = await answerTo(copy, call);
    calls[group].push({ ...call, code, fields });
  }
}

const readings = [];
for (const call of READINGS) {
  readings.push({ ...call, values: (await answerTo(stored, call)).values });
}

// Kept as data: as files, agents that work on dsx would take the hooks and instructions as theirs.
const wired = fresh();
const before = { ".mcp.json": '{ "mcpServers": {} }\n', "AGENTS.md": "# Orchard\n\nBe kind.\n" };
writeFiles(wired.cwd, before);
await succeed(wired, "setup --yes");
const unwired = textsIn(stored.cwd);
const after = Object.fromEntries(
  Object.entries(textsIn(wired.cwd)).filter(([path, text]) => unwired[path] !== text),
);
assert.ok(".dsx/setup.json" in after);

const shipped = {};
for (const experiment of SHIPPED_EXPERIMENTS) {
  shipped[experiment] = await trialIdsOf(fresh(), experiment);
}

const { baseline } =
  (await succeed(stored, "check src/pages --baseline baseline.json --json")).json;
const frozen = project({
  "flags.json": await flagsOf(stored),
  "keys.json": await keysOf(stored),
  "calls.json": calls,
  "mcp.json": await mcpOf(fresh(), MCP_CALLS),
  "stored.json": { readings, accepted: baseline.accepted, runs, setup: { before, after } },
  "shipped.json": shipped,
});
cpSync(stored.cwd, join(frozen, "project"), { recursive: true });
for (const [path, text] of Object.entries(textsIn(frozen))) {
  for (const folder of [`${tmpdir()}/`, ROOT, binary]) {
    assert.ok(!text.includes(folder), `${path} holds the path ${folder}`);
  }
}
cpSync(frozen, target, { recursive: true });
