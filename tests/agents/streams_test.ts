import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeCli } from "../../src/agents/adapters/claude_code.ts";
import { codexCli } from "../../src/agents/adapters/codex.ts";
import { copilotCli } from "../../src/agents/adapters/copilot.ts";
import { recorded } from "../../src/agents/recorder.ts";
import { finalReply } from "../../src/agents/transcript.ts";
import { parseJsonLine } from "../../src/system/data/json_line.ts";
import { assignment } from "../support/assignment.ts";
import { SHARED, testWithShared } from "../support/project.ts";

function replay(name) {
  const cli = [claudeCodeCli, copilotCli, codexCli].find(({ id }) => name.startsWith(id));
  const work = assignment({ agent: cli.id });
  copyFileSync(join(SHARED, "agent-streams/copilot-usage.json"), join(work.home, "usage.json"));
  return recorded(work, "0", (recorder) => {
    const reader = cli.reader(recorder, work);
    for (
      const line of readFileSync(join(SHARED, `agent-streams/${name}.jsonl`), "utf8").split("\n")
    ) {
      const event = parseJsonLine(line, cli.events);
      if (event) reader.read(event);
    }
    return reader.ending("");
  });
}

for (
  const [name, tokens] of Object.entries({
    "claude-code-2.1.358": { input: 400, cacheRead: 120, cacheWrite: 80, output: 40 },
    "copilot-1.0.102": { input: 400, cacheRead: 120, cacheWrite: 80, output: 40 },
    "codex-0.177.3": { input: 480, cacheRead: 120, cacheWrite: 0, output: 40 },
  })
) {
  testWithShared(`${name} reads as the one transcript form`, async () => {
    const { status, transcript } = await replay(name);
    const { usage, events } = transcript;
    assert.deepEqual([status, finalReply(transcript), usage.turns, usage.toolCalls], [
      "done",
      "Done.",
      4,
      3,
    ]);
    assert.deepEqual(usage.tokens, tokens);
    const results = events.filter((event) => event.type === "tool-result");
    assert.deepEqual(results.map((result) => result.failed), [false, false, true]);
  });
}

for (
  const [name, status, reason] of [
    ["claude-code-401", "error", /key was refused/],
    ["claude-code-429", "error", /rate limited/],
    ["claude-code-denied", "error", /denied the tool Write/],
    ["claude-code-mcp-failed", "error", /did not start/],
    ["claude-code-max-turns", "failed", /turns/],
    ["claude-code-max-budget", "failed", /cost/],
    ["copilot-401", "error", /key was refused/],
    ["copilot-429", "error", /rate limited/],
    ["copilot-denied-mcp-failed", "error", /did not start/],
    ["codex-401", "error", /key was refused/],
    ["codex-429", "error", /rate limited/],
    ["codex-mcp-needs-approval", "error", /denied the tool/],
  ]
) {
  testWithShared(`${name} ends as ${status}`, async () => {
    const attempt = await replay(name);
    assert.equal(attempt.status, status);
    assert.match(attempt.reason, reason);
  });
}
