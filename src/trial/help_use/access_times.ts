// An agent that leaves no transcript still leaves a file's access time when it reads it.
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TrialFolders } from "../isolation/trial_folders.ts";

/** Linux by default updates an access time only if it is older than the file's last change. */
const LONG_AGO = new Date("2001-01-01");

/** A file that nobody reads. While it looks unread, the other access times can be trusted. */
const controlIn = ({ root }: TrialFolders): string => join(root, "unread");

function markUnread(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) utimesSync(path, LONG_AGO, stats.mtime);
}

const wasRead = (path: string): boolean =>
  (statSync(path, { throwIfNoEntry: false })?.atimeMs ?? 0) > LONG_AGO.getTime();

/** Starts to watch files of the workspace, where the file system keeps access times. */
export function watchReads(folders: TrialFolders, paths: string[]): void {
  if (paths.length === 0) return;
  const control = controlIn(folders);
  writeFileSync(control, "-");
  markUnread(control);
  readFileSync(control);
  if (!wasRead(control)) return rmSync(control);
  [control, ...paths.map((path) => join(folders.workspace, path))].forEach(markUnread);
}

/** How many of the watched `paths` were read. Null where that cannot be told. */
export function filesRead(folders: TrialFolders, paths: string[]): number | null {
  const control = statSync(controlIn(folders), { throwIfNoEntry: false });
  if (control?.atimeMs !== LONG_AGO.getTime()) return null;
  return paths.filter((path) => wasRead(join(folders.workspace, path))).length;
}
