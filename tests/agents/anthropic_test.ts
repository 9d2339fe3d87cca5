import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scriptedEnv } from "../support/agent_clis.ts";
import { assignment, lookupServer } from "../support/assignment.ts";
import { project } from "../support/project.ts";
import { runAgent } from "../support/run_agent.ts";
import { scriptedModel } from "../support/scripted_model.ts";

async function attempt(script, options = {}, settings = {}) {
  await using model = scriptedModel(script);
  const work = assignment({ agent: "anthropic", ...settings }, options);
  options.prepare?.(work.workspace);
  const result = await runAgent(work, scriptedEnv(model.url));
  const results = result.transcript.events.filter((event) => event.type === "tool-result");
  return { ...result, results, workspace: work.workspace, requests: model.requests };
}

Deno.test("anthropic looks up over MCP, writes, edits and accounts for it", async () => {
  const { status, provenance, transcript, results, workspace, requests } = await attempt([
    { text: "Checking.", mcp: { server: "ds", tool: "lookup", input: { name: "Button" } } },
    { write: { path: "src/Hello.tsx", content: "<Button />" } },
    {
      tool: {
        name: "edit_file",
        input: { path: "src/Hello.tsx", old_text: " />", new_text: " a='$&' />" },
      },
    },
    { tool: { name: "search_files", input: { text: "BUTTON" } } },
  ], { files: { "AGENTS.md": "Use our system." }, mcpServers: { ds: lookupServer() } });
  assert.deepEqual([status, provenance], ["done", "scripted"]);
  assert.equal(readFileSync(join(workspace, "src/Hello.tsx"), "utf8"), "<Button a='$&' />");
  assert.equal(results[0].output, "Button: tone = calm | loud");
  assert.equal(results[3].output, "src/Hello.tsx:1: <Button a='$&' />");
  assert.match(requests[0].body.system, /Use our system\.[^]*Look components up first/);
  const { tokens, cost, turns, toolCalls } = transcript.usage;
  assert.deepEqual(tokens, { input: 500, cacheRead: 150, cacheWrite: 100, output: 50 });
  assert.deepEqual([turns, toolCalls, cost.toFixed(6)], [5, 4, "0.001765"]);
});

Deno.test("anthropic stays inside its workspace", async () => {
  const outside = project({ "private.txt": "private" });
  const { results } = await attempt([
    { write: { path: join(outside, "a.txt"), content: "x" } },
    { write: { path: "link/a.txt", content: "x" } },
    { write: { path: "node_modules/a/index.js", content: "x" } },
    { tool: { name: "read_file", input: { path: "link/private.txt" } } },
    { tool: { name: "list_files", input: { path: ".." } } },
  ], { prepare: (workspace) => symlinkSync(outside, join(workspace, "link")) });
  assert.deepEqual(results.map((result) => result.failed), [true, true, true, true, true]);
  assert.ok(!existsSync(join(outside, "a.txt")));
});

Deno.test("anthropic fails at its limits of turns, cost and time", async () => {
  const busy = () => ({ tool: { name: "list_files", input: {} } });
  const turns = await attempt(busy, { limits: { turns: 2 } });
  assert.deepEqual([turns.status, turns.requests.length], ["failed", 2]);
  const cost = await attempt(busy, { limits: { dollars: 0.25 } }, {
    price: { input: 1000, output: 0 },
  });
  assert.deepEqual([cost.status, cost.requests.length], ["failed", 2]);
  const slow = () => new Promise((resolve) => setTimeout(resolve, 1500));
  const time = await attempt(slow, { limits: { seconds: 0.5 } });
  assert.deepEqual([time.status, time.reason], ["failed", "timed out after 0.5 s"]);
});

Deno.test("anthropic retries a rate limit and a broken stream, but not a refused key", async () => {
  const replies = [{ status: 429 }, { cutOff: true }, { text: "Done." }];
  assert.equal((await attempt(() => replies.shift())).status, "done");
  const limited = await attempt(() => ({ status: 429 }));
  assert.deepEqual([limited.status, limited.transient], ["error", true]);
  assert.match(limited.reason, /rate limited/);
  const refused = await attempt(() => ({ status: 401 }));
  assert.deepEqual([refused.status, refused.transient, refused.requests.length], [
    "error",
    false,
    1,
  ]);
});

Deno.test("anthropic ends in error, with no model call, where an MCP server is dead", async () => {
  const { status, reason, requests } = await attempt([], {
    mcpServers: { ds: { command: "false" } },
  });
  assert.deepEqual([status, requests.length], ["error", 0]);
  assert.match(reason, /"ds" did not start/);
});

Deno.test("a model with no known price costs null, not nothing", async () => {
  const { transcript } = await attempt([], {}, { model: "house-model" });
  assert.equal(transcript.usage.cost, null);
});

Deno.test("anthropic gets every page of MCP tools, plain schemas and embedded text", async () => {
  const { requests, results } = await attempt([{ mcp: { server: "ds", tool: "page" } }], {
    mcpServers: { ds: lookupServer("paged_server.ts") },
  });
  assert.deepEqual(requests[0].body.tools.at(-1).input_schema, {
    type: "object",
    properties: { id: { type: "string" }, name: { type: "string" } },
    required: [],
  });
  assert.equal(results[0].output, "All about Button");
});

Deno.test("anthropic fails at once on a prompt that is too long", async () => {
  const error = { type: "invalid_request_error", message: "prompt is too long: 250000 tokens" };
  const { status, requests } = await attempt(() => ({ status: 400, error }));
  assert.deepEqual([status, requests.length], ["failed", 1]);
});

Deno.test("anthropic counts a reply that broke off", async () => {
  const replies = [{ cutOff: true }, { text: "Done." }];
  const { tokens } = (await attempt(() => replies.shift())).transcript.usage;
  assert.deepEqual([tokens.input, tokens.output], [200, 11]);
});

Deno.test("anthropic's dsx tool refuses to watch, which would never end", async () => {
  const { results } = await attempt([
    { tool: { name: "dsx", input: { args: ["check", "--watch"] } } },
    { tool: { name: "dsx", input: { args: ["check", "--strict"] } } },
  ], { dsxCommand: ["echo"] });
  assert.deepEqual(results.map(({ output }) => output.trim()), [
    "--watch is not available here.",
    "check --strict",
  ]);
});
