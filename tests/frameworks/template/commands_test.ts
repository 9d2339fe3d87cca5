import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Editor } from "../../../bench/daily/editor.ts";
import { once } from "../../catalog/support.ts";
import { BINARY, dsx, TEST_PATH } from "../../support/dsx.ts";
import { project, writeFiles } from "../../support/project.ts";

const component = (template) =>
  `import { Component } from "@angular/core";
import { GoButton } from "./ui/go-button";
@Component({ selector: "app-page", imports: [GoButton], ${template} })
export class Page {}`;
const ANGULAR = {
  "package.json": { dependencies: { "@angular/core": "*" } },
  "src/ui/go-button.ts": `import { Component, input } from "@angular/core";
    @Component({ selector: "go-button", template: "<ng-content />" })
    export class GoButton { /** How loud it is. */ toneName = input<"calm" | "loud">(); }`,
};
const PROPS = '{ /** How loud it is. */ toneName?: "calm" | "loud" }';

/** `page` puts markup in the file at `path`. Each page has a character of two code units, and CRLF. */
const APPS = {
  "a Vue file": {
    path: "src/App.vue",
    tag: "go-button",
    prop: "tone-name",
    files: {
      "package.json": { dependencies: { vue: "*" } },
      "src/ui/GoButton.vue": `<script setup lang="ts">defineProps<${PROPS}>();</script>
        <template><button class="a"><slot /></button></template>`,
    },
    page: (markup) =>
      `<script setup>import GoButton from "./ui/GoButton.vue";</script>\r\n<template>\r\n😀${markup}\r\n</template>`,
  },
  "a Svelte file": {
    path: "src/App.svelte",
    tag: "GoButton",
    files: {
      "package.json": { dependencies: { svelte: "*" } },
      "src/ui/GoButton.svelte": `<script lang="ts">let { toneName }: ${PROPS} = $props();</script>
        <button class="a"></button>`,
    },
    page: (markup) =>
      `<script>import GoButton from "./ui/GoButton.svelte";</script>\r\n😀${markup}`,
  },
  "an inline Angular template": {
    path: "src/page.ts",
    tag: "go-button",
    files: ANGULAR,
    page: (markup) => component(`template: \`\r\n😀${markup}\``),
  },
  "an external Angular template": {
    path: "src/page.html",
    tag: "go-button",
    files: { ...ANGULAR, "src/page.ts": component('templateUrl: "./page.html"') },
    page: (markup) => `😀${markup}`,
  },
};

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
    cwd,
    stdio: "ignore",
  });
const subjects = ({ json }) => json.findings.map(({ message }) => /"(.*?)"/.exec(message)[1]);

for (const [name, { path, tag, prop = "toneName", files, page }] of Object.entries(APPS)) {
  const pageOf = (...tones) =>
    page(tones.map((tone) => `<${tag} ${prop}="${tone}">Go</${tag}>`).join("\r\n"));
  const indexed = once(async () => {
    const cwd = project({ ...files, [path]: pageOf("calm") });
    assert.equal((await dsx(["index", "--json"], { cwd })).json.components, 1);
    return cwd;
  });
  /** `put` writes the page with a button of each tone. */
  const test = (does, fn) =>
    Deno.test(`${does} ${name}`, { sanitizeOps: false, sanitizeResources: false }, async () => {
      const cwd = await indexed();
      const put = (...tones) => writeFiles(cwd, { [path]: pageOf(...tones) });
      await fn({ cwd, put, run: (args, stdin) => dsx(args, { cwd, stdin }) });
    });

  test("usage counts the components and values of", async ({ put, run }) => {
    put("calm", "loud", "calm");
    const { components: [button], adoption } = (await run(["usage", "--json"])).json;
    assert.deepEqual([button.name, button.uses, button.files, adoption], ["GoButton", 3, 1, 100]);
    assert.deepEqual(button.props, { toneName: { uses: 3, values: { calm: 2, loud: 1 } } });
  });

  test("--fix mends what is certain, and no more, in", async ({ cwd, put, run }) => {
    put("Loud", "lout");
    assert.deepEqual(subjects(await run(["check", "--fix", "--json"])), ["lout"]);
    assert.equal(readFileSync(join(cwd, path), "utf8"), pageOf("loud", "lout"));
  });

  test("a baseline follows a finding that moves in", async ({ put, run }) => {
    put("old");
    await run(["check", "--write-baseline", "base.json"]);
    put("new", "calm", "old");
    assert.deepEqual(subjects(await run(["check", "--baseline", "base.json", "--json"])), ["new"]);
  });

  test("--since and the edit hook report what is new in", async ({ cwd, put, run }) => {
    put("old");
    git(cwd, "init", "-b", "main");
    git(cwd, "add", "-A");
    git(cwd, "commit", "-m", "start");
    put("new", "old");
    assert.deepEqual(subjects(await run(["check", "--since", "main", "--json"])), ["new"]);
    put("old");
    await run(["check", "--write-baseline", "dsx-baseline.json"]);
    put("new", "old");
    const event = JSON.stringify({ tool_input: { file_path: join(cwd, path) } });
    const { stdout, stderr } = await run(["hook", "edit"], event);
    rmSync(join(cwd, "dsx-baseline.json"));
    assert.deepEqual(
      [...(stdout + stderr).matchAll(/"(\w+)\\?" is not a value/g)].map(([, one]) => one),
      ["new"],
    );
  });

  test("an editor gets findings, fixes and hovers in", async ({ cwd }) => {
    const editor = new Editor([BINARY, "lsp", "--stdio"], cwd, {
      PATH: TEST_PATH,
      HOME: project(),
    });
    const limit = setTimeout(() => editor.child.kill(), 120_000);
    try {
      await editor.start();
      const text = pageOf("Loud");
      const document = TextDocument.create("", "", 1, text);
      await editor.type(path, text);
      const [{ code, range }] = await editor.diagnostics(path);
      assert.deepEqual([code, document.getText(range)], ["invalid-value", "Loud"]);
      const [{ edit }] = await editor.ask("codeAction", path, {
        range,
        context: { diagnostics: [] },
      });
      assert.equal(
        TextDocument.applyEdits(document, edit.changes[editor.uriOf(path)]),
        pageOf("loud"),
      );
      const hover = async (word) => {
        const position = document.positionAt(text.lastIndexOf(word) + 2);
        return (await editor.ask("hover", path, { position }))?.contents.value ?? "";
      };
      assert.match(await hover(`<${tag} `), /GoButton/);
      assert.match(await hover(`${prop}=`), /calm.*loud.*How loud it is/);
    } finally {
      clearTimeout(limit);
      editor.child.kill();
    }
  });
}
