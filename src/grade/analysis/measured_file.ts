import { extname } from "node:path";
import type { Framework } from "../../frameworks/framework.ts";
import { frameworkOf, hasFramework } from "../../frameworks/frameworks.ts";
import { type Aspect, ASPECTS, type Measures, measuringOnly } from "../../frameworks/measures.ts";
import type { FileFacts } from "../../model/facts.ts";
import type { ProjectFiles } from "../../project/files.ts";
import { Folders } from "../../project/folders.ts";
import { filesUnder } from "../../project/walk.ts";
import { remember } from "../../system/collections/remember.ts";

/** A file's facts, with what its framework tells graders. */
export interface MeasuredFile {
  facts: FileFacts;
  measures: Measures;
}

const OF_STYLESHEETS = measuringOnly(ASPECTS);
const loaded = new WeakMap<Framework, Measures | Promise<Measures>>();

export async function withMeasures(facts: FileFacts): Promise<MeasuredFile> {
  const framework = await frameworkOf(facts.path, facts.framework);
  const measures = framework
    ? await remember(loaded, framework, () => framework.measures?.() ?? measuringOnly([]))
    : OF_STYLESHEETS;
  return { facts, measures };
}

/** Why a score that rests on `aspects` of all of `files` cannot be given, if it cannot. */
export function whyUnmeasurable(
  files: readonly MeasuredFile[],
  aspects: readonly Aspect[],
): string | undefined {
  for (const { facts, measures } of files) {
    const measurable = facts.unreadMarkup ? [] : measures.measurable(facts);
    const lacking = aspects.filter((aspect) => !measurable.includes(aspect));
    if (lacking.length > 0) return `dsx cannot measure the ${lacking.join(", ")} of ${facts.path}`;
  }
}

const sourcesOf = new WeakMap<ProjectFiles, string[]>();

/**
 * Those of `files` of a kind that the project's own sources have, or all where it has none. An
 * answer that brings in a kind which dsx cannot measure is scored low for it, not left unscored.
 */
export function nativeTo(project: ProjectFiles, files: readonly MeasuredFile[]): MeasuredFile[] {
  const sources = remember(
    sourcesOf,
    project,
    () => filesUnder(new Folders(project), ".", hasFramework),
  );
  if (sources.length === 0) return [...files];
  // The index.html at the root is any project's shell.
  const own = new Set(sources.filter((path) => path !== "index.html").map(extname));
  const isUsed = (mark: string): boolean =>
    sources.some((path) => project.read(path)?.includes(mark));
  return files.filter(({ facts: { path, unreadMarkup } }) =>
    own.has(extname(path)) && (!unreadMarkup?.mark || isUsed(unreadMarkup.mark))
  );
}
