import assert from "node:assert/strict";
import { accountIn } from "../../../src/trial/experiment/prompts.ts";

Deno.test("an account is read under plain, bold or heading labels", () => {
  const reply =
    "Done.\n\n## Approach\nA grid.\n\n- **Docs used:** none\n**Doubts**: the tone\nWorkarounds: one\nmore";
  assert.deepEqual(accountIn(reply), {
    approach: "A grid.",
    docsUsed: "none",
    doubts: "the tone",
    workarounds: "one\nmore",
  });
  assert.equal(accountIn("My approach: none to speak of."), undefined);
});
