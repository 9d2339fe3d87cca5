import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./build.ts";
import { cacheFolder } from "./cache.ts";
import { findUpward } from "../files/paths.ts";

let root: string | undefined;

/**
 * Where a shipped file is, by its path in the checkout (`tasks/…`; scripts/assets.ts has the list).
 * In the binary the result suits readFileSync, readdirSync, statSync and existsSync only.
 */
export function assetPath(path: string): string {
  root ??= bundle?.assets() ??
    dirname(findUpward("tasks", dirname(fileURLToPath(import.meta.url)))!);
  return join(root, path);
}

export function readAsset(path: string): string {
  return readFileSync(assetPath(path), "utf8");
}

function unpack(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) unpack(source, target);
    else writeFileSync(target, readFileSync(source));
  }
}

/** A folder in the cache, which `fill` writes the first time that it is asked for. */
export function unpackedOnce(stamp: string, name: string, fill: (folder: string) => void): string {
  const folder = join(cacheFolder("assets"), stamp, encodeURIComponent(name));
  if (existsSync(folder)) return folder;
  const draft = `${folder}.${process.pid}.tmp`;
  try {
    fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another process may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** A shipped folder as a real one on disk, to read only. */
export function assetFolder(path: string): string {
  if (!bundle?.embedded) return assetPath(path);
  return unpackedOnce(bundle.stamp, path, (folder) => unpack(assetPath(path), folder));
}
