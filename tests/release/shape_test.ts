import assert from "node:assert/strict";
import { acceptedBy, brokenFields, changedValues, readHelp, shapeOf } from "./shape.ts";

Deno.test("a field that goes or changes its type is a break, and a new one is not", () => {
  const frozen = shapeOf([{ rows: [{ line: 1, cost: null }] }]);
  const broken = (row) => brokenFields(frozen, shapeOf([{ rows: [row] }]));
  assert.deepEqual(broken({ line: 2, cost: 0.5, more: true }), []);
  assert.deepEqual(broken({ cost: null }), [".rows[].line is gone"]);
  assert.deepEqual(broken({ line: "2", cost: null }), [".rows[].line was number, and is string"]);
  assert.deepEqual(broken({ line: null, cost: null }), [".rows[].line was number, and is null"]);
});

Deno.test("a stored value may gain keys, and nothing else", () => {
  assert.deepEqual(changedValues({ a: [1] }, { a: [1], b: 2 }), []);
  assert.deepEqual(changedValues({ a: [1] }, { a: [2] }), [".a.0 was 1, and is 2"]);
  assert.deepEqual(changedValues({ a: [1] }, { a: [1, 2] }), [".a was [1], and is [1,2]"]);
  assert.deepEqual(changedValues({ a: 1 }, {}), [".a was 1, and is undefined"]);
});

Deno.test("keys and choices are read from a schema, and flags from a help text", () => {
  const schema = { properties: { a: { anyOf: [{ enum: ["x"] }, { type: "number" }] } } };
  assert.deepEqual(acceptedBy(schema), [".a", '.a = "x"', ".a: number"]);
  const help = `Options:
  -y, --yes    ask nothing
  --as <name>  how (choices: "text",
               "json", default: "text")

Commands:
  history <file>  list them
`;
  assert.deepEqual(readHelp(help), {
    flags: ["-y", "--yes", "--as VALUE", "--as text", "--as json"],
    subcommands: ["history"],
  });
});
