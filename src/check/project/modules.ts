import type { Component } from "../../model/catalog.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Script } from "../../syntax/script.ts";
import { Tracer } from "../../syntax/tracer.ts";
import { ONLY_UNKNOWN, type Value } from "../../syntax/values.ts";
import type { Folders } from "../../project/folders.ts";
import { Resolver } from "../../project/resolver.ts";
import type { Scripts } from "../../syntax/scripts.ts";

type Values = readonly Value[];

export const CSS_MODULE = /\.module\.(?:p?css|s[ac]ss|less)$/i;

/** Follows imports through the project's files, and stops at the catalog or a package. */
export class Modules {
  readonly resolver: Resolver;
  readonly tracer: Tracer = new Tracer(this);
  readonly #exports = new Map<string, Values | undefined>();

  constructor(
    folders: Folders,
    private readonly scripts: Scripts,
    private readonly index: CatalogIndex,
  ) {
    this.resolver = new Resolver(folders);
  }

  script(path: string): Script | undefined {
    return this.scripts.at(path);
  }

  importOf(specifier: string, name: string, importer: string): Values {
    const listed = this.listed(specifier, name, importer);
    if (listed) return [{ kind: "catalog", component: listed, path: [] }];
    const file = this.resolver.resolve(specifier, importer);
    if (file && CSS_MODULE.test(file)) {
      return [{ kind: "css-module", file, name: /^(default|\*)$/.test(name) ? undefined : name }];
    }
    if (name === "*") return [{ kind: "namespace", specifier, importer }];
    if (!file) return [{ kind: "external", specifier, path: [name] }];
    return this.#exportOf(file, name) ?? ONLY_UNKNOWN;
  }

  /** Every name that a project file exports; undefined where some cannot be told. */
  exportedNames(file: string, seen = new Set<string>()): string[] | undefined {
    if (seen.has(file)) return [];
    seen.add(file);
    const script = this.script(file);
    if (!script || script.error || /\bexports\b|\bexport\s*=/.test(script.text)) return undefined;
    const names = [...script.exports.keys()];
    for (const star of script.stars) {
      const target = this.resolver.resolve(star, file);
      const listed = this.index.catalog.modules[star];
      const more = target
        ? this.exportedNames(target, seen)
        : listed?.complete
        ? listed.names
        : undefined;
      if (!more) return undefined;
      names.push(...more);
    }
    return names;
  }

  /** The catalog's component for an import, unless the same words mean another file here. */
  listed(specifier: string, name: string, importer: string): Component | undefined {
    const component = this.index.exportedBy(specifier, name);
    if (!component?.file) return component;
    const file = this.resolver.resolve(specifier, importer);
    if (!file) return specifier.startsWith(".") ? undefined : component;
    return file === component.file || file === this.resolver.resolve(specifier, "package.json")
      ? component
      : undefined;
  }

  #exportOf(file: string, name: string): Values | undefined {
    const key = `${file}\0${name}`;
    return remember(this.#exports, key, () => {
      const component = this.index.definedIn(file, name);
      if (component) return [{ kind: "catalog", component, path: [] }];
      // Barrels can form a loop.
      this.#exports.set(key, undefined);
      const script = this.script(file);
      const binding = script?.exports.get(name);
      if (script && binding) return this.tracer.binding(binding, script);
      return script && name !== "default" ? this.#throughStars(script, name) : undefined;
    });
  }

  #throughStars({ stars, path }: Script, name: string): Values | undefined {
    // A barrel's entry is usually named after what it exports; trying it first saves parsing the rest.
    const hint = name.slice(0, 4).toLowerCase();
    const likely = (star: string): number => Number(star.toLowerCase().includes(hint));
    for (const star of stars.toSorted((a, b) => likely(b) - likely(a))) {
      if (this.listed(star, name, path)) return this.importOf(star, name, path);
      const file = this.resolver.resolve(star, path);
      const found = file && this.#exportOf(file, name);
      if (found) return found;
    }
  }
}
