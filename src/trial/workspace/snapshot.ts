import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { ignoredBy } from "../../project/gitignore.ts";
import { LIMITS, MEGABYTE } from "../../system/limits.ts";
import { LOCKFILES } from "../dependencies/package_manager.ts";
import { difference, isProjectPath, type Layer, readContent, textOf } from "../files/layer.ts";
import { NEVER_COPIED } from "../files/template.ts";

const CHANGE_LIMITS = { files: 2_000, bytes: 32 * MEGABYTE };

export interface Snapshot {
  changes: Layer;
  /** What could not be recorded, each with the reason. */
  leftOut: string[];
}

/**
 * What differs in a workspace from the project that was `given`. The given .gitignore decides what
 * counts, so an agent cannot hide a file by ignoring it. `skipped` are paths that are not its work.
 */
export function changesIn(workspace: string, given: Layer, skipped: readonly string[]): Snapshot {
  const isIgnored = ignoredBy((path) => {
    const content = given.get(path);
    return content ? textOf(content) : undefined;
  });
  const givenFolders = new Set(
    [...given.keys()].flatMap((path) =>
      [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))
    ),
  );
  const found: Layer = new Map();
  const leftOut: string[] = [];
  const added = { files: 0, bytes: 0 };
  let folders = [""];

  const visit = (path: string, name: string): void => {
    const stats = lstatSync(join(workspace, path));
    const known = stats.isDirectory() ? givenFolders.has(path) : !!given.get(path);
    if (!known) {
      if (NEVER_COPIED.test(name) || LOCKFILES.has(name) || skipped.includes(path)) return;
      if (isIgnored(stats.isDirectory() ? `${path}/` : path)) return;
    }
    if (stats.isDirectory()) return void folders.push(`${path}/`);
    if (stats.isSymbolicLink()) throw new Error(`a link to ${readlinkSync(join(workspace, path))}`);
    if (!stats.isFile() || !isProjectPath(path)) throw new Error("not a plain file");
    if (stats.size > LIMITS.sourceBytes) {
      if (known) return void found.set(path, given.get(path)!);
      throw new Error(`over ${LIMITS.sourceBytes / MEGABYTE} MB`);
    }
    if (
      !known &&
      (++added.files > CHANGE_LIMITS.files || (added.bytes += stats.size) > CHANGE_LIMITS.bytes)
    ) {
      throw new Error("over the limit for one trial");
    }
    found.set(path, readContent(join(workspace, path)));
  };
  const attempt = (path: string, action: () => void): void => {
    try {
      action();
    } catch (error) {
      leftOut.push(`${path || "."} (${(error as Error).message})`);
    }
  };
  // Level by level, so that a deep dump cannot crowd the page itself out of the limit.
  while (folders.length > 0) {
    const level = folders;
    folders = [];
    for (const folder of level) {
      attempt(folder, () => {
        for (const name of readdirSync(join(workspace, folder)).sort()) {
          attempt(folder + name, () => visit(folder + name, name));
        }
      });
    }
  }
  return { changes: difference(given, found), leftOut };
}
