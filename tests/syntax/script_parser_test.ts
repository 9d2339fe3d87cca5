import assert from "node:assert/strict";
import { parseScript } from "../../src/syntax/script_parser.ts";

const SHAPES = {
  brackets: (n) => "(".repeat(n) + "1" + ")".repeat(n),
  tags: (n) => "<a>".repeat(n) + "</a>".repeat(n),
  sums: (n) => "1" + "+1".repeat(n),
  ternaries: (n) => "a?b:".repeat(n) + "c",
  calls: (n) => "a" + ".b()".repeat(n),
  branches: (n) => "if(a){}else ".repeat(n) + "{}",
  arrows: (n) => "a=>".repeat(n) + "1",
};

for (const [name, shape] of Object.entries(SHAPES)) {
  Deno.test(`${name} parse when deep, and are refused before the stack overflows`, () => {
    assert.deepEqual(parseScript("a.tsx", shape(300)).errors, []);
    assert.match(parseScript("a.tsx", shape(100_000)).errors[0].message, /nested over 4000/);
  });
}

Deno.test("a long file is not a deep one", () => {
  const image = `const image = "${"a+b=".repeat(20_000)}";\n`;
  const rows = `const rows = <ul>${'<li className="a-b">one.two</li>'.repeat(20_000)}</ul>;\n`;
  const bare = Array.from({ length: 20_000 }, (_, i) => `export const a${i} = b.c\n`).join("");
  assert.deepEqual(parseScript("a.tsx", image + rows + bare).errors, []);
});
