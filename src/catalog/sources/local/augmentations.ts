import { readFileSync } from "node:fs";
import { filesOnDisk } from "../../../project/files.ts";
import { Folders } from "../../../project/folders.ts";
import { filesUnder } from "../../../project/walk.ts";
import { toPosix } from "../../../system/files/paths.ts";
import { isHiddenOrOutput } from "../../local_files.ts";
import type { Context } from "../../source.ts";

const MAX_FILES = 5000;

/** The project's files that add props or values, with `declare module`, to a framework or to a package. */
export function augmentationsOf(
  name: string | undefined,
  { root, watched, indexers }: Context,
): string[] {
  const family = name &&
    new RegExp(`^declare module ["']${name.split("/")[0].replaceAll(".", "\\.")}["'/]`, "m");
  const patterns = [family, ...indexers.map(({ types }) => types?.addsProps)];
  const folders = new Folders(filesOnDisk(root));
  const wanted = name ? /\.tsx?$/ : /\.d\.ts$/;
  // Generated declarations are often ignored by git, and the compiler reads them all the same.
  const options = { skips: isHiddenOrOutput, depth: 6, gitignore: false };
  const files = filesUnder(folders, ".", (file) => wanted.test(file), options)
    .map((file) => toPosix(folders.absolute(file)))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1)).slice(0, MAX_FILES);
  return files.filter((file) => {
    watched.add(file);
    const text = readFileSync(file, "latin1");
    // In a file that is no module, `declare module` replaces the package's types instead.
    return patterns.some((pattern) => pattern && pattern.test(text)) &&
      /^(?:import|export)\b/m.test(text);
  });
}
