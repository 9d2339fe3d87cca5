import { posix } from "node:path";
import { asObject, type Folders } from "./folders.ts";
import { exportTargets } from "./packages.ts";

/** A pattern with at most one `*`, and the project paths that it stands for. */
export interface Alias {
  pattern: string;
  targets: string[];
  /** Its targets are whole file names, as in a package.json: no extension or index is added. */
  exact?: boolean;
}

const SOURCE_ENTRIES = ["src/index.ts", "src/index.tsx", "src/index.js", "index.ts", "index.tsx"];
const SOURCE_FILE = /(?<!\.d)\.(?:tsx?|jsx)$/;

/** A package.json's `imports` or `exports` as aliases, with the targets of every condition. */
export function manifestAliases(table: unknown, folder: string): Alias[] {
  const hasSubpaths = Object.keys(asObject(table)).some((key) => /^[.#]/.test(key));
  return Object.entries(hasSubpaths ? asObject(table) : { ".": table }).map((
    [pattern, target],
  ) => ({
    pattern,
    targets: exportTargets(target).map((path) => posix.join(folder, path)),
    exact: true,
  }));
}

/** The names by which other packages import the source of the package in `folder`. */
export function packageAliases(folders: Folders, folder: string): Alias[] {
  const { name, exports } = folders.json(posix.join(folder, "package.json")) ?? {};
  if (typeof name !== "string") return [];
  const aliases = manifestAliases(exports, folder).flatMap(({ pattern, targets }) => {
    const source = targets.find((path) => SOURCE_FILE.test(path));
    return source ? [{ pattern: name + pattern.slice(1), targets: [source] }] : [];
  });
  // Where the manifest names only a build, the source of its main entry is in a usual place.
  const main = SOURCE_ENTRIES.map((path) => posix.join(folder, path))
    .find((path) => folders.has(path));
  return main && !aliases.some(({ pattern }) => pattern === name)
    ? [{ pattern: name, targets: [main] }, ...aliases]
    : aliases;
}

/** What the `*` of `pattern` stands for in `text`; undefined if the two do not match. */
export function wildcardIn(pattern: string, text: string): string | undefined {
  const [head, tail] = pattern.split("*");
  if (tail === undefined) return pattern === text ? "" : undefined;
  const fits = text.length >= head.length + tail.length && text.startsWith(head) &&
    text.endsWith(tail);
  return fits ? text.slice(head.length, text.length - tail.length) : undefined;
}

/** The aliases that fit `specifier`, the most specific first. TypeScript and Node try only that one. */
export function matchingAliases(aliases: Alias[], specifier: string): Alias[] {
  const rank = ({ pattern }: Alias): number =>
    pattern.includes("*") ? pattern.indexOf("*") : specifier.length + 1;
  return aliases.filter(({ pattern }) => wildcardIn(pattern, specifier) !== undefined)
    .sort((a, b) => rank(b) - rank(a));
}

/** Where `specifier` may be, by every alias that fits it. */
export function expandAliases(aliases: Alias[], specifier: string): string[] {
  return matchingAliases(aliases, specifier).flatMap(({ pattern, targets }) => {
    if (!pattern.includes("*")) return targets;
    return targets.map((target) => target.replaceAll("*", () => wildcardIn(pattern, specifier)!));
  });
}
