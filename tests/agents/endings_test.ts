import assert from "node:assert/strict";
import { serverError } from "../../src/agents/endings.ts";

for (
  const [status, detail, expected] of [
    [400, "prompt is too long: 250000 tokens > 200000 maximum", "failed"],
    [413, "Request exceeds the maximum size", "failed"],
    [undefined, "Codex ran out of room in the model's context window.", "failed"],
    [undefined, "The provider rejected the prompt as too long", "failed"],
    [undefined, "Your prompt was flagged as potentially violating our usage policy.", "failed"],
    [undefined, "Quota exceeded. Check your plan and billing details.", "error"],
    [429, "You've hit your session limit · resets 4pm", "error"],
    [400, "Credit balance is too low", "error"],
    [402, "Payment required", "error"],
    [400, "model: unknown", "error"],
    [429, "Quota exceeded for input_tokens_per_minute", "retried"],
    [429, "This request would exceed your rate limit. Reduce the prompt length.", "retried"],
    [503, "The billing service is down", "retried"],
    [undefined, "Connection error.", "retried"],
  ]
) {
  Deno.test(`${status ?? "no status"}, "${detail}": ${expected}`, () => {
    const ending = serverError(status, detail);
    assert.equal(ending.transient ? "retried" : ending.status, expected);
  });
}
