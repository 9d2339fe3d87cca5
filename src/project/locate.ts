import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../system/errors.ts";
import { findUpward, foldersUpward } from "../system/files/paths.ts";
import type { Settings } from "./settings.ts";

export const DEFAULT_CATALOG = ".dsx/catalog.json";

/** The flag, then DSX_CATALOG, then dsx.json, then the nearest .dsx/catalog.json upward. */
export function locateCatalog(
  flag: string | undefined,
  settings: Settings,
  start: string = process.cwd(),
): string | undefined {
  const chosen = flag ?? process.env.DSX_CATALOG;
  if (chosen) return resolve(chosen);
  const configured = settings.sections.catalog;
  if (configured === undefined) return findUpward(DEFAULT_CATALOG, start);
  if (typeof configured === "string") return resolve(settings.folder, configured);
  throw new UserError(`Cannot use ${settings.path}: "catalog" is not a path`, {
    hint: `Write it as: "catalog": "${DEFAULT_CATALOG}"`,
  });
}

/** The folder that the paths in a catalog are relative to. */
export function projectRootOf(catalogPath: string): string {
  const folder = dirname(resolve(catalogPath));
  return basename(folder) === ".dsx" ? dirname(folder) : folder;
}

/** The nearest folder at or above `start` that is a project, or else `start`. */
export function projectAround(start: string): string {
  for (const folder of foldersUpward(start)) {
    if (folder !== start && folder === homedir()) break;
    const marks = [DEFAULT_CATALOG, "dsx.json", "package.json"];
    if (marks.some((mark) => existsSync(join(folder, mark)))) return folder;
    if (existsSync(join(folder, ".git"))) break;
  }
  return start;
}
