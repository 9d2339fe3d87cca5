import { dirname } from "node:path";
import { manifestAliases, wildcardIn } from "../../../project/aliases.ts";
import { packageAround } from "../../../project/locate.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { portablePath } from "../../../system/files/paths.ts";
import type { Context, Reading } from "../../source.ts";

/** A manifest of elements that lies in a package is imported as that package offers it, built or not. */
export function withElementImports(reading: Reading, path: string, { indexers }: Context): Reading {
  const reader = indexers.find(({ manifest }) => manifest?.kind === reading.record.kind)?.manifest;
  const owner = reader && packageAround(dirname(path));
  const { name: given, exports } = owner && readPackageJson(owner) || {};
  const name = textOf(given);
  if (!reader || !owner || !name) return reading;

  const offered = exports ? manifestAliases(exports, ".") : [];
  const subpathsTo = (file: string): string[] =>
    offered.flatMap(({ pattern, targets }) =>
      targets.flatMap((target) => wildcardIn(target, file) ?? [])
        .map((match) => pattern.replace("*", () => match))
    );
  const hasMain = !exports || offered.some(({ pattern }) => pattern === ".");
  function importOf(module = ""): string {
    const subpaths = reader!.importPaths(module, portablePath(owner!, dirname(path)) || ".")
      .flatMap(subpathsTo);
    // The paths of a manifest are often those of the source, which is not published.
    const subpath = subpaths.find((one) => !one.includes("/src/")) ?? (hasMain ? "." : subpaths[0]);
    return subpath ? name + subpath.slice(1) : `./${module.replace(/^\.?\//, "")}`;
  }
  return {
    ...reading,
    name: reading.name ?? name,
    entries: reading.entries?.map((entry) => ({ ...entry, import: importOf(entry.import) })),
  };
}
