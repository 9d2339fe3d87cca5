import assert from "node:assert/strict";
import { importLine } from "../../src/model/import_line.ts";

const cases = [
  ["a named export", { name: "Tabs.Root", import: "kit" }, 'import { Tabs } from "kit"'],
  [
    "a default",
    { name: "Tag", import: "kit/tag", defaultExport: true },
    'import Tag from "kit/tag"',
  ],
  [
    "an element",
    { name: "k-tag", import: "kit/tag.js", customElement: true },
    'import "kit/tag.js"',
  ],
  ["a quote in a specifier", { name: "Tag", import: 'a";\nb' }, 'import { Tag } from "a\\"; b"'],
];
for (const [name, exported, expected] of cases) {
  Deno.test(`the import line of ${name}`, () => {
    assert.equal(importLine(exported), expected);
  });
}
