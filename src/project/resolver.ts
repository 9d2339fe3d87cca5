import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { remember } from "../system/collections/remember.ts";
import { toPosix } from "../system/files/paths.ts";
import { packageNameOf } from "../system/text/names.ts";
import {
  type Alias,
  expandAliases,
  isBuilt,
  manifestAliases,
  matchingAliases,
  packageAliases,
  sourcePlaces,
  wildcardIn,
} from "./aliases.ts";
import { bundlerAliases } from "./bundler_aliases.ts";
import { asStrings, type Folders } from "./folders.ts";
import { memberNamed } from "./members.ts";
import { dependenciesAround, dependenciesOf } from "./packages.ts";
import { CONFIG_FILES, type ConfiguredAliases, tsconfigAliases } from "./tsconfig.ts";

const EXTENSIONS = [".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".d.ts"];
const ENDINGS = [...EXTENSIONS, "", ...EXTENSIONS.map((extension) => `/index${extension}`)];
const SCRIPT_EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;

/** Where only the bundler's config names one of these aliases, it nearly always means these folders. */
const USUAL_ALIASES = { prefixes: ["@/", "~/"], folders: ["src", ".", "app"] };

/** An importer in the project's root. A catalog's imports are written as from there. */
export const FROM_ROOT = "package.json";

/** A file's path as an import gives it: without its extension, and an index as its folder. */
export function moduleOf(file: string): string {
  const stem = file.replace(SCRIPT_EXTENSION, "");
  return posix.basename(stem) === "index" ? posix.dirname(stem) : stem;
}

/** SvelteKit declares `$lib` in a tsconfig that it generates, which a fresh clone lacks. */
function svelteKitAliases(folders: Folders, home: string): Alias[] {
  if (!dependenciesOf(folders.manifest(home)).includes("@sveltejs/kit")) {
    return [];
  }
  return ["", "/*"].map((rest) => ({
    pattern: `$lib${rest}`,
    targets: [posix.join(home, `src/lib${rest}`)],
  }));
}

/** Leads from an import to the project file that it names, and from a file to its import. */
export class Resolver {
  readonly #aliases: Map<string, ConfiguredAliases>;
  readonly #homes: Map<string, string>;
  readonly #resolved: Map<string, string | undefined>;

  /** `added` aliases hold in every folder, and come before the project's own. */
  constructor(private readonly folders: Folders, private readonly added: Alias[] = []) {
    const isPlain = added.length === 0;
    this.#homes = folders.table("alias homes");
    this.#aliases = isPlain ? folders.table("aliases") : new Map();
    this.#resolved = isPlain ? folders.table("resolved") : new Map();
  }

  /** The file that an import names: by path, alias or workspace package. */
  resolve(specifier: string, importer: string): string | undefined {
    const folder = posix.dirname(importer);
    const key = `${specifier.startsWith(".") ? folder : this.#homeOf(folder)}\0${specifier}`;
    return remember(this.#resolved, key, () =>
      this.#firstFile(this.places(specifier, importer)) ??
        this.#firstFile(this.#inWorkspace(specifier, this.#homeOf(folder))) ??
        this.#firstFile(this.#byCustom(specifier, this.#homeOf(folder))));
  }

  /** How `importer` would import `file`: by the shortest alias that leads there, or else by path. */
  specifierFor(file: string, importer: string): string {
    const module = moduleOf(file);
    const configured = this.aliasesAt(posix.dirname(importer));
    const isTyped = configured.files.some((path) => posix.basename(path).startsWith("tsconfig"));
    const aliases = configured.aliases.filter(({ isUntyped }) => !isUntyped || !isTyped);
    const leadsToFile = (specifier: string, { pattern }: Alias): boolean =>
      matchingAliases(aliases, specifier)[0]?.pattern === pattern &&
      moduleOf(this.resolve(specifier, importer) ?? file) === module;
    // A baseUrl's bare names look like packages, and `#name` is understood by fewer tools.
    const rank = ({ pattern, exact }: Alias): number => exact ? 2 : pattern === "*" ? 1 : 0;
    const [best] = aliases.flatMap((alias) =>
      this.spellings(file, alias).filter((text) => leadsToFile(text, alias))
        .map((text) => ({ text, rank: rank(alias) }))
    ).sort((a, b) => a.rank - b.rank || a.text.length - b.text.length);
    return best?.text ?? this.route(module, importer);
  }

  /** How `importer` writes an import that holds in the project's root, as a catalog's does. */
  specifierFrom(specifier: string, importer: string): string {
    const isRelative = specifier.startsWith(".");
    const file = this.#firstFile(this.places(specifier, FROM_ROOT));
    // A path with its extension may be meant for a browser, which knows no aliases.
    if (!file || SCRIPT_EXTENSION.test(specifier) && isRelative) {
      return isRelative ? this.route(specifier, importer) : specifier;
    }
    if (isRelative) return this.specifierFor(file, importer);
    // In another package of a monorepo, the same alias may lead to another file.
    const here = this.resolve(specifier, importer);
    return !here || here === file ? specifier : this.specifierFor(file, importer);
  }

  /** The paths, without extension, that a relative or aliased specifier points at. */
  places(specifier: string, importer: string): string[] {
    const folder = posix.dirname(importer);
    const path = specifier.replace(/\?.*/, "");
    if (path.startsWith(".")) return this.#inRootDirs(posix.join(folder, path), folder);
    const { aliases } = this.aliasesAt(folder);
    const places = expandAliases(aliases, path);
    // What a baseUrl makes of `@/x` still holds those words, and is no alias for it.
    const isUndefinedAlias = USUAL_ALIASES.prefixes.some((prefix) => path.startsWith(prefix)) &&
      matchingAliases(aliases, path).every(({ pattern }) => pattern === "*") &&
      places.every((place) => place.includes(path));
    return isUndefinedAlias ? expandAliases(this.#usualAliases(folder), path) : places;
  }

  /** The aliases that code in `folder` can use: its tsconfig's, its bundler's, and its package.json's `imports`. */
  aliasesAt(folder: string): ConfiguredAliases {
    const { folders } = this;
    const home = this.#homeOf(folder);
    return remember(this.#aliases, home, () => {
      const { aliases, files, ...rest } = tsconfigAliases(folders, home);
      const owner = folders.packageAt(home);
      const manifest = posix.join(owner, "package.json");
      const { imports } = folders.json(manifest) ?? {};
      const bundler = bundlerAliases(folders, owner);
      return {
        aliases: [
          ...this.added,
          ...aliases,
          ...imports ? manifestAliases(imports, owner) : [],
          ...bundler.aliases,
          ...svelteKitAliases(folders, owner),
        ],
        files: [...files, ...imports ? [manifest] : [], ...bundler.files],
        ...rest,
      };
    });
  }

  /** The files that a package's manifest offers for a specifier; undefined if that cannot be told. */
  inPackage(specifier: string, folder: string): string[] | undefined {
    const name = packageNameOf(specifier);
    const own = name && this.sourceOf(name, folder);
    const home = name && (own ?? this.folders.installed(name, folder));
    if (!home) return undefined;
    const offered = this.#entries(home, specifier.slice(name.length));
    if (!own) return offered;
    const all = this.#inWorkspace(specifier, folder);
    const awaitsBuild = offered.map((path) => posix.relative(home, path)).some((path) =>
      isBuilt(path) && this.folders.list(posix.join(home, path.split("/")[0])).length === 0
    );
    return awaitsBuild && !this.exists(all) ? undefined : all;
  }

  /** The folder of a package whose source is in the repository, whether or not it is linked. */
  sourceOf(name: string, folder: string): string | undefined {
    const { folders } = this;
    if (folders.installed(name, folder)) return folders.linked(name, folder);
    const owner = folders.packageAt(folder);
    const { name: own, exports, main, types } = folders.manifest(owner);
    return own === name && (exports ?? main ?? types) ? owner : memberNamed(folders, name, owner);
  }

  /** The specifiers that `alias` turns into `file`. */
  spellings(file: string, { pattern, targets, exact }: Alias): string[] {
    // Absolute, so that the target `*` does not match a file above the root.
    const path = this.#absolute(file);
    const module = moduleOf(path);
    const fileNames = [path.replace(/(?:\.d)?\.([cm]?)tsx?$/, ".$1js"), path];
    const names = exact ? fileNames : [module, path.replace(SCRIPT_EXTENSION, ""), ...fileNames];
    return targets.map((target) => this.#absolute(target)).flatMap((target) => {
      if (!target.includes("*")) return moduleOf(target) === module ? [pattern] : [];
      return names.map((name) => wildcardIn(target, name))
        .flatMap((middle) => middle ? [pattern.replace("*", () => middle)] : []);
    });
  }

  /** The relative import of `path` in `importer`. */
  route(path: string, importer: string): string {
    const route = posix.relative(this.#absolute(posix.dirname(importer)), this.#absolute(path));
    return /^\.\.(?:\/|$)/.test(route) ? route : route ? `./${route}` : ".";
  }

  exists(places: string[]): boolean {
    return !!this.#firstFile(places) ||
      places.some((place) => this.folders.has(`${place}/package.json`));
  }

  #absolute(path: string): string {
    return toPosix(this.folders.absolute(path));
  }

  #usualAliases(folder: string): Alias[] {
    const targets = USUAL_ALIASES.folders.map((top) => posix.join(this.#homeOf(folder), top, "*"));
    return USUAL_ALIASES.prefixes.map((prefix) => ({ pattern: `${prefix}*`, targets }));
  }

  #entries(home: string, subpath: string): string[] {
    const manifest = this.folders.manifest(home);
    if (manifest.exports) {
      return expandAliases(manifestAliases(manifest.exports, home), `.${subpath}`);
    }
    if (subpath) return [home + subpath];
    const entries = asStrings([manifest.source, manifest.module, manifest.main, manifest.style]);
    return [...entries, "index"].map((entry) => posix.join(home, entry));
  }

  #inWorkspace(specifier: string, folder: string): string[] {
    const name = packageNameOf(specifier);
    const home = name && this.sourceOf(name, folder);
    if (!home) return [];
    const { folders } = this;
    const named = remember(
      folders.table<Alias[]>("package aliases"),
      home,
      () => packageAliases(folders, home),
    );
    const offered = this.#entries(home, specifier.slice(name.length));
    const sources = offered.flatMap((path) => sourcePlaces(posix.relative(home, path)));
    return [
      ...expandAliases(named, specifier),
      ...sources.map((path) => posix.join(home, path)),
      ...offered,
    ];
  }

  /** A name that is no dependency comes from a setting that cannot be read, and these mostly mean `src`. */
  #byCustom(specifier: string, folder: string): string[] {
    const { folders } = this;
    const name = packageNameOf(specifier.replace(/^~/, "")) ?? packageNameOf(`${specifier}/x`);
    if (!name || folders.installed(name, folder) || isBuiltin(specifier)) return [];
    const owner = folders.packageAt(folder);
    const path = specifier.replace(/^[@~]/, "");
    const places = [posix.join(owner, path.startsWith("src/") ? "." : "src", path)];
    return this.#firstFile(places) && !dependenciesAround(folders, owner).includes(name)
      ? places
      : [];
  }

  /** `place`, and the same place in each of the folders that a tsconfig merges with its own. */
  #inRootDirs(place: string, folder: string): string[] {
    const { rootDirs } = this.aliasesAt(folder);
    if (rootDirs.length === 0) return [place];
    const [rest] = rootDirs.map((top) => posix.relative(this.#absolute(top), this.#absolute(place)))
      .filter((path) => !path.startsWith("..")).sort((a, b) => a.length - b.length);
    return [...new Set([place, ...rest ? rootDirs.map((top) => posix.join(top, rest)) : []])];
  }

  /** The nearest folder that could set aliases. All code below it resolves them alike. */
  #homeOf(folder: string): string {
    const markers = [...CONFIG_FILES, "package.json"];
    return remember(this.#homes, folder, () => this.folders.nearest(folder, markers) ?? ".");
  }

  #firstFile(places: string[]): string | undefined {
    for (const written of places) {
      // An alias from a config above the root can lead back into the project.
      const place = written.startsWith("..") ? this.folders.pathTo(written) : written;
      if (/\.\w+$/.test(place) && this.folders.has(place)) return place;
      // TypeScript sources are imported by the name of their output.
      const stem = place.replace(/\.[cm]?jsx?$|\/$/, "");
      const ending = ENDINGS.find((candidate) => this.folders.has(stem + candidate));
      if (ending !== undefined) return posix.normalize(stem + ending);
    }
  }
}
