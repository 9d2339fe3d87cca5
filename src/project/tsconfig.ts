import { posix } from "node:path";
import { packageNameOf } from "../system/text/names.ts";
import { type Alias, expandAliases, manifestAliases } from "./aliases.ts";
import { asObject, asStrings, type Folders, type Json } from "./folders.ts";

/** The configs that speak for a folder. Of two that give the same alias, the earlier wins. */
export const CONFIG_FILES = [
  "tsconfig.json",
  "jsconfig.json",
  "tsconfig.app.json",
  "tsconfig.base.json",
];

const CONFIG_DIR = "${configDir}";

export interface ConfiguredAliases {
  aliases: Alias[];
  /** The configs that decide them. */
  files: string[];
  /** Every config that was read, also a shared one that sets no alias now. */
  read: string[];
  /** What those configs extend and is not there, which may hold more aliases. */
  missing: string[];
  /** Folders that relative imports see as one. */
  rootDirs: string[];
}

/** A config's options, with those that it inherits. Paths are from the project's root. */
interface Options {
  baseUrl?: string;
  /** Without a baseUrl, targets start at the folder of the config that has the table. */
  paths?: { folder: string; table: Json };
  include?: string[];
  rootDirs?: string[];
  moduleResolution?: string;
  /** The configs that set those two. */
  baseUrlFile?: string;
  pathsFile?: string;
}

const noAliases = (): ConfiguredAliases => ({
  aliases: [],
  files: [],
  read: [],
  missing: [],
  rootDirs: [],
});

function add(
  found: ConfiguredAliases,
  { aliases, files, missing, rootDirs }: ConfiguredAliases,
): void {
  found.aliases.push(...aliases);
  found.files.push(...files);
  found.missing.push(...missing);
  found.rootDirs.push(...rootDirs);
}

/** The file that `extends: base` names in a config in `folder`. */
function extendedFile(folders: Folders, base: string, folder: string): string | undefined {
  const name = packageNameOf(base);
  const home = name && (folders.linked(name, folder) ?? folders.installed(name, folder));
  const places: string[] = [];
  if (!name) places.push(folders.pathTo(base, folder));
  else if (home) {
    const { exports, tsconfig } = folders.manifest(home);
    const subpath = base.slice(name.length);
    const exported = expandAliases(manifestAliases(exports, home), `.${subpath}`);
    const main = subpath ? [] : asStrings(tsconfig).map((path) => posix.join(home, path));
    places.push(...exported.filter((path) => path.endsWith(".json")), ...main, home + subpath);
  } else {
    places.push(...folders.upward(folder).map((above) => posix.join(above, "node_modules", base)));
  }
  return places.flatMap((place) => [place, `${place}.json`, posix.join(place, "tsconfig.json")])
    .find((candidate) => folders.has(candidate));
}

/** Reads one config as TypeScript does: an option replaces an inherited one, and null clears it. */
function readConfig(folders: Folders, entry: string): ConfiguredAliases & Options {
  const read: string[] = [];
  const ofPackages = new Set<string | undefined>();
  const missing: string[] = [];
  const locate = (path: string, folder: string): string =>
    path.startsWith(CONFIG_DIR)
      ? folders.pathTo(`./${path.slice(CONFIG_DIR.length)}`, posix.dirname(entry))
      : folders.pathTo(path.replaceAll("\\", "/"), folder);

  const known = new Map<string, Options>();
  function optionsOf(path: string, isShared: boolean): Options {
    // Known at once, so that configs that extend each other come to an end.
    if (known.has(path)) return known.get(path)!;
    const options: Options = {};
    known.set(path, options);
    const config = folders.json(path);
    if (!config) return options;
    read.push(path);
    if (isShared) ofPackages.add(path);
    const folder = posix.dirname(path);
    for (const base of asStrings(config.extends)) {
      const file = extendedFile(folders, base, folder);
      if (file) Object.assign(options, optionsOf(file, isShared || !!packageNameOf(base)));
      else missing.push(base);
    }
    const { baseUrl, paths, rootDirs, moduleResolution } = asObject(config.compilerOptions);
    if (moduleResolution !== undefined) options.moduleResolution = String(moduleResolution);
    if (baseUrl !== undefined) {
      options.baseUrl = typeof baseUrl === "string" ? locate(baseUrl, folder) : undefined;
      options.baseUrlFile = path;
    }
    if (paths !== undefined) {
      options.paths = { folder, table: asObject(paths) };
      options.pathsFile = path;
    }
    if (rootDirs !== undefined) {
      options.rootDirs = asStrings(rootDirs).map((path) => locate(path, folder));
    }
    if (config.include) {
      options.include = asStrings(config.include).map((pattern) => locate(pattern, folder));
    }
    return options;
  }

  const { baseUrl, paths, include, rootDirs = [], baseUrlFile, pathsFile, moduleResolution } =
    optionsOf(
      entry,
      false,
    );
  const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({
    pattern,
    targets: asStrings(targets).map((target) => locate(target, baseUrl ?? paths!.folder)),
  }));
  if (baseUrl) aliases.push({ pattern: "*", targets: [posix.join(baseUrl, "*")] });
  const packageDecides = ofPackages.has(baseUrlFile) || ofPackages.has(pathsFile);
  const files = read.filter((path) => packageDecides || !ofPackages.has(path));
  return { aliases, files, read, missing, rootDirs, include, moduleResolution };
}

/** Whether the compiler of the package in `folder` looks for a subpath among files, and not in `exports`. */
export const ignoresExports = (folders: Folders, folder: string): boolean =>
  /^node(?:10)?$/i.test(
    readConfig(folders, posix.join(folder, "tsconfig.json")).moduleResolution ?? "",
  );

function referencesOf(folders: Folders, config: string): string[] {
  return Object.values(asObject(folders.json(config)?.references))
    .flatMap((reference) => asStrings(asObject(reference).path))
    .map((path) => folders.pathTo(path, posix.dirname(config)))
    .map((path) => path.endsWith(".json") ? path : posix.join(path, "tsconfig.json"));
}

/** A jsconfig beside a tsconfig, or a config that only refers to others, among the configs `named`. */
function compilesNothing(folders: Folders, path: string, named: string[]): boolean {
  if (posix.basename(path) === "jsconfig.json") return named[0].endsWith("tsconfig.json");
  const { files, include } = folders.json(path) ?? {};
  const references = referencesOf(folders, path);
  return Array.isArray(files) && files.length === 0 && !include && references.length > 0 &&
    references.every((other) =>
      posix.dirname(other) === posix.dirname(path) &&
      !readConfig(folders, other).read.includes(path)
    );
}

/** What the configs in `folder` say, with those that they extend and refer to. */
function aliasesIn(folders: Folders, folder: string): ConfiguredAliases {
  const found = noAliases();
  const named = CONFIG_FILES.map((name) => posix.join(folder, name))
    .filter((path) => folders.has(path));
  const configs = new Set(named);
  for (const path of configs) {
    // A base that was extended has had its say, and its `paths` may have been replaced.
    if (found.files.includes(path)) continue;
    const config = readConfig(folders, path);
    const { aliases, include = [] } = config;
    found.read.push(...config.read);
    if (aliases.length > 0 && compilesNothing(folders, path, named)) {
      config.aliases = aliases.map((alias) => ({ ...alias, isUntyped: true }));
    }
    const home = posix.dirname(path);
    // A reference to a project in another folder says nothing of the code here, unless it includes it.
    const reachesOut = include.some((pattern) => posix.relative(home, pattern).startsWith(".."));
    if (home !== folder && !reachesOut) continue;
    for (const reference of referencesOf(folders, path)) configs.add(reference);
    if (aliases.length + config.rootDirs.length > 0 || named.includes(path)) add(found, config);
  }
  return found;
}

/**
 * The nearest tsconfig aliases for code in `folder`. The search ends at a package that has a config,
 * and at the package that holds the project's root.
 */
export function tsconfigAliases(folders: Folders, folder: string): ConfiguredAliases {
  const found = noAliases();
  let inPackage = true;
  for (const above of folders.upward(folder)) {
    const here = aliasesIn(folders, above);
    const { aliases, files } = here;
    found.read.push(...here.read);
    if (inPackage || aliases.length > 0) add(found, here);
    const isPackage = folders.has(posix.join(above, "package.json"));
    const isProjectsOwn = !folder.startsWith("..") && (above === "." || above.startsWith(".."));
    if (aliases.length > 0 || isPackage && (files.length > 0 || isProjectsOwn)) break;
    if (isPackage) inPackage = false;
  }
  return found;
}
