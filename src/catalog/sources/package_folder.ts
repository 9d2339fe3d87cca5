import { lstatSync } from "node:fs";
import { join } from "node:path";
import { foldersOnDisk } from "../../project/folders.ts";
import type { PackageJson } from "../../project/packages.ts";
import { filesUnder } from "../../project/walk.ts";

export interface Package {
  name: string;
  /** Its real folder, behind any link. */
  folder: string;
  manifest: PackageJson;
  /** The files in it that may hold docs, manifests or tokens, from its folder. */
  extras: string[];
}

const EXTRA = /\.(?:mdx?|css|stor(?:y|ies)\.[jt]sx?)$|^(?:components|custom-elements)\.json$/;

export function extrasIn(folder: string): string[] {
  const options = { gitignore: false, skips: (name: string) => /^(?:\.|__).*\/$/.test(name) };
  return filesUnder(
    foldersOnDisk(folder),
    ".",
    (name) => EXTRA.test(name) || name === "llms.txt",
    options,
  )
    // A link could bring any file of this machine into the catalog.
    .filter((path) => !path.endsWith("/llms.txt") && lstatSync(join(folder, path)).isFile());
}
