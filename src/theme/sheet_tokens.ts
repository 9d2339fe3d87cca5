import { posix } from "node:path";
import { asObject, type Folders } from "../project/folders.ts";
import { isInstalled, packageHolding } from "../project/packages.ts";
import { Imported } from "../syntax/plain_data.ts";
import { withoutAlphaValue } from "./css/css_value.ts";
import { type Sheet, sheetOf, type TokenDeclaration } from "./css/sheet.ts";
import { sheetImportsIn } from "./css/sheet_imports.ts";
import { moduleName } from "./css/stylesheet_file.ts";
import { mergeTokens, type TokenSource } from "./declared_tokens.ts";
import { describeTokens, invalidSheet } from "./describe_tokens.ts";
import type { EntrySheets } from "./entry_sheets.ts";
import { type LinkedSheets, linkSheets, resolveSheet, tokenSourcesOf } from "./linked_sheets.ts";
import { BUILD_CONFIG } from "./loaded_sheets.ts";
import { materialThemes } from "./sass/material_theme.ts";
import { SassVariables } from "./sass/sass_variables.ts";
import { borrowedVariables, sharesVariables, variableSheets } from "./sass/variable_sheets.ts";
import { readPackagedPreset } from "./scripts/packaged_preset.ts";
import { pluginOptions, pluginRules } from "./scripts/plugin_themes.ts";
import { ThemeReader } from "./scripts/theme_reader.ts";
import { Styling } from "./styling.ts";
import { applyConfig, readConfig, UNO_CONFIG_NAMES } from "./tailwind/config.ts";
import { Theme } from "./tailwind/theme.ts";
import type { ReadTokens, ThemeSources } from "./theme_sources.ts";
import { isTailwindConfig, isTokenPackage } from "./theme_names.ts";
import { installedPalette } from "./tailwind/installed_palette.ts";
import { fillThemeCalls } from "./tailwind/theme_calls.ts";
import { listed } from "../system/text/plain_text.ts";
import { COMPUTED } from "./token_kind.ts";

export interface SheetRequest {
  /** The packages whose themes are wanted. */
  homes: string[];
  /** Stylesheets and Tailwind configs that must be valid. */
  named: string[];
  /** The stylesheets that the packages' code loads, each with a file that does. */
  loaded: Map<string, string>;
  /** The packages' Sass and Less. */
  sass: string[];
  /** The variables that a bundler's config sets, which hold over those of stylesheets. */
  overrides?: Sheet[];
}

const MANY_WRITTEN = 10;
const SCALE_MODULE = /^(?:tokens|colou?rs|palette|spacing|typography|radius|shadows|breakpoints)$/;

function configTokens(data: unknown, path: string): TokenDeclaration[] {
  const theme = new Theme(3);
  applyConfig(data, path, theme);
  // A whole section that cannot be read leaves a key too, which names no token.
  const own = [...theme.keys].filter(([name, { file, value }]) =>
    file && (value || !theme.unreadSections.has(name))
  );
  return own.map(([name, { value, standsFor }]) => ({
    name,
    value: withoutAlphaValue(value) || standsFor || COMPUTED,
    dark: false,
    isDefault: false,
  }));
}

/** The tokens of the installed presets that the config at `path` names. */
function presetTokens(config: unknown, path: string, folders: Folders): TokenSource[] {
  // UnoCSS's presets hold rules, and defaults such as Tailwind's own.
  if (UNO_CONFIG_NAMES.includes(posix.basename(path))) return [];
  return [asObject(config).presets].flat().filter((one) => one instanceof Imported)
    .flatMap(({ specifier }): TokenSource[] => {
      const { configs, variables } = readPackagedPreset(specifier, path, folders);
      const tokens = configs.flatMap((one) => configTokens(one, specifier));
      return [
        { source: specifier, tokens: variables, rank: Infinity },
        { source: specifier, tokens, rank: Infinity, classes: "only" },
      ];
    });
}

/** Where a package's theme starts. A package within it keeps its own theme to itself. */
function startOf(home: string, sources: ThemeSources): EntrySheets & { configs: string[] } {
  const { entrySheets, setup } = new Styling(sources, home);
  const isOwn = (path: string): boolean => sources.folders.packageOf(path) === home;
  return {
    ...entrySheets,
    entries: entrySheets.entries.filter(isOwn),
    configs: [setup?.config, ...UNO_CONFIG_NAMES.map((name) => posix.join(home, name))]
      .filter((path): path is string => !!path && sources.folders.has(path)),
  };
}

/** Why each sheet that does not parse is left out. Throws for the CSS that `required` brings in. */
function syntaxProblems(linked: LinkedSheets, required: string[], folders: Folders): string[] {
  return tokenSourcesOf(linked, required).flatMap(({ source, rank }) => {
    const { error } = linked.sheets.get(source)!;
    if (!error) return [];
    const problem = invalidSheet(source, folders.read(source)!, error);
    const isOwnCss = source.endsWith(".css") && !isInstalled(source);
    if (required.includes(source) || rank === 0 && isOwnCss) throw problem;
    // Nobody can mend a package's mixins, and they hold no token.
    const mayHoldTokens = !isInstalled(source) || /^\s*--[\w-]+\s*:/m.test(folders.read(source)!);
    return mayHoldTokens ? problem.message : [];
  });
}

/** A path in node_modules differs between package managers, so the package's name stands for it. */
const sourceName = (path: string): string => packageHolding(path)?.name ?? path;

/** The stylesheets of packages that the project's own import, where those take variables from elsewhere. */
function libraryImports(paths: string[], sources: ThemeSources): string[] {
  const { folders } = sources;
  return paths.filter((path) => borrowedVariables([path], folders).size > 0).flatMap((path) =>
    sheetImportsIn(folders.read(path)!).map(({ target }) =>
      resolveSheet(target, path, sources) ?? ""
    )
  ).filter(isInstalled);
}

/** The CSS that a package ships beside the Less which the project imports. It has the names that Less works out. */
function shippedCompiled({ imports }: LinkedSheets, folders: Folders): TokenSource[] {
  return [...imports].flatMap(([path, imported]) => isInstalled(path) ? [] : imported)
    .filter((path) => isInstalled(path) && path.endsWith(".less")).flatMap((path) => {
      const source = path.replace(/less$/, "css");
      const text = folders.read(source);
      return text && /^\s*--[\w-]+:/m.test(text)
        ? { source, tokens: sheetOf(source, text).tokens, rank: Infinity }
        : [];
    });
}

/**
 * Whether all of a sheet's variables are tokens. Most of a library's belong to one of its components, so
 * only a scale counts of which the app's own sheets have `written` a variable, or a sheet of which they write many.
 */
function offersVariables(sheet: Sheet, { imports }: LinkedSheets, written: Set<string>): boolean {
  if (isInstalled(sheet.path)) {
    const used = sheet.variables.filter(({ name }) => written.has(name)).length;
    const isOfMaps = used === 0 && sheet.variables.every(({ value }) => value.startsWith("("));
    return isTokenPackage(sourceName(sheet.path)) && !isOfMaps ||
      SCALE_MODULE.test(moduleName(sheet.path)) && used > 0 ||
      used >= Math.max(MANY_WRITTEN, sheet.variables.length / MANY_WRITTEN);
  }
  return sharesVariables(sheet, written) || imports.get(sheet.path)!.some(isInstalled);
}

/**
 * The tokens of stylesheets and Tailwind configs. Throws if a stylesheet that is named, here or in
 * settings, is invalid.
 */
export function readSheetTokens(
  { homes, named, loaded, sass, overrides = [] }: SheetRequest,
  sources: ThemeSources,
): ReadTokens {
  const { folders } = sources;
  const reader = new ThemeReader(folders);
  const starts = [...new Set(homes)].map((home) => startOf(home, sources));
  const namedSheets = named.filter((path) => !isTailwindConfig(path));
  const main = [...starts.flatMap(({ main }) => main), ...namedSheets];
  // `Folders` takes a file that it cannot read for an absent one, where this throws.
  for (const path of named) folders.files.read(path);
  const entries = [...main, ...starts.flatMap(({ entries }) => entries)];
  // The app's own stylesheets override those of packages, and the earlier entry holds.
  const added = [...loaded.keys()].sort((a, b) => Number(isInstalled(a)) - Number(isInstalled(b)));
  const linked = linkSheets(
    [...entries, ...added, ...variableSheets(sass, folders), ...libraryImports(sass, sources)],
    sources,
    true,
  );
  const sheets = [...linked.sheets.values()]
    .sort((a, b) => Number(isInstalled(a.path)) - Number(isInstalled(b.path)));
  const variables = new SassVariables([...overrides, ...sheets]);
  const written = borrowedVariables(sass, folders);
  const offering = sheets.filter((sheet) =>
    named.includes(sheet.path) || offersVariables(sheet, linked, written)
  ).map(({ path }) => path);
  const configured = starts.flatMap(({ main, isConfigured }) => isConfigured ? main : []);
  const required = [...configured.filter((path) => path.endsWith(".css")), ...namedSheets];
  const problems = syntaxProblems(linked, required, folders);

  const holdsTokens = (path: string): boolean => {
    const { tokens, variables, statements } = linked.sheets.get(path)!;
    return tokens.length > 0 || offering.includes(path) && variables.length > 0 ||
      statements.some(({ name }) => /^(?:import|use|forward)$/.test(name));
  };
  // Most stylesheets that a script loads style one component, and an edit to them changes no token.
  const extra = added.filter((path) => linked.sheets.has(path) && !entries.includes(path));
  const idle = new Set(extra.filter((path) => !holdsTokens(path)));
  const loaders = extra.filter((path) =>
    BUILD_CONFIG.test(loaded.get(path)!) ||
    !isInstalled(path) && linked.sheets.get(path)!.tokens.length > 0
  );
  const files = [
    ...[...linked.sheets.keys()].filter((path) => !idle.has(path)),
    ...overrides.map(({ path }) => path),
    ...loaders.map((path) => loaded.get(path)!),
  ];
  const declared = linked.statements.filter(({ name }) => name === "config")
    .map(({ file, target }) => posix.join(posix.dirname(file), target));
  const paths = new Set([
    ...starts.flatMap(({ configs }) => configs),
    ...declared,
    ...named.filter(isTailwindConfig),
  ]);
  const configs = [...paths].flatMap((path): TokenSource[] => {
    const config = readConfig(path, folders);
    files.push(...config.files);
    const presets = presetTokens(config.data, path, folders);
    for (const [source, parts] of Map.groupBy(presets, ({ source }) => source)) {
      if (parts.some(({ tokens }) => tokens.length > 0)) continue;
      problems.push(`The Tailwind preset ${source} cannot be read without running it`);
    }
    const own = { source: path, tokens: configTokens(config.data, path), rank: Infinity };
    const scripts = new Set([
      path,
      ...config.files.filter((file) => /preset[^/]*$/i.test(file) && !isInstalled(file)),
    ]);
    return [...presets, own, ...[...scripts].flatMap((file) => pluginOptions(file, reader))];
  });
  const plugins = [
    ...new Set(linked.statements.filter(({ name }) => name === "plugin").map(({ file }) => file)),
  ]
    .flatMap((path) => pluginRules(path, reader));
  files.push(...plugins.map(({ source }) => source));

  // A package's stylesheet is no file of the project's, unless it was named as the source.
  const isImported = (path: string): boolean => !named.some(isInstalled) && isInstalled(path);
  const compiled = tokenSourcesOf(linked, main).map((one) =>
    one.source.endsWith(".css")
      ? one
      : { ...one, tokens: variables.compiled(one.tokens, one.source) }
  );
  const merged = mergeTokens([
    ...compiled,
    ...materialThemes(sheets, folders, variables),
    ...shippedCompiled(linked, folders),
    ...configs,
    ...plugins,
  ]);
  const { filled, unknown } = fillThemeCalls(merged, installedPalette(homes[0] ?? ".", folders));
  const tokens = [
    ...variables.tokens(({ file, name }) =>
      offering.includes(file) || isInstalled(file) && written.has(name) ||
      overrides.some(({ path }) => path === file)
    ),
    ...describeTokens(filled),
  ];
  return {
    tokens: tokens.map((one) =>
      isImported(one.source) ? { ...one, source: sourceName(one.source) } : one
    ),
    files: files.filter((path) => !isImported(path) && folders.has(path)),
    warnings: [
      ...problems.map((problem) => `${problem}, so its tokens are left out`),
      ...unknown.length > 0
        ? [`The value of ${listed(unknown, 4)} is not known: it takes a theme() that was not read`]
        : [],
    ],
  };
}
