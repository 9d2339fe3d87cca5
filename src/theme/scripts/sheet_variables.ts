import { isInstalled } from "../../project/packages.ts";
import { filesUnder } from "../../project/walk.ts";
import type { FoldedSources } from "../../syntax/folding/sources.ts";
import { SASS_OR_LESS } from "../css/stylesheet_file.ts";
import { linkSheets } from "../linked_sheets.ts";
import { SassVariables } from "../sass/sass_variables.ts";
import { variableSheets } from "../sass/variable_sheets.ts";

/** The variables that the stylesheet at `path` can have. Their files count as used. */
export function variablesFor(path: string, sources: FoldedSources): SassVariables {
  const { folders, resolver } = sources;
  // A bundler can put the package's shared variables before every stylesheet.
  const shared = isInstalled(path) ? [] : variableSheets(
    filesUnder(folders, folders.packageOf(path), (name) => SASS_OR_LESS.test(name)),
    folders,
  );
  const { sheets } = linkSheets([path, ...shared], {
    folders,
    resolver,
    settings: {},
    catalogTokens: [],
  }, true);
  for (const sheet of sheets.keys()) sources.used.add(sheet);
  return new SassVariables([...sheets.values()]);
}
