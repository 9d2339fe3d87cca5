import { homedir } from "node:os";
import { join } from "node:path";
import { foldersUpward, isFile } from "../system/files/paths.ts";
import { readTextIfPresent } from "../system/files/read.ts";
import { type AgentId, HOOK_FILES, type HookEvent } from "./hooks/payloads.ts";
import { SKILL_HEADER, SKILL_NAME } from "../lookups/instructions.ts";
import type { Edit } from "./edits/edit.ts";
import { jsonEdit, type JsonEntry } from "./edits/json_edit.ts";
import { markdownEdit } from "./edits/markdown_edit.ts";
import { tomlEdit } from "./edits/toml_edit.ts";
import { editByLaunch, type LaunchEdit, launchIn, type ShellLines } from "./launch.ts";

/** Where one coding agent looks for each thing. */
export interface AgentSetup {
  title: string;
  /** The instruction files that it may be given; `pick` names the one that it reads here. */
  instructions: { all: string[]; pick(root: string): string };
  skills: string;
  mcp: LaunchEdit;
  hooks: LaunchEdit;
  /** What the user still has to do. */
  note: string;
}

const HOOK_SECONDS = 30;

function hooksEdit(
  path: string,
  agent: AgentId,
  [start, edit]: [string, string],
  entry: (lines: ShellLines, event: HookEvent) => object,
  skeleton?: object,
  formerEntry?: (lines: ShellLines) => object,
): LaunchEdit {
  return editByLaunch((launch) => {
    const item = (name: string, event: HookEvent): JsonEntry => {
      const lines = launch.shellLines(`hook ${event} --agent ${agent}`);
      return {
        within: ["hooks", name],
        value: entry(lines, event),
        formerValue: formerEntry?.(lines),
        marker: `dsx hook ${event}`,
      };
    };
    return jsonEdit(path, "hooks", [item(start, "start"), item(edit, "edit")], skeleton);
  });
}

/** The hook format that Claude Code and Codex share. */
function groupedHooks(path: string, agent: AgentId, matcher: string): LaunchEdit {
  return hooksEdit(path, agent, ["SessionStart", "PostToolUse"], (lines, event) => ({
    ...(event === "edit" && { matcher }),
    hooks: [{ type: "command", command: lines.sh, timeout: HOOK_SECONDS }],
  }));
}

const mcpEdit = (path: string): LaunchEdit =>
  editByLaunch(({ server }) =>
    jsonEdit(path, "MCP server", [{ within: ["mcpServers"], key: "dsx", value: server }])
  );

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md"];
const CLAUDE_RULE = ".claude/rules/dsx.md";

/** Claude Code reads AGENTS.md only while no CLAUDE.md is in reach, so a new one would hide it. */
function claudeInstructions(root: string): string {
  const own = CLAUDE_FILES.find((name) => isFile(join(root, name)));
  if (own) {
    const text = readTextIfPresent(join(root, own)) ?? "";
    return /(^|\s)@(\.\.?\/)?AGENTS\.md\b/.test(text) ? "AGENTS.md" : own;
  }
  // ~/.claude/CLAUDE.md is the user's own memory, not a project's file.
  const hidesAgentsFile = (folder: string): boolean =>
    [...folder === homedir() ? ["CLAUDE.md"] : CLAUDE_FILES, "CLAUDE.local.md"]
      .some((name) => isFile(join(folder, name)));
  return [...foldersUpward(root)].some(hidesAgentsFile) ? CLAUDE_RULE : "AGENTS.md";
}

const AGENTS_FILE = { all: ["AGENTS.md"], pick: () => "AGENTS.md" };

export const AGENT_SETUPS: Record<AgentId, AgentSetup> = {
  claude: {
    title: "Claude Code",
    instructions: { all: [...CLAUDE_FILES, CLAUDE_RULE, "AGENTS.md"], pick: claudeInstructions },
    skills: ".claude/skills",
    mcp: mcpEdit(".mcp.json"),
    hooks: groupedHooks(".claude/settings.json", "claude", "Write|Edit|MultiEdit"),
    note: "approve the dsx MCP server when it asks",
  },
  copilot: {
    title: "Copilot",
    instructions: AGENTS_FILE,
    skills: ".agents/skills",
    mcp: mcpEdit(".mcp.json"),
    hooks: hooksEdit(
      HOOK_FILES.copilot,
      "copilot",
      ["sessionStart", "postToolUse"],
      (lines, event) => ({
        ...(event === "edit" && { matcher: "create|edit|apply_patch|str_replace_editor" }),
        type: "command",
        bash: lines.sh,
        powershell: lines.powershell,
        timeoutSec: HOOK_SECONDS,
      }),
      { version: 1 },
    ),
    note: "trust this folder, or it loads neither hooks nor the MCP server",
  },
  codex: {
    title: "Codex",
    instructions: {
      all: ["AGENTS.override.md", "AGENTS.md"],
      pick: (root) => isFile(join(root, "AGENTS.override.md")) ? "AGENTS.override.md" : "AGENTS.md",
    },
    skills: ".agents/skills",
    mcp: editByLaunch(({ server }) =>
      tomlEdit(".codex/config.toml", "MCP server", ["mcp_servers", "dsx"], server)
    ),
    hooks: groupedHooks(".codex/hooks.json", "codex", "apply_patch|Write|Edit"),
    note: "trust this folder, then approve the two hooks",
  },
  cursor: {
    title: "Cursor",
    instructions: AGENTS_FILE,
    skills: ".cursor/skills",
    mcp: mcpEdit(".cursor/mcp.json"),
    hooks: hooksEdit(
      HOOK_FILES.cursor,
      "cursor",
      ["sessionStart", "postToolUse"],
      // Cursor runs one command in both sh and PowerShell, which share no test for a program.
      (lines) => ({ command: `${lines.plain}; exit 0` }),
      { version: 1 },
      (lines) => ({ command: lines.sh }),
    ),
    note: "enable the dsx MCP server in its settings",
  },
};

const instructionsEdit = (path: string, body: string): Edit =>
  markdownEdit(path, "instructions", `## Design system\n\n${body}`);

/** All that an agent needs in the project at `root`. `body` is what it is told, and `index` is always loaded with that. */
export function editsFor(agent: AgentId, root: string, body = "", index?: string): Edit[] {
  const { instructions, skills, mcp, hooks } = AGENT_SETUPS[agent];
  const launch = launchIn(root);
  if (launch.caution) body += `\n\n${launch.caution}`;
  const worded = (text: string): string => text.replace(/`dsx(?=[ `])/g, `\`${launch.command}`);
  return [
    instructionsEdit(instructions.pick(root), worded(index ? `${body}\n\n${index}` : body)),
    markdownEdit(`${skills}/${SKILL_NAME}/SKILL.md`, "skill", worded(body), SKILL_HEADER),
    mcp.by(launch),
    hooks.by(launch),
  ];
}

/** An agent's edits, with every instruction file that an earlier run may have picked. */
export function editsToUndo(agent: AgentId, root: string): Edit[] {
  const earlier = AGENT_SETUPS[agent].instructions.all.map((path) => instructionsEdit(path, ""));
  return [...earlier, ...editsFor(agent, root)];
}

/** Sends every command that an agent runs to a catalog that is not in the usual place. */
export function catalogEdit(catalogPath: string): Edit {
  return jsonEdit("dsx.json", "the catalog's path", [{
    within: [],
    key: "catalog",
    value: catalogPath,
  }]);
}
