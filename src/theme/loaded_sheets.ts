import { posix } from "node:path";
import { isInstalled, packageHolding } from "../project/packages.ts";
import { CSS_MODULE } from "../syntax/modules.ts";
import { sheetOf } from "./css/sheet.ts";
import { SASS_OR_LESS, STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import { resolveSheet } from "./linked_sheets.ts";
import { isBuiltAsset, isNamedForTheme } from "./theme_names.ts";
import type { ThemeSources } from "./theme_sources.ts";

const IMPORT =
  /\b(?:import\s*\(?|require\(|from)\s*["']([^"'\n]*(?:css|sass|less|styles?|theme|tailwind[\w-]*)(?:\?\w+)?)["']/g;
const LINK = /<link\s[^>]*?\bhref=\{?["'`]([^"'`?#:$]+\.(?:s?css|sass|less))["'`?#]/gi;
/** A page in a folder of static files stands beside the app, with styles of its own. */
const SERVED_PAGE = /(?:^|\/)public\/.+\/[^/]+\.html?$/;
/** Angular's CLI, Nx, Nuxt and Quasar load the stylesheets that these list. */
export const BUILD_CONFIG =
  /(?:^|\/)(?:(?:angular|project)\.json|(?:nuxt|quasar)\.conf(?:ig)?\.[cm]?[jt]s)$/;
const LISTED = /["']([^"'\s*]+\.(?:s?css|sass|less))["']/g;
/** Quasar's CLI loads its Sass unasked, and these hold its colours. */
const OF_QUASAR = ["quasar/src/css/variables.sass", "quasar/src/css/core/colors.sass"];
/** A widget's stylesheet has a few custom properties of its own, and a theme has many. */
const MIN_THEME_TOKENS = 60;

function linkedFile(href: string, page: string, home: string, { folders }: ThemeSources) {
  const path = href.replace(/^%\w+%/, "");
  return [posix.dirname(page), home, `${home}/public`, `${home}/static`]
    .map((folder) => posix.join(folder, path)).find((file) => folders.has(file));
}

function listedSheets(config: string, text: string, home: string, sources: ThemeSources) {
  const specifiers = Array.from(
    text.matchAll(LISTED),
    ([, path]) => path.replace(/^~+\/|^@\/|^\.\//, ""),
  );
  const folders = [home, `${home}/app`, `${home}/src/css`, "."];
  return [...specifiers, .../quasar\.conf/.test(config) ? OF_QUASAR : []].map((specifier) =>
    folders.map((folder) => posix.join(folder, specifier)).find((path) =>
      sources.folders.has(path)
    ) ??
      resolveSheet(specifier, config, sources)
  );
}

function isTheme(path: string, { folders }: ThemeSources): boolean {
  if (!isInstalled(path) && isBuiltAsset(path)) return false;
  // A CSS module's classes are its own, but what it sets on the root is the page's.
  if (CSS_MODULE.test(path)) return /^:root\b/m.test(folders.read(path) ?? "");
  const name = path.replace(/.*node_modules\//, "");
  if (
    !isInstalled(path) || isNamedForTheme(name) || name.includes("props") || SASS_OR_LESS.test(name)
  ) return true;
  // What a package sets on a class of its own name holds only inside its widget.
  const ownClass = `class=${posix.basename(packageHolding(path)?.name ?? "")}`;
  const tokens = sheetOf(path, folders.read(path) ?? "").tokens
    .filter(({ chosenBy }) => chosenBy !== ownClass);
  return new Set(tokens.map(({ name }) => name)).size >= MIN_THEME_TOKENS;
}

/** The stylesheets that `texts`, a package's scripts and pages, load. Each maps to its first loader. */
export function loadedSheets(
  home: string,
  texts: Map<string, string>,
  sources: ThemeSources,
): Map<string, string> {
  const loaded = new Map<string, string>();
  for (const [path, text] of texts) {
    if (SERVED_PAGE.test(path)) continue;
    const files = [
      ...Array.from(text.matchAll(IMPORT), ([, specifier]) => {
        // A config imports Tailwind's types, and its stock theme is none of the project's tokens.
        if (/^tailwindcss(?:$|\/)/.test(specifier)) return undefined;
        const script = sources.resolver.resolve(specifier, path);
        return script ?? resolveSheet(specifier.replace(/\?.*/, ""), path, sources);
      }),
      ...Array.from(text.matchAll(LINK), ([, href]) => linkedFile(href, path, home, sources)),
      ...BUILD_CONFIG.test(path) ? listedSheets(path, text, home, sources) : [],
    ];
    for (const file of files) {
      if (file && STYLESHEET_FILE.test(file) && !loaded.has(file)) {
        loaded.set(file, path);
      }
    }
  }
  return new Map([...loaded].filter(([path]) => isTheme(path, sources)));
}
