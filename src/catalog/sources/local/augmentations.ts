import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import type { Context } from "../../source.ts";

const MAX_FILES = 5000;
const ADDS_ATTRIBUTES =
  /^declare (?:module ["']react["']|global)[^]{0,400}?\binterface \w*Attributes\b/m;

/** The project's files that add props or values, with `declare module`, to React or to a package. */
export function augmentationsOf(name: string | undefined, { root, watched }: Context): string[] {
  const family = name &&
    new RegExp(`^declare module ["']${name.split("/")[0].replaceAll(".", "\\.")}["'/]`, "m");
  const files = globSync(name ? "**/*.{ts,tsx}" : "**/*.d.ts", {
    cwd: root,
    absolute: true,
    deep: 6,
    followSymbolicLinks: false,
    ignore: ["**/node_modules", "**/dist", "**/build"],
  }).sort((a, b) => a.length - b.length || (a < b ? -1 : 1)).slice(0, MAX_FILES);
  return files.filter((file) => {
    watched.add(file);
    const text = readFileSync(file, "latin1");
    // In a file that is no module, the same words replace the package's types.
    return (family && family.test(text) || ADDS_ATTRIBUTES.test(text)) &&
      /^(?:import|export)\b/m.test(text);
  });
}
