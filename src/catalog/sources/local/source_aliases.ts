import { posix, resolve } from "node:path";
import type { Locate } from "../../../frameworks/typescript/program.ts";
import type { ImportStyle } from "../../../model/catalog.ts";
import { type Alias, packageAliases } from "../../../project/aliases.ts";
import { type Folders, foldersOnDisk } from "../../../project/folders.ts";
import { packageAround } from "../../../project/locate.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { moduleOf, Resolver } from "../../../project/resolver.ts";
import { shadcnProjectIn } from "../../../project/shadcn.ts";
import type { ConfiguredAliases } from "../../../project/tsconfig.ts";
import { isInside, toPosix } from "../../../system/files/paths.ts";
import { packageNameOf } from "../../../system/text/names.ts";
import type { Context, Usage } from "../../source.ts";

/** How the source in one folder imports and is imported. Paths are absolute. */
export interface SourceAliases {
  /** The folder of the package that holds it. */
  owner: string;
  /** That package's name and the source of its main entry, if others import it by name. */
  name?: string;
  entry?: string;
  /** Its manifest says what may be imported, and no code reaches past that. */
  isClosed: boolean;
  locate: Locate;
  /** What the project's tsconfig extends and is not there. */
  missingConfigs: string[];
  /** The name that the package's manifest gives a file. */
  publicName(file: string): string | undefined;
  /** How the project's code imports a file of it. */
  specifierFor(file: string): string;
}

function noteConfigs({ files, read }: ConfiguredAliases, folders: Folders, context: Context): void {
  for (const file of files) context.touched.add(folders.absolute(file));
  for (const file of read) context.watched.add(folders.absolute(file));
}

/** Resolves the compiler's imports as `check` does, and notes the configs that decide them. */
function locatorOf(resolver: Resolver, folders: Folders, app: string, context: Context): Locate {
  const noted = new Set<ConfiguredAliases>();
  return (specifier, from) => {
    const importer = folders.pathTo(from);
    const file = resolver.resolve(specifier, importer) ??
      (specifier.startsWith(".") ? undefined : resolver.resolve(specifier, manifestIn(app)));
    const configs = resolver.aliasesAt(posix.dirname(importer));
    if (file && !noted.has(configs)) noteConfigs(configs, folders, context);
    if (file) noted.add(configs);
    return file && toPosix(folders.absolute(file));
  };
}

const manifestIn = (folder: string): string => posix.join(folder, "package.json");

/** How a linked package's files find each other: by its own aliases, without the project's. */
export function linkedPackageLocator(folder: string, context: Context): Locate {
  const folders = foldersOnDisk(folder);
  const resolver = new Resolver(folders);
  noteConfigs(resolver.aliasesAt("."), folders, context);
  const locate = locatorOf(resolver, folders, ".", context);
  // Its entry points are what its manifest says, so its own name is left to the compiler.
  const name = readPackageJson(folder)?.name;
  return (specifier, from) =>
    packageNameOf(specifier) === name ? undefined : locate(specifier, from);
}

/** A file's import in the style of the project's other imports. It may lead nowhere. */
function inStyle(file: string, { folder, prefix, extension }: ImportStyle): string | undefined {
  if (folder === undefined || prefix === undefined) return undefined;
  const written = extension === "js" ? file.replace(/\.([cm]?)[jt]sx?$/, ".$1js") : file;
  const rest = posix.relative(folder, extension ? written : moduleOf(file));
  return rest.startsWith("..") ? undefined : [prefix, rest].filter(Boolean).join("/");
}

/** `places` are the source's files and folders, and `folder` holds them all. */
export function sourceAliases(
  folder: string,
  places: string[],
  usage: Usage,
  context: Context,
): SourceAliases {
  const { root, touched } = context;
  const { usedIn: app = ".", imports = {} } = usage;
  const folders = foldersOnDisk(root);
  const owner = packageAround(folder) ?? root;
  const home = folders.pathTo(owner);
  const manifest = readPackageJson(owner) ?? {};
  const isForeign = !isInside(owner, resolve(root, app));
  const hasEntries = !!(manifest.exports ?? manifest.types ?? manifest.module ??
    (isForeign || manifest.peerDependencies ? manifest.main : undefined));
  const name = isForeign || hasEntries ? textOf(manifest.name) : undefined;
  const published = name ? packageAliases(folders, home) : [];
  const byPath: Alias[] = name && isForeign && !manifest.exports
    ? [{ pattern: `${name}/*`, targets: [posix.join(home, "*")] }]
    : [];
  const shadcn = shadcnProjectIn(resolve(root, app));
  // A plain path, as `src/components`, tells shadcn where to write, and may be no import at all.
  const configured: Alias[] = shadcn?.folder && /^\W/.test(shadcn.alias)
    ? [{ pattern: `${shadcn.alias}/*`, targets: [posix.join(folders.pathTo(shadcn.folder), "*")] }]
    : [];
  const resolver = new Resolver(folders, [...published, ...configured]);
  const inputs = [
    ...name ? [manifestIn(home)] : [],
    ...shadcn ? [posix.join(app, "components.json")] : [],
  ];
  for (const file of inputs) touched.add(folders.absolute(file));
  for (const place of [folders.pathTo(folder), app]) {
    noteConfigs(resolver.aliasesAt(place), folders, context);
  }
  const main = published.find(({ pattern }) => pattern === name)?.targets[0];
  const entry = main && toPosix(folders.absolute(main));
  // Files picked from the package that renders them are an app's, whatever that also publishes.
  const isPicked = places.length > 1 && !isForeign &&
    !places.some((place) => entry && isInside(place, entry));
  const isClosed = hasEntries && !imports.anyFile && !isPicked &&
    (!entry || isInside(folder, entry));
  const spell = (file: string, aliases: Alias[]): string | undefined =>
    aliases.flatMap((alias) => resolver.spellings(folders.pathTo(file), alias))
      .sort((a, b) => a.length - b.length)[0];
  return {
    owner,
    name,
    entry,
    isClosed,
    locate: locatorOf(resolver, folders, app, context),
    missingConfigs: resolver.aliasesAt(app).missing,
    publicName: (file) => spell(file, published),
    specifierFor(file) {
      const path = folders.pathTo(file);
      const styled = isClosed && !isForeign ? undefined : inStyle(path, imports);
      if (styled && resolver.resolve(styled, manifestIn(app)) === path) return styled;
      const named = spell(file, published);
      if (named && (isClosed || isForeign)) return named;
      const aliased = (isPicked ? new Resolver(folders, configured) : resolver).specifierFor(
        path,
        manifestIn(app),
      );
      if (!aliased.startsWith(".")) return aliased;
      return spell(file, byPath) ?? resolver.route(moduleOf(path), manifestIn("."));
    },
  };
}
