import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fingerprint } from "../../system/hash.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";
import { placesOf } from "../../system/files/places.ts";
import { findInstalled, readPackageJson, textOf } from "../../project/packages.ts";
import { filesIn, hasOtherFiles } from "../local_files.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { Catalog, SourceRecord } from "../../model/catalog.ts";

function filesOf({ id, kind, inputs = [] }: SourceRecord, root: string): string[] {
  const places = kind === "local" ? placesOf(id).map((place) => resolve(root, place)) : [];
  // Every command gets here, and .gitignore files are slow to apply: only new files need them.
  const listed = places.filter((place) => hasOtherFiles(place, root, inputs))
    .flatMap((place) => filesIn(place, root)).map((file) => portablePath(root, file));
  return [...new Set([...inputs, ...listed])].sort();
}

/** A hash of a source's files. Line ends are left out, so that every checkout gives the same. */
export function fingerprintOf(record: SourceRecord, root: string): string {
  return fingerprint(
    ...filesOf(record, root).flatMap((path) => {
      try {
        return [path, readFileSync(join(root, path), "latin1").replaceAll("\r", "")];
      } catch {
        return [];
      }
    }),
  );
}

/** Whether a source's files are in `root`. They are not where the catalog was copied from elsewhere. */
export function hasItsFiles(
  { id, kind, inputs = [], detached, usedIn = "." }: SourceRecord,
  root: string,
): boolean {
  if (detached) return false;
  const has = (path: string): boolean => isFile(join(root, path));
  if (kind === "package") {
    return inputs.some(has) &&
      (isFolder(join(root, id)) || !!findInstalled(packageNameOf(id) ?? id, join(root, usedIn)));
  }
  if (!placesOf(id).some((place) => has(place) || isFolder(join(root, place)))) return false;
  // Without its aliases, the same source would give other imports.
  const configs = inputs.filter((path) => /(^|\/)[jt]sconfig[^/]*$/.test(path));
  return inputs.some(has) && (configs.length === 0 || configs.some(has));
}

export interface Changes {
  /** Sources in the project whose files have changed. */
  edited: SourceRecord[];
  /** Packages that are installed at another version than the catalog's. */
  upgraded: { record: SourceRecord; installed: string }[];
}

export function changesSince({ sources }: Catalog, root: string): Changes {
  const edited = sources.filter((record) =>
    record.fingerprint && hasItsFiles(record, root) &&
    fingerprintOf(record, root) !== record.fingerprint
  );
  const upgraded = sources.flatMap((record) => {
    const name = record.kind === "package" && !edited.includes(record) && packageNameOf(record.id);
    const folder = name && findInstalled(name, join(root, record.usedIn ?? "."));
    const installed = folder && textOf(readPackageJson(folder)?.version);
    return installed && installed !== record.version ? [{ record, installed }] : [];
  });
  return { edited, upgraded };
}

/** The files that `changesSince` reads. While they stay as they are, so does its answer. */
export function filesBehind({ sources }: Catalog, root: string): string[] {
  return sources.flatMap((record) => {
    const own = record.fingerprint && hasItsFiles(record, root) ? filesOf(record, root) : [];
    const name = record.kind === "package" && packageNameOf(record.id);
    const folder = name && findInstalled(name, join(root, record.usedIn ?? "."));
    return [
      ...own.map((path) => join(root, path)),
      ...folder ? [join(folder, "package.json")] : [],
    ];
  });
}
