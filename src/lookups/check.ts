import { join, resolve } from "node:path";
import { checkProject, type ProjectResult } from "../check/check_project.ts";
import { findingsText } from "../check/formats/agent.ts";
import { checkSettings } from "../check/settings.ts";
import { portablePath, resolveInside } from "../system/files/paths.ts";
import { count } from "../system/text/plain_text.ts";
import type { Answer } from "./answer.ts";
import type { Project } from "./project.ts";
import { joinLines, someOf } from "./prose.ts";

/** An edit hook speaks on every edit, so it says less than a check that was asked for. */
const MAX_FINDINGS_AFTER_EDIT = 15;

/** The findings as text, with paths from the folder that the agent works in. */
function report(result: ProjectResult, limit?: number): string {
  const moved = <Item extends { file: string }>(items: Item[]): Item[] =>
    items.map((item) => ({
      ...item,
      file: portablePath(".", join(result.sources.root, item.file)),
    }));
  return findingsText({
    ...result,
    findings: moved(result.findings),
    unparsed: moved(result.unparsed),
  }, { limit });
}

/** Checks files in the project, or `code` as if it were saved at the first of `paths`. */
export async function checkView(
  { catalog, root, settings }: Project,
  { paths, code }: { paths: string[]; code?: string },
): Promise<Answer> {
  const inside = paths.map((path) => resolveInside(root, resolve(path)));
  const result = await checkProject({
    catalog,
    root,
    settings: checkSettings(settings),
    ...code === undefined
      ? { paths: inside }
      : { unsaved: { path: inside[0] ?? join(root, "snippet.tsx"), text: code } },
  });
  const text = joinLines([
    result.files + result.unparsed.length > 0 ? report(result) : "No file was checked.",
    result.skipped.length > 0 &&
    `Skipped ${count(result.skipped.length, "file")} of another kind: ${
      someOf(result.skipped, 200)
    }`,
  ]);
  return { text, results: [], answered: true };
}

/** What to tell an agent that has just written `paths`. Nothing, where they are clean. */
export async function editReport(
  { catalog, root, settings }: Project,
  paths: string[],
): Promise<string> {
  const result = await checkProject({ catalog, root, settings: checkSettings(settings), paths });
  if (result.findings.length + result.unparsed.length === 0) return "";
  return `dsx check found problems in what you just edited. Fix those that are yours:\n${
    report(result, MAX_FINDINGS_AFTER_EDIT)
  }`;
}
