import { posix } from "node:path";
import { asStrings, type Folders } from "./folders.ts";
import { exportTargets, subpathsIn } from "./packages.ts";

/** A pattern with at most one `*`, and the project paths that it stands for. */
export interface Alias {
  pattern: string;
  targets: string[];
  /** Its targets are whole file names, as in a package.json: no extension or index is added. */
  exact?: boolean;
  /** Only a bundler or a jsconfig knows it, so TypeScript would not find it. */
  isUntyped?: boolean;
}

const SOURCE_ENTRIES = ["src/index", "index", "src/main", "lib/index", "components/index"];
const SOURCE_ENDINGS = [".ts", ".tsx", ".js", ".jsx"];
const SOURCE_FOLDERS = [
  "src",
  "src/components",
  "src/components/ui",
  "src/ui",
  "source",
  "lib",
  "components",
  ".",
];
const BUILD_FOLDERS =
  /^(?:(?:dist|build|out|lib|es|esm|cjs|umd|commonjs|module|types|typings|typescript|dts)(?:-\w+)?\/)+(?:src\/)?/;
const SOURCE_FILE = /(?<!\.d)\.(?:tsx?|jsx)$/;
const BUILT_ENDING = /(?:\.(?:es|esm|cjs|umd|modern))?(?:\.d\.[cm]?ts|\.[cm]?js)$/;

/** A package.json's `imports` or `exports` as aliases, with the targets of every condition. */
export function manifestAliases(table: unknown, folder: string): Alias[] {
  return Object.entries(subpathsIn(table)).map((
    [pattern, target],
  ) => ({
    pattern,
    targets: exportTargets(target).map((path) => posix.join(folder, path)),
    exact: true,
  }));
}

/** Whether a path from a package's folder is one that its build writes. */
export const isBuilt = (path: string): boolean =>
  BUILD_FOLDERS.test(path) && !SOURCE_FILE.test(path);

/** Where the source of a built script may be, both from the package's folder. */
export function sourcePlaces(path: string): string[] {
  if (!isBuilt(path) || /\.\w+$/.test(path) && !BUILT_ENDING.test(path)) return [];
  const rest = path.replace(BUILD_FOLDERS, "").replace(BUILT_ENDING, "");
  // A build that has a folder `src` mirrors the package's.
  if (BUILD_FOLDERS.exec(path)![0].endsWith("/src/")) return [posix.join("src", rest)];
  return SOURCE_FOLDERS.filter((top) => !path.startsWith(`${top}/`))
    .map((top) => posix.join(top, rest));
}

/** Whether the package's bundler writes each module where it lies in the source. */
const mirrorsSource = (folders: Folders, folder: string): boolean =>
  folders.list(folder).some((name) =>
    /^(?:vite|rollup)\.config\./.test(name) &&
    /preserveModulesRoot: *["'](?:\.\/)?src["']/.test(folders.read(posix.join(folder, name)) ?? "")
  );

/**
 * The names that the manifest in `folder` gives to that package's source. Where it names only a
 * build, the source is looked for, so the answer is the same before and after building.
 */
export function packageAliases(folders: Folders, folder: string): Alias[] {
  const manifest = folders.manifest(folder);
  const { name, exports, source, module, main, types } = manifest;
  if (typeof name !== "string") return [];
  const within = (path: string): string => posix.join(folder, path);
  const fileAt = (place: string): string[] =>
    [place, `${place}/index`].flatMap((stem) => SOURCE_ENDINGS.map((end) => within(stem + end)))
      .filter((path) => folders.has(path));
  const sourcesOf = (paths: string[]): string[] => [
    ...paths.filter((path) =>
      SOURCE_FILE.test(path) || !isBuilt(path) && /(?:\.m?js|\*)$/.test(path)
    ).map(within).filter((path) => path.includes("*") || folders.has(path)),
    ...paths.flatMap(sourcePlaces).flatMap((place) =>
      place.includes("*") ? [within(place)] : fileAt(place)
    ),
  ];
  const declared = exports ?? asStrings([source, types, module, main]);
  const aliases = manifestAliases(declared, ".").flatMap(({ pattern, targets }) => {
    const found = [...new Set(sourcesOf(targets))];
    const kept = pattern.includes("*") && !mirrorsSource(folders, folder)
      ? found
      : found.slice(0, 1);
    return kept.length > 0 ? [{ pattern: name + pattern.slice(1), targets: kept }] : [];
  });
  const hasMain = !exports || manifestAliases(exports, ".").some(({ pattern }) => pattern === ".");
  if (!hasMain || aliases.some(({ pattern }) => pattern === name)) return aliases;
  const [entry] = SOURCE_ENTRIES.flatMap(fileAt).filter((path) =>
    SOURCE_FILE.test(path) || !path.startsWith(within("lib/"))
  );
  return entry ? [{ pattern: name, targets: [entry] }, ...aliases] : aliases;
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
