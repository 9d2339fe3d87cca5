import { z } from "zod";
import type { Assignment, Ending } from "../agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { denialError, mcpError, overCost, REFUSED, serverError } from "../endings.ts";
import type { Recorder } from "../recorder.ts";
import type { Tokens } from "../transcript.ts";
import { messageTokens, tokensBeyond, totalTokens } from "../usage.ts";
import { TodoList } from "./claude_todos.ts";
import type { StreamReader } from "./cli_agent.ts";

export const CHANGING_TOOLS = ["Write", "Edit", "Bash"];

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

export const events = z.discriminatedUnion("type", [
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

export type Event = z.infer<typeof events>;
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

/** Follows the stream of `claude -p --output-format stream-json`. */
export class ClaudeReader implements StreamReader<Event> {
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
