import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Editor } from "../../bench/daily/editor.ts";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { BINARY, dsx, TEST_PATH } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";
import { appWith, catalogWith, known, prop } from "../usage/support.ts";

const buttonOf = (...tones) =>
  catalogWith([known("Button", [prop("tone", tones, { description: "How loud it is." })])], {
    tokens: [{ name: "--brand", value: "#123456", kind: "color", source: "@acme/ui" }, {
      name: "palette.ui.main",
      value: "#654321",
      kind: "color",
      source: "@acme/ui",
      written: { prop: "ui.main" },
    }],
  });
const CATALOG = buttonOf("calm", "danger");
const page = (props) =>
  `import { Button } from "@acme/ui";\r\nexport default () => <><i>😀</i><Button ${props} /></>;\r\n`;
const codes = (...wanted) => (diagnostics) =>
  `${diagnostics.map(({ code }) => code)}` === `${wanted}`;

/** A wait that is never answered fails when the server is ended, with what it said last. */
function test(name, folder, fn) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const cwd = folder();
    const editor = new Editor([BINARY, "lsp", "--stdio"], cwd, {
      PATH: TEST_PATH,
      HOME: project(),
    });
    const limit = setTimeout(() => editor.child.kill(), 120_000);
    try {
      await fn(await editor.start(), cwd);
      assert.equal(await editor.stop(), 0);
    } finally {
      clearTimeout(limit);
      editor.child.kill();
    }
  });
}
const app = () => appWith(CATALOG, {});

test("a template that cannot be read does not look clean", app, async (editor) => {
  await editor.type("src/Page.vue", '<template lang="pug">\nButton\n</template>');
  assert.match((await editor.diagnostics("src/Page.vue"))[0].message, /^Not checked.*Pug/);
});

test("findings follow the typing, in a file that was never saved", app, async (editor, cwd) => {
  const path = "src/a page.tsx";
  await editor.type(path, page('tone="loud"'));
  const [{ code, severity, range }] = await editor.diagnostics(path);
  assert.deepEqual([code, severity], ["invalid-value", 1]);
  assert.equal(TextDocument.create("", "", 1, page('tone="loud"')).getText(range), "loud");
  await editor.type(path, page('tone="'));
  assert.match((await editor.diagnostics(path))[0].message, /^Not checked/);
  for (let i = 0; i < 50; i++) editor.type(path, page(`wrong${i}`));
  assert.match((await editor.diagnostics(path))[0].message, /wrong49/);
  await editor.close(path);
  assert.deepEqual(await editor.diagnostics(path), []);
  assert.ok(!existsSync(join(cwd, "src")));
});

test(
  "a certain fix is preferred, and a guess is offered but not fixed with all",
  app,
  async (editor) => {
    const text = page('tone="Calm" /><Button tone="dangr"');
    await editor.type("a.tsx", text);
    const [{ range }] = await editor.diagnostics("a.tsx");
    const ask = (only) =>
      editor.ask("codeAction", "a.tsx", { range, context: { diagnostics: [], only } });
    const applied = ({ edit }) =>
      TextDocument.applyEdits(
        TextDocument.create("", "", 1, text),
        edit.changes[editor.uriOf("a.tsx")],
      );
    const [certain, guess] = await ask(["quickfix"]);
    assert.deepEqual([certain.isPreferred, guess.isPreferred], [true, false]);
    assert.equal(applied(guess), text.replace("dangr", "danger"));
    assert.deepEqual((await ask(["source.fixAll"])).map(applied), [text.replace("Calm", "calm")]);
  },
);

test("hover gives show for a tag, and the lines of a prop or token", app, async (editor, cwd) => {
  const text = page('tone="calm" style={{ color: "var(--brand)" }} sx={{ color: "ui.main" }}');
  await editor.type("a.tsx", text);
  const hover = async (word) => {
    const position = TextDocument.create("", "", 1, text).positionAt(text.lastIndexOf(word) + 1);
    return (await editor.ask("hover", "a.tsx", { position }))?.contents.value;
  };
  assert.ok(
    (await hover("Button")).includes((await dsx(["show", "Button"], { cwd })).stdout.trim()),
  );
  assert.match(await hover("tone"), /calm.*danger.*How loud it is/);
  assert.match(await hover("--brand"), /#123456/);
  assert.match(await hover("ui.main"), /#654321/);
  assert.equal(await hover("export"), undefined);
});

test(
  "it follows a catalog and settings that come, change, break and go",
  () => project({ "package.json": {} }),
  async (editor, cwd) => {
    await editor.type("a.tsx", page('tone="loud"'));
    assert.deepEqual(await editor.diagnostics("a.tsx"), []);
    const after = (files, wanted) => {
      writeFiles(cwd, files);
      return editor.diagnostics("a.tsx", wanted);
    };
    await after({ ".dsx/catalog.json": serializeCatalog(CATALOG) }, codes("invalid-value"));
    await after({ "dsx.json": { check: { rules: { "invalid-value": "off" } } } }, codes());
    await after(
      { "dsx.json": "{ half" },
      ([first]) => /^Not checked.*dsx.json/.test(first?.message),
    );
    rmSync(join(cwd, "dsx.json"));
    await editor.diagnostics("a.tsx", codes("invalid-value"));
    await after({ ".dsx/catalog.json": serializeCatalog(buttonOf("loud")) }, codes());
  },
);

test(
  "unsaved text reaches the files that import it, and each project has its own catalog",
  () =>
    project({
      "one/.dsx/catalog.json": serializeCatalog(CATALOG),
      "two/.dsx/catalog.json": serializeCatalog(buttonOf("loud")),
    }),
  async (editor) => {
    await editor.type("untitled:1", page("wrong"));
    await editor.type("one/tone.ts", 'export const tone = "calm";');
    await editor.type("one/a.tsx", `import { tone } from "./tone";${page("tone={tone}")}`);
    await editor.type("two/a.tsx", page('tone="calm"'));
    assert.deepEqual(await editor.diagnostics("one/a.tsx"), []);
    await editor.diagnostics("two/a.tsx", codes("invalid-value"));
    await editor.type("one/tone.ts", 'export const tone = "loud";');
    await editor.diagnostics("one/a.tsx", codes("invalid-value"));
  },
);
