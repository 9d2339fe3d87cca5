import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TextIndex } from "../../src/search/text/text_index.ts";
import { stem } from "../../src/search/text/words.ts";
import { wordsOf } from "../../src/system/text/names.ts";

const indexOf = (texts) => new TextIndex(texts, [{ name: "text", weight: 1, text: String }]);

Deno.test("scanning finds just what tokenising would", async () => {
  const word = fc.constantFrom(
    ..."copy copies copying size sizing sized tab table tabs stable enable enabling menu menus"
      .split(" "),
  );
  const written = fc.tuple(word, fc.constantFrom(" ", "-", "camel")).map(([text, style]) =>
    style === "camel" ? text[0].toUpperCase() + text.slice(1) : style + text
  );
  const text = fc.array(written).map((words) => words.join(""));
  await fc.assert(
    fc.property(fc.array(text), word, (texts, asked) => {
      const expected = [...texts.keys()].filter((i) =>
        wordsOf(texts[i]).map(stem).includes(stem(asked))
      );
      assert.deepEqual([...indexOf(texts).search([asked]).keys()], expected);
    }),
    { seed: 1 },
  );
});

Deno.test("a word counts for less in a long text, and for more where it is rare", () => {
  const hits = indexOf(["red box", `red ${"filler ".repeat(40)}`, "blue box", "green box"]);
  const [red, box] = [hits.search(["red"]), hits.search(["box"])];
  assert.ok(red.get(0).score > red.get(1).score);
  assert.ok(red.get(0).score > box.get(0).score);
});
