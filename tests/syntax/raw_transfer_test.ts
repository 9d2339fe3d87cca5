import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { saveCatalog } from "../../src/catalog/store.ts";
import { parseScript, withRawTransfer } from "../../src/syntax/script_parser.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { BINARY, dsx } from "../support/dsx.ts";
import { project, ROOT } from "../support/project.ts";

const UNUSUAL = {
  "empty.ts": "",
  "hashbang.js": "#!/usr/bin/env node\n// a comment\nrun();",
  "letters.tsx": `/* é */ const ü = <p title="😀 \\u00e9">日本語 {"\\ud800"} &amp;</p>; later();`,
  "literals.ts": "const all = [/a(?<b>c)/v, /(/, 12n, 1e400, `a${b}\\n`];",
  "types.ts": "enum A { b = 1 } export const c = <T,>(d: T) => d as any satisfies T;",
  "broken.tsx": "const é = <a><b></a>;",
  "long.ts": 'list.push("日本語");\n'.repeat(20_000),
};

const withoutEnd = (node) => ({ ...node, end: undefined });

/** JSON has no value for a RegExp or a BigInt, and counts a declared name's type as part of it. */
const comparable = (parsed) =>
  JSON.parse(JSON.stringify(parsed, (key, value) => {
    if (key === "params") return value.map(withoutEnd);
    if (key === "id" || key === "param") return withoutEnd(value);
    return value instanceof RegExp || typeof value === "bigint" ? null : value;
  }));

Deno.test("raw transfer gives the trees, comments and errors that JSON does", async () => {
  const files = { ...UNUSUAL };
  const real = ["src/syntax/*.ts", "tasks/templates/sample/src/**/*.tsx"];
  for (const path of globSync(real, { cwd: ROOT })) {
    files[path] = readFileSync(join(ROOT, path), "utf8");
  }
  const parse = (path) => parseScript(path, files[path], { lean: true });
  const raw = new Map();
  await withRawTransfer(Object.keys(files), (path) => void raw.set(path, parse(path)));
  const [pattern] = raw.get("literals.ts").program.body[0].declarations[0].init.elements;
  assert.ok(pattern.value instanceof RegExp, "the trees came through JSON");
  for (const [path, parsed] of raw) {
    assert.deepEqual(comparable(parsed), comparable(parse(path)), path);
  }
});

Deno.test("the binary finds the same in many files, with or without room for raw transfer", async () => {
  const pages = Array.from({ length: 60 }, (_, i) => [
    `src/page${i}.tsx`,
    `import { Button } from "@acme/ui"; /* é */ <Button tone="odd" />;`,
  ]);
  const cwd = project({ "package.json": {}, ...Object.fromEntries(pages) });
  const props = [{ name: "tone", type: "string", values: ["calm"] }];
  saveCatalog(join(cwd, ".dsx/catalog.json"), catalogOf([component("Button", { props })]));
  const { json } = await dsx(["check", "--json"], { cwd });
  assert.deepEqual(
    json.findings.map(({ rule, column }) => `${rule} ${column}`),
    pages.map(() => "invalid-value 58"),
  );
  if (process.platform !== "linux") return;
  const limited = ["-c", 'ulimit -v 3000000; exec "$0" check --json', BINARY];
  assert.deepEqual((await dsx(limited, { cwd, binary: "sh" })).json, json);
});
