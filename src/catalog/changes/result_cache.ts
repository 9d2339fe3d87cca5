import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { readCached, writeCached } from "../../system/runtime/cache.ts";
import { fingerprint } from "../../system/hash.ts";
import { foldersUpward } from "../../system/files/paths.ts";

/** A finished run of `dsx index`. */
export interface Indexed {
  text: string;
  warnings: string[];
  counts: { components: number; tokens: number; guides: number; elements: number };
}

function stampOf(paths: string[]): string {
  const stamp = (path: string): string => {
    try {
      const { size, mtimeMs, ctimeMs, ino } = statSync(path);
      return `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
    } catch {
      return "";
    }
  };
  return fingerprint(paths.map(stamp).join());
}

/** What the same request gave last time, if none of the files behind it has been touched since. */
export function readCachedIndex(request: string): Indexed | undefined {
  try {
    const { paths, stamp, result } = JSON.parse(readCached("index", fingerprint(request)) ?? "");
    return stampOf(paths) === stamp ? result : undefined;
  } catch {
    return undefined;
  }
}

export function writeCachedIndex(
  request: string,
  root: string,
  touched: Set<string>,
  result: Indexed,
): void {
  // A folder's time changes when a file is added to it, or a package installed.
  const folders = [...touched].map((path) => dirname(path));
  const installs = [...foldersUpward(root)].flatMap((folder) =>
    ["node_modules", "node_modules/@types"].map((name) => join(folder, name))
  );
  const paths = [...new Set([...touched, ...folders, ...installs, root])];
  writeCached(
    "index",
    fingerprint(request),
    JSON.stringify({ paths, stamp: stampOf(paths), result }),
  );
}
