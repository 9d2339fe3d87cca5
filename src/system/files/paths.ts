import { accessSync, constants, existsSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { isDenied, UserError } from "../errors.ts";

export function toPosix(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** `path` as stored formats and findings give it: relative, with forward slashes. */
export function portablePath(from: string, path: string): string {
  return toPosix(relative(from, path)) || ".";
}

function statOrNothing(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => statOrNothing(path)?.isFile() ?? false;
export const isFolder = (path: string): boolean => statOrNothing(path)?.isDirectory() ?? false;

/** Whether it cannot even be told if `path` exists. */
export function isBehindClosedFolder(path: string): boolean {
  try {
    statSync(path);
    return false;
  } catch (error) {
    return isDenied(error);
  }
}

/** Whether a file is there that must not be written. Its mode is heeded even by root. */
export function isReadOnly(path: string): boolean {
  const stats = statOrNothing(path);
  if (!stats) return false;
  try {
    accessSync(path, constants.W_OK);
    return (Number(stats.mode) & 0o200) === 0;
  } catch {
    return true;
  }
}

/** `start` and every folder above it, nearest first. */
export function* foldersUpward(start: string): Generator<string> {
  for (let folder = resolve(start);; folder = dirname(folder)) {
    yield folder;
    if (dirname(folder) === folder) return;
  }
}

export function findUpward(name: string, start: string = process.cwd()): string | undefined {
  for (const folder of foldersUpward(start)) {
    if (existsSync(join(folder, name))) return join(folder, name);
  }
}

/** Compares the paths as written; `resolveInside` also follows links. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The real path of a file that need not exist yet. */
export function followLinks(path: string, hops = 0): string {
  try {
    return realpathSync(path);
  } catch {
    if (dirname(path) === path) return path;
    const parent = followLinks(dirname(path), hops);
    const here = join(parent, basename(path));
    try {
      // A link whose target does not exist yet still decides where a write lands.
      return hops < 40 ? followLinks(resolve(parent, readlinkSync(here)), hops + 1) : here;
    } catch {
      return here;
    }
  }
}

/** Joins a path that came from outside data onto `folder`, and refuses one that leaves it. */
export function resolveInside(folder: string, path: string): string {
  const target = resolve(folder, path);
  if (isInside(followLinks(resolve(folder)), followLinks(target))) return target;
  throw new UserError(`Refusing the path ${path}: it leads outside ${folder}`, {
    hint: "Use a path inside that folder, with no link that leaves it.",
  });
}
