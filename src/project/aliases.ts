import { posix } from "node:path";
import { asObject, asStrings, type Folders, type Json } from "./folders.ts";

/** A pattern with at most one `*`, and the project paths that it stands for. */
export interface Alias {
  pattern: string;
  targets: string[];
}

interface PathOptions {
  baseUrl?: string;
  paths?: { folder: string; table: Json };
}

export const CONFIG_FILES = ["tsconfig.json", "jsconfig.json", "tsconfig.base.json"];

/** The aliases of the tsconfig in `folder`, through `extends` and `references`. */
export function tsconfigAliases(folders: Folders, folder: string): Alias[] {
  const configs = CONFIG_FILES.map((name) => posix.join(folder, name));
  const references = folders.json(configs[0])?.references;
  for (const reference of Array.isArray(references) ? references : []) {
    const [path] = asStrings(asObject(reference).path);
    if (path?.endsWith(".json")) configs.push(posix.join(folder, path));
  }
  return configs.flatMap((config) => {
    const { baseUrl, paths } = pathOptions(folders, config, []);
    const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({
      pattern,
      targets: asStrings(targets).map((target) =>
        target.startsWith("${configDir}")
          ? posix.join(folder, target.slice("${configDir}".length))
          : posix.join(baseUrl ?? paths!.folder, target)
      ),
    }));
    if (baseUrl) aliases.push({ pattern: "*", targets: [posix.join(baseUrl, "*")] });
    return aliases;
  });
}

function pathOptions(folders: Folders, path: string, seen: string[]): PathOptions {
  const config = seen.includes(path) ? undefined : folders.json(path);
  if (!config) return {};
  const folder = posix.dirname(path);
  const options: PathOptions = {};
  for (const base of asStrings(config.extends)) {
    const places = base.startsWith(".")
      ? [posix.join(folder, base)]
      : folders.upward(folder).map((above) => posix.join(above, "node_modules", base));
    const found = places.flatMap((place) => [place, `${place}.json`, `${place}/tsconfig.json`])
      .find((candidate) => folders.has(candidate));
    if (found) Object.assign(options, pathOptions(folders, found, [...seen, path]));
  }
  const { baseUrl, paths } = asObject(config.compilerOptions);
  if (typeof baseUrl === "string") options.baseUrl = posix.join(folder, baseUrl);
  if (paths) options.paths = { folder, table: asObject(paths) };
  return options;
}

/** A package.json's `imports` or `exports` as aliases, with the targets of every condition. */
export function manifestAliases(table: unknown, folder: string): Alias[] {
  const leaves = (target: unknown): string[] =>
    typeof target === "string" ? [target] : Object.values(asObject(target)).flatMap(leaves);
  const hasSubpaths = Object.keys(asObject(table)).some((key) => /^[.#]/.test(key));
  return Object.entries(hasSubpaths ? asObject(table) : { ".": table }).map((
    [pattern, target],
  ) => ({
    pattern,
    targets: leaves(target).map((leaf) => posix.join(folder, leaf)),
  }));
}

/** Where `specifier` may be, the most specific alias first. */
export function expandAliases(aliases: Alias[], specifier: string): string[] {
  const matches = aliases.flatMap(({ pattern, targets }) => {
    const [head, tail] = pattern.split("*");
    if (tail === undefined) return pattern === specifier ? [{ rank: Infinity, targets }] : [];
    if (!specifier.startsWith(head) || !specifier.endsWith(tail)) return [];
    const middle = specifier.slice(head.length, specifier.length - tail.length);
    return [{ rank: head.length, targets: targets.map((t) => t.replaceAll("*", () => middle)) }];
  });
  return matches.sort((a, b) => b.rank - a.rank || 0).flatMap(({ targets }) => targets);
}
