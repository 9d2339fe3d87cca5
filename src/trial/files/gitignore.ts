import { dirname, join } from "node:path";
import ignore, { type Ignore } from "ignore";
import { LIMITS } from "../../system/limits.ts";
import { findUpward, foldersUpward, isInside, portablePath } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { type Layer, textOf } from "./layer.ts";

export interface IgnoreFile {
  folder: string;
  rules: Ignore;
}

export function ignoreFileIn(folder: string): IgnoreFile[] {
  const text = readTextIfPresent(join(folder, ".gitignore"), LIMITS.documentBytes);
  return text ? [{ folder, rules: ignore().add(text) }] : [];
}

/** The nearest file with an opinion decides, as in git. */
export function isIgnored(ignoreFiles: IgnoreFile[], path: string, folder: boolean): boolean {
  for (const file of ignoreFiles.toReversed()) {
    const { ignored, unignored } = file.rules.test(
      portablePath(file.folder, path) + (folder ? "/" : ""),
    );
    if (ignored || unignored) return ignored;
  }
  return false;
}

export function ignoreFilesAbove(root: string): IgnoreFile[] {
  const git = findUpward(".git", root);
  if (!git) return [];
  const above = [...foldersUpward(root)].slice(1).filter((folder) => isInside(dirname(git), folder))
    .reverse().flatMap(ignoreFileIn);
  // A template that the repository ignores as a whole was still asked for by name.
  return isIgnored(above, root, true) ? [] : above;
}

/** Tells what the .gitignore files of a project in memory leave out. */
export function ignoredBy(project: Layer): (path: string, folder: boolean) => boolean {
  const ignoreFiles = [...project].filter(([path]) => /(^|\/)\.gitignore$/.test(path))
    .sort(([a], [b]) => a.length - b.length)
    .map(([path, content]) => ({
      folder: join("/", dirname(path)),
      rules: ignore().add((content && textOf(content)) ?? ""),
    }));
  return (path, folder) => {
    const absolute = join("/", path);
    const above = ignoreFiles.filter((file) => isInside(file.folder, dirname(absolute)));
    return isIgnored(above, absolute, folder);
  };
}
