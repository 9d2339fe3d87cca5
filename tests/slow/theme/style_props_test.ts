import assert from "node:assert/strict";
import { runCase } from "../../support/cases.ts";

Deno.test("style props on a library and its wrappers are held to its theme", async () => {
  const { dsx } = await runCase("wrappers-over-a-library", { installs: true });
  const { tokens } = (await dsx("tokens", "colors.red.500", "--json")).json;
  assert.deepEqual([tokens[0].value, tokens[0].written.prop], ["#ef4444", "red.500"]);

  const { findings } = (await dsx("check", "src/page.tsx", "--json")).json;
  assert.deepEqual(findings.map(({ rule, subject }) => `${rule} ${subject}`).sort(), [
    'arbitrary-value p="13px"',
    "invalid-value brand.nope",
    "raw-color #00ff00",
    "restyle background",
    "restyle border-radius",
    "restyle font-size",
    "unknown-prop isDisabled",
    "unknown-prop isInvalid",
  ]);
  assert.equal(findings.find(({ subject }) => subject === "isDisabled").suggestion, "disabled");
});
