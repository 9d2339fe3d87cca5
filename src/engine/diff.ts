import { resolve } from "node:path";
import { checkSettings } from "../check/settings.ts";
import type { Catalog } from "../model/catalog.ts";
import { projectAround } from "../project/locate.ts";
import { findInstalled } from "../project/packages.ts";
import { isInside, portablePath } from "../system/files/paths.ts";
import { compareText, packageNameOf } from "../system/text/names.ts";
import type { Change, Diff } from "../usage/changes/change.ts";
import { Comparison } from "../usage/changes/comparison.ts";
import { type FileHits, ProjectHits } from "../usage/changes/project_hits.ts";
import { listed } from "../system/text/plain_text.ts";
import { type Context, currentFiles, filesNamed, requireAllSaved } from "./current_files.ts";
import { codeRoot, pathsShownFrom } from "./projects.ts";
import { folderVersion, namedVersion, projectVersion, type Version } from "./versions.ts";

export interface DiffJob {
  /** A catalog's file, a folder, an installed package or a git ref. */
  old: string;
  /** Left out: the project as it is now. */
  new?: string;
  /** The files and folders to search for what the changes hit. */
  paths: string[];
  fix?: boolean;
}

/** What a catalog says of one package, to set beside another version of that package alone. */
function onlyOf({ catalog }: Version, name: string | undefined): Catalog {
  const isOwn = (specifier: string): boolean => packageNameOf(specifier) === name;
  if (!catalog.components.some((one) => isOwn(one.import))) return catalog;
  return {
    ...catalog,
    components: catalog.components.filter((one) => isOwn(one.import)),
    modules: Object.fromEntries(Object.entries(catalog.modules).filter(([key]) => isOwn(key))),
    tokens: catalog.tokens.filter(({ source }) => isOwn(source)),
  };
}

async function versionsOf(job: DiffJob, context: Context): Promise<[Version, Version]> {
  const { cwd, loader } = context;
  const project = loader.catalogPath(cwd) ? await loader.open(cwd) : undefined;
  const specifiers = Object.keys(project?.catalog.modules ?? {});
  const old = await namedVersion(job.old, specifiers, context);
  if (job.new !== undefined) return [old, await namedVersion(job.new, specifiers, context)];
  const installed = old.packageName && findInstalled(old.packageName, cwd);
  if (installed) return [old, await folderVersion(installed, specifiers, context)];
  return [old, await projectVersion(project ?? await loader.open(cwd), context)];
}

function addUses(found: FileHits[], shown: (path: string) => string): void {
  for (const { path, hits } of found) {
    const file = hits.length > 0 ? shown(path) : "";
    for (const { change, line, related, fix } of hits.toSorted((a, b) => a.line - b.line)) {
      const list = related ? change.related : change.uses;
      const last = list.at(-1);
      if (last?.file !== file || last.line !== line) list.push({ file, line, fixable: !!fix });
    }
  }
}

const byUrgency = (a: Change, b: Change): number =>
  Number(b.breaking) - Number(a.breaking) || b.uses.length - a.uses.length ||
  Number(/^(?:export|token)/.test(a.kind)) - Number(/^(?:export|token)/.test(b.kind)) ||
  compareText(a.subject, b.subject);

export async function diff(job: DiffJob, context: Context): Promise<Diff> {
  const { cwd, loader } = context;
  if (job.fix) requireAllSaved(context);
  const named = filesNamed(job.paths.map((path) => resolve(cwd, path)), context);
  const [old, next] = await versionsOf(job, context);
  const comparison = new Comparison(onlyOf(old, next.packageName), onlyOf(next, old.packageName));
  const root = loader.catalogPath(cwd) ? codeRoot(await loader.open(cwd), cwd) : projectAround(cwd);
  const isCompared = (file: string): boolean =>
    [old, next].some(({ folder }) => folder && !isInside(folder, cwd) && isInside(folder, file));
  const paths = named.filter((file) => !isCompared(file)).map((file) => portablePath(root, file));
  const settings = checkSettings(loader.settings(cwd));
  const project = new ProjectHits(comparison, await currentFiles(root, context), settings);
  const shown = pathsShownFrom(cwd, root);

  let search = await project.find(paths);
  const { fixed = 0, left = [] } = job.fix ? await project.fix(search.found) : {};
  if (fixed > 0) search = await project.find(paths);
  addUses(search.found, shown);
  const unparsed = search.unparsed.map((remark) => ({ ...remark, file: shown(remark.file) }));
  const { changes, notCompared } = comparison;
  const warnings = [
    ...unparsed.map(({ file, line, reason }) => `${file}:${line} was not searched: ${reason}`),
    ...[...left].map(([path, reason]) => `Did not fix ${shown(path)}, as ${reason}.`),
  ];
  const tagsUnread = search.tagsUnread.map(shown);
  if (tagsUnread.length > 0) {
    warnings.push(
      `Check these files yourself, as their tags cannot be read: ${listed(tagsUnread)}.`,
    );
  }
  if (notCompared.length > 0) {
    warnings.push(`Not compared, as one side does not describe them: ${listed(notCompared)}.`);
  }
  const uncompared = search.found.flatMap(({ path, uncompared }) =>
    [...new Set(uncompared)].map((line) => `${shown(path)}:${line}`)
  );
  if (uncompared.length > 0 && old.label !== next.label) {
    warnings.push(
      `Check these imports yourself, as they were not compared: ${listed(uncompared)}.`,
    );
  }
  const files = search.found.length;
  const filesUsing = search.found.filter(({ usesSystem }) => usesSystem).length;
  changes.sort(byUrgency);
  return {
    old: old.label,
    new: next.label,
    changes,
    files,
    filesUsing,
    fixed,
    unparsed,
    tagsUnread,
    warnings,
  };
}
