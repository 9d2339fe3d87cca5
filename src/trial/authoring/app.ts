import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { USUAL_MEMBERS, workspaceIn } from "../../project/workspaces.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";

export const ENTRIES = APP_LAYOUTS.flatMap(({ entryFiles }) => entryFiles);

/** A folder such as `(shop)` groups routes, and is no part of their addresses. */
const ROUTE_GROUP = /^\(.+\)$/;

function inRouteGroups(root: string, folder: string, name: string): string | undefined {
  const path = posix.join(folder, name);
  if (isFile(join(root, path))) return path;
  if (!isFolder(join(root, folder))) return undefined;
  return readdirSync(join(root, folder)).filter((group) => ROUTE_GROUP.test(group)).sort()
    .map((group) => inRouteGroups(root, posix.join(folder, group), name)).find(Boolean);
}

/** The file of the page that the app in `folder` opens on. */
export function entryIn(folder: string): string | undefined {
  return ENTRIES.map((path) => inRouteGroups(folder, posix.dirname(path), posix.basename(path)))
    .find(Boolean);
}

/** The members of a monorepo that have a page to build on; none if `root` is itself an app. */
export function appsIn(root: string): string[] {
  const workspace = entryIn(root)
    ? undefined
    : workspaceIn(foldersOnDisk(root), ".", USUAL_MEMBERS);
  return workspace?.members.map((member) => join(root, member)).filter(entryIn) ?? [];
}
