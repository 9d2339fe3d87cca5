import { dirname, join } from "node:path";
import { z } from "zod";
import { foldersUpward, toPosix } from "../../system/files/paths.ts";
import type { Agent, Assignment, Ending } from "../agent.ts";
import { type AgentCli, cliAgent, flag, type StreamReader } from "./cli_agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { denialError, mcpError, serverError } from "../endings.ts";
import { writeMcpConfig } from "../mcp_config.ts";
import type { Recorder } from "../recorder.ts";

const TOOLS = ["Read", "Write", "Edit", "Glob", "Grep", "Bash", "Skill", "TodoWrite"];

const block = z.object({
  type: z.string(),
  text: z.string().default(""),
  id: z.string().default(""),
  name: z.string().default(""),
  input: z.unknown().optional(),
  tool_use_id: z.string().default(""),
  content: z.unknown().optional(),
  is_error: z.boolean().default(false),
});

const result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
  terminal_reason: z.string().optional(),
  api_error_status: z.number().nullish(),
  errors: z.array(z.string()).default([]),
  duration_api_ms: z.number().optional(),
  total_cost_usd: z.number().optional(),
  permission_denials: z.array(z.object({ tool_name: z.string() })).default([]),
  modelUsage: z.record(
    z.string(),
    z.object({
      inputTokens: z.number(),
      outputTokens: z.number(),
      cacheReadInputTokens: z.number(),
      cacheCreationInputTokens: z.number(),
      costBasis: z.string().optional(),
    }),
  ).default({}),
});

const events = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("system"),
    subtype: z.string(),
    model: z.string().optional(),
    mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).default([]),
    retry_delay_ms: z.number().optional(),
    error_status: z.number().nullish(),
  }),
  z.object({
    type: z.enum(["assistant", "user"]),
    message: z.object({
      id: z.string().optional(),
      model: z.string().optional(),
      content: z.array(block),
    }),
  }),
  result,
]);

type Event = z.infer<typeof events>;
type Result = z.infer<typeof result>;

const todoList = z.object({
  todos: z.array(z.object({ content: z.string(), status: z.string() })),
});

function recordBlock(content: z.infer<typeof block>, recorder: Recorder): void {
  const { type, id, name, input } = content;
  if (type === "tool_result") {
    const output = textOfBlocks(content.content);
    recorder.add({
      type: "tool-result",
      id: content.tool_use_id,
      output,
      failed: content.is_error,
    });
  }
  if (type !== "tool_use") return;
  recorder.add({ type: "tool-call", id, name, input });
  const items = todoList.safeParse(input).data?.todos
    .map((todo) => ({ text: todo.content, done: todo.status === "completed" }));
  if (items) recorder.add({ type: "todos", items });
}

function recordUsage(final: Result, recorder: Recorder, { settings }: Assignment): void {
  const models = Object.values(final.modelUsage);
  for (const used of models) {
    recorder.spend({
      input: used.inputTokens,
      cacheRead: used.cacheReadInputTokens,
      cacheWrite: used.cacheCreationInputTokens,
      output: used.outputTokens,
    });
  }
  // Claude Code gives a cost even for a model whose price it does not know; that is ignored.
  const priced = models.every((used) => used.costBasis !== "unknown");
  if (priced && !settings.price) recorder.usage.cost = final.total_cost_usd ?? recorder.usage.cost;
  if (final.duration_api_ms !== undefined) recorder.usage.apiSeconds = final.duration_api_ms / 1000;
}

function endingOf(final: Result): Ending {
  const [denied] = final.permission_denials;
  const { terminal_reason: reason } = final;
  if (reason === "api_error") return serverError(final.api_error_status ?? undefined, final.result);
  if (denied) return denialError(denied.tool_name);
  if (reason === "max_turns") return { status: "failed", reason: "reached its limit of turns" };
  if (reason === "budget_exhausted") {
    return { status: "failed", reason: "reached its limit of cost" };
  }
  if (!final.is_error) return { status: "done" };
  return {
    status: "error",
    reason: `claude stopped (${reason}): ${final.errors.join("; ") || final.result}`,
  };
}

function reader(recorder: Recorder, assignment: Assignment): StreamReader<Event> {
  // Each content block of a reply comes on a line of its own.
  const replies = new Set<string | undefined>();
  let final: Result | undefined;
  return {
    read(event) {
      if (event.type === "result") {
        final = event;
      } else if (event.type === "system") {
        recorder.model = event.model ?? recorder.model;
        const failedServer = event.mcp_servers.find(({ status }) =>
          status === "failed" || status === "needs-auth"
        );
        if (failedServer) recorder.halt(mcpError(failedServer.name));
        if (event.subtype === "api_retry") {
          recorder.retrying(`HTTP ${event.error_status}`, event.retry_delay_ms);
        }
      } else if (event.message.model !== "<synthetic>") {
        if (event.type === "assistant") recorder.usage.turns = replies.add(event.message.id).size;
        for (const content of event.message.content) {
          if (event.type === "assistant") recorder.say(content.text);
          recordBlock(content, recorder);
        }
      }
    },
    ending() {
      if (final) recordUsage(final, recorder, assignment);
      return final && endingOf(final);
    },
  };
}

/** Claude Code reads instruction files from every folder above the workspace. */
function instructionsAbove(workspace: string): string[] {
  const files = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/**"];
  return [...foldersUpward(dirname(workspace))].flatMap((folder) =>
    files.map((file) => toPosix(join(folder, file)))
  );
}

export const claudeCodeCli: AgentCli<Event> = {
  id: "claude-code",
  program: "claude",
  npmPackage: "@anthropic-ai/claude-code",
  reads: { instructions: "CLAUDE.md", skills: ".claude/skills" },
  credentials: ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN"],
  baseUrl: "ANTHROPIC_BASE_URL",
  otherVariables: [],
  ownVariables: () => ({
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
    // Claude Code retries a refused key too, ten times by default.
    CLAUDE_CODE_MAX_RETRIES: "4",
  }),
  configure: (assignment) => [
    "-p",
    "--verbose",
    "--strict-mcp-config",
    ...flag("--output-format", "stream-json"),
    // Skipping permissions is refused for root; an allow list is not.
    ...flag("--permission-mode", "dontAsk"),
    ...flag("--tools", TOOLS.join()),
    ...flag(
      "--allowedTools",
      [...TOOLS, ...Object.keys(assignment.mcpServers).map((name) => `mcp__${name}`)].join(),
    ),
    ...flag("--setting-sources", "project"),
    ...flag(
      "--settings",
      JSON.stringify({ claudeMdExcludes: instructionsAbove(assignment.workspace) }),
    ),
    ...flag("--mcp-config", writeMcpConfig(assignment.home, assignment.mcpServers)),
    ...flag("--model", assignment.settings.model),
    ...flag("--effort", assignment.settings.effort),
    ...flag("--max-turns", assignment.limits.turns),
    ...flag("--max-budget-usd", assignment.limits.dollars),
  ],
  events,
  reader,
};

export const claudeCode: Agent = cliAgent(claudeCodeCli);
