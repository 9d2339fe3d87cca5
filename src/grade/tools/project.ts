import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withoutEarlier } from "../../check/compare.ts";
import { SETTINGS_FILE } from "../../project/settings.ts";
import { isFile, resolveInside } from "../../system/files/paths.ts";
import { hasFramework } from "../../frameworks/frameworks.ts";
import { changedConfigs, isScript, writtenSources } from "../changed_files.ts";
import type { Answer, ToolContext } from "../grader.ts";
import {
  addedDirectives,
  addedDirectivesInScript,
  type Directive,
} from "../analysis/directives.ts";

/** For what tools write. It is inside the project, since a sandbox lets them write nowhere else. */
export const SCRATCH = ".dsx-grading";

type Contents = Iterable<[path: string, content: string | Uint8Array | null]>;

function write(folder: string, contents: Contents): void {
  for (const [path, content] of contents) {
    const target = resolveInside(folder, path);
    // A write through a link would change the file behind it.
    rmSync(target, { force: true });
    if (content === null) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
  }
}

/** Runs `work` with `contents` in the project, where null is no file, then puts back what was there. */
export async function withFiles<T>(
  folder: string,
  contents: Contents,
  work: () => Promise<T>,
): Promise<T> {
  const wanted = [...contents];
  const saved: Contents = wanted.map(([path]) => {
    const target = resolveInside(folder, path);
    return [path, isFile(target) ? readFileSync(target) : null];
  });
  try {
    write(folder, wanted);
    return await work();
  } finally {
    write(folder, saved);
  }
}

/** A component file's comments are known only to its framework, so they come from the analysis. */
async function directivesIn(answer: Answer, path: string, text: string): Promise<Directive[]> {
  if (isScript(path)) return addedDirectivesInScript(path, text, answer.before.read(path));
  if (!hasFramework(path)) return [];
  const { analysisOf } = await import("../analysis/answer_analysis.ts");
  const { check, before } = await analysisOf(answer);
  const facts = check.facts.find((one) => one.path === path);
  return facts ? addedDirectives(facts, before.get(path)) : [];
}

/** Blanks them in place, so that tools report the agent's own lines and columns. */
function withoutDirectives(text: string, directives: Directive[]): string {
  return directives.reduce(
    (result, { start, end }) =>
      result.slice(0, start) + result.slice(start, end).replace(/[^\r\n]/g, " ") +
      result.slice(end),
    text,
  );
}

/** Runs `work` on the answer with the configs that the agent received, and without its suppression comments. */
export async function withOriginalConfigs<T>(
  answer: Answer,
  { folder }: ToolContext,
  work: () => Promise<T>,
): Promise<T> {
  const trusted = new Map<string, string | null>();
  // An arm without dsx is not given this file, which names the commands that serve the page.
  trusted.set(SETTINGS_FILE, answer.before.read(SETTINGS_FILE) ?? null);
  for (const path of changedConfigs(answer)) trusted.set(path, answer.before.read(path) ?? null);
  for (const [path, text] of writtenSources(answer.changes)) {
    const plain = withoutDirectives(text, await directivesIn(answer, path, text));
    if (plain !== text) trusted.set(path, plain);
  }
  const scratch = join(folder, SCRATCH);
  const clear = () => rmSync(scratch, { recursive: true, force: true });
  clear();
  mkdirSync(scratch);
  try {
    return await withFiles(folder, trusted, work);
  } finally {
    clear();
  }
}

/** Runs `work` on the project as the agent received it. */
export function withoutAnswer<T>(
  answer: Answer,
  context: ToolContext,
  work: () => Promise<T>,
): Promise<T> {
  const original = new Map(
    [...answer.changes.keys()].map((path) => [path, answer.before.read(path) ?? null]),
  );
  return withFiles(context.folder, original, work);
}

export interface Problem {
  file: string;
  line: number;
  kind: string;
  text: string;
}

/** Leaves out the problems that the project already had. `find` runs only where it could have. */
export async function causedByAnswer<T extends Problem>(
  problems: T[],
  answer: Answer,
  context: ToolContext,
  find: () => Promise<T[]>,
): Promise<T[]> {
  if (!problems.some(({ file }) => answer.before.has(file))) return problems;
  const earlier = await withoutAnswer(answer, context, find);
  return withoutEarlier(problems, earlier, [({ file, kind, text }) => `${file} ${kind} ${text}`]);
}
