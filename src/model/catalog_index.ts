import { posix } from "node:path";
import type { Found } from "./lookup.ts";
import {
  type Api,
  type Callable,
  type Catalog,
  type Component,
  type Outlet,
  type Prop,
  type SourceRecord,
  STATUSES,
} from "./catalog.ts";
import { remember } from "../system/collections/remember.ts";
import { placesOf } from "../system/files/places.ts";
import { camelCase, packageNameOf } from "../system/text/names.ts";

/** The look-ups that checking makes in a catalog, built once for each. */
export class CatalogIndex {
  readonly customElements = new Map<string, Component>();
  readonly deprecatedTokens: Map<string, true | string> = new Map();
  /** Every module that the catalog names. */
  readonly specifiers: Set<string>;
  readonly packages: Set<string | undefined>;
  /** Folders (ending in a slash) and files that hold the system's own source. */
  readonly ownPaths: string[];
  readonly hasDeprecatedFunctions: boolean;
  readonly #byName = new Map<string, Component[]>();
  readonly #customTags: Map<string, string[]>;
  readonly #functions: Map<string, Callable[]>;
  readonly #byFile = new Map<string, Component[]>();
  readonly #defaults = new Map<string, Component>();
  readonly #exports = new Map<string, Set<string>>();

  private constructor(readonly catalog: Catalog) {
    this.specifiers = new Set(Object.keys(catalog.modules));
    const rank = ({ status }: Component): number => STATUSES.indexOf(status);
    for (const component of catalog.components.toSorted((a, b) => rank(a) - rank(b))) {
      remember(this.#byName, component.name, () => []).push(component);
      if (component.file) remember(this.#byFile, component.file, () => []).push(component);
      if (component.customElement) this.customElements.set(component.name, component);
      if (component.defaultExport) this.#defaults.set(component.import, component);
      for (const specifier of component.defaultFrom ?? []) this.#defaults.set(specifier, component);
      this.specifiers.add(component.import);
      for (const specifier of component.alsoFrom ?? []) this.specifiers.add(specifier);
    }
    for (const { name, deprecated } of catalog.tokens) {
      if (deprecated) this.deprecatedTokens.set(name, deprecated);
    }
    this.#customTags = Map.groupBy(this.customElements.keys(), (tag) => tag.split("-")[0]);
    const { functions = [] } = catalog;
    this.#functions = Map.groupBy(functions, ({ name }) => name);
    this.hasDeprecatedFunctions = functions.some(({ status, calls }) =>
      status === "deprecated" || calls.some(({ deprecated }) => deprecated)
    );
    this.packages = new Set([...this.specifiers].map(packageNameOf));
    this.ownPaths = ownPathsOf([...this.#byFile.keys()], catalog.sources);
  }

  static readonly #built = new WeakMap<Catalog, CatalogIndex>();

  static of(catalog: Catalog): CatalogIndex {
    return remember(CatalogIndex.#built, catalog, () => new CatalogIndex(catalog));
  }

  /** The most current first. */
  named(name: string): Component[] {
    return this.#byName.get(name) ?? [];
  }

  /** The tags of the custom elements whose first word is that of `tag`. */
  customElementsLike(tag: string): string[] {
    return this.#customTags.get(tag.split("-")[0]) ?? [];
  }

  /** Hooks and functions, also those that are members, as `Modal.confirm`. */
  functionsNamed(name: string): Callable[] {
    return this.#functions.get(name) ?? [];
  }

  exportedBy(specifier: string, name: string): Component | undefined {
    if (name === "default") return this.#defaults.get(specifier);
    return this.named(name).find((component) =>
      component.import === specifier
        ? !component.defaultExport || this.exports(specifier, name)
        : component.alsoFrom?.includes(specifier)
    );
  }

  definedIn(file: string, name: string): Component | undefined {
    const defined = this.#byFile.get(file);
    if (name !== "default") return defined?.find((component) => component.name === name);
    return defined?.find((one) => one.defaultOfFile) ?? defined?.find((one) => one.defaultExport);
  }

  exports(specifier: string, name: string): boolean {
    const names = (): Set<string> => new Set(this.catalog.modules[specifier]?.names);
    return remember(this.#exports, specifier, names).has(name);
  }

  allExports(specifier: string): string[] | undefined {
    const listed = this.catalog.modules[specifier];
    return listed?.complete ? listed.names : undefined;
  }

  /** The component, or the part of it that `path` leads to. */
  part(component: Component, path: string[]): Found | undefined {
    if (path.length === 0) return { component, api: component };
    const name = [component.name, ...path].join(".");
    const api = component.parts.find((part) => part.name === name);
    return api && { component, api };
  }
}

function ownPathsOf(files: string[], sources: SourceRecord[]): string[] {
  const named = sources.flatMap(({ id }) => placesOf(id).map((place) => ({ id, place })));
  const folders = named.map(({ place }) => `${posix.normalize(place).replace(/\/$/, "")}/`);
  const ownPath = (file: string): string => {
    const { dir, name } = posix.parse(file);
    // An index, or a file in a folder of its own name, stands for the folder.
    const isWhole = name === "index" || name === posix.basename(dir);
    if (named.some(({ id, place }) => place === file && !(id === file && isWhole))) return file;
    const source = folders.find((folder) => file.startsWith(folder));
    // A source such as `src` holds the app too; only the folder of its components is the system's.
    if (source && !/^(?:src|app)\/$/.test(source)) return source;
    return /^(?:|\.|src|app)$/.test(dir) ? file : `${dir}/`;
  };
  return [...new Set(files.map(ownPath))];
}

const propsByName = new WeakMap<Api, Map<string, Prop>>();

export function propOf(api: Api, name: string): Prop | undefined {
  const build = (): Map<string, Prop> => new Map(api.props?.map((prop) => [prop.name, prop]));
  return remember(propsByName, api, build).get(name);
}

/** The event or slot that a template's `name` stands for, in either case. */
export function outletOf(outlets: Outlet[], name: string): Outlet | undefined {
  const wanted = camelCase(name);
  return outlets.find((outlet) => {
    const [head, tail] = camelCase(outlet.name).split("*");
    if (tail === undefined) return head === wanted;
    return [name, wanted].some((one) => one.startsWith(head) && one.endsWith(tail));
  });
}
