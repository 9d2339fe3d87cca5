import { join } from "node:path";
import { globSync } from "tinyglobby";
import { LIMITS } from "../../system/limits.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import type { Agent } from "../agent.ts";

const ROLE =
  "You are a coding agent working in a project. Use the tools to read and change its files; " +
  "paths are relative to its root. When the work is done, reply without calling a tool.";

/** The role, then what a coding agent would pick up: instructions, skills and MCP servers' notes. */
export function systemPrompt(
  workspace: string,
  reads: Required<Agent["reads"]>,
  serverNotes: string[],
): string {
  const read = (path: string): string | undefined =>
    readTextIfPresent(join(workspace, path), LIMITS.documentBytes);
  const skills = globSync(`${reads.skills}/*/SKILL.md`, { cwd: workspace, dot: true }).sort()
    .map((path) =>
      `Skill, to read when it applies: ${path}. ${
        read(path)?.match(/^description:\s*(.*)/m)?.[1] ?? ""
      }`
    );
  return [ROLE, read(reads.instructions), ...skills, ...serverNotes].filter(Boolean).join("\n\n");
}
