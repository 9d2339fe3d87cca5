import { join } from "node:path";
import { readJson } from "../system/data/json.ts";
import { isFile } from "../system/files/paths.ts";
import { asObject, type Folders, foldersOnDisk, type Json } from "./folders.ts";

/** The fields of a package.json that dsx reads. Any of them may hold anything. */
export type PackageJson = Partial<
  Record<
    | "name"
    | "version"
    | "description"
    | "keywords"
    | "exports"
    | "main"
    | "module"
    | "types"
    | "typings"
    | "style"
    | "customElements"
    | "dependencies"
    | "devDependencies"
    | "peerDependencies"
    | "bin"
    | "private"
    | "scripts"
    | "workspaces",
    unknown
  >
>;

export const textOf = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function readPackageJson(folder: string): PackageJson | undefined {
  const path = join(folder, "package.json");
  const data = isFile(path) ? readJson(path) : undefined;
  return isRecord(data) ? data : undefined;
}

/** The folder of a package as the project in `root` would find it. */
export function findInstalled(name: string, root: string): string | undefined {
  const folders = foldersOnDisk(root);
  const home = folders.installed(name, ".");
  return home && folders.absolute(home);
}

const dependencyLists = (manifest: PackageJson | undefined): Record<string, unknown>[] =>
  [manifest?.dependencies, manifest?.peerDependencies, manifest?.devDependencies].filter(isRecord);

export function dependenciesOf(manifest: PackageJson | undefined): string[] {
  return [...new Set(dependencyLists(manifest).flatMap(Object.keys))];
}

/** An `exports` or `imports` field by subpath. One that holds only conditions or a path is that of ".". */
export function subpathsIn(table: unknown): Json {
  return Object.keys(asObject(table)).some((key) => /^[.#]/.test(key))
    ? asObject(table)
    : { ".": table };
}

/** Every path in one value of an export map, whatever its conditions. */
export function exportTargets(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(exportTargets) : [];
}

/** Whether a path, with its links followed, is source and not an installed copy. */
export const isLinked = (realPath: string): boolean => !/[\\/]node_modules[\\/]/.test(realPath);

/** Whether a portable path from the project's root lies in an installed package. */
export const isInstalled = (path: string): boolean => path.includes("node_modules/");

/** What the package.json files at and above `folder` depend on. */
export const dependenciesAround = (
  folders: Folders,
  folder: string,
): string[] => [
  ...new Set(folders.upward(folder).flatMap((above) => dependenciesOf(folders.manifest(above)))),
];

/** What a package needs where it is installed, which leaves out its development tools. */
export const runtimeDependenciesOf = ({ dependencies, peerDependencies }: PackageJson): string[] =>
  dependenciesOf({ dependencies, peerDependencies });

/** Whether a package.json at or above `folder` is the package's own, or depends on it. */
export function isDeclared(name: string, folder: string, folders: Folders): boolean {
  return folders.upward(folder).some((above) => {
    const manifest = folders.manifest(above);
    return manifest.name === name ||
      dependencyLists(manifest).some((list) => Object.hasOwn(list, name));
  });
}

export function installedVersion(name: string, root: string): string | undefined {
  const folder = findInstalled(name, root);
  return folder && textOf(readPackageJson(folder)?.version);
}

/** The innermost installed package that holds a path with forward slashes. */
export function packageHolding(path: string): { name: string; folder: string } | undefined {
  const [folder, name] = /^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path) ?? [];
  return folder ? { name, folder } : undefined;
}
