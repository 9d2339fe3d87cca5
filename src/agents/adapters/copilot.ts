import { join } from "node:path";
import { z } from "zod";
import { sum } from "../../stats/summary.ts";
import { cacheFolder } from "../../system/runtime/cache.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { type Agent, type Assignment, type Ending, USUAL_READS } from "../agent.ts";
import { type AgentCli, cliAgent, flag, type StreamReader } from "./cli_agent.ts";
import { denialError, mcpError, REFUSED, serverError } from "../endings.ts";
import { writeMcpConfig } from "../mcp_config.ts";
import type { Recorder } from "../recorder.ts";
import { mcpToolName, type Tokens } from "../transcript.ts";
import { totalTokens } from "../usage.ts";
import { SessionLog } from "./session_log.ts";

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), data: z.object(shape) });

const events = z.discriminatedUnion("type", [
  event("assistant.turn_start", {}),
  event("assistant.message", { content: z.string().default(""), model: z.string().optional() }),
  event("model.call_failure", { statusCode: z.number().optional() }),
  event("session.error", { message: z.string(), statusCode: z.number().optional() }),
  event("session.mcp_server_status_changed", {
    serverName: z.string(),
    status: z.string(),
    error: z.string().optional(),
  }),
  event("tool.execution_start", {
    toolCallId: z.string(),
    toolName: z.string(),
    mcpServerName: z.string().optional(),
    mcpToolName: z.string().optional(),
    arguments: z.unknown().optional(),
  }),
  event("tool.execution_complete", {
    toolCallId: z.string(),
    success: z.boolean(),
    result: z.object({ content: z.string() }).optional(),
    error: z.object({ message: z.string(), code: z.string().optional() }).optional(),
    shellExecution: z.object({ exitCode: z.number().optional() }).optional(),
  }),
  z.object({ type: z.literal("result"), exitCode: z.number() }),
]);

type Event = z.infer<typeof events>;

const usage = z.object({
  model: z.string().optional(),
  finishReason: z.string().optional(),
  inputTokens: z.number(),
  outputTokens: z.number().default(0),
  cacheReadTokens: z.number().default(0),
  cacheWriteTokens: z.number().default(0),
});

const usageRecord = event("session.usage_record", { usage });

const usageFile = z.object({
  totalApiDurationMs: z.number(),
  modelMetrics: z.record(
    z.string(),
    z.object({ usage, requests: z.object({ count: z.number() }).optional() }),
  ),
});

const tokensOf = (used: z.infer<typeof usage>): Tokens => ({
  input: used.inputTokens - used.cacheReadTokens - used.cacheWriteTokens,
  cacheRead: used.cacheReadTokens,
  cacheWrite: used.cacheWriteTokens,
  output: used.outputTokens,
});

const usagePath = (home: string): string => join(home, "usage.json");

/** Copilot unpacks 235 MB on its first start, so trials share one cache. */
const sharedCache = (): string => cacheFolder("agents");

function recordUsage(recorder: Recorder, home: string): void {
  const file = parseJsonLine(readTextIfPresent(usagePath(home)) ?? "", usageFile);
  if (!file) return;
  recorder.usage.apiSeconds = file.totalApiDurationMs / 1000;
  const models = Object.values(file.modelMetrics);
  if (models.length === 0) return;
  recorder.spendRest(
    totalTokens(models.map(({ usage }) => tokensOf(usage))),
    sum(models.map(({ requests }) => requests?.count ?? recorder.usage.turns ?? 1)),
  );
}

/** Copilot's to-do tool takes a Markdown checklist. */
function recordTodos(input: unknown, recorder: Recorder): void {
  const list = z.object({ todos: z.string() }).safeParse(input).data?.todos ?? "";
  const items = [...list.matchAll(/^\s*[-*] \[(.)\] (.*)/gm)].map(([, mark, text]) => ({
    text,
    done: /x/i.test(mark),
  }));
  if (items.length > 0) recorder.add({ type: "todos", items });
}

function reader(recorder: Recorder, { home }: Assignment): StreamReader<Event> {
  const toolNames = new Map<string, string>();
  const log = new SessionLog(home, ".copilot/session-state/*/events.jsonl", usageRecord);
  let ending: Ending | undefined;
  let refused = false;
  return {
    poll() {
      for (const { data: { usage } } of log.newLines()) {
        recorder.spend(tokensOf(usage), usage.model);
        refused = usage.finishReason === "content_filter";
      }
    },
    read(event) {
      switch (event.type) {
        case "assistant.turn_start":
          return recorder.startTurn();
        case "assistant.message":
          recorder.model = event.data.model ?? recorder.model;
          return recorder.say(event.data.content);
        case "model.call_failure":
          return recorder.retrying(`HTTP ${event.data.statusCode}`);
        case "session.error":
          ending = serverError(event.data.statusCode, event.data.message);
          return;
        case "session.mcp_server_status_changed":
          if (event.data.status === "failed") {
            recorder.halt(mcpError(event.data.serverName, event.data.error));
          }
          return;
        case "tool.execution_start": {
          const { toolCallId: id, toolName, arguments: input, mcpServerName: server } = event.data;
          const name = server ? mcpToolName(server, event.data.mcpToolName ?? toolName) : toolName;
          toolNames.set(id, name);
          recorder.add({ type: "tool-call", id, name, input });
          return recordTodos(input, recorder);
        }
        case "tool.execution_complete": {
          const { toolCallId: id, success, result, error, shellExecution } = event.data;
          const failed = !success || !!shellExecution?.exitCode;
          recorder.add({
            type: "tool-result",
            id,
            output: result?.content ?? error?.message ?? "",
            failed,
          });
          if (error?.code === "denied") recorder.halt(denialError(toolNames.get(id) ?? id));
          return;
        }
        case "result":
          if (event.exitCode === 0) ending ??= { status: "done" };
      }
    },
    ending() {
      recordUsage(recorder, home);
      if (log.exists) recorder.spendNothingIfUnanswered();
      return refused && ending?.status === "done" ? REFUSED : ending;
    },
  };
}

export const copilotCli: AgentCli<Event> = {
  id: "copilot",
  program: "copilot",
  npmPackage: "@github/copilot",
  reads: USUAL_READS,
  writes: () => [sharedCache()],
  credentials: [
    "COPILOT_PROVIDER_BEARER_TOKEN",
    "COPILOT_PROVIDER_API_KEY",
    "COPILOT_GITHUB_TOKEN",
  ],
  baseUrl: "COPILOT_PROVIDER_BASE_URL",
  otherVariables: ["COPILOT_PROVIDER_TYPE", "COPILOT_OFFLINE", "COPILOT_MODEL"],
  ownVariables: () => ({ COPILOT_AUTO_UPDATE: "false", XDG_CACHE_HOME: sharedCache() }),
  configure: (assignment) => [
    "--no-ask-user",
    "--no-auto-update",
    "--no-remote-export",
    "--disable-client-telemetry",
    "--disable-builtin-mcps",
    "--allow-all-tools",
    "--allow-all-paths",
    "--allow-all-mcp-server-instructions",
    // Without this flag, the project's hooks are skipped.
    "--trust-folder",
    "--secret-env-vars=COPILOT_GITHUB_TOKEN",
    ...flag("--output-format", "json"),
    ...flag("--usage-output-file", usagePath(assignment.home)),
    ...flag(
      "--additional-mcp-config",
      `@${writeMcpConfig(assignment.home, assignment.mcpServers)}`,
    ),
    ...flag("--model", assignment.settings.model),
    ...flag("--reasoning-effort", assignment.settings.effort),
  ],
  events,
  reader,
};

export const copilot: Agent = cliAgent(copilotCli);
