import { dirname, join } from "node:path";
import { z } from "zod";
import { writeJson } from "../../system/files/atomic.ts";
import { foldersUpward, toPosix } from "../../system/files/paths.ts";
import type { Agent, Assignment, Ending } from "../agent.ts";
import { type AgentCli, cliAgent, flag, type StreamReader } from "./cli_agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { denialError, mcpError, overCost, REFUSED, serverError } from "../endings.ts";
import { writeMcpConfig } from "../mcp_config.ts";
import type { Recorder } from "../recorder.ts";
import type { Tokens } from "../transcript.ts";
import { messageTokens, tokensBeyond, totalTokens } from "../usage.ts";
import { TODO_TOOLS, TodoList } from "./claude_todos.ts";

const CHANGING_TOOLS = ["Write", "Edit", "Bash"];
const TOOLS = ["Read", "Glob", "Grep", "Skill", ...CHANGING_TOOLS, ...TODO_TOOLS];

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

const count = z.number().nullish();
const usage = z.object({
  input_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  output_tokens: count,
}).transform(messageTokens);

const result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
  stop_reason: z.string().nullish(),
  terminal_reason: z.string().optional(),
  api_error_status: z.number().nullish(),
  errors: z.array(z.string()).default([]),
  duration_api_ms: z.number().optional(),
  total_cost_usd: z.number().optional(),
  permission_denials: z.array(z.object({
    tool_name: z.string(),
    tool_use_id: z.string().default(""),
    tool_input: z.object({ file_path: z.string().optional(), command: z.string().optional() })
      .catch({}),
  })).default([]),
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
    tool_use_id: z.string().optional(),
    decision_reason_type: z.string().optional(),
  }),
  z.object({
    type: z.literal("stream_event"),
    event: z.discriminatedUnion("type", [
      z.object({
        type: z.literal("message_start"),
        message: z.object({ model: z.string(), usage }),
      }),
      z.object({ type: z.literal("message_delta"), usage }),
    ]),
  }),
  z.object({
    type: z.enum(["assistant", "user"]),
    message: z.object({
      id: z.string().optional(),
      model: z.string().optional(),
      usage: usage.optional(),
      content: z.array(block),
    }),
  }),
  result,
]);

type Event = z.infer<typeof events>;
type Result = z.infer<typeof result>;

function recordUsage(final: Result, recorder: Recorder, { settings }: Assignment): void {
  const models = Object.values(final.modelUsage);
  const total = totalTokens(models.map((used) => ({
    input: used.inputTokens,
    cacheRead: used.cacheReadInputTokens,
    cacheWrite: used.cacheCreationInputTokens,
    output: used.outputTokens,
  })));
  recorder.spendRest(total, recorder.usage.turns ?? 1);
  // Claude Code gives a cost even for a model whose price it does not know.
  if (models.some((used) => used.costBasis === "unknown")) {
    recorder.guessedCost = final.total_cost_usd;
  } else if (!settings.price) recorder.usage.cost = final.total_cost_usd ?? recorder.usage.cost;
  if (final.duration_api_ms !== undefined) recorder.usage.apiSeconds = final.duration_api_ms / 1000;
}

function endingOf(final: Result, denied: string | undefined): Ending {
  const { terminal_reason: reason } = final;
  if (final.stop_reason === "refusal") return REFUSED;
  if (reason === "prompt_too_long" || reason === "blocking_limit") {
    return { status: "failed", reason: `ran out of context: ${final.result}` };
  }
  if (reason === "api_error") return serverError(final.api_error_status ?? undefined, final.result);
  if (denied) return denialError(denied);
  if (reason === "max_turns") return { status: "failed", reason: "reached its limit of turns" };
  if (reason === "budget_exhausted") return overCost();
  if (!final.is_error) return { status: "done" };
  return {
    status: "error",
    reason: `claude stopped (${reason}): ${final.errors.join("; ") || final.result}`,
  };
}

const namesDotFile = (text: string): boolean => /(^|[\s/\\"'=>])\.[a-z]/i.test(text);

class ClaudeReader implements StreamReader<Event> {
  /** The ids of replies. Each content block of one comes on a line of its own. */
  readonly #replies = new Set<string | undefined>();
  readonly #toolNames = new Map<string, string>();
  readonly #deniedByMode = new Set<string | undefined>();
  readonly #todos = new TodoList();
  /** The reply under way. Its output is counted only when it ends. */
  #begun?: { tokens: Tokens; model?: string };
  #streamsUsage = false;
  #changedSomething = false;
  #final?: Result;

  constructor(readonly recorder: Recorder, readonly assignment: Assignment) {}

  read(event: Event): void {
    const { recorder } = this;
    if (event.type === "result") {
      this.#final = event;
    } else if (event.type === "stream_event") {
      this.#streamsUsage = true;
      const { event: step } = event;
      this.#payForReply(step.type === "message_delta" ? step.usage : undefined);
      if (step.type === "message_start") {
        this.#begun = { tokens: step.message.usage, model: step.message.model };
      }
    } else if (event.type === "system") {
      recorder.model = event.model ?? recorder.model;
      const failedServer = event.mcp_servers.find(({ status }) =>
        status === "failed" || status === "needs-auth"
      );
      if (failedServer) recorder.halt(mcpError(failedServer.name));
      if (event.subtype === "api_retry") {
        recorder.retrying(`HTTP ${event.error_status}`, event.retry_delay_ms);
      }
      if (event.decision_reason_type === "mode") this.#deniedByMode.add(event.tool_use_id);
    } else if (event.message.model !== "<synthetic>") {
      const { id, model, usage, content } = event.message;
      if (event.type === "assistant" && !this.#replies.has(id)) {
        recorder.usage.turns = this.#replies.add(id).size;
        // Without partial messages, a reply's opening figures are all that a kill would leave.
        if (usage && !this.#streamsUsage) recorder.spend(usage, model);
      }
      for (const part of content) {
        if (event.type === "assistant") recorder.say(part.text);
        this.#readBlock(part);
      }
    }
  }

  ending(): Ending | undefined {
    const final = this.#final;
    this.#payForReply();
    if (!final) return undefined;
    recordUsage(final, this.recorder, this.assignment);
    const denied = final.permission_denials.find((denial) => !this.#isOfProtectedPath(denial));
    return endingOf(final, denied?.tool_name);
  }

  /** `closing` are the reply's totals, as far as its last event gives them. */
  #payForReply(closing?: Tokens): void {
    if (!this.#begun) return;
    const { tokens, model } = this.#begun;
    this.#begun = undefined;
    this.recorder.spend(totalTokens([tokens, tokensBeyond(closing ?? tokens, tokens)]), model);
  }

  #readBlock({ type, id, name, input, ...result }: z.infer<typeof block>): void {
    if (type === "tool_use") {
      this.#toolNames.set(id, name);
      this.recorder.add({ type: "tool-call", id, name, input });
      const items = this.#todos.after(name, input);
      if (items) this.recorder.add({ type: "todos", items });
    } else if (type === "tool_result") {
      const { tool_use_id: id, is_error: failed, content } = result;
      this.recorder.add({ type: "tool-result", id, output: textOfBlocks(content), failed });
      this.#changedSomething ||= !failed && CHANGING_TOOLS.includes(this.#toolNames.get(id) ?? "");
    }
  }

  /**
   * Claude Code always denies changes to files such as .npmrc, whatever it is allowed. That is no
   * fault of the set-up, so the work counts. Not all of them start with a dot.
   */
  #isOfProtectedPath({ tool_use_id, tool_input }: Result["permission_denials"][number]): boolean {
    const target = tool_input.file_path ?? tool_input.command ?? "";
    return namesDotFile(target.replaceAll(this.assignment.workspace, "")) ||
      (this.#deniedByMode.has(tool_use_id) && this.#changedSomething);
  }
}

/** Claude Code reads instruction files from every folder above the workspace. */
function instructionsAbove(workspace: string): string[] {
  const files = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/**"];
  return [...foldersUpward(dirname(workspace))].flatMap((folder) =>
    files.map((file) => toPosix(join(folder, file)))
  );
}

/** A file, since JSON does not survive as an argument to a Windows .cmd script. */
function writeSettings({ home, workspace }: Assignment): string {
  const path = join(home, "settings.json");
  writeJson(path, { claudeMdExcludes: instructionsAbove(workspace) });
  return path;
}

const CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: {
    baseUrl: "ANTHROPIC_BEDROCK_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
      "AWS_REGION",
      "AWS_DEFAULT_REGION",
      "AWS_ACCESS_KEY_ID",
      "AWS_SECRET_ACCESS_KEY",
      "AWS_SESSION_TOKEN",
      "AWS_BEARER_TOKEN_BEDROCK",
      "AWS_ROLE_ARN",
      "AWS_WEB_IDENTITY_TOKEN_FILE",
    ],
  },
  CLAUDE_CODE_USE_VERTEX: {
    baseUrl: "ANTHROPIC_VERTEX_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_VERTEX_AUTH",
      "CLOUD_ML_REGION",
      "ANTHROPIC_VERTEX_PROJECT_ID",
      "GOOGLE_APPLICATION_CREDENTIALS",
    ],
  },
  CLAUDE_CODE_USE_FOUNDRY: {
    baseUrl: "ANTHROPIC_FOUNDRY_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
      "ANTHROPIC_FOUNDRY_RESOURCE",
      "ANTHROPIC_FOUNDRY_API_KEY",
    ],
  },
};

export const claudeCodeCli: AgentCli<Event> = {
  id: "claude-code",
  program: "claude",
  npmPackage: "@anthropic-ai/claude-code",
  reads: { instructions: "CLAUDE.md", skills: ".claude/skills" },
  credentials: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  clouds: CLOUDS,
  reportsCost: true,
  // Its final event holds the cost of a model that dsx has no price for.
  interruptSeconds: 10,
  baseUrl: "ANTHROPIC_BASE_URL",
  otherVariables: [
    "ANTHROPIC_CUSTOM_HEADERS",
    "CLAUDE_CODE_CLIENT_CERT",
    "CLAUDE_CODE_CLIENT_KEY",
    "CLAUDE_CODE_CLIENT_KEY_PASSPHRASE",
  ],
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
    "--include-partial-messages",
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
    ...flag("--settings", writeSettings(assignment)),
    ...flag("--mcp-config", writeMcpConfig(assignment.home, assignment.mcpServers)),
    ...flag("--model", assignment.settings.model),
    ...flag("--effort", assignment.settings.effort),
    ...flag("--max-turns", assignment.limits.turns),
    // Claude Code counts by list prices, so with the arm's own price dsx does the stopping.
    ...flag("--max-budget-usd", assignment.settings.price ? undefined : assignment.limits.dollars),
  ],
  events,
  reader: (recorder, assignment) => new ClaudeReader(recorder, assignment),
};

export const claudeCode: Agent = cliAgent(claudeCodeCli);
