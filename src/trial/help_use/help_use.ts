import { z } from "zod";
import {
  type HelpUse,
  type Lookup,
  lookupSchema,
  mcpToolName,
  type TranscriptEvent,
} from "../../agents/transcript.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { isFile, toPosix } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import type { TrialFolders } from "../isolation/trial_folders.ts";
import type { Help, Reading } from "../planning/context.ts";
import type { AgentInput } from "../planning/plan.ts";
import { cliName, DSX_CLI, serverName } from "../workspace/agent_environment.ts";
import { filesRead } from "./access_times.ts";

const loggedSchema = lookupSchema.extend({ text: z.string().default("") });

type Logged = z.infer<typeof loggedSchema>;

interface ToolCall {
  name: string;
  input: unknown;
  /** The fields of `input` that name a file, a skill or a command. */
  targets: string[];
  output: string;
  failed: boolean;
}

const TARGET_FIELDS = /^(file_?path|paths?|command|cmd|skill)$/i;
const WRITING_TOOLS = /write|edit|create|patch/i;

function toolCallsIn(events: TranscriptEvent[]): ToolCall[] {
  const results = new Map(
    events.flatMap((event) => event.type === "tool-result" ? [[event.id, event]] : []),
  );
  return events.flatMap((event) => {
    if (event.type !== "tool-call") return [];
    const { output = "", failed = false } = results.get(event.id) ?? {};
    const targets = Object.entries(event.input ?? {})
      .flatMap(([field, value]) => TARGET_FIELDS.test(field) ? String(value) : []);
    return { name: event.name, input: event.input, targets, output, failed };
  });
}

/** The servers of an arm that are not dsx itself, and so keep no log. */
export const otherServers = ({ servers, storybook }: Help): string[] =>
  Object.keys({ ...servers, ...storybook && { storybook } });

/** Calls that only a transcript shows: to other servers, and to a CLI by way of its package. */
function unloggedCalls(
  help: Help,
  { name, input, targets, output: text, ...call }: ToolCall,
): Logged[] {
  const failed = call.failed || undefined;
  const toServers = otherServers(help).flatMap((server) => {
    const prefix = mcpToolName(server, "");
    const [tool, query] = [name.slice(prefix.length), JSON.stringify(input ?? {})];
    return name.startsWith(prefix) ? { tool, query, text, failed, source: serverName(server) } : [];
  });
  const toPrograms = help.programs.flatMap(({ name: tool }) => {
    const launcher = String
      .raw`(?:\b(?:npx|bunx|pnpm|yarn)(?: +(?:exec|-[\w-]+))* +|node_modules/\.bin/)`;
    const pattern = new RegExp(`${launcher}${RegExp.escape(tool)}(?![\\w.-])([^;&|\\n]*)`);
    const query = pattern.exec(targets.join("\n"))?.[1].trim();
    return query === undefined ? [] : { tool, query, text, failed, source: cliName(tool) };
  });
  return [...toServers, ...toPrograms];
}

/** The calls that named a reading, loaded it as a skill, or found lines in it. */
function readsOf({ path, skill }: Reading, calls: ToolCall[], workspace: string): number {
  const relative = (text: string): string =>
    toPosix(text).replaceAll(`${toPosix(workspace)}/`, "").replace(/(?<![\w.])\.\//g, "");
  const named = new RegExp(`(?<![\\w./-])${RegExp.escape(path)}(?![\\w.-])`);
  const searched = new RegExp(`^${RegExp.escape(path)}(/[^:\\n]*)?:`, "m");
  return calls.filter(({ name, targets, output, failed }) => {
    if (/^skill$/i.test(name)) return !failed && targets.some((target) => target === skill);
    if (WRITING_TOOLS.test(name) || name.startsWith("mcp__")) return false;
    return named.test(relative(targets.join("\n"))) || searched.test(relative(output));
  }).length;
}

export const filesOfReading = ({ files }: Help, { path }: Reading): string[] =>
  [...files.keys()].filter((file) => `${file}/`.startsWith(`${path}/`));

/**
 * What an agent asked of its help, and how often it used each. This must come before the
 * workspace is read, which would change its files' access times.
 */
export async function helpUseOf(
  { help, arm: { agent: { adapter } } }: AgentInput,
  folders: TrialFolders,
  events: TranscriptEvent[],
): Promise<{ lookups: Lookup[]; helpUse?: HelpUse }> {
  const calls = toolCallsIn(events);
  const lines = isFile(folders.lookupLog) ? readText(folders.lookupLog).split("\n") : [];
  const asked = [
    ...lines.flatMap((line) => parseJsonLine(line, loggedSchema) ?? []),
    ...calls.flatMap((call) => unloggedCalls(help, call)),
  ];
  const servers = [...help.mcp ? ["dsx"] : [], ...help.manifest ? ["storybook"] : []];
  const sources = [
    ...help.cli ? [DSX_CLI] : [],
    ...help.programs.map(({ name }) => cliName(name)),
    ...[...servers, ...otherServers(help)].map(serverName),
  ];
  // A hand-off that an earlier dsx wrote out names no sources, and none has a relay for a URL.
  const isUnseen = (name: string): boolean =>
    asked.some(({ source }) => !source) ||
    adapter.id === "handoff" &&
      Object.entries(help.servers).some(([id, server]) =>
        "url" in server && serverName(id) === name
      );
  const uses = [
    ...sources.map((name) => [
      name,
      isUnseen(name) ? null : asked.filter(({ source }) => source === name).length,
    ]),
    ...help.readings.map((reading) => [
      reading.name,
      adapter.external
        ? filesRead(folders, filesOfReading(help, reading))
        : readsOf(reading, calls, folders.workspace),
    ]),
  ];
  const helpUse = uses.length > 0 ? Object.fromEntries(uses) : undefined;
  if (asked.length === 0) return { lookups: [], helpUse };
  const { countTokens } = await import("../../system/text/token_count.ts");
  const lookups = asked.map(({ text, ...lookup }) => ({ ...lookup, tokens: countTokens(text) }));
  return { lookups, helpUse };
}
