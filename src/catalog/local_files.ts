import { filesOnDisk, type ProjectFiles } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { BARE_STORY, BARE_TEST } from "../project/side_files.ts";
import { filesUnder } from "../project/walk.ts";
import { isFile } from "../system/files/paths.ts";
import { compareText } from "../system/text/names.ts";

const SKIPPED_FOLDER = /^(?:\..*|dist|build|out|coverage|storybook-static|__\w+__)\/$/;
const READ = /\.(?:[cm]?[jt]sx?|vue|svelte|mdx?|css)$|tokens?\.json$/;
const TEST = /\.(?:test|spec|cy|figma)\.\w+$|\.stor(?:y|ies)\.(?:vue|svelte)$/;

export const isIndexedFile = (path: string): boolean => READ.test(path) && !TEST.test(path);

/** For a search through a whole project, which has no use for its builds. */
export const isHiddenOrOutput = (name: string): boolean => /^\.|^(?:dist|build)\/$/.test(name);

/** A folder's files come where its bare name sorts: `tab/a.tsx` before `tab-list.tsx`. */
const sortKey = (path: string): string => path.replaceAll("/", "\0");

/**
 * The files that indexing reads at `place`, in the project in `root`, in one order on every machine.
 * `watched` collects the places of the .gitignore files that decide it.
 */
export function filesIn(place: string, root: string, watched?: Set<string>): string[] {
  if (isFile(place)) return [place];
  const disk = filesOnDisk(root);
  const has: ProjectFiles["has"] = (path) => {
    if (path.endsWith(".gitignore")) watched?.add(folders.absolute(path));
    return disk.has(path);
  };
  const folders: Folders = new Folders({ ...disk, has }, { strict: true });
  const kept = walk(folders, place, true);
  // A generated folder that git ignores file by file was still asked for by name.
  return (kept.length > 0 ? kept : walk(folders, place, false))
    .map((path) => folders.absolute(path))
    .sort((a, b) => compareText(sortKey(a), sortKey(b)));
}

/** Whether `place` holds a file, even one that git ignores, that is not among `known` (from `root`). */
export function hasOtherFiles(place: string, root: string, known: string[]): boolean {
  if (isFile(place)) return true;
  const paths = new Set(known);
  const folders = new Folders(filesOnDisk(root), { strict: true });
  return walk(folders, place, false).some((path) => !paths.has(path));
}

function walk(folders: Folders, place: string, gitignore: boolean): string[] {
  const skips = (name: string): boolean => SKIPPED_FOLDER.test(name);
  return filesUnder(folders, folders.pathTo(place), isIndexedFile, { skips, gitignore }).filter((
    path,
  ) => !BARE_TEST.test(path));
}

export const isStoryFile = (path: string): boolean =>
  /\.stor(?:y|ies)\.[cm]?[jt]sx?$|\/stories\/[^/]+\.[jt]sx$/.test(path) || BARE_STORY.test(path);

export const isDocFile = (path: string): boolean => /\.mdx?$/.test(path) || isStoryFile(path);
