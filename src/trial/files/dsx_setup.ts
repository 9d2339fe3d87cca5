import { AGENT_IDS } from "../../setup/hooks/payloads.ts";
import { editsToUndo } from "../../setup/agents.ts";
import { type Layer, textOf } from "./layer.ts";

/** Matches a dsx entry that undoing `dsx setup` leaves: one that the user changed or wrote. */
const MENTIONS_DSX =
  /\bdsx["']?,? +["']?(hook|mcp|check|find|show|list)\b|"dsx" *:|mcp_servers\.dsx\b/;

/**
 * A project as it was before `dsx setup`, which would otherwise help the control arm too.
 * `remaining` are the agents' files that speak of dsx all the same.
 */
export function withoutDsxSetup(
  project: Layer,
  root: string,
): { files: Layer; remaining: string[] } {
  const files = new Map(project);
  const textAt = (path: string): string => textOf(files.get(path) ?? "") ?? "";
  const edits = AGENT_IDS.flatMap((agent) => editsToUndo(agent, root));
  for (const { path, remove } of edits) {
    const text = textAt(path);
    if (!text.includes("dsx")) continue;
    const rest = remove(text, {});
    if (rest === undefined) files.delete(path);
    else if (rest !== text) files.set(path, rest);
  }
  const paths = new Set(edits.map(({ path }) => path));
  return { files, remaining: [...paths].filter((path) => MENTIONS_DSX.test(textAt(path))) };
}
