import { remember } from "../system/collections/remember.ts";
import type { Script } from "./script.ts";
import { Tracer } from "./tracer.ts";
import { ONLY_UNKNOWN, type Value } from "./values.ts";
import type { Folders } from "../project/folders.ts";
import { Resolver } from "../project/resolver.ts";
import { Scripts } from "./scripts.ts";

type Values = readonly Value[];

export const CSS_MODULE = /\.module\.(?:p?css|s[ac]ss|less)$/i;

/** An export at which tracing stops, such as a catalog's component. */
export interface Listed {
  /** The project file that defines it, if one does. */
  file?: string;
}

export interface Listing<Entry extends Listed> {
  exportedBy(specifier: string, name: string): Entry | undefined;
  definedIn(file: string, name: string): Entry | undefined;
  /** All that a package's module exports, where that is known. */
  allExports(specifier: string): string[] | undefined;
}

/** Follows imports through the project's files, and stops at a package or at what is listed. */
export class Modules<Entry extends Listed = Listed> {
  readonly resolver: Resolver;
  readonly tracer: Tracer = new Tracer(this);
  readonly #exports = new Map<string, Values | undefined>();

  constructor(
    folders: Folders,
    private readonly scripts: Scripts = new Scripts(folders, true),
    private readonly listing?: Listing<Entry>,
  ) {
    this.resolver = new Resolver(folders);
  }

  script(path: string): Script | undefined {
    return this.scripts.at(path);
  }

  importOf(specifier: string, name: string, importer: string): Values {
    const listed = this.listed(specifier, name, importer);
    if (listed) return [{ kind: "listed", entry: listed, path: [] }];
    const file = this.resolver.resolve(specifier, importer);
    if (file && CSS_MODULE.test(file)) {
      return [{ kind: "css-module", file, name: /^(default|\*)$/.test(name) ? undefined : name }];
    }
    if (name === "*") return [{ kind: "namespace", specifier, importer }];
    if (!file) return [{ kind: "external", specifier, path: [name] }];
    return this.exportOf(file, name) ?? ONLY_UNKNOWN;
  }

  /** Every name that a project file exports; undefined where some cannot be told. */
  exportedNames(file: string, seen = new Set<string>()): string[] | undefined {
    if (seen.has(file)) return [];
    seen.add(file);
    const script = this.script(file);
    if (!script || script.error || /\bexports\b|\bexport\s*=/.test(script.text)) return undefined;
    const names = [...script.exports.keys()];
    for (const star of script.starExports) {
      const target = this.resolver.resolve(star, file);
      const more = target ? this.exportedNames(target, seen) : this.listing?.allExports(star);
      if (!more) return undefined;
      names.push(...more);
    }
    return names;
  }

  /** What is listed for an import, unless its specifier leads to another file from `importer`. */
  listed(specifier: string, name: string, importer: string): Entry | undefined {
    const entry = this.listing?.exportedBy(specifier, name);
    if (!entry?.file) return entry;
    const file = this.resolver.resolve(specifier, importer);
    if (!file) return specifier.startsWith(".") ? undefined : entry;
    return file === entry.file || file === this.resolver.resolve(specifier, "package.json")
      ? entry
      : undefined;
  }

  /** What a project file exports as `name`; undefined if it does not. */
  exportOf(file: string, name: string): Values | undefined {
    const key = `${file}\0${name}`;
    return remember(this.#exports, key, () => {
      const entry = this.listing?.definedIn(file, name);
      if (entry) return [{ kind: "listed", entry, path: [] }];
      // Set first, since barrels can re-export each other.
      this.#exports.set(key, undefined);
      const script = this.script(file);
      const binding = script?.exports.get(name);
      if (script && binding) return this.tracer.binding(binding, script);
      return script && name !== "default" ? this.#throughStars(script, name) : undefined;
    });
  }

  #throughStars({ starExports, path }: Script, name: string): Values | undefined {
    // A barrel's entry is usually named after what it exports; trying it first saves parsing the rest.
    const hint = name.slice(0, 4).toLowerCase();
    const likely = (star: string): number => Number(star.toLowerCase().includes(hint));
    for (const star of starExports.toSorted((a, b) => likely(b) - likely(a))) {
      if (this.listed(star, name, path)) return this.importOf(star, name, path);
      const file = this.resolver.resolve(star, path);
      const found = file && this.exportOf(file, name);
      if (found) return found;
    }
  }
}
