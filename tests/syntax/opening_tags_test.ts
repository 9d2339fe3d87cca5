import assert from "node:assert/strict";
import { openingTags } from "../../src/syntax/opening_tags.ts";

const read = (text) =>
  openingTags(text, new Set(["A", "A.B"])).map(({ name, attributes }) =>
    [
      name,
      ...attributes.map(({ name, strings }) =>
        [name, ...strings.map(({ text }) => text)].join("=")
      ),
    ]
      .join(" ")
  );

for (
  const [text, tags] of [
    [`<A x="1" y z={on ? '2' : "3"} {...rest}>`, ["A x=1 y z=2=3"]],
    [`<A on={() => a > b} slot={<A.B k="v" />} />`, ["A on slot=v", "A.B k=v"]],
    ["<Ab x /> <B x />", []],
    [`grep "<A " src`, []],
    ["<A x={never closed", []],
  ]
) {
  Deno.test(`opening tags in ${text}`, () => assert.deepEqual(read(text), tags));
}
