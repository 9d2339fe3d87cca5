import { dirname, join, resolve } from "node:path";
import { readJson } from "../system/data/json.ts";
import { foldersUpward, isFile, portablePath, toPosix } from "../system/files/paths.ts";
import { exportTargets, isRecord, type PackageJson, textOf } from "../project/packages.ts";

/** Path aliases as tsconfig writes them, with absolute targets. */
export type Aliases = Record<string, string[]>;

const CONFIGS = ["tsconfig.json", "jsconfig.json", "tsconfig.app.json", "tsconfig.base.json"];

function aliasesIn(path: string, touched: Set<string>, depth = 0): Aliases {
  const config = depth < 8 && isFile(path) ? readJson(path) : undefined;
  if (!isRecord(config)) return {};
  touched.add(path);
  const folder = dirname(path);
  const options = isRecord(config.compilerOptions) ? config.compilerOptions : {};
  const base = resolve(folder, textOf(options.baseUrl) ?? ".");
  const own = Object.entries(isRecord(options.paths) ? options.paths : {}).map((
    [alias, targets],
  ) => [
    alias,
    [targets].flat().map((target) => toPosix(resolve(base, String(target)))),
  ]);
  const inherited = [config.extends].flat().map((parent) =>
    typeof parent === "string" && parent.startsWith(".")
      ? aliasesIn(resolve(folder, parent.replace(/(\.json)?$/, ".json")), touched, depth + 1)
      : {}
  );
  const byBase = options.baseUrl ? { "*": [toPosix(join(base, "*"))] } : {};
  return Object.assign(byBase, ...inherited, Object.fromEntries(own));
}

/** The aliases that code in `folder` can use. A config that extends a missing package still counts. */
export function aliasesFor(folder: string, touched = new Set<string>()): Aliases {
  for (const one of foldersUpward(folder)) {
    const aliases: Aliases = Object.assign(
      {},
      ...CONFIGS.toReversed().map((name) => aliasesIn(join(one, name), touched)),
    );
    if (Object.keys(aliases).length > 0 || isFile(join(one, "package.json"))) return aliases;
  }
  return {};
}

/** The names by which other packages import the source of the package in `folder`. */
export function packageAliases(folder: string, { name, exports }: PackageJson): Aliases {
  if (typeof name !== "string") return {};
  const absolute = (path: string): string => toPosix(join(folder, path));
  const barrel = ["src/index.ts", "src/index.tsx", "src/index.js", "index.ts", "index.tsx"].map(
    absolute,
  ).find(isFile);
  const aliases: Aliases = barrel ? { [name]: [barrel] } : {};
  for (const [key, value] of Object.entries(isRecord(exports) ? exports : {})) {
    const target = exportTargets(value).find((path) => /(?<!\.d)\.(?:tsx?|jsx)$/.test(path));
    if (target && key.startsWith(".")) aliases[name + key.slice(1)] = [absolute(target)];
  }
  return aliases;
}

const moduleOf = (file: string): string =>
  toPosix(file).replace(/(?:\/index)?(?:\.d)?\.[cm]?[jt]sx?$/, "");

/** The shortest alias that leads to `file`, or else its path from the project's root. */
export function specifierFor(file: string, aliases: Aliases, root: string): string {
  const module = moduleOf(file);
  const matches = Object.entries(aliases).flatMap(([alias, targets]) =>
    targets.flatMap((target) => {
      if (!target.includes("*")) return moduleOf(target) === module ? [alias] : [];
      const [before, after] = moduleOf(target).split("*");
      const path = `${module}/` === before ? `${module}/index` : module;
      const fits = path.startsWith(before) && path.endsWith(after);
      return fits
        ? [alias.replace("*", path.slice(before.length, path.length - after.length))]
        : [];
    }).map((specifier) => ({ specifier, bare: alias === "*" }))
  ).sort((a, b) => Number(a.bare) - Number(b.bare) || a.specifier.length - b.specifier.length);
  const path = portablePath(root, module);
  return matches[0]?.specifier ?? (path.startsWith(".") ? path : `./${path}`);
}

/** The path that an aliased specifier stands for. */
export function expandAlias(specifier: string, aliases: Aliases): string | undefined {
  const longestFirst = Object.entries(aliases).sort(([a], [b]) => b.length - a.length);
  for (const [alias, [target]] of longestFirst) {
    if (alias === specifier) return target;
    const prefix = alias.endsWith("*") ? alias.slice(0, -1) : undefined;
    if (prefix !== undefined && specifier.startsWith(prefix)) {
      return target?.replace("*", specifier.slice(prefix.length));
    }
  }
}
