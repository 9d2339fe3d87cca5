import { posix } from "node:path";
import type { Token } from "../model/catalog.ts";
import { asObject, asStrings, type Folders } from "../project/folders.ts";
import { dependenciesOf } from "../project/packages.ts";
import { filesUnder } from "../project/walk.ts";
import { workspaceAround } from "../project/workspaces.ts";
import { remember } from "../system/collections/remember.ts";
import type { ClassMeaning } from "./tailwind/class_meaning.ts";
import { applyConfig, CONFIG_NAMES, readConfig } from "./tailwind/config.ts";
import { isTailwindConfig } from "./theme_names.ts";
import type { Version } from "./tailwind/defaults.ts";
import { PLUGINS } from "./tailwind/plugins.ts";
import { mergeTokens } from "./declared_tokens.ts";
import { shadcnThemeFile } from "./entry_sheets.ts";
import { type LinkedSheets, tokenSourcesOf } from "./linked_sheets.ts";
import type { ThemeSources } from "./theme_sources.ts";
import { Theme } from "./tailwind/theme.ts";

const MAX_THEMES = 32;

/** Shared by every project with the same theme, as the trials of one experiment are. */
const meaningsByTheme = new Map<string, Map<string, ClassMeaning>>();

export interface TailwindSetup {
  version: Version;
  config?: string;
}

const configIn = (folder: string, folders: Folders): string | undefined =>
  CONFIG_NAMES.map((name) => posix.join(folder, name)).find((path) => folders.has(path));

/** How a package's own files set Tailwind up, if they do. */
export function tailwindSetup(
  { statements }: LinkedSheets,
  home: string,
  { folders }: ThemeSources,
): TailwindSetup | undefined {
  const has = (pattern: RegExp): boolean =>
    statements.some(({ name, target }) => pattern.test(`${name} ${target}`));
  const named = statements.find(({ name }) => name === "config");
  const config = named && posix.join(posix.dirname(named.file), named.target);
  if (has(/^(?:import|reference) tailwindcss(?:$|\/theme|\/\w+\.css)|^theme /)) {
    return { version: 4, config };
  }
  const beside = shadcnThemeFile("config", home, folders) ??
    configIn(home, folders);
  if (beside || has(/^tailwind |^import tailwindcss\//)) {
    // In an Nx workspace, the libraries are built with the config of the app that has the stylesheet.
    const sheet = statements.find(({ name }) => name === "tailwind")?.file;
    const ofApp = sheet &&
      configIn(folders.nearest(posix.dirname(sheet), CONFIG_NAMES) ?? home, folders);
    return { version: 3, config: config ?? beside ?? ofApp };
  }
  // twrnc is handed its config by a script, so that may lie anywhere.
  if (usesTwrnc(home, folders)) {
    return {
      version: 3,
      config: filesUnder(folders, home, (name) => CONFIG_NAMES.includes(name))[0],
    };
  }
}

const usesTwrnc = (home: string, folders: Folders): boolean =>
  dependenciesOf(folders.manifest(home)).includes("twrnc");

function declaredVersion(home: string, { folders }: ThemeSources): Version | undefined {
  const { dependencies, devDependencies } = folders.manifest(home);
  const [range] = asStrings([
    asObject(dependencies).tailwindcss,
    asObject(devDependencies).tailwindcss,
  ]);
  return range === undefined ? undefined : /^\D*[23]\b/.test(range) ? 3 : 4;
}

/** Which Tailwind 3 is installed. With none, a range may mean the last. */
function releaseOfThree(home: string, sources: ThemeSources): number {
  const { folders } = sources;
  const folder = folders.installed("tailwindcss", home);
  const installed = folder ? parseFloat(String(folders.manifest(folder).version)) : NaN;
  // Version 4 can still load a config of version 3.
  return installed >= 4 || declaredVersion(home, sources) === 4 ? Infinity : installed || 3.4;
}

function applyStatement(statement: LinkedSheets["statements"][number], theme: Theme): void {
  const { name, params, block, target, file, unread } = statement;
  if (unread) {
    theme.doubt(
      /\.min\.css$|\/dist\/|^shadcn\//.test(target) ? "classes" : "theme",
      `${target} could not be read`,
    );
  } else if (name === "theme") {
    for (const { property, value } of block?.declarations ?? []) {
      theme.define(property, value, file);
    }
  } else if (name === "custom-variant" || name === "variant") theme.variants.add(target);
  else if (name === "utility" && target.endsWith("-*")) {
    theme.openPrefixes.push(target.slice(0, -1));
  } else if (
    name === "plugin" || (name === "import" && PLUGINS.some((plugin) => plugin.name.test(target)))
  ) {
    theme.addPlugin(target);
  } else if (name === "import") {
    theme.prefix = /\bprefix\((\w+)\)/.exec(params)?.[1] ?? theme.prefix;
    if (/^(?:https?:)?\/\/(?!fonts\.)/.test(target)) {
      theme.doubt("classes", `${target} was not read`);
    }
  }
}

/** The Tailwind configs of the workspace's packages that depend on the one in `home`, and so build its classes. */
function consumerConfigs(home: string, folders: Folders): string[] {
  const { name } = folders.manifest(home);
  const members = home !== "." && name
    ? workspaceAround(folders, home)?.packages.values()
    : undefined;
  return [...members ?? []].filter((member) =>
    dependenciesOf(folders.manifest(member)).includes(String(name))
  )
    .flatMap((member) => configIn(member, folders) ?? []);
}

/** Adds the keys and plugins of another package's config that `theme` lacks. */
function addMissing(config: string, theme: Theme, { folders }: ThemeSources): void {
  const other = new Theme(3);
  applyConfig(readConfig(config, folders).data, config, other);
  for (const [name, key] of other.keys) {
    if (!key.file || theme.keys.has(name)) continue;
    theme.keys.set(name, key);
    theme.classOnly.add(name);
  }
  theme.plugins.push(...other.plugins);
  theme.openPrefixes.push(...other.openPrefixes);
  if (other.doubts.theme) theme.doubt("theme", other.doubts.theme);
}

const lastBuilt = new WeakMap<Token[], { from: unknown[]; theme: Theme }>();

/** Reuses the last theme where the very same stylesheets set Tailwind 4 up, as in most trials of a run. */
export function themeOf(
  linked: LinkedSheets,
  main: string[],
  home: string,
  sources: ThemeSources,
): Theme {
  const setup = tailwindSetup(linked, home, sources);
  if (!setup || setup.config) return buildTheme(linked, main, home, sources);
  const from = [linked.statements.length, home, main.join(), ...linked.sheets.values()];
  const last = lastBuilt.get(sources.catalogTokens);
  if (last?.from.length === from.length && last.from.every((part, index) => part === from[index])) {
    return last.theme;
  }
  const theme = buildTheme(linked, main, home, sources);
  lastBuilt.set(sources.catalogTokens, { from, theme });
  return theme;
}

function buildTheme(
  linked: LinkedSheets,
  main: string[],
  home: string,
  sources: ThemeSources,
): Theme {
  const setup = tailwindSetup(linked, home, sources);
  const theme = new Theme(setup?.version ?? declaredVersion(home, sources));
  if (theme.tailwind === 3) theme.release = releaseOfThree(home, sources);
  if (usesTwrnc(home, sources.folders)) {
    theme.plugins.push(PLUGINS.find(({ name }) => name.test("twrnc"))!);
  }
  if (!setup && theme.tailwind) theme.doubt("theme", "no Tailwind stylesheet was found");
  for (const token of sources.catalogTokens) {
    const { within } = token;
    if (within ? !within.includes(home) : theme.tokens.has(token.name)) continue;
    theme.tokens.set(token.name, token);
    if (isTailwindConfig(token.source) || token.classes === "only") theme.classOnly.add(token.name);
    // Where no stylesheet sets Tailwind up, the catalog's tokens stand in for its theme.
    if (token.classes || !setup && token.name.startsWith("--")) {
      theme.define(token.name, token.value, token.source);
    }
  }
  for (const statement of linked.statements) applyStatement(statement, theme);
  if (setup?.config) {
    const { config } = setup;
    const { data } = readConfig(config, sources.folders, sources.ranConfigs?.get(config));
    applyConfig(data, config, theme);
    for (const [name, { file }] of theme.keys) if (file === config) theme.classOnly.add(name);
    for (const other of consumerConfigs(home, sources.folders)) addMissing(other, theme, sources);
  }
  for (const { error, path } of linked.sheets.values()) {
    if (error) theme.doubt("theme", `${path} does not parse`);
  }
  // Uniwind makes classes of the variables that its themes declare, outside `@theme` too.
  const isUniwind = linked.statements.some(({ target }) => target === "uniwind") ||
    [...linked.sheets.keys(), ...linked.libraries.keys()].some((path) =>
      path.includes("/uniwind/")
    );
  const confined = new Set(sources.catalogTokens.flatMap(({ within }) => within?.[0] ?? []));
  for (const [name, { light, dark, source }] of mergeTokens(tokenSourcesOf(linked, main))) {
    if (confined.has(source)) continue;
    if (isUniwind && !theme.keys.has(name)) theme.define(name, light ?? dark!, source);
    theme.classOnly.delete(name);
    if (!theme.tokens.has(name)) theme.tokens.set(name, { value: light ?? dark!, dark });
  }
  if (meaningsByTheme.size >= MAX_THEMES) meaningsByTheme.clear();
  theme.meanings = remember(meaningsByTheme, theme.signature(), () => new Map());
  return theme;
}
