import { posix } from "node:path";
import type { Folders } from "../project/folders.ts";
import { dependenciesOf } from "../project/packages.ts";
import { filesUnder } from "../project/walk.ts";
import { workspaceAround } from "../project/workspaces.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import { isBuiltAsset, isOfDocs } from "./theme_names.ts";

/** Code that is no part of what a team ships. */
const NOT_SHIPPED =
  /(?:^|\/)(?:examples?|fixtures?|templates?|tests?|e2e|cypress|__\w+__|\.storybook|stories)\/|\.(?:test|spec|cy|stor(?:y|ies)|d)\.[cm]?[jt]sx?$|\.min\.js$/;

/** A larger script is generated or bundled. */
export const MAX_SCRIPT = 500_000;

const UI_PACKAGE = /^(?:react|next|expo|preact|vue|svelte|lit|astro|@angular\/core)$/;

/** A package whose tokens the catalog holds. */
export interface ThemedPackage {
  home: string;
  /** Its own scripts, pages, stylesheets and JSON. */
  files: string[];
  /** Its custom properties hold in the whole project. */
  isMain: boolean;
  /** It and the packages that depend on it. Undefined where the whole project does. */
  users?: string[];
}

export const mayHoldTokens = (name: string): boolean =>
  SCRIPT_FILE.test(name) || STYLESHEET_FILE.test(name) ||
  /\.(?:html?|json[5c]?|tokens|vue|svelte)$/.test(name);

/** The packages in `homes`, the workspace packages that they depend on, and all others under the root. */
export function themedPackages(homes: string[], folders: Folders): ThemedPackage[] {
  const filesFrom = (top: string): string[] =>
    filesUnder(folders, top, mayHoldTokens)
      .filter((path) => !NOT_SHIPPED.test(posix.relative(top, path)) && !isBuiltAsset(path));
  const byHome = Map.groupBy(filesFrom("."), (path) => folders.packageOf(path));
  const members = workspaceAround(folders, ".")?.packages ?? new Map<string, string>();
  function withDependencies(homes: string[]): Set<string> {
    const reached = new Set(homes);
    for (const home of reached) {
      for (const name of dependenciesOf(folders.manifest(home))) {
        if (members.has(name)) reached.add(members.get(name)!);
      }
    }
    return reached;
  }
  const apps = [...byHome.keys()].filter((home) =>
    dependenciesOf(folders.manifest(home)).some((name) => UI_PACKAGE.test(name))
  );
  // The one app below the root, as in `frontend`, is the project.
  const main = apps.length === 1 ? [...homes, ...apps] : homes;
  const shared = withDependencies(main);
  const others = [...byHome.keys()].filter((home) => !shared.has(home));
  const reach = others.map((home) => withDependencies([home]));
  const hasProduct = [...byHome].some(([home, files]) =>
    files.some((path) => /x$|\.(?:vue|svelte|s?css)$/.test(path) && !isOfDocs(path, home))
  );
  return [...shared, ...others].map((home) => ({
    home,
    isMain: main.includes(home),
    files: (byHome.get(home) ?? filesFrom(home).filter((path) => folders.packageOf(path) === home))
      .filter((path) => !(hasProduct && isOfDocs(path, home))),
    users: shared.has(home) ? undefined : others.filter((_, i) => reach[i].has(home)),
  }));
}
