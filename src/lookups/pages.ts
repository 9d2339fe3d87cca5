import { isIndexedFile } from "../catalog/local_files.ts";
import type { ProjectFiles } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { UserError } from "../system/errors.ts";

const MOST_READ = 3000;

/** A file that cannot be read is empty, since a lookup does without it. */
export function textIn(files: ProjectFiles, path: string): string {
  try {
    return files.read(path) ?? "";
  } catch (error) {
    if (error instanceof UserError) return "";
    throw error;
  }
}

/** The text of the project's files that may render something, by path. Tests are left out. */
export function pagesIn(
  files: ProjectFiles,
  { most = MOST_READ, isAngular = false } = {},
): Map<string, string> {
  const isPage = (name: string): boolean =>
    /\.(?:vue|svelte|html|component\.ts)$/.test(name) ||
    // An Angular component's file may have any name.
    (isAngular ? /\.ts$/ : /\.(?:[jt]sx|js)$/).test(name) && isIndexedFile(name);
  const paths = filesUnder(new Folders(files), ".", isPage).slice(0, most);
  return new Map(paths.map((path) => [path, textIn(files, path)]));
}
