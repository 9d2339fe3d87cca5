import { posix } from "node:path";
import type { Folders } from "../project/folders.ts";
import { dependenciesOf } from "../project/packages.ts";
import { filesUnder } from "../project/walk.ts";
import { workspaceAround } from "../project/workspaces.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { groupBy } from "../system/collections/group_by.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import { packageFolderOf } from "./entry_sheets.ts";

/** Code that is no part of what a team ships. */
const NOT_SHIPPED =
  /(?:^|\/)(?:examples?|fixtures?|templates?|tests?|e2e|cypress|__\w+__|\.storybook|stories)\/|\.(?:test|spec|cy|stor(?:y|ies)|d)\.[cm]?[jt]sx?$|\.min\.js$/;

/** A package whose tokens the catalog holds. */
export interface ThemedPackage {
  home: string;
  /** Its own scripts, pages, stylesheets and JSON. */
  files: string[];
  /** It and the packages that depend on it. Undefined where the whole project does. */
  users?: string[];
}

const mayHoldTokens = (name: string): boolean =>
  SCRIPT_FILE.test(name) || STYLESHEET_FILE.test(name) || /\.(?:html?|json5?|tokens)$/.test(name);

/** The packages in `main`, the workspace packages that they depend on, and all others under the root. */
export function themedPackages(main: string[], folders: Folders): ThemedPackage[] {
  const filesFrom = (top: string): string[] =>
    filesUnder(folders, top, mayHoldTokens)
      .filter((path) => !NOT_SHIPPED.test(posix.relative(top, path)));
  const byHome = groupBy(filesFrom("."), (path) => packageFolderOf(path, folders));
  const members = workspaceAround(folders, ".")?.packages ?? new Map<string, string>();
  function withDependencies(homes: string[]): Set<string> {
    const reached = new Set(homes);
    for (const home of reached) {
      for (const name of dependenciesOf(folders.json(posix.join(home, "package.json")))) {
        if (members.has(name)) reached.add(members.get(name)!);
      }
    }
    return reached;
  }
  const shared = withDependencies(main);
  const others = [...byHome.keys()].filter((home) => !shared.has(home));
  const reach = others.map((home) => withDependencies([home]));
  return [...shared, ...others].map((home) => ({
    home,
    files: byHome.get(home) ??
      filesFrom(home).filter((path) => packageFolderOf(path, folders) === home),
    users: shared.has(home) ? undefined : others.filter((_, i) => reach[i].has(home)),
  }));
}
