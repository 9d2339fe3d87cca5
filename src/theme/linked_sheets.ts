import { posix } from "node:path";
import type { Project } from "../check/project/project.ts";
import { PLUGINS } from "./tailwind/plugins.ts";
import { type Sheet, sheetOf, type Statement, STYLESHEET_FILE } from "./css/sheet.ts";

/** Entry stylesheets and all that they import. */
export interface LinkedSheets {
  sheets: Map<string, Sheet>;
  /** Those of packages that say nothing of the theme, left unparsed until a class is looked for. */
  libraries: Map<string, string>;
  /** At-rules in the order that they apply, with each import replaced by what it brings in. */
  statements: (Statement & { target: string; file: string; unread: boolean })[];
}

const IMPORTING = /^(?:import|reference|use|forward)$/;
const SHAPES_THEME =
  /@(?:theme|import|plugin|config|utility|custom-variant|variant|tailwind)\b|:root|:host/;
const NEEDS_NO_FILE = /^(?:tailwindcss(?:$|\/)|sass:|https?:|\/\/)/;

export function resolveSheet(
  specifier: string,
  importer: string,
  project: Project,
): string | undefined {
  const { folders, modules: { resolver } } = project;
  const folder = posix.dirname(importer);
  const firstOf = (places: string[]): string | undefined =>
    places.flatMap((place) => {
      const partial = posix.join(posix.dirname(place), `_${posix.basename(place)}`);
      return [place, `${place}.css`, `${place}.scss`, `${partial}.scss`, `${place}/_index.scss`];
    }).find((path) => STYLESHEET_FILE.test(path) && folders.has(path));
  return firstOf([posix.join(folder, specifier)]) ??
    firstOf(resolver.places(specifier, importer)) ??
    firstOf(resolver.inPackage(specifier.replace(/^~(?!\/)/, ""), folder) ?? []);
}

export function linkSheets(entries: string[], project: Project): LinkedSheets {
  const linked: LinkedSheets = { sheets: new Map(), libraries: new Map(), statements: [] };
  const link = (file: string): void => {
    const text = linked.sheets.has(file) ? undefined : project.folders.read(file);
    if (text === undefined) return;
    if (file.includes("node_modules/") && !SHAPES_THEME.test(text)) {
      return void linked.libraries.set(file, text);
    }
    const sheet = sheetOf(file, text);
    linked.sheets.set(file, sheet);
    for (const statement of sheet.statements) {
      const target = /^(?:url\()?\s*["']?([^"'\s)]+)/.exec(statement.params)?.[1] ?? "";
      const wanted = IMPORTING.test(statement.name) && !NEEDS_NO_FILE.test(target) &&
        !PLUGINS.some(({ name }) => name.test(target));
      const imported = wanted ? resolveSheet(target, file, project) : undefined;
      if (imported) link(imported);
      else linked.statements.push({ ...statement, target, file, unread: wanted });
    }
  };
  entries.forEach(link);
  return linked;
}
