import { posix } from "node:path";
import type { Component } from "../../model/catalog.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { Folders } from "../../project/folders.ts";
import { dependenciesOf, textOf } from "../../project/packages.ts";
import type { Resolver } from "../../project/resolver.ts";
import { remember } from "../../system/collections/remember.ts";
import { classNamesIn } from "../../theme/styling.ts";
import { packageNameOf } from "../../system/text/names.ts";

/** One package of a repository. */
export interface Package {
  folder: string;
  name?: string;
  /** Its own, and those that the top of its workspace declares for every member. */
  dependencies: Set<string>;
}

/** Tells which package a file is in, and what of the catalog that package builds with. */
export class Packages {
  readonly #byFolder = new Map<string, Package>();
  readonly #usesSystem = new Map<Package, boolean>();
  readonly #shipped = new Map<Package, Set<string>>();
  readonly #reaches = new Map<string, boolean>();

  constructor(
    private readonly folders: Folders,
    private readonly resolver: Resolver,
    private readonly index: CatalogIndex,
  ) {}

  of(file: string): Package {
    return this.#around(posix.dirname(file));
  }

  /** Whether `file` can import a component without a new dependency or a path out of its package. */
  canImport(file: string, component: Component): boolean {
    const own = this.of(file);
    if (own.folder === ".") return true;
    if (!component.file) return own.dependencies.has(packageNameOf(component.import) ?? "");
    const home = this.of(component.file);
    if (home === own || own.dependencies.has(home.name ?? "")) return true;
    return remember(this.#reaches, `${own.folder}\0${posix.dirname(component.file)}`, () => {
      const specifier = this.resolver.specifierFor(component.file!, file);
      return !specifier.startsWith(".");
    });
  }

  usesSystem(file: string): boolean {
    const { components, sources } = this.index.catalog;
    const own = this.of(file);
    return remember(this.#usesSystem, own, () => {
      if (components.length === 0) return true;
      if (own.folder !== ".") return components.some((one) => this.canImport(file, one));
      // The top of a server's repository is no package, and its app lies in a folder below.
      return this.folders.has("package.json") || !sources.some(({ usedIn }) => usedIn) ||
        components.some((one) => one.file && this.of(one.file) === own);
    });
  }

  /** Whether the stylesheet of one of the dependencies, as its `style` names it, has a class. */
  shipsClass(file: string, name: string): boolean {
    const { folders } = this;
    const own = this.of(file);
    return remember(this.#shipped, own, () => {
      const sheets = [...own.dependencies].flatMap((dependency) => {
        const home = folders.installed(dependency, own.folder);
        const style = home && textOf(folders.manifest(home).style);
        return style ? folders.read(posix.join(home, style)) ?? [] : [];
      });
      return classNamesIn(sheets);
    }).has(name);
  }

  #around(folder: string): Package {
    return remember(this.#byFolder, folder, () => {
      const manifest = this.folders.manifest(folder);
      const name = textOf(manifest.name);
      const own = dependenciesOf(manifest);
      const isTop = folder === "." || posix.basename(folder) === "..";
      // A package.json that only sets a module type starts no package.
      if (!isTop && !name && own.length === 0) return this.#around(posix.dirname(folder));
      return { folder, name, dependencies: new Set([...own, ...this.#sharedWith(folder)]) };
    });
  }

  #sharedWith(folder: string): string[] {
    const { folders } = this;
    return folder === "." ? [] : folders.upward(folder).flatMap((above) => {
      const manifest = folders.manifest(above);
      const isTop = manifest.workspaces || folders.has(posix.join(above, "pnpm-workspace.yaml"));
      return isTop ? dependenciesOf(manifest) : [];
    });
  }
}
