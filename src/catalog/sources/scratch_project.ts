import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveInside } from "../../system/files/paths.ts";
import { withScratchFolder } from "../../system/files/scratch.ts";

/** Runs `use` on a temporary folder that holds `files`, for source that is on no disk. */
export async function withScratchProject<T>(
  files: Iterable<[path: string, text: string]>,
  use: (folder: string) => T | Promise<T>,
): Promise<T> {
  return await withScratchFolder("index", (folder) => {
    for (const [path, text] of [["package.json", "{}"], ...files]) {
      const target = resolveInside(folder, path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
    }
    return use(folder);
  });
}

/** Runs `use` on a temporary project in which the package in `folder` is installed as `name`. */
export function withInstalled<T>(
  name: string,
  folder: string,
  use: (root: string) => Promise<T>,
): Promise<T> {
  return withScratchProject([], (root) => {
    const link = join(root, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, "junction");
    return use(root);
  });
}
