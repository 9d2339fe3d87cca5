import { posix } from "node:path";
import type { RenamedExport, Renaming } from "../../frameworks/renaming.ts";
import type { Catalog } from "../../model/catalog.ts";
import { cannotRename, type Rename } from "../../model/renames.ts";
import { asObject } from "../../project/folders.ts";
import { exportTargets, type PackageJson, textOf } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { manifestIn } from "../dependencies/package_manager.ts";
import type { Layer } from "../files/layer.ts";

const CONDITIONS = ["browser", "import", "module", "default", "require"];
const ENDINGS = ["", ".js", "/index.js"];

/** The file that a bundler takes for one value of an export map. */
function scriptOf(target: unknown): string | undefined {
  if (typeof target === "string") return target;
  if (Array.isArray(target)) return target.map(scriptOf).find(Boolean);
  return CONDITIONS.map((name) => asObject(target)[name]).filter(Boolean).map(scriptOf).find(
    Boolean,
  );
}

function exportMapOf(
  { exports, module, main, types, typings }: PackageJson,
): Record<string, unknown> {
  if (Object.keys(asObject(exports)).some((key) => key.startsWith("."))) return asObject(exports);
  if (exports) return { ".": exports };
  return { ".": { types: types ?? typings, default: module ?? main ?? "index.js" } };
}

/** What the map gives for `subpath`, with any `*` filled in. */
function targetOf(map: Record<string, unknown>, subpath: string): unknown {
  if (subpath in map) return map[subpath];
  for (const [pattern, target] of Object.entries(map)) {
    const star = subpath.match(
      new RegExp(`^${pattern.split("*").map(RegExp.escape).join("(.+)")}$`),
    )?.[1];
    if (star) return JSON.parse(JSON.stringify(target).replaceAll("*", star));
  }
}

/** By specifier of the package `name`: its exports that `renames` concern. */
function exportsBySpecifier(name: string, catalog: Catalog, renames: Rename[]) {
  const found = new Map<string, RenamedExport[]>();
  for (const component of catalog.components.filter((one) => packageNameOf(one.import) === name)) {
    const own = renames.filter((rename) => rename.component.split(".")[0] === component.name);
    if (own.length === 0) continue;
    const { import: main, alsoFrom = [], defaultFrom = [], defaultExport } = component;
    for (const specifier of [main, ...alsoFrom, ...defaultFrom]) {
      const isDefault = specifier === main ? !!defaultExport : defaultFrom.includes(specifier);
      remember(found, specifier, () => []).push({ name: component.name, isDefault, renames: own });
    }
  }
  return found;
}

/**
 * Files that put a module with the new names in front of each of a built package's entries. The
 * package's own code goes on using the old ones, behind it. An entry that is source needs none.
 */
export function renamedEntries(
  { name, files }: { name: string; files: Layer },
  catalog: Catalog,
  renames: Rename[],
  { entryModule }: Renaming,
): Layer {
  const manifest = manifestIn(files)!;
  const map = exportMapOf(manifest as PackageJson);
  const added: Layer = new Map();
  for (const [specifier, exports] of exportsBySpecifier(name, catalog, renames)) {
    const subpath = `.${specifier.slice(name.length)}`;
    const target = targetOf(map, subpath);
    const script = ENDINGS.map((end) => posix.normalize((scriptOf(target) ?? "") + end)).find((
      path,
    ) => files.has(path));
    if (!script) {
      // A catalog that was made from source may know of paths that the build does not have.
      if (!catalog.components.some((one) => one.import === specifier)) continue;
      throw cannotRename({ component: exports[0].name }, `${name} does not export ${specifier}`);
    }
    if (/\.[cm]?tsx?$/.test(script)) continue;
    const entry = `./${script.replace(/\.\w+$/, "")}.entry.mjs`;
    added.set(entry.slice(2), entryModule(`./${posix.basename(script)}`, exports));
    const types = exportTargets(target).find((path) => /\.d\.[cm]?ts$/.test(path)) ??
      (subpath === "." ? textOf(manifest.types ?? manifest.typings) : undefined) ??
      script.replace(/\.([cm]?)js$/, ".d.$1ts");
    const both = { types: `./${posix.normalize(types)}`, default: entry };
    const fields = manifest.exports
      ? { exports: Object.assign(map, { [subpath]: both }) }
      : { types: both.types, module: entry, main: entry, browser: undefined };
    Object.assign(manifest, fields);
  }
  return added.size > 0
    ? added.set("package.json", `${JSON.stringify(manifest, null, 2)}\n`)
    : added;
}
