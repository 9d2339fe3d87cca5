import { filesUnder } from "../../project/walk.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import type { FoldedSources } from "../../syntax/folding/sources.ts";
import { SASS_OR_LESS } from "../css/stylesheet_file.ts";
import { linkSheets } from "../linked_sheets.ts";
import { SassVariables } from "../sass/sass_variables.ts";
import { variableSheets } from "../sass/variable_sheets.ts";
import { COMPUTED } from "../token_kind.ts";

const EXPORT = /:export\s*\{((?:[^{}]|[#@]\{[^{}]*\})*)\}/g;
const MEMBER = /([\w-]+)\s*:\s*([^;]+)/g;

/** What a CSS module gives to scripts with `:export`, with its variables worked out. */
export function sheetExports(
  path: string,
  sources: FoldedSources,
): Record<string, string> | undefined {
  const { folders, resolver } = sources;
  const text = folders.read(path)?.replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, "") ?? "";
  const members = [...text.matchAll(EXPORT)].flatMap(([, block]) => [...block.matchAll(MEMBER)]);
  if (members.length === 0) return undefined;
  // A bundler can put the shared variables before every stylesheet.
  const shared = variableSheets(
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
  const variables = new SassVariables([...sheets.values()]);
  return Object.fromEntries(members.map(([, name, written]) => {
    const value = variables.valueIn(path, written.trim(), () => undefined);
    return [name, typeof value === "string" && !value.includes(COMPUTED) ? value : UNREADABLE];
  }));
}
