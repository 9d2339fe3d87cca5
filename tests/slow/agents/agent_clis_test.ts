import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { agentClis, scriptedEnv } from "../../support/agent_clis.ts";
import { assignment, lookupServer } from "../../support/assignment.ts";
import { project } from "../../support/project.ts";
import { runAgent } from "../../support/run_agent.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

const clis = agentClis();
const MODELS = {
  "claude-code": "claude-sonnet-5-5",
  copilot: "claude-sonnet-4.6",
  codex: "gpt-5.5",
};
const lookup = { mcp: { server: "ds", tool: "lookup", input: { name: "Button" } } };

async function attempt(agent, script, options = {}) {
  const work = assignment({ agent, model: MODELS[agent] }, {
    env: { PATH: clis.path },
    ...options,
  });
  await using model = scriptedModel(script(work.workspace));
  const result = await runAgent(work, {
    ...scriptedEnv(model.url),
    PATH: clis.path,
    DSX_CACHE_DIR: clis.cache,
  });
  return { ...result, workspace: work.workspace, requests: model.requests };
}

for (const agent of Object.keys(MODELS)) {
  Deno.test(`${agent} looks up, writes and runs a command`, async () => {
    const { status, reason, transcript, workspace, requests } = await attempt(
      agent,
      (workspace) => [
        lookup,
        { write: { path: join(workspace, "Hello.tsx"), content: "<Button />\n" } },
        { shell: 'echo "arm=$ARM"; exit 3' },
      ],
      {
        mcpServers: { ds: lookupServer() },
        env: { PATH: clis.path, ARM: "blue" },
        files: { [agent === "claude-code" ? "CLAUDE.md" : "AGENTS.md"]: "Prefer the calm tone." },
      },
    );
    assert.equal(status, "done", reason);
    assert.equal(readFileSync(join(workspace, "Hello.tsx"), "utf8"), "<Button />\n");
    assert.match(requests[0].text, /Prefer the calm tone/);
    const results = transcript.events.filter((event) => event.type === "tool-result");
    assert.match(results[0].output, /tone = calm/);
    assert.match(results[2].output, /arm=blue/);
    const { turns, toolCalls, tokens, cost } = transcript.usage;
    assert.deepEqual([turns, toolCalls, tokens.output, tokens.cacheRead], [4, 3, 40, 120]);
    assert.ok(cost > 0);
    assert.match(transcript.agentVersion, /^\d+\.\d+\.\d+$/);
  });

  for (const [code, cause] of [[429, /rate limited/], [401, /key was refused/]]) {
    Deno.test(`${agent} ends in error on HTTP ${code}`, async () => {
      const { status, reason, transient } = await attempt(agent, () => () => ({ status: code }));
      assert.deepEqual([status, transient], ["error", code === 429]);
      assert.match(reason, cause);
    });
  }

  Deno.test(`${agent} ends in error where an MCP server is dead`, async () => {
    const { status, reason } = await attempt(agent, () => [], {
      mcpServers: { ds: { command: "false" } },
    });
    assert.equal(status, "error");
    assert.match(reason, /MCP server "ds" did not start/);
  });

  Deno.test(`${agent} fails at its limit of turns`, async () => {
    const { status, reason } = await attempt(agent, () => () => ({ shell: "true" }), {
      limits: { turns: 2 },
    });
    assert.equal(status, "failed");
    assert.match(reason, /turns/);
  });
}

const denyShell = JSON.stringify({
  permissionDecision: "deny",
  permissionDecisionReason: "Not here.",
});
const DENYING = {
  "claude-code": { ".claude/settings.json": { permissions: { deny: ["Bash(touch:*)"] } } },
  copilot: {
    ".github/hooks/deny.json": {
      version: 1,
      hooks: { preToolUse: [{ type: "command", bash: `echo '${denyShell}'` }] },
    },
  },
};

for (const [agent, files] of Object.entries(DENYING)) {
  Deno.test(`${agent} ends in error where a tool is denied`, async () => {
    const { status, reason } = await attempt(agent, () => [{ shell: "touch a" }], { files });
    assert.equal(status, "error");
    assert.match(reason, /denied the tool bash/i);
  });
}

Deno.test("codex ends in error where a tool is denied", async () => {
  const home = project({
    ".codex/rules/deny.rules": 'prefix_rule(pattern=["touch"], decision="forbidden")',
  });
  const { status, reason } = await attempt("codex", () => [{ shell: "touch a" }], { home });
  assert.equal(status, "error");
  assert.match(reason, /denied the tool shell/);
});

const apiError = (status, message) => ({
  status,
  error: { type: "invalid_request_error", message },
});
const ANTHROPIC_ENDINGS = {
  refused: { text: "No.", stop: "refusal" },
  "out of context": apiError(400, "prompt is too long: 250000 tokens > 200000 maximum"),
  quota: apiError(400, "Your credit balance is too low to access the Anthropic API."),
};
const FINAL_ENDINGS = {
  "claude-code": ANTHROPIC_ENDINGS,
  copilot: ANTHROPIC_ENDINGS,
  codex: {
    refused: { failure: { code: "invalid_prompt", message: "It violates our usage policy." } },
    "out of context": { failure: { code: "context_length_exceeded", message: "Too long." } },
    quota: { failure: { code: "insufficient_quota", message: "None left." } },
  },
};

for (const [agent, replies] of Object.entries(FINAL_ENDINGS)) {
  for (const [cause, reply] of Object.entries(replies)) {
    Deno.test(`${agent} is not tried again: ${cause}`, async () => {
      const { status, reason, transient } = await attempt(agent, () => () => reply);
      assert.deepEqual([status, !!transient], [cause === "quota" ? "error" : "failed", false]);
      assert.match(reason, new RegExp(cause));
    });
  }
}

Deno.test("claude-code's work counts though a protected path was denied, and has its to-dos", async () => {
  const { status, transcript: { events } } = await attempt("claude-code", (workspace) => [
    { tool: { name: "TaskCreate", input: { subject: "Build it", description: "The page" } } },
    { write: { path: join(workspace, ".npmrc"), content: "fund=false" } },
    { tool: { name: "TaskUpdate", input: { taskId: "1", status: "completed" } } },
  ]);
  assert.equal(status, "done");
  const results = events.filter(({ type }) => type === "tool-result");
  assert.deepEqual(results.map(({ failed }) => failed), [false, true, false]);
  assert.deepEqual(events.findLast(({ type }) => type === "todos").items, [
    { text: "Build it", done: true },
  ]);
});
