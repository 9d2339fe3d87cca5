import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { UserError } from "../system/errors.ts";
import { findUpward, foldersUpward, followLinks, isInside } from "../system/files/paths.ts";
import { type Settings, SETTINGS_FILE } from "./settings.ts";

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

const holds = (folder: string, name: string): boolean => existsSync(join(folder, name));

/** Whether a folder has a catalog or a dsx.json of its own. */
export const isConfigured = (folder: string): boolean =>
  holds(folder, DEFAULT_CATALOG) || holds(folder, SETTINGS_FILE);

const isPackage = (folder: string): boolean => holds(folder, "package.json");

/** The nearest folder at or above `start` that has a catalog or a dsx.json. */
export const configuredAround = (start: string): string | undefined =>
  foldersUpward(start).find(isConfigured);

/** The nearest folder at or above `start` that has a package.json. */
export const packageAround = (start: string): string | undefined =>
  foldersUpward(start).find(isPackage);

/** The top folder of the git repository that holds `start`. */
export const repositoryAround = (start: string): string | undefined =>
  foldersUpward(start).find((folder) => holds(folder, ".git"));

/**
 * The nearest folder at or above `start` that is a project, or else `start`. A stray package.json
 * in the home folder, or above the repository, does not make one.
 */
export function projectAround(start: string): string {
  const project = foldersUpward(start).find((folder) => isConfigured(folder) || isPackage(folder));
  if (!project) return start;
  const repository = repositoryAround(start);
  const home = homedir();
  const leavesRepository = repository && !isInside(repository, project);
  const reachesHome = start !== home && isInside(home, start) && isInside(project, home);
  return leavesRepository || reachesHome ? start : project;
}

/**
 * Tells whether a path, with its links followed, stays in `folder` or in the repository around it.
 * A project that came from someone else may link to any file of this machine.
 */
export function staysInProject(folder: string): (path: string) => boolean {
  const bounds = [folder, repositoryAround(folder) ?? folder].map((path) =>
    followLinks(resolve(path))
  );
  return (path) => bounds.some((bound) => isInside(bound, followLinks(path)));
}
