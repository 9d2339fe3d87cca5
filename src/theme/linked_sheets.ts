import { posix } from "node:path";
import { isInstalled } from "../project/packages.ts";
import { PLUGINS } from "./tailwind/plugins.ts";
import { type Sheet, sheetOf, type Statement } from "./css/sheet.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import type { TokenSource } from "./declared_tokens.ts";
import type { ThemeSources } from "./theme_sources.ts";

/** Entry stylesheets and all that they import. */
export interface LinkedSheets {
  sheets: Map<string, Sheet>;
  /** For each of `sheets`, the files that it imports. */
  imports: Map<string, string[]>;
  /** Those of packages that say nothing of the theme, left unparsed until a class is looked for. */
  libraries: Map<string, string>;
  /** At-rules in the order that they apply, with each import replaced by what it brings in. */
  statements: (Statement & { target: string; file: string; unread: boolean })[];
  /** What the app's page sets on its root, in the form of a token's `chosenBy`. */
  chosen: Set<string>;
}

const PAGES = ["index.html", "src/index.html", "src/app.html"];
const IMPORTING = /^(?:import|reference|use|forward)$/;
const SHAPES_THEME =
  /@(?:theme|import|plugin|config|utility|custom-variant|variant|tailwind)\b|:root|:host/;
const NEEDS_NO_FILE = /^(?:tailwindcss(?:$|\/)|sass:|https?:|\/\/)/;

export function resolveSheet(
  specifier: string,
  importer: string,
  { folders, resolver }: ThemeSources,
): string | undefined {
  const folder = posix.dirname(importer);
  const ownExtension = /\.(?:sass|less)$/.exec(importer)?.[0] ?? ".scss";
  const firstOf = (places: string[]): string | undefined =>
    places.flatMap((place) => {
      const partial = posix.join(posix.dirname(place), `_${posix.basename(place)}`);
      const stems = [place, partial, `${place}/_index`, `${place}/index`];
      return [place, partial, `${place}.css`, ...stems.map((stem) => stem + ownExtension)];
    }).find((path) => STYLESHEET_FILE.test(path) && folders.has(path));
  const bare = specifier.replace(/^~(?!\/)|^pkg:|^node_modules\//, "");
  return firstOf([posix.join(folder, specifier)]) ??
    firstOf(resolver.places(specifier, importer)) ??
    firstOf(resolver.inPackage(bare, folder) ?? []);
}

function rootAttributes(home: string, { folders }: ThemeSources): Set<string> {
  const tags = PAGES.flatMap((page) =>
    folders.read(posix.join(home, page))?.match(/<(?:html|body)\s[^>]*/g) ?? []
  );
  return new Set(
    [...tags.join().matchAll(/([\w-]+)=["']([^"']*)/g)]
      .flatMap(([, name, values]) => values.split(/\s+/).map((value) => `${name}=${value}`)),
  );
}

/** `whole` also follows the Sass and Less of packages, which only their variables need. */
export function linkSheets(entries: string[], sources: ThemeSources, whole = false): LinkedSheets {
  const linked: LinkedSheets = {
    sheets: new Map(),
    imports: new Map(),
    libraries: new Map(),
    statements: [],
    chosen: new Set(),
  };
  const link = (file: string, entry: string): void => {
    const text = linked.sheets.has(file) ? undefined : sources.folders.read(file);
    if (text === undefined) return;
    const isNeeded = whole && !file.endsWith(".css") || SHAPES_THEME.test(text);
    if (isInstalled(file) && !isInstalled(entry) && !isNeeded) {
      return void linked.libraries.set(file, text);
    }
    const sheet = sheetOf(file, text);
    const imports: string[] = [];
    linked.sheets.set(file, sheet);
    linked.imports.set(file, imports);
    for (const statement of sheet.statements) {
      const target = /^(?:url\(|\([\w, ]+\))?\s*["']?([^"'\s)]+)/.exec(statement.params)?.[1] ?? "";
      const wanted = IMPORTING.test(statement.name) && !NEEDS_NO_FILE.test(target) &&
        !PLUGINS.some(({ name }) => name.test(target));
      const imported = wanted ? resolveSheet(target, file, sources) : undefined;
      if (imported) {
        imports.push(imported);
        link(imported, entry);
      } else linked.statements.push({ ...statement, target, file, unread: wanted });
    }
  };
  for (const entry of entries) link(entry, entry);
  if (
    [...linked.sheets.values()].some(({ tokens }) =>
      tokens.some((one) => one.chosenBy && !one.isDefault)
    )
  ) {
    linked.chosen = rootAttributes(sources.folders.packageOf(entries[0]), sources);
  }
  return linked;
}

/**
 * The sheets' tokens in the order of the cascade: a sheet after those that it imports. The `main`
 * entries apply together. Any other entry may be another theme, so it only adds what is missing.
 */
export function tokenSourcesOf(
  { sheets, imports, chosen }: LinkedSheets,
  main: string[] = [],
): TokenSource[] {
  const ordered: TokenSource[] = [];
  const seen = new Set<string>();
  const add = (path: string, rank: number): void => {
    if (seen.has(path) || !sheets.has(path)) return;
    seen.add(path);
    for (const imported of imports.get(path)!) add(imported, rank);
    // The theme that the page chooses is the one that people see.
    const tokens = sheets.get(path)!.tokens.map((one) =>
      chosen.has(one.chosenBy!) ? { ...one, isDefault: true } : one
    );
    ordered.push({ source: path, tokens, rank });
  };
  for (const path of main) add(path, 0);
  const imported = new Set([...imports.values()].flat());
  const outermostFirst = [...sheets.keys()].sort((a, b) =>
    Number(imported.has(a)) - Number(imported.has(b))
  );
  outermostFirst.forEach((path, index) => add(path, index + 1));
  return ordered;
}
