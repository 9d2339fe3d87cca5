import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Folders } from "../../src/project/folders.ts";
import { Modules } from "../../src/syntax/modules.ts";
import { Imported, plainData, UNREADABLE } from "../../src/syntax/plain_data.ts";
import { inMemory } from "../check/support.ts";

function defaultExport(code, others = {}) {
  const modules = new Modules(new Folders(inMemory({ "a.ts": code, ...others })));
  return structuredClone(plainData(modules.exportOf("a.ts", "default"), modules.tracer));
}

Deno.test("plain data follows constants, spreads and barrels, with no catalog", () => {
  const data = defaultExport(
    'import { base } from "./lib"; const gap = 4; export default { ...base, gap } as const;',
    { "lib/index.ts": 'export * from "./base";', "lib/base.ts": "export const base = { a: [1] };" },
  );
  assert.deepEqual(data, { a: [1], gap: 4 });
});

Deno.test("plain data marks what is a package's, and what only running would tell", () => {
  const data = defaultExport(
    'import { red } from "palette"; export default { red, either: on ? 1 : 2, ...load() };',
  );
  assert.deepEqual(data, {
    red: { ...new Imported("palette", ["red"]) },
    either: UNREADABLE,
    [UNREADABLE]: UNREADABLE,
  });
});

Deno.test("plain data ends at a definition that refers to itself", () => {
  let data = defaultExport("const loop = { loop }; export default loop;");
  while (typeof data === "object") data = data.loop;
  assert.equal(data, UNREADABLE);
});

Deno.test("plain data of written JSON is that JSON", () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
      const text = JSON.stringify(value);
      assert.equal(JSON.stringify(defaultExport(`export default ${text};`)), text);
    }),
    { seed: 7, numRuns: 60 },
  );
});
