import assert from "node:assert/strict";
import { importsIn } from "../../src/syntax/imports.ts";

const CASES = [
  ["a default and names", `import A, { B, C as D } from "kit"`, ["default A", "B B", "C D"]],
  ["two on one line", `import { A } from "kit"; import { B } from 'kit'`, ["A A", "B B"]],
  ["comments among names", `import {\n  A, // the user's\n  /* C, */ B,\n} from "kit"`, [
    "A A",
    "B B",
  ]],
  ["types", `import type { A } from "kit"\nimport { type B, C } from "kit"`, ["C C"]],
  ["a line that is commented out", `// import { A } from "kit"`, []],
  ["a side effect and a namespace", `import "a.css"\nimport * as Kit from "kit"`, []],
  ["a broken neighbour", `import { A B } from "kit"\r\nimport { C } from "kit"\r\n<div`, ["C C"]],
  ["a specifier that is no path", `import { A } from "kit $(x)"`, []],
];

for (const [name, text, expected] of CASES) {
  Deno.test(`imports are read with ${name}`, () => {
    const found = importsIn(text);
    assert.deepEqual(found.map((one) => `${one.name} ${one.local}`), expected);
    assert.ok(found.every(({ from }) => from === "kit"));
  });
}
