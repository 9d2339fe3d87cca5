import { join, resolve } from "node:path";
import { foldersUpward, isFile } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";

export const AGENT_IDS = ["claude", "copilot", "codex", "cursor"] as const;
export type AgentId = (typeof AGENT_IDS)[number];

export const HOOK_EVENTS = ["start", "edit"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** The hook files of the agents that also run those of Claude Code. */
export const HOOK_FILES = { copilot: ".github/hooks/dsx.json", cursor: ".cursor/hooks.json" };

type Fields = Record<string, unknown>;

export interface HookCall {
  cwd: string;
  /** Absolute paths of the files that the tool wrote. */
  edited: string[];
  /** The agent that sent the call, where the payload shows that it is not Claude Code. */
  sender?: keyof typeof HOOK_FILES;
}

// Read by hand: each agent words its payload differently, and an odd one must only be ignored.
function fieldsOf(value: unknown): Fields {
  try {
    const data = typeof value === "string" ? JSON.parse(value) : value;
    return typeof data === "object" && data !== null ? data : {};
  } catch {
    return {};
  }
}

const textsOf = (...values: unknown[]): string[] =>
  values.filter((value) => typeof value === "string");

const listOf = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

const pathsIn = ({ file_path, filePath, path }: Fields): string[] =>
  textsOf(file_path, filePath, path);

function editedPaths(payload: Fields): string[] {
  const [tool = "edit"] = textsOf(payload.tool_name, payload.toolName);
  if (!/edit|write|create|patch|replace|insert/i.test(tool)) return [];
  const given = payload.tool_input ?? payload.toolArgs;
  const input = fieldsOf(given);
  if (input.command === "view") return [];
  const patches = textsOf(given, input.command, input.input, input.patch).join("\n");
  return [
    ...[input, ...listOf(input.files), ...listOf(input.replacements), ...listOf(input.edits)]
      .flatMap((item) => typeof item === "string" ? item : pathsIn(fieldsOf(item))),
    ...[...patches.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)/gm)].map(([, path]) =>
      path.trim()
    ),
  ];
}

export function readHookCall(input: string): HookCall {
  const payload = fieldsOf(input);
  const roots = listOf(payload.workspace_roots);
  const cwd = resolve(textsOf(payload.cwd, ...roots).find(Boolean) ?? ".");
  return {
    cwd,
    edited: [...new Set(editedPaths(payload).map((path) => resolve(cwd, path)))].filter(isFile),
    sender: "cursor_version" in payload
      ? "cursor"
      : "timestamp" in payload && process.env.COPILOT_CLI
      ? "copilot"
      : undefined,
  };
}

/** True where another agent runs Claude Code's hook as well as its own, and would be told twice. */
export function isDuplicateCall(agent: AgentId, { cwd, sender }: HookCall): boolean {
  if (agent !== "claude" || !sender) return false;
  return [...foldersUpward(cwd)].some((folder) =>
    readTextIfPresent(join(folder, HOOK_FILES[sender]))?.includes("dsx hook")
  );
}

/** The JSON that makes `agent` pass `text` on to its model. */
export function hookReply(agent: AgentId, event: HookEvent, text: string): object {
  if (agent === "cursor") return { additional_context: text };
  const hookEventName = event === "start" ? "SessionStart" : "PostToolUse";
  const reply = { hookSpecificOutput: { hookEventName, additionalContext: text } };
  // Copilot's hook file serves its CLI, which reads the first field, and VS Code.
  return agent === "copilot" ? { additionalContext: text, ...reply } : reply;
}
