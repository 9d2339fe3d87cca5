import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { portablePath } from "../system/files/paths.ts";
import { packageOf } from "../model/catalog_index.ts";
import { remember } from "../system/collections/remember.ts";
import {
  type Alias,
  CONFIG_FILES,
  expandAliases,
  manifestAliases,
  tsconfigAliases,
} from "./aliases.ts";
import { asStrings, type Folders } from "./folders.ts";

const EXTENSIONS = [".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".d.ts"];
const ENDINGS = [...EXTENSIONS, "", ...EXTENSIONS.map((extension) => `/index${extension}`)];

/** Finds the project file that an import names: by path, alias or linked workspace package. */
export class Resolver {
  readonly #aliases = new Map<string, Alias[]>();
  readonly #homes = new Map<string, string>();
  readonly #resolved = new Map<string, string | undefined>();

  constructor(private readonly folders: Folders) {}

  resolve(specifier: string, importer: string): string | undefined {
    const folder = posix.dirname(importer);
    const key = `${specifier.startsWith(".") ? folder : this.#homeOf(folder)}\0${specifier}`;
    return remember(this.#resolved, key, () =>
      this.#firstFile(this.places(specifier, importer)) ??
        this.#firstFile(this.#inWorkspace(specifier, this.#homeOf(folder))));
  }

  /** The paths, without extension, that a relative or aliased specifier points at. */
  places(specifier: string, importer: string): string[] {
    const folder = posix.dirname(importer);
    const path = specifier.replace(/\?.*/, "");
    if (path.startsWith(".")) return [posix.join(folder, path)];
    const home = this.#homeOf(folder);
    const places = expandAliases(this.#aliasesOf(home), path);
    // Where only the bundler's config names the alias, it nearly always means this.
    if (/^[@~]\//.test(path) && !places.some((place) => !place.includes(path))) {
      return [posix.join(home, "src", path.slice(2)), posix.join(home, path.slice(2))];
    }
    return places;
  }

  /** The files that a package's manifest offers for a specifier; undefined if it is not installed. */
  inPackage(specifier: string, folder: string): string[] | undefined {
    const name = packageOf(specifier);
    const home = name && this.folders.installed(name, folder);
    return home ? this.#entries(home, specifier.slice(name.length)) : undefined;
  }

  exists(places: string[]): boolean {
    return !!this.#firstFile(places) ||
      places.some((place) => this.folders.has(`${place}/package.json`));
  }

  #entries(home: string, subpath: string): string[] {
    const manifest = this.folders.json(`${home}/package.json`) ?? {};
    if (manifest.exports) {
      return expandAliases(manifestAliases(manifest.exports, home), `.${subpath}`);
    }
    if (subpath) return [home + subpath];
    const entries = asStrings([manifest.source, manifest.module, manifest.main, manifest.style]);
    return [...entries, "index"].map((entry) => posix.join(home, entry));
  }

  #inWorkspace(specifier: string, folder: string): string[] {
    const name = packageOf(specifier);
    const link = name && this.folders.installed(name, folder);
    if (!link) return [];
    try {
      const { root } = this.folders.files;
      const home = portablePath(realpathSync(root), realpathSync(join(root, link)));
      return home.includes("node_modules") ? [] : this.#entries(home, specifier.slice(name.length));
    } catch {
      // A recorded project has no links.
      return [];
    }
  }

  #homeOf(folder: string): string {
    const markers = [...CONFIG_FILES, "package.json"];
    return remember(this.#homes, folder, () => this.folders.nearest(folder, markers) ?? ".");
  }

  #aliasesOf(home: string): Alias[] {
    return remember(this.#aliases, home, () => {
      const { folders } = this;
      const configured = folders.nearest(home, CONFIG_FILES);
      const packaged = folders.nearest(home, ["package.json"]) ?? ".";
      const { imports } = folders.json(posix.join(packaged, "package.json")) ?? {};
      return [
        ...configured ? tsconfigAliases(folders, configured) : [],
        ...imports ? manifestAliases(imports, packaged) : [],
      ];
    });
  }

  #firstFile(places: string[]): string | undefined {
    for (const place of places) {
      if (/\.\w+$/.test(place) && this.folders.has(place)) return place;
      // TypeScript sources are imported by the name of their output.
      const stem = place.replace(/\.[cm]?jsx?$|\/$/, "");
      const ending = ENDINGS.find((candidate) => this.folders.has(stem + candidate));
      if (ending !== undefined) return posix.normalize(stem + ending);
    }
  }
}
