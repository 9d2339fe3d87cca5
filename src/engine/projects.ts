import { dirname, join } from "node:path";
import type { OpenProject } from "../model/open_project.ts";
import { DEFAULT_CATALOG, isConfigured, packageAround } from "../project/locate.ts";
import { remember, remembered } from "../system/collections/remember.ts";
import { isFile, isInside, portablePath } from "../system/files/paths.ts";
import type { ProjectLoader } from "./project_loader.ts";

/** A project, and those of the files in question that belong to it. */
export interface ProjectGroup {
  project: OpenProject;
  /** The folder that its code is checked from. */
  root: string;
  /** Absolute paths. */
  files: string[];
}

/** The catalog's root, unless the catalog is kept outside the project that `start` lies in. */
export function codeRoot({ catalog, path, root, settings }: OpenProject, start: string): string {
  const local = catalog.components.find(({ file }) => file)?.file;
  const belongs = local
    ? isFile(join(root, local))
    : path.endsWith(join(DEFAULT_CATALOG)) && isInside(root, start);
  if (belongs) return root;
  return settings.path ? settings.folder : packageAround(start) ?? start;
}

/**
 * Sorts files by the catalog and settings nearest to each, as a monorepo needs.
 * `uncatalogued` are those with no catalog above them, where others have one.
 */
export async function groupByProject(
  files: string[],
  cwd: string,
  loader: ProjectLoader,
): Promise<{ groups: ProjectGroup[]; uncatalogued: string[] }> {
  const starts = new Map<string, string>();
  const startOf = (folder: string): string =>
    remember(starts, folder, () => {
      if (folder === cwd || dirname(folder) === folder) return cwd;
      return isConfigured(folder) ? folder : startOf(dirname(folder));
    });
  const all = [...Map.groupBy(files, (file) => startOf(dirname(file)))];
  const catalogued = all.length < 2 ? all : all.filter(([start]) => loader.catalogPath(start));
  const groups: ProjectGroup[] = [];
  for (const [start, members] of catalogued.length > 0 ? catalogued : [[cwd, files] as const]) {
    const project = await loader.open(start);
    groups.push({ project, root: codeRoot(project, start), files: members });
  }
  const uncatalogued = all.filter((group) => !catalogued.includes(group))
    .flatMap(([, members]) => members);
  return { groups, uncatalogued };
}

/** Turns a path from `root` into one from `cwd`, as it is shown. */
export function pathsShownFrom(cwd: string, root: string): (path: string) => string {
  return remembered((path) => portablePath(cwd, join(root, path)));
}
