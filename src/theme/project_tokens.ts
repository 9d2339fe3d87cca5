import { posix } from "node:path";
import type { Token } from "../model/catalog.ts";
import type { Folders } from "../project/folders.ts";
import type { TokenDeclaration } from "./css/sheet.ts";
import { mergeTokens, type TokenSource } from "./declared_tokens.ts";
import { describeTokens, invalidSheet } from "./describe_tokens.ts";
import { type EntrySheets, packageFolderOf } from "./entry_sheets.ts";
import { isInstalled, type LinkedSheets, linkSheets, tokenSourcesOf } from "./linked_sheets.ts";
import { Styling } from "./styling.ts";
import { applyConfig, isTailwindConfig, readConfig } from "./tailwind/config.ts";
import { Theme } from "./tailwind/theme.ts";
import type { ThemeSources } from "./theme_sources.ts";

export interface ProjectTokens {
  tokens: Token[];
  /** The stylesheets, configs and configs' imports that they were read from. */
  files: string[];
  /** Why the tokens of some stylesheets are left out. */
  problems: string[];
}

/** Stands for the value of a key that only running the config would tell. */
const COMPUTED = "(computed)";

function configTokens(data: unknown, path: string): TokenDeclaration[] {
  const theme = new Theme(3);
  applyConfig(data, path, theme);
  // A whole section that cannot be read leaves a key too, which names no token.
  const own = [...theme.keys].filter(([name, { file, value }]) =>
    file && (value || !theme.unreadSections.has(name))
  );
  return own.map(([name, { value, standsFor }]) => ({
    name,
    value: value.replace(/ ?\/ ?<alpha-value>/, "") || standsFor || COMPUTED,
    dark: false,
    isDefault: false,
  }));
}

/** Where a package's theme starts. A package within it keeps its own theme to itself. */
function startOf(home: string, sources: ThemeSources): EntrySheets & { configs: string[] } {
  const { entrySheets, setup } = new Styling(sources, home);
  const isOwn = (path: string): boolean => packageFolderOf(path, sources.folders) === home;
  return {
    ...entrySheets,
    entries: entrySheets.entries.filter(isOwn),
    configs: setup?.config ? [setup.config] : [],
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
    return problem.message;
  });
}

/** A path in node_modules differs between package managers, so the package's name stands for it. */
const sourceName = (path: string): string =>
  /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? path;

/**
 * The tokens that `check` sees in the packages in `homes`, and those of the stylesheets and
 * Tailwind configs in `named`. Throws if a stylesheet that is named, here or in settings, is invalid.
 */
export function readProjectTokens(
  homes: string[],
  named: string[],
  sources: ThemeSources,
): ProjectTokens {
  const { folders } = sources;
  const starts = [...new Set(homes)].map((home) => startOf(home, sources));
  const namedSheets = named.filter((path) => !isTailwindConfig(path));
  const main = [...starts.flatMap(({ main }) => main), ...namedSheets];
  // `Folders` takes a file that it cannot read for an absent one, where this throws.
  for (const path of named) folders.files.read(path);
  const linked = linkSheets([...main, ...starts.flatMap(({ entries }) => entries)], sources);
  const configured = starts.flatMap(({ main, isConfigured }) => isConfigured ? main : []);
  const required = [...configured.filter((path) => path.endsWith(".css")), ...namedSheets];
  const problems = syntaxProblems(linked, required, folders);

  const files = [...linked.sheets.keys()];
  const declared = linked.statements.filter(({ name }) => name === "config")
    .map(({ file, target }) => posix.join(posix.dirname(file), target));
  const paths = new Set([
    ...starts.flatMap(({ configs }) => configs),
    ...declared,
    ...named.filter(isTailwindConfig),
  ]);
  const configs = [...paths].map((path): TokenSource => {
    const config = readConfig(path, folders);
    files.push(...config.files);
    return { source: path, tokens: configTokens(config.data, path), rank: Infinity };
  });

  // A package's stylesheet is no file of the project's, unless it was named as the source.
  const isImported = (path: string): boolean => !named.some(isInstalled) && isInstalled(path);
  const all = [...tokenSourcesOf(linked, main), ...configs].map((one) =>
    isImported(one.source) ? { ...one, source: sourceName(one.source) } : one
  );
  return {
    tokens: describeTokens(mergeTokens(all)),
    files: files.filter((path) => !isImported(path) && folders.has(path)),
    problems,
  };
}
