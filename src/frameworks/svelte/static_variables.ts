import { foldersOnDisk } from "../../project/folders.ts";
import { filesUnder } from "../../project/walk.ts";

const IMPORT = /\bimport\s*\{([^{}]*)\}\s*from\s*["']\$env\/static\/(?:private|public)["']/g;

/** The environment variables that a SvelteKit app imports by name, each of which must exist. */
export function staticVariables(folder: string): string[] {
  const folders = foldersOnDisk(folder);
  const names = filesUnder(folders, "src", (name) => /\.(?:[jt]s|svelte)$/.test(name))
    .flatMap((path) => [...(folders.read(path) ?? "").matchAll(IMPORT)])
    .flatMap(([, list]) => list.split(",").flatMap((item) => item.match(/\w+/)?.[0] ?? []));
  return [...new Set(names)];
}
