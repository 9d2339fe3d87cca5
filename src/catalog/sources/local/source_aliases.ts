import { posix } from "node:path";
import type { Locate } from "../../../frameworks/typescript/program.ts";
import { type Alias, packageAliases } from "../../../project/aliases.ts";
import { type Folders, foldersOnDisk } from "../../../project/folders.ts";
import { packageAround } from "../../../project/locate.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { FROM_ROOT, Resolver } from "../../../project/resolver.ts";
import { shadcnProjectIn } from "../../../project/shadcn.ts";
import type { ConfiguredAliases } from "../../../project/tsconfig.ts";
import { isInside, toPosix } from "../../../system/files/paths.ts";
import { packageNameOf } from "../../../system/text/names.ts";
import type { Context } from "../../source.ts";

/** How the source in one folder imports and is imported. Paths are absolute. */
export interface SourceAliases {
  /** The folder of the package that holds it. */
  owner: string;
  /** That package's name and the source of its main entry, if others import it by name. */
  name?: string;
  entry?: string;
  locate: Locate;
  /** What the project's tsconfig extends and is not there. */
  missingConfigs: string[];
  /** How the project's code imports a file of it. */
  specifierFor(file: string): string;
}

function noteConfigs({ files, read }: ConfiguredAliases, folders: Folders, context: Context): void {
  for (const file of files) context.touched.add(folders.absolute(file));
  for (const file of read) context.watched.add(folders.absolute(file));
}

/** Resolves the compiler's imports as `check` does, and notes the configs that decide them. */
function locatorOf(resolver: Resolver, folders: Folders, context: Context): Locate {
  const noted = new Set<ConfiguredAliases>();
  return (specifier, from) => {
    const importer = folders.pathTo(from);
    const file = resolver.resolve(specifier, importer) ??
      (specifier.startsWith(".") ? undefined : resolver.resolve(specifier, FROM_ROOT));
    const configs = resolver.aliasesAt(posix.dirname(importer));
    if (file && !noted.has(configs)) noteConfigs(configs, folders, context);
    if (file) noted.add(configs);
    return file && toPosix(folders.absolute(file));
  };
}

/** How a linked package's files find each other: by its own aliases, without the project's. */
export function linkedPackageLocator(folder: string, context: Context): Locate {
  const folders = foldersOnDisk(folder);
  const resolver = new Resolver(folders);
  noteConfigs(resolver.aliasesAt("."), folders, context);
  const locate = locatorOf(resolver, folders, context);
  // Its entry points are what its manifest says, so its own name is left to the compiler.
  const name = readPackageJson(folder)?.name;
  return (specifier, from) =>
    packageNameOf(specifier) === name ? undefined : locate(specifier, from);
}

export function sourceAliases(folder: string, context: Context): SourceAliases {
  const { root, touched } = context;
  const folders = foldersOnDisk(root);
  const owner = packageAround(folder) ?? root;
  const home = folders.pathTo(owner);
  const manifest = readPackageJson(owner) ?? {};
  const isLibrary = !isInside(owner, root) ||
    !!(manifest.exports ?? manifest.types ?? manifest.module);
  const name = isLibrary ? textOf(manifest.name) : undefined;
  const published = isLibrary ? packageAliases(folders, home) : [];
  const shadcn = shadcnProjectIn(root);
  const configured: Alias[] = shadcn?.folder
    ? [{ pattern: `${shadcn.alias}/*`, targets: [posix.join(folders.pathTo(shadcn.folder), "*")] }]
    : [];
  const resolver = new Resolver(folders, [...published, ...configured]);
  const places = [folders.pathTo(folder), "."];
  const inputs = [
    ...isLibrary ? [posix.join(home, "package.json")] : [],
    ...shadcn ? ["components.json"] : [],
  ];
  for (const file of inputs) touched.add(folders.absolute(file));
  for (const place of places) noteConfigs(resolver.aliasesAt(place), folders, context);
  const entry = published.find(({ pattern }) => pattern === name)?.targets[0];
  return {
    owner,
    name,
    entry: entry && toPosix(folders.absolute(entry)),
    locate: locatorOf(resolver, folders, context),
    missingConfigs: resolver.aliasesAt(".").missing,
    specifierFor: (file) => resolver.specifierFor(folders.pathTo(file), FROM_ROOT),
  };
}
