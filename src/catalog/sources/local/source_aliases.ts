import { posix } from "node:path";
import { type Alias, packageAliases } from "../../../project/aliases.ts";
import { foldersOnDisk } from "../../../project/folders.ts";
import { packageAround } from "../../../project/locate.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { FROM_ROOT, Resolver } from "../../../project/resolver.ts";
import { shadcnProjectIn } from "../../../project/shadcn.ts";
import { isInside, toPosix } from "../../../system/files/paths.ts";
import type { Context } from "../../source.ts";

/** How the source in one folder imports and is imported. Paths are absolute. */
export interface SourceAliases {
  /** The folder of the package that holds it. */
  owner: string;
  /** That package's name and the source of its main entry, if others import it by name. */
  name?: string;
  entry?: string;
  /** The `paths` to compile it with. */
  paths: Record<string, string[]>;
  /** What the project's tsconfig extends and is not there. */
  missingConfigs: string[];
  /** How the project's code imports a file of it. */
  specifierFor(file: string): string;
}

/** The `paths` to compile a linked package with: its own, without the project's. */
export function linkedPackagePaths(folder: string, { touched }: Context): Record<string, string[]> {
  const folders = foldersOnDisk(folder);
  const resolver = new Resolver(folders);
  for (const file of resolver.aliasesAt(".").files) touched.add(folders.absolute(file));
  return resolver.compilerPaths(".");
}

export function sourceAliases(folder: string, { root, touched }: Context): SourceAliases {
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
    ...places.flatMap((place) => resolver.aliasesAt(place).files),
  ];
  for (const file of inputs) touched.add(folders.absolute(file));
  const entry = published.find(({ pattern }) => pattern === name)?.targets[0];
  return {
    owner,
    name,
    entry: entry && toPosix(folders.absolute(entry)),
    paths: resolver.compilerPaths(...places),
    missingConfigs: resolver.aliasesAt(".").missing,
    specifierFor: (file) => resolver.specifierFor(folders.pathTo(file), FROM_ROOT),
  };
}
