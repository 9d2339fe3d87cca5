import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseDocText } from "../../src/syntax/doc_comment.ts";
import { headingsOf, paragraphsOf, splitAtCode } from "../../src/syntax/markdown.ts";
import { codeBlocks, fenced, withoutFence } from "../../src/system/text/code_fences.ts";

const FENCES = [
  ["backticks", "```jsx\n# <A />\n```", "# <A />"],
  ["tildes", "~~~jsx\n# <A />\n~~~", "# <A />"],
  ["a title after the language", '``` jsx title="a.jsx"\n# <A />\n```', "# <A />"],
  ["a longer closing fence", "```jsx\n# <A />\n`````", "# <A />"],
  ["a fence in a longer one", "````jsx\n```\n# <A />\n```\n````", "```\n# <A />\n```"],
  ["backticks in tildes", "~~~jsx\n```\n# <A />\n~~~", "```\n# <A />"],
  ["a fence in a list", "- Step\n\n  ```jsx\n  # <A />\n  ```", "# <A />"],
  ["a fence that opens an item", "1. ~~~jsx\n   # <A />\n   ~~~", "# <A />"],
  ["a fence in a quote", "> ```jsx\n> # <A />\n> ```", "# <A />"],
  ["a fence indented under a tag", "<Tab>\n      ```jsx\n      # <A />\n      ```", "# <A />"],
  ["a fence indented by a tab", "\t~~~jsx\n\t# <A />\n\t~~~", "# <A />"],
];

for (const [name, block, code] of FENCES) {
  Deno.test(`Markdown with ${name} is told from its code, with either line end`, () => {
    for (const end of ["\n", "\r\n"]) {
      const page = `# Title\n\nBefore.\n\n${block}\n\n## More\n\nAfter.\n`.replaceAll("\n", end);
      assert.deepEqual(codeBlocks(page).map((one) => [one.language, one.code.trim()]), [[
        "jsx",
        code,
      ]]);
      assert.deepEqual(headingsOf(page), [
        { title: "Title", level: 1, line: 0 },
        { title: "More", level: 2, line: 5 + block.split("\n").length },
      ]);
      const paragraphs = paragraphsOf(page).filter((text) => !/Step|Tab/.test(text));
      assert.deepEqual(paragraphs, ["Before.", "After."]);
    }
  });
}

Deno.test("a fence that is never closed runs to the end, and a code span opens none", () => {
  assert.deepEqual(paragraphsOf("Before.\n\n```\nsome code\n\nmore code"), ["Before."]);
  assert.deepEqual(paragraphsOf("```one``` span\n\nAfter."), ["```one``` span", "After."]);
});

Deno.test("fenced code in a doc comment holds no tags", () => {
  const doc = parseDocText(
    "Text.\n~~~ts\n@deprecated\n~~~\n@example ```ts\n@Input() a\n```\n@default 1",
  );
  assert.equal(doc.text, "Text.\n~~~ts\n@deprecated\n~~~");
  assert.deepEqual([...doc.tags], [["example", ["```ts\n@Input() a\n```"]], ["default", ["1"]]]);
});

Deno.test("a pasted file loses its fence and keeps its line numbers", () => {
  assert.equal(withoutFence("\n~~~yaml\na: 1\n~~~\n"), "\n\na: 1\n");
  assert.equal(withoutFence("````\r\na: |\r\n  ```\r\n````\r\n"), "\r\na: |\r\n  ```\r\n");
  assert.equal(withoutFence("```\na: 1\n~~~"), "```\na: 1\n~~~");
});

const markdown = fc.array(
  fc.constantFrom("```", "````", "~~~", "js", "\n", "\n", "\r\n", " ", "    ", "> ", "- ", "# a"),
  { maxLength: 30, size: "max" },
).map((pieces) => pieces.join(""));

Deno.test("the pieces of any Markdown add up to it", () => {
  fc.assert(
    fc.property(markdown, (text) => splitAtCode(text).map((one) => one.text).join("") === text),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("nothing in a written block closes it", () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const written = fenced(text, "ts");
      const lines = codeBlocks(`${written}\nAfter.`).map(({ start, end }) => [start, end]);
      assert.deepEqual(lines, [[0, written.split("\n").length]]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
