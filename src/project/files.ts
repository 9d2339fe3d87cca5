import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { remember } from "../system/collections/remember.ts";
import { codeOf, fileError } from "../system/errors.ts";
import { LIMITS } from "../system/limits.ts";
import { isBehindClosedFolder, isFile } from "../system/files/paths.ts";
import { readTextIfPresent } from "../system/files/read.ts";

/** A project's text files by their portable path from `root`, whether on disk or recorded. */
export interface ProjectFiles {
  root: string;
  has(path: string): boolean;
  read(path: string): string | undefined;
  /** The names directly in `folder`, where "." is the root. A folder's name ends in "/". */
  list(folder: string): string[];
  /**
   * Where `Folders` keeps its look-ups. States of a project may share one if they have the same
   * paths and differ only in the text of source files, which no look-up depends on.
   */
  lookups?: LookupTables;
  /**
   * For a recorded project, which has no node_modules: what its styling reads there, by path.
   * Nothing else sees these, as a package would seem to lack its other files.
   */
  installedStyles?: ReadonlyMap<string, string | null>;
}

export type LookupTables = Map<string, Map<string, unknown>>;

/** Joins without normalising, which is too slow to do for every file. */
export const childOf = (folder: string, name: string): string =>
  folder === "." ? name : `${folder}/${name}`;

function entriesOnDisk(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (/^(?:ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG)$/.test(codeOf(error) ?? "")) return [];
    throw fileError("read", folder, error);
  }
}

function listOnDisk(folder: string): string[] {
  return entriesOnDisk(folder).flatMap((entry) => {
    if (entry.isDirectory()) return `${entry.name}/`;
    // A link to a folder could lead out of the project, or round in a loop.
    if (entry.isFile()) return entry.name;
    const path = join(folder, entry.name);
    return isFile(path) || isBehindClosedFolder(path) ? entry.name : [];
  });
}

export function filesOnDisk(root: string): ProjectFiles {
  return {
    root,
    has: (path) => isFile(join(root, path)),
    read: (path) => readTextIfPresent(join(root, path), LIMITS.sourceBytes),
    list: (folder) => listOnDisk(join(root, folder)),
  };
}

/** What `ProjectFiles.list` gives for a project that holds just `paths`. */
export function namesIn(folder: string, paths: Iterable<string>): string[] {
  const prefix = folder === "." ? "" : `${folder}/`;
  const inside = [...paths].filter((path) => path.startsWith(prefix));
  return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))];
}

/** For each folder, the names in it that lead to one of `paths`. */
function namesByFolder(paths: string[]): Map<string, Set<string>> {
  const folders = new Map<string, Set<string>>();
  for (const path of paths) {
    let folder = ".";
    for (const name of path.split(/(?<=\/)/)) {
      remember(folders, folder, () => new Set()).add(name);
      folder = childOf(folder, name.slice(0, -1));
    }
  }
  return folders;
}

/** `base` as it would be after `changes`, where null is a deleted file. Their paths must stay as they are. */
export function withChanges(
  base: ProjectFiles,
  changes: ReadonlyMap<string, string | null>,
): ProjectFiles {
  let written: Map<string, Set<string>> | undefined;
  return {
    root: base.root,
    installedStyles: base.installedStyles,
    has: (path) => changes.has(path) ? changes.get(path) !== null : base.has(path),
    read: (path) => changes.has(path) ? changes.get(path) ?? undefined : base.read(path),
    list(folder) {
      if (changes.size === 0) return base.list(folder);
      written ??= namesByFolder([...changes.keys()].filter((path) => changes.get(path) !== null));
      // From the root, the way out of it is no name.
      const added = [...written.get(folder) ?? []].filter((name) => name !== "../");
      return [...new Set([...base.list(folder), ...added])]
        .filter((name) => changes.get(childOf(folder, name)) !== null);
    },
  };
}
