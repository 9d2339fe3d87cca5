import { posix } from "node:path";

/** The paths that a source's path stands for: itself, or as in a shell, both of `ui/{Tag,Chip.tsx}`. */
export function placesOf(path: string): string[] {
  const [, folder, list] = path.match(/^([^{}]*)\{([^{}]*,[^{}]*)\}$/) ?? [];
  return list ? list.split(",").map((name) => folder + name) : [path];
}

/** The nearest folder that holds all of several portable paths. */
export function folderAround(paths: string[]): string {
  let folder = posix.dirname(paths[0]);
  const holdsAll = (): boolean => paths.every((path) => path.startsWith(`${folder}/`));
  while (posix.dirname(folder) !== folder && !holdsAll()) folder = posix.dirname(folder);
  return folder;
}

/** One path that stands for all of `paths`. */
export function nameOfPlaces(paths: string[]): string {
  if (paths.length === 1) return paths[0];
  const folder = folderAround(paths);
  const prefix = folder === "." ? "" : `${folder}/`;
  return `${prefix}{${paths.map((path) => path.slice(prefix.length))}}`;
}
