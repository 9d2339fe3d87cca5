import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { loadTemplate } from "../../src/trial/files/template.ts";
import { dsx } from "../support/dsx.ts";
import { writeFiles } from "../support/project.ts";
import { appWith, catalogWith, known } from "../usage/support.ts";

const app = () =>
  appWith(catalogWith([known("Button"), known("Badge")]), {
    "old.json": serializeCatalog(catalogWith([known("Button"), known("Badge"), known("Box")])),
    "a.tsx": 'import { Button } from "@acme/ui";\nexport default () => <Button />;',
  });

Deno.test("usage prints its JSON and writes its files in one run", async () => {
  const cwd = app();
  const { code, json } = await dsx(["usage", "--json", "--html", "u.html", "--csv", "u.csv"], {
    cwd,
  });
  const [{ name, import: from, uses, files, props }] = json.components;
  assert.deepEqual([code, json.adoption, json.unused], [0, 100, ["Badge"]]);
  assert.deepEqual([name, from, uses, files, props], ["Button", "@acme/ui", 1, 1, {}]);
  assert.match(readFileSync(join(cwd, "u.html"), "utf8"), /100% adoption/);
  assert.match(readFileSync(join(cwd, "u.csv"), "utf8"), /^component,Button,'@acme\/ui,,,1,0,1,/m);
  const inTrials = loadTemplate([cwd], new Set()).files;
  assert.deepEqual(["a.tsx", "u.html", "u.csv"].filter((path) => inTrials.has(path)), ["a.tsx"]);
  const missing = await dsx(["usage", "--component", "Buton"], { cwd });
  assert.deepEqual([missing.code, /Did you mean Button/.test(missing.stderr)], [1, true]);
});

Deno.test("diff fails on a breaking change; with --used, only if that may hit the project", async () => {
  const cwd = app();
  const codeOf = async (...args) => (await dsx(["diff", ...args], { cwd })).code;
  assert.equal(await codeOf("old.json"), 1);
  assert.equal(await codeOf(".dsx/catalog.json", "old.json"), 0);
  assert.equal(await codeOf("old.json", "--used"), 0);
  writeFiles(cwd, { "b.tsx": "<Box" });
  assert.equal(await codeOf("old.json", "--used"), 1);
  assert.equal(await codeOf("nothing"), 2);
});

Deno.test("diff --used fails where a file's tags cannot be read", async () => {
  const cwd = app();
  writeFiles(cwd, { "guide.mdx": 'import { Box } from "@acme/ui";\n\n<Box />' });
  const { code, json } = await dsx(["diff", "old.json", "--used", "--json"], { cwd });
  assert.deepEqual([code, json.tagsUnread], [1, ["guide.mdx"]]);
  assert.deepEqual(json.changes.flatMap(({ uses }) => uses), []);
});
