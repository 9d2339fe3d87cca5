import { remember } from "../system/collections/remember.ts";
import { Barrel, type OwnExports } from "./barrel.ts";
import type { Script } from "./script.ts";
import { Tracer } from "./tracer.ts";
import { ONLY_UNKNOWN, type Values } from "./values.ts";
import type { Folders } from "../project/folders.ts";
import { FROM_ROOT, Resolver } from "../project/resolver.ts";
import { Scripts } from "./scripts.ts";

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

/** Whether a script exports as CommonJS does, so that its `export` statements are not all. */
const assignsExports = ({ text, comments }: Script): boolean =>
  text.matchAll(/\bexports\s*[.[,)=]|\.exports\b|\bexport\s*=/g)
    .some(({ index }) => !comments.some(({ start, end }) => start <= index && index < end));

/** Follows imports through the project's files, and stops at a package or at what is listed. */
export class Modules<Entry extends Listed = Listed> {
  readonly resolver: Resolver;
  readonly tracer: Tracer = new Tracer(this);
  readonly #exports = new Map<string, Values | undefined>();
  readonly #own = new Map<string, OwnExports | undefined>();
  readonly #names = new Map<string, string[] | undefined>();
  readonly #barrels = new Map<string, Barrel>();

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

  /**
   * Every name that a project file exports; undefined where some cannot be told.
   * `ofPackages` stands for what it passes on from packages that are not listed.
   */
  exportedNames(file: string, ofPackages?: string[]): string[] | undefined {
    return remember(this.#names, ofPackages ? `${file}\0` : file, () => {
      const names: string[] = [];
      const files = new Set([file]);
      for (const next of files) {
        const own = this.#ownExports(next);
        if (!own?.areAll) return undefined;
        for (const name of own.names) names.push(name);
        for (const star of own.stars) {
          const target = this.resolver.resolve(star, next);
          const more = target
            ? []
            : this.listing?.allExports(star) ?? (star.startsWith(".") ? undefined : ofPackages);
          if (!more) return undefined;
          if (target) files.add(target);
          for (const name of more) names.push(name);
        }
      }
      return names;
    });
  }

  /** Kept apart from the syntax tree, which is too large to keep for every file. */
  #ownExports(file: string): OwnExports | undefined {
    return remember(this.#own, file, () => {
      const script = this.script(file);
      return script && {
        names: new Set(script.exports.keys()),
        stars: script.starExports,
        areAll: !script.error && !assignsExports(script),
      };
    });
  }

  /** What is listed for an import, unless its specifier leads to another file from `importer`. */
  listed(specifier: string, name: string, importer: string): Entry | undefined {
    const entry = this.listing?.exportedBy(specifier, name);
    if (!entry?.file) return entry;
    const file = this.resolver.resolve(specifier, importer);
    if (!file) return specifier.startsWith(".") ? undefined : entry;
    if (file === entry.file) return entry;
    // The alias of an app below the root leads nowhere from the root, and its barrel lies above the file.
    const fromRoot = this.resolver.resolve(specifier, FROM_ROOT);
    const isSame = fromRoot ? file === fromRoot : entry.file.startsWith(file.replace(/[^/]*$/, ""));
    return isSame ? entry : undefined;
  }

  /** What a project file exports as `name`; undefined if it does not. */
  exportOf(file: string, name: string): Values | undefined {
    const key = `${file}\0${name}`;
    return remember(this.#exports, key, () => {
      const entry = this.listing?.definedIn(file, name);
      if (entry) return [{ kind: "listed", entry, path: [] }];
      // Set first, since barrels can re-export each other.
      this.#exports.set(key, undefined);
      const own = this.#ownExports(file);
      const script = own?.names.has(name) ? this.script(file) : undefined;
      const binding = script?.exports.get(name);
      if (script && binding) return this.tracer.binding(binding, script);
      return own?.stars.length && name !== "default" ? this.#throughStars(file, name) : undefined;
    });
  }

  #throughStars(file: string, name: string): Values | undefined {
    const barrel = remember(
      this.#barrels,
      file,
      () => new Barrel(file, (path) => this.#ownExports(path), this.resolver),
    );
    for (const star of barrel.starsFor(name)) {
      if (this.listed(star, name, file)) return this.importOf(star, name, file);
      const target = this.resolver.resolve(star, file);
      const found = target && this.exportOf(target, name);
      if (found) return found;
    }
  }
}
