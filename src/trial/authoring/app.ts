import { join } from "node:path";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { USUAL_MEMBERS, workspaceIn } from "../../project/workspaces.ts";
import { isFile } from "../../system/files/paths.ts";

export const ENTRIES = APP_LAYOUTS.flatMap(({ entryFiles }) => entryFiles);

export function entryIn(folder: string): string | undefined {
  return ENTRIES.find((path) => isFile(join(folder, path)));
}

/** The members of a monorepo that have a page to build on; none if `root` is itself an app. */
export function appsIn(root: string): string[] {
  const workspace = entryIn(root)
    ? undefined
    : workspaceIn(foldersOnDisk(root), ".", USUAL_MEMBERS);
  return workspace?.members.map((member) => join(root, member)).filter(entryIn) ?? [];
}
