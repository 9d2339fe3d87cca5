import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { dsx } from "../support/dsx.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";

const INTENTS = [
  { id: "dialog", intent: "are you sure before deleting", golden: ["Dialog"] },
  { id: "toast", intent: "brief message that goes away", golden: ["Snackbar"] },
  { id: "odd", intent: "llama tracker", golden: ["Zorb"] },
  { id: "map", intent: "a map with pins", golden: [] },
];
const lines = (intents) => intents.map((intent) => `${JSON.stringify(intent)}\n`).join("");
const ALIAS = { "dsx.json": { search: { aliases: { Zorb: ["llama tracker"] } } } };

function team(files = {}) {
  const components = [
    component("Dialog", { file: "dialog.tsx", description: "A window over the page." }),
    component("Snackbar"),
    component("Zorb"),
  ];
  const cwd = project({
    ".dsx/catalog.json": serializeCatalog(catalogOf(components)),
    "dialog.tsx": "export const Dialog = () => <dialog />;\n".repeat(50),
    "set.jsonl": lines(INTENTS),
    ...files,
  });
  const run = (...args) => dsx(["eval", ...args], { cwd });
  const score = async (...args) => (await run(...args, "--json")).json.sets[0];
  return { cwd, run, score };
}

Deno.test("a bare eval scores the embedded set, and calls it a self-check", async () => {
  const [set] = (await dsx(["eval", "--json"])).json.sets;
  assert.deepEqual([set.heldOut, set.label], [false, "self-check"]);
  assert.ok(set.top3 >= 0.9 * set.answerable && set.answerable >= 50);
});

Deno.test("eval FILE gives counts and costs, and keeps its misses until asked", async () => {
  const { run, score } = team();
  const { name, intents, top1, top3, heldOut, unmet, tokens, misses } = await score("set.jsonl");
  assert.deepEqual([name, intents, top1, top3, heldOut], ["set", 4, 2, 2, false]);
  assert.deepEqual([unmet, misses], [{ intents: 1, noStrongMatch: 1 }, undefined]);
  assert.ok(tokens.find > 0 && tokens.source > tokens.find + tokens.show);
  assert.doesNotMatch((await run("set.jsonl")).stdout, /llama/);
  assert.match((await run("set.jsonl", "--misses")).stdout, /odd: llama tracker\n +wanted Zorb/);
});

Deno.test("--min is a gate on top 3", async () => {
  const { run } = team();
  const codeAt = async (min) => (await run("set.jsonl", "--min", min)).code;
  assert.deepEqual([await codeAt("66%"), await codeAt("0.7"), await codeAt("most")], [0, 1, 2]);
});

Deno.test("a sealed set refuses an edit, but not another way of saving it", async () => {
  const { cwd, run, score } = team();
  assert.equal((await run("register", "set.jsonl")).code, 0);
  writeFiles(cwd, { "set.jsonl": lines(INTENTS).replaceAll("\n", "\r\n") });
  assert.equal((await score("set.jsonl")).heldOut, true);
  writeFiles(cwd, { "set.jsonl": lines(INTENTS.slice(1)) });
  for (const args of [["set.jsonl"], ["register", "set.jsonl"]]) {
    const { code, stderr } = await run(...args);
    assert.equal(code, 2);
    assert.match(stderr, /sealed on .* edited since\n.*new set/);
  }
});

Deno.test("tuning without seeing the misses leaves a set held out", async () => {
  const { cwd, run, score } = team();
  await run("register", "set.jsonl");
  await run("set.jsonl");
  writeFiles(cwd, ALIAS);
  const { heldOut, top3 } = await score("set.jsonl");
  assert.deepEqual([heldOut, top3], [true, 3]);
});

Deno.test("tuning after seeing them spends it for good, and its copies too", async () => {
  const extra = { id: "more", intent: "modal", golden: ["Dialog"] };
  const { cwd, run, score } = team({ "copy.jsonl": lines([...INTENTS, extra]) });
  await run("register", "set.jsonl");
  assert.equal((await score("set.jsonl", "--misses")).heldOut, true);
  writeFiles(cwd, ALIAS);
  const { label, before } = await score("set.jsonl", "--compare");
  assert.deepEqual([label, before.changed, before.top3], ["tuned on", ["aliases"], 2]);
  assert.deepEqual(before.flipped, [{
    id: "odd",
    intent: "llama tracker",
    before: null,
    after: 1,
  }]);
  await run("register", "copy.jsonl");
  assert.equal((await score("copy.jsonl")).label, "tuned on");
  writeFiles(cwd, { "dsx.json": {} });
  assert.equal((await score("set.jsonl")).label, "tuned on");
  const { entries } = (await run("history", "set.jsonl", "--json")).json;
  assert.deepEqual(entries.map(({ heldOut }) => heldOut), [undefined, true, false, false]);
});

Deno.test("a version 1 ledger still opens", async () => {
  const ledger = readFileSync(join(ROOT, "tests/fixtures/formats/eval-ledger-v1.ledger"), "utf8");
  const { note } = await team({ "dsx-eval.ledger": ledger }).score("set.jsonl");
  assert.match(note, /changed after its misses were shown on 2026-12-25/);
});

Deno.test("ablation shows what each ingredient is worth", async () => {
  const { ablation } = await team(ALIAS).score("set.jsonl", "--ablate");
  const lost = Object.fromEntries(ablation.map((row) => [row.without, row.lost]));
  assert.deepEqual([lost.lexicon, lost.aliases, lost.stories], [2, 1, 0]);
});

/** Answers a chooser's prompt rightly, but for the map. */
function replyTo(prompt) {
  const needs = [...prompt.split("Needs:")[1].matchAll(/^(\d+): (.*)$/gm)];
  return needs.map(([, number, text]) =>
    `${number}: ${INTENTS.find(({ intent }) => intent === text).golden[0] ?? "Zorb"}`
  ).join("\n");
}

Deno.test("a handed-off chooser is pending until its reply is there", async () => {
  const { cwd, run, score } = team();
  const args = ["set.jsonl", "--chooser", "handoff", "--summaries"];
  const pending = await run(...args, "--json");
  assert.equal(pending.code, 3);
  const files = pending.json.sets[0].chooser;
  const prompt = readFileSync(join(cwd, files.prompt), "utf8");
  assert.match(prompt, /^Dialog: A window over the page/m);
  assert.doesNotMatch(prompt, /toast|golden/);
  writeFileSync(join(cwd, files.reply), replyTo(prompt));
  const { provenance, top1, unmet, againstFind } = (await score(...args)).chooser;
  assert.deepEqual([provenance, top1, unmet.noStrongMatch, againstFind.gained], [
    "handed-off",
    3,
    0,
    1,
  ]);
});

Deno.test("a command can be the chooser, and what it leaves out is missed", async () => {
  const command = String.raw`sed -n 's/^\([0-9]*\): llama tracker$/\1: Invented, Zorb/p'`;
  const { chooser } = await team().score("set.jsonl", "--chooser", "command", "--command", command);
  assert.deepEqual([chooser.top1, chooser.top3, chooser.unanswered], [0, 1, 3]);
  assert.equal(chooser.unmet.noStrongMatch, 0);
});
