import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { z } from "zod";
import { writeAtomic } from "../../system/files/atomic.ts";
import { type Agent, type Assignment, type Ending, USUAL_READS } from "../agent.ts";
import { type AgentCli, cliAgent, type StreamReader } from "./cli_agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { denialError, mcpError, serverError } from "../endings.ts";
import { variableOf } from "../environment.ts";
import type { Recorder } from "../recorder.ts";
import { mcpToolName, type Tokens } from "../transcript.ts";
import { SessionLog } from "./session_log.ts";

const KEYS = ["OPENAI_API_KEY", "CODEX_API_KEY"];

const item = z.object({
  id: z.string(),
  type: z.string(),
  status: z.string().optional(),
  text: z.string().default(""),
  message: z.string().default(""),
  command: z.string().optional(),
  aggregated_output: z.string().optional(),
  changes: z.unknown().optional(),
  server: z.string().default(""),
  tool: z.string().default(""),
  arguments: z.unknown().optional(),
  result: z.object({ content: z.unknown() }).nullish(),
  error: z.object({ message: z.string() }).nullish(),
  items: z.array(z.object({ text: z.string(), completed: z.boolean() })).optional(),
});

const usage = z.object({
  input_tokens: z.number(),
  cached_input_tokens: z.number().default(0),
  cache_write_input_tokens: z.number().default(0),
  output_tokens: z.number(),
}).transform((used): Tokens => ({
  input: used.input_tokens - used.cached_input_tokens - used.cache_write_input_tokens,
  cacheRead: used.cached_input_tokens,
  cacheWrite: used.cache_write_input_tokens,
  output: used.output_tokens,
}));

const events = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["item.started", "item.updated", "item.completed"]), item }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({ type: z.literal("turn.completed"), usage }),
]);

const usageRecord = z.object({
  type: z.literal("token_usage_record"),
  payload: z.object({ response_id: z.string().optional(), model: z.string().optional(), usage }),
});

type Event = z.infer<typeof events>;
type Item = z.infer<typeof item>;

function callOf(step: Item): { name: string; input: unknown } | undefined {
  if (step.type === "command_execution") return { name: "shell", input: { command: step.command } };
  if (step.type === "file_change") return { name: "apply_patch", input: { changes: step.changes } };
  if (step.type === "mcp_tool_call") {
    return { name: mcpToolName(step.server, step.tool), input: step.arguments };
  }
}

function reader(recorder: Recorder, { home }: Assignment): StreamReader<Event> {
  const log = new SessionLog(home, ".codex/sessions/**/*.jsonl", usageRecord);
  const paidFor = new Set<string>();
  const called = new Set<string>();
  let ending: Ending | undefined;
  let total: Tokens | undefined;

  function readItem(step: Item, completed: boolean): void {
    const { id } = step;
    const call = callOf(step);
    if (step.items) {
      recorder.add({
        type: "todos",
        items: step.items.map(({ text, completed: done }) => ({ text, done })),
      });
    }
    if (call && !called.has(id)) {
      called.add(id);
      // The stream does not show model calls, so each tool call and the last reply count as one.
      recorder.startTurn();
      recorder.add({ type: "tool-call", id, ...call });
    }
    if (!completed) return;
    if (step.type === "agent_message") recorder.say(step.text);
    if (step.type === "error") recorder.add({ type: "notice", text: step.message });
    if (!call) return;
    const output = step.error?.message ?? step.aggregated_output ??
      textOfBlocks(step.result?.content);
    recorder.add({ type: "tool-result", id, output, failed: step.status !== "completed" });
    if (step.status === "declined" || /requires approval/.test(step.error?.message ?? "")) {
      recorder.halt(denialError(call.name));
    }
  }

  return {
    poll() {
      for (const { payload: { response_id: id, model, usage } } of log.newLines()) {
        // A sub-agent's log can begin with a copy of its parent's.
        if (id && paidFor.has(id)) continue;
        if (id) paidFor.add(id);
        recorder.model ??= model;
        recorder.spend(usage, model);
      }
    },
    read(event) {
      if (event.type === "error") {
        recorder.retrying(event.message);
      } else if (event.type === "turn.failed") {
        const status = event.error.message.match(/\b[45]\d\d\b(?![.\d])/)?.[0];
        ending = serverError(status ? Number(status) : undefined, event.error.message);
      } else if (event.type === "turn.completed") {
        total = event.usage;
        recorder.usage.turns = called.size + 1;
        ending = { status: "done" };
      } else {
        readItem(event.item, event.type === "item.completed");
      }
    },
    ending(stderr) {
      if (total) recorder.spendRest(total, called.size + 1);
      else if (log.exists) recorder.spendNothingIfUnanswered();
      // A command that a policy refuses leaves no trace in the stream.
      if (/exec_command failed.*Rejected/.test(stderr)) return denialError("shell");
      const failedServer = stderr.match(
        /required MCP servers? failed to initialize: ([^:\s]+):? *(.*)/,
      );
      return ending ?? (failedServer ? mcpError(failedServer[1], failedServer[2]) : undefined);
    },
  };
}

function configOf({ settings, mcpServers, confine, env }: Assignment): object {
  const servers = Object.entries(mcpServers).map(([name, server]) => [name, {
    ..."url" in server
      ? { url: server.url, http_headers: server.headers }
      : { ...server, env_vars: Object.keys(env) },
    // By default, Codex is silent about a server that fails to start, and refuses MCP tool calls.
    required: true,
    default_tools_approval_mode: "approve",
  }]);
  const key = KEYS.find((name) => variableOf(name, settings));
  const provider = {
    name: "dsx",
    base_url: variableOf("OPENAI_BASE_URL", settings) ?? "https://api.openai.com/v1",
    env_key: key,
    wire_api: "responses",
  };
  return {
    model: settings.model,
    model_reasoning_effort: settings.effort,
    ...key && { model_provider: "dsx", model_providers: { dsx: provider } },
    approval_policy: "never",
    // Codex's own sandbox cannot start inside dsx's.
    sandbox_mode: confine ? "danger-full-access" : "workspace-write",
    web_search: "disabled",
    check_for_update_on_startup: false,
    // A login shell would reset PATH, and with it the arm's tools.
    allow_login_shell: false,
    shell_environment_policy: { exclude: [...KEYS, "CODEX_ACCESS_TOKEN"] },
    analytics: { enabled: false },
    feedback: { enabled: false },
    otel: { exporter: "none", metrics_exporter: "none" },
    features: { plugins: false, remote_plugin: false, apps: false },
    mcp_servers: Object.fromEntries(servers),
  };
}

export const codexCli: AgentCli<Event> = {
  id: "codex",
  program: "codex",
  npmPackage: "@openai/codex",
  reads: USUAL_READS,
  credentials: [...KEYS, "CODEX_ACCESS_TOKEN"],
  baseUrl: "OPENAI_BASE_URL",
  otherVariables: [],
  ownVariables(home) {
    mkdirSync(join(home, ".codex"), { recursive: true });
    return { CODEX_HOME: join(home, ".codex") };
  },
  configure(assignment) {
    writeAtomic(join(assignment.home, ".codex/config.toml"), stringify(configOf(assignment)));
    const images = (assignment.images ?? []).map((path) => `--image=${path}`);
    return ["exec", ...images, "--json", "--strict-config", "--skip-git-repo-check", "-"];
  },
  events,
  reader,
};

export const codex: Agent = cliAgent(codexCli);
