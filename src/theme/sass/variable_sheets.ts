import type { Folders } from "../../project/folders.ts";
import { CSS_MODULE } from "../../syntax/modules.ts";
import { type Sheet, sheetOf } from "../css/sheet.ts";
import { moduleName } from "../css/stylesheet_file.ts";
import { isNamedForTheme } from "../theme_names.ts";

const FEWEST_BORROWED = 3;
const SHARED_NAME = /settings|config|constants|spacing|typography|breakpoints/i;

/** Whether a stylesheet's variables are meant for others, and are no constants of one component. */
const isForOthers = ({ path, blocks }: Sheet): boolean =>
  (isNamedForTheme(moduleName(path)) || SHARED_NAME.test(moduleName(path))) &&
    !/^[A-Z]\w+[A-Z]/.test(moduleName(path)) ||
  /(?:^|\/)(?:tokens|variables)\//.test(path) ||
  blocks.every(({ selector }) => /^(?:$|@|:root)/.test(selector));

/** The variables that the stylesheets at `paths` read and do not declare. */
export const borrowedVariables = (paths: string[], folders: Folders): Set<string> =>
  new Set(paths.flatMap((path) => {
    const names = folders.read(path)?.match(/[$@][\w-]+(?:\s*:)?/g) ?? [];
    const own = new Set(names.flatMap((name) => /^(\S+)\s*:$/.exec(name)?.[1] ?? []));
    return names.filter((name) => !name.endsWith(":") && !own.has(name));
  }));

/** Whether a stylesheet's variables are tokens, by what it is or by how many of them are `borrowed`. */
export const sharesVariables = (sheet: Sheet, borrowed: Set<string>): boolean =>
  isForOthers(sheet) ||
  sheet.variables.filter(({ name }) => borrowed.has(name)).length >= FEWEST_BORROWED;

/** Those of a package's Sass and Less files that share variables, or set those of a library. */
export function variableSheets(paths: string[], folders: Folders): string[] {
  const borrowed = borrowedVariables(paths, folders);
  return paths.filter((path) => {
    const text = folders.read(path) ?? "";
    return /[$@][\w-]+\s*:/.test(text) && !CSS_MODULE.test(path) &&
      sharesVariables(sheetOf(path, text), borrowed);
  });
}
