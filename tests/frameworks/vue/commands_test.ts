import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../../support/dsx.ts";
import { project, writeFiles } from "../../support/project.ts";

const BUTTONS = {
  vue: `<script setup lang="ts">defineProps<{ tone?: "calm" | "loud" }>();</script>
    <template><button class="a"><slot /></button></template>`,
  svelte: `<script lang="ts">let { tone }: { tone?: "calm" | "loud" } = $props();</script>
    <button class="a"></button>`,
};
const PAGES = {
  vue: (tone) =>
    `<script setup>import GoButton from "./components/ui/GoButton.vue";</script>
<template>
  <go-button v-if="on" tone="${tone}">Go</go-button>
</template>`,
  svelte: (tone) =>
    `<script>import GoButton from "./components/ui/GoButton.svelte";</script>
<GoButton tone="${tone}">Go</GoButton>`,
};

for (const [extension, page] of Object.entries(PAGES)) {
  Deno.test(`the binary finds, shows, checks and fixes a ${extension} app`, async () => {
    const path = `src/App.${extension}`;
    const cwd = project({
      "package.json": { dependencies: { [extension]: "*" } },
      [`src/components/ui/GoButton.${extension}`]: BUTTONS[extension],
      [path]: page("calm"),
    });
    const run = (args, stdin) => dsx(args, { cwd, stdin });
    assert.equal((await run(["index", "--json"])).json.components, 1);
    const { examples, framework } = (await run(["show", "go-button", "--json"])).json;
    assert.deepEqual([framework, examples[0].code], [
      extension,
      '<GoButton tone="calm">Go</GoButton>',
    ]);
    assert.equal((await run(["usage", "--json"])).json.components[0].uses, 1);

    writeFiles(cwd, { [path]: page("Loud") });
    const hook = await run(
      ["hook", "edit"],
      JSON.stringify({ tool_input: { file_path: join(cwd, path) } }),
    );
    assert.match(hook.stdout + hook.stderr, /"Loud\\?" is not a value/);
    assert.equal((await run(["check", "--write-baseline", "base.json"])).code, 0);
    assert.equal((await run(["check", "--baseline", "base.json"])).code, 0);
    assert.equal((await run(["check", "--fix"])).code, 0);
    assert.equal(readFileSync(join(cwd, path), "utf8"), page("loud"));
  });
}
