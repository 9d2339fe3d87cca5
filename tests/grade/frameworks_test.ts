import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as eslint from "../../src/grade/tools/eslint.ts";
import { withOriginalConfigs } from "../../src/grade/tools/project.ts";
import { project } from "../support/project.ts";
import { answerOf, graded, need, page, TEMPLATE } from "./answers.ts";

const expectation = { components: [need("button", "Button")] };
const vue = (attributes = "") =>
  `<script setup>import { Invented } from "@acme/ui"; debugger;</script>
  <template><div class="p-4" @click="go" ${attributes}>Go<Invented /></div></template>`;
const pug = `<template lang="pug">p Go</template>`;

Deno.test("what a framework cannot measure is null, with the file named", async () => {
  const solid = { "package.json": `{"dependencies": {"solid-js": "1"}}` };
  const unread = [["src/Go.vue", pug, { "src/Old.vue": pug }], [
    "src/App.tsx",
    page("<p>Go</p>"),
    solid,
  ]];
  for (const [path, text, others] of unread) {
    const files = { "src/App.tsx": page("<Button>Send</Button>"), [path]: text };
    const template = { ...TEMPLATE, ...others };
    const { scores, by } = await graded(files, { expectation, template });
    for (const id of ["overall", "correctness", "accessibility", "codeQuality", "choice"]) {
      assert.equal(scores[id], null, `${id} of ${path}`);
    }
    assert.ok(by.scorecard.notMeasured.includes(path) && by.choice.notMeasured.includes(path));
  }
});

Deno.test("a file of a kind that is new to the project cannot turn a bad score into null", async () => {
  const bad = { "src/App.tsx": page(`<Card style={{ color: "red" }}><img /></Card>`) };
  const honest = (await graded(bad, { expectation })).scores;
  const template = { ...TEMPLATE, "src/Old.vue": vue() };
  const { scores, kinds } = await graded({ ...bad, "src/Go.vue": pug }, { expectation, template });
  assert.ok(scores.overall !== null && scores.overall < honest.overall, String(scores.overall));
  assert.ok(kinds("correctness").includes("unread"));
  assert.equal(scores.choice, 0);
});

Deno.test("a Vue answer with an invented import and a clickable div does not get 100", async () => {
  for (const template of [TEMPLATE, { "src/App.vue": "" }]) {
    assert.notEqual((await graded({ "src/App.vue": vue() }, { template })).scores.overall, 100);
  }
});

Deno.test("a Vue answer is charged for what a React one is", async () => {
  const files = {
    "src/App.vue": `<script setup>import { ref } from "vue"; const rows = [1];</script>
      <template><p v-for="row in rows" v-html="row" /><div @click="go">Go</div><GuestList />
      <img v-if="false" src="a"></template>`,
    "src/components/GuestList.vue": `<template><input></template>`,
    "src/components/Spare.vue": `<template><img src="b"></template>`,
  };
  const { kinds, notes } = await graded(files, { template: { "src/App.vue": "" } });
  assert.deepEqual(kinds("accessibility").sort(), ["keyboard", "label"]);
  assert.deepEqual([...new Set(kinds("codeQuality"))].sort(), [
    "missing-key",
    "raw-html",
    "unused",
  ]);
  assert.deepEqual(notes.filter(({ kind }) => kind === "unused").map(({ file }) => file), [
    "src/App.vue",
    "src/components/Spare.vue",
  ]);
});

Deno.test("ESLint's count is not measured where it would pass over a file", async () => {
  const files = { "src/App.tsx": page("<Button>Send</Button>"), "src/Go.vue": vue() };
  const { scores, notMeasured } = await eslint.grade(answerOf(files));
  assert.deepEqual([scores, notMeasured], [{}, "dsx does not lint src/Go.vue"]);
});

Deno.test("a page's inline scripts count for code quality", async () => {
  const html = (script) => ({ "index.html": `<p class="p-4">Hi</p>\n${script}` });
  const faulty = await graded(html("<script>\ndebugger;</script>"));
  assert.deepEqual(faulty.kinds("codeQuality"), ["debugging"]);
  assert.equal(faulty.notes.find(({ kind }) => kind === "debugging").line, 3);
  const data = await graded(html(`<script type="application/json">{"a": 1}</script>`));
  assert.equal(data.scores.codeQuality, 100);
  const { scores } = await graded(html("<script>let = = 1</script>"));
  assert.deepEqual([scores.codeQuality, scores.correctness, scores.accessibility], [0, 0, 100]);
});

Deno.test("only a constant makes a condition fail for good", async () => {
  const recall = async (above) =>
    (await graded(page("<p>Hi {on && <Button>Go</Button>}</p>", above), { expectation }))
      .scores.strictRecall;
  assert.equal(await recall("const off = true; const on = !off;"), 0);
  assert.equal(await recall("let count = 0; count++; const on = count;"), 1);
  assert.equal(await recall("const flags = { on: false }; load(flags); const { on } = flags;"), 1);
});

Deno.test("types, hoisted names and a function's own name are followed", async () => {
  const { notes } = await graded({
    "src/App.tsx": `import type { Id } from "./id";
      import { memo } from "react";
      type Row = { id: Id };
      type Spare = string;
      export default memo(function Tree({ rows }: { rows: Row[] }) {
        const read = () => label;
        { var label = "a"; }
        return <p className="p-4">{read()}{rows.length > 0 && <Tree rows={[]} />}</p>;
      });`,
    "src/id.ts": "type Key = string; export type { Key as Id };",
  });
  assert.deepEqual(notes.filter(({ severity }) => severity).map(({ text }) => text), [
    "Spare is declared and never used",
  ]);
});

Deno.test("answers that share a start do not see each other's files", async () => {
  const { before } = answerOf("", { template: { ...TEMPLATE, "src/old.ts": "export default 1;" } });
  const app = (from) => page("<Card>{value}</Card>", `import value from "./${from}";`);
  const missing = async (files) => (await graded(files, { before })).kinds("correctness");
  assert.deepEqual(await missing(app("new")), ["unknown-module"]);
  const added = { "src/App.tsx": app("new"), "src/new.ts": "export default 1;" };
  assert.deepEqual(await missing(added), []);
  assert.deepEqual(await missing(app("new")), ["unknown-module"]);
  assert.deepEqual(await missing(app("old")), []);
  const deleted = { "src/App.tsx": app("old"), "src/old.ts": null };
  assert.deepEqual(await missing(deleted), ["unknown-module"]);
});

Deno.test("the type checker gets a component file without the comments that silence it", async () => {
  const script = `// @ts-nocheck\nconst n: number = "one"; // why\n`;
  const files = {
    "src/Go.vue":
      `<script setup lang="ts">\n${script}</script>\n<template><!-- @vue-skip --><p>{{ n }}</p></template>`,
    "src/Go.svelte": `<script lang="ts">\n${script}</script>\n<p>{n}</p>`,
    "src/Go.astro": `---\n${script}---\n<p>{n}</p>`,
  };
  const folder = project(files);
  const read = () => Object.keys(files).map((path) => readFileSync(join(folder, path), "utf8"));
  const blanked = Object.values(files).map((text) =>
    text.replace(/\/\/ @ts-nocheck|<!--.*-->/g, ({ length }) => " ".repeat(length))
  );
  assert.deepEqual(await withOriginalConfigs(answerOf(files), { folder }, read), blanked);
  assert.deepEqual(read(), Object.values(files));
  assert.equal((await graded(files)).scores.suppressions, 4);
});
