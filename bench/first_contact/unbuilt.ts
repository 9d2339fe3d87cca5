// A fresh clone has no build, so the compiler is led from a package's names to their source.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";

const BUILT_TYPES = /^(?:\.\/)?(?:(?:dist|lib|build|types|esm|es|src)\/)+(.*)\.d\.m?ts$/;

/** The first declaration file that an entry of `exports` names, under any condition. */
const typesOf = (entry: unknown): string | undefined =>
  JSON.stringify(entry ?? "").match(/[^"]*\.d\.m?ts(?=")/)?.[0];

/** `paths` for each name whose declarations are missing, and whose source lies at their place in `src`. */
export function aliasesOfUnbuilt(root: string): Record<string, string[]> {
  const manifests = globSync("**/package.json", {
    cwd: root,
    absolute: true,
    ignore: ["**/{node_modules,dist,fixtures}/**"],
  });
  return Object.fromEntries(manifests.flatMap((path) => {
    const { name, exports, types, typings } = manifestAt(path);
    const entries = Object.entries({ ".": types ?? typings, ...exports?.["."] ? exports : {} });
    return entries.flatMap(([subpath, entry]) => {
      const built = typesOf(entry) ?? "";
      const stem = BUILT_TYPES.exec(built)?.[1];
      if (!name || !stem || existsSync(join(dirname(path), built))) return [];
      const source = [".ts", ".tsx"].map((ending) => join(dirname(path), "src", stem + ending))
        .find(existsSync);
      return source ? [[name + subpath.slice(1), [source]]] : [];
    });
  }));
}

export interface Manifest {
  name?: string;
  exports?: Record<string, unknown>;
  types?: string;
  typings?: string;
}

/** Empty where the file is missing or is a template. */
export function manifestAt(path: string): Manifest {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return {};
  }
}
