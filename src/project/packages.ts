import { join } from "node:path";
import { readJson } from "../system/data/json.ts";
import { foldersUpward, isFile } from "../system/files/paths.ts";

/** The fields of a package.json that indexing reads. Any of them may hold anything. */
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
  for (const folder of foldersUpward(root)) {
    const candidate = join(folder, "node_modules", name);
    if (isFile(join(candidate, "package.json"))) return candidate;
  }
}

export function dependenciesOf(manifest: PackageJson | undefined): string[] {
  const lists = [manifest?.dependencies, manifest?.peerDependencies, manifest?.devDependencies];
  return [...new Set(lists.filter(isRecord).flatMap(Object.keys))];
}

/** Every path in one value of an export map, whatever its conditions. */
export function exportTargets(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(exportTargets) : [];
}

/** Whether a real path is a project's own, as that of a workspace package is. */
export const isLinked = (realPath: string): boolean => !/[\\/]node_modules[\\/]/.test(realPath);
