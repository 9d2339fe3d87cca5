import { childOf } from "./files.ts";
import type { Folders } from "./folders.ts";
import { ignoredUnder } from "./gitignore.ts";

const NOT_SOURCE = /^(?:\.(?!storybook\/).*|storybook-static\/|bower_components\/)$/;
/** Build output, when it stands beside a package.json. */
const BUILT = /^(?:dist|build|out|coverage|vendor)\/$/;

export interface WalkOptions {
  /**
   * Whether to leave out a file or folder, whose name then ends in "/", given all names beside it.
   * Left out: hidden files and build output. node_modules is never entered.
   */
  skips?: (name: string, siblings: string[]) => boolean;
  /** How many folders deep to look. */
  depth?: number;
  /** False to include what git ignores, as the files of a built package usually are. */
  gitignore?: boolean;
  /** Also list the folders that cannot be read, which may hold wanted files. */
  listsClosedFolders?: boolean;
}

function isHiddenOrBuilt(name: string, siblings: string[]): boolean {
  return NOT_SOURCE.test(name) || BUILT.test(name) && siblings.includes("package.json");
}

/** The files under `start` whose names are wanted, sorted. Links to folders are not followed. */
export function filesUnder(
  folders: Folders,
  start: string,
  wanted: (name: string) => boolean,
  { skips = isHiddenOrBuilt, depth = Infinity, gitignore = true, listsClosedFolders }: WalkOptions =
    {},
): string[] {
  const isIgnored = gitignore ? ignoredUnder(folders, start) : () => false;
  const found: string[] = [];
  const visit = (folder: string, level: number): void => {
    const names = folders.list(folder);
    if (listsClosedFolders && names.length === 0 && folders.isClosed(folder)) found.push(folder);
    for (const name of names) {
      const isFolder = name.endsWith("/");
      if (isFolder ? level >= depth || name === "node_modules/" : !wanted(name)) continue;
      const path = childOf(folder, name);
      if (skips(name, names) || isIgnored(path)) continue;
      if (isFolder) visit(path.slice(0, -1), level + 1);
      else found.push(path);
    }
  };
  visit(start, 0);
  return found;
}

/** For a package, whose built files count. Only hidden ones are left out. */
export const WHOLE_PACKAGE: WalkOptions = {
  gitignore: false,
  skips: (name) => name.startsWith("."),
};
