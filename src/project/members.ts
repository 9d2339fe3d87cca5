import { posix } from "node:path";
import { remember } from "../system/collections/remember.ts";
import { childOf } from "./files.ts";
import type { Folders } from "./folders.ts";
import { filesUnder } from "./walk.ts";

// `check` resolves imports with this, so it goes by the folders and loads no parser of YAML or globs.

export const PNPM_WORKSPACE = "pnpm-workspace.yaml";

const MAX_DEPTH = 4;
const HOLDS_NO_MEMBER = /^(?:\..*|src|dist|build|public|(?:__)?(?:fixtures|tests?)(?:__)?)\/$/;

const isWorkspace = (folders: Folders, folder: string): boolean =>
  [PNPM_WORKSPACE, "lerna.json", "rush.json"].some((name) => folders.has(childOf(folder, name))) ||
  !!folders.manifest(folder).workspaces;

function packagesUnder(folders: Folders, top: string): Map<unknown, string> {
  const manifests = filesUnder(folders, top, (name) => name === "package.json", {
    depth: MAX_DEPTH,
    gitignore: false,
    skips: (name) => HOLDS_NO_MEMBER.test(name),
  }).filter((path) => posix.dirname(path) !== top);
  // Of namesakes, the one nearest the top is set last.
  return new Map(
    manifests.sort((a, b) => b.split("/").length - a.split("/").length)
      .map((path) => [folders.json(path)?.name, folders.pathTo(posix.dirname(path))]),
  );
}

/** The folder of the package `name` in the monorepo around `folder`. */
export function memberNamed(folders: Folders, name: string, folder: string): string | undefined {
  const top = folders.upward(folder).find((above) => isWorkspace(folders, above));
  if (!top) return undefined;
  const known = folders.table<Map<unknown, string>>("members");
  return remember(known, top, () => packagesUnder(folders, top)).get(name);
}
