import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";
import {
  dependenciesOf,
  packageHolding,
  type PackageJson,
  readPackageJson,
} from "../../project/packages.ts";
import { packageAround } from "../../project/locate.ts";
import { remember } from "../../system/collections/remember.ts";
import { toPosix } from "../../system/files/paths.ts";
import { packageNameOf } from "../../system/text/names.ts";

/** A project's code and compiler configs, as absolute paths. */
export interface ProjectSources {
  scripts: string[];
  configs: string[];
}

/** A `declare module` block. `module` is undefined for one that adds to the globals. */
export interface Augmentation {
  file: string;
  module?: string;
  /** The interfaces that it adds to. */
  interfaces: string[];
}

/** The setup of tests that drive a browser. What it refers to gives the app no prop. */
const OF_BROWSER_TESTS = /\/(?:cypress|e2e|playwright)\/(?:support\/)?[^/]+$/;

/** What the project's compiler sees though no component imports it. */
export interface Surroundings {
  augmentations: Augmentation[];
  /** Declaration files that are no modules, whose types need no import. */
  globalFiles: string[];
  /** The declarations of each `jsxImportSource`. */
  jsxRuntimes: string[];
  /** Dependencies that the compiler is told to read, which are not installed and may add props. */
  missing: string[];
}

export interface Lookups {
  host: ts.ModuleResolutionHost;
  /** The typed file that an import leads to. */
  resolve(specifier: string, from: string): string | undefined;
}

/** How many of a package's files, the nearest to what was imported first, are searched. */
const FILES_PER_IMPORT = 30;
const FILES_PER_REFERENCE = 120;
/** The types of runtimes, bundlers and test runners, which give no component a prop. */
const TOOL =
  /^(?:@types\/)?(?:node|bun|deno|chrome|vite|vitest|jest|mocha|cypress|webpack|next|astro|react|react-dom|react-scripts|unplugin|@(?:testing-library|playwright|cloudflare|remix-run|react-router|rsbuild|vitest))(?:$|[-/])/;

const IMPORT = /\b(?:from|import)\s*\(?["']([^"'\n]+)["']/g;
const IMPORT_FOR_EFFECT = /^import\s*(?:(?:type\s*)?\{\s*\}\s*from\s*)?["']([^"'\n]+)["']/gm;
const REFERENCE = /^\/\/\/\s*<reference\s+(types|path)\s*=\s*["']([^"']+)["']/gm;
const BLOCK =
  /^declare (?:module\s+["']([^"'*]+)["']|global|namespace (?:JSX|React))\s*\{(?:.*\}[\s;]*$|[^]*?^\})/gm;
const JSX_SOURCE = /\bjsxImportSource["']?[:\s]\s*["']?([@\w][\w@/.-]*)/g;
const JSX_FACTORY = /@jsx jsx\b[^]*?\bjsx\b[^}]*\}\s*from\s*["']([^"']+)["']/g;

/** Types that make a picture's file a component, which other components are then built on. */
const DECLARES_PICTURES =
  /^declare module ["']\*\.svg[^"']*["'][^]{0,400}?\b(?:FC|\w*Component\w*)</m;

const isModule = (text: string): boolean => /^(?:import|export)\b/m.test(text);
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

function augmentationsIn(file: string, text: string): Augmentation[] {
  if (!text.includes("declare ")) return [];
  return [...text.matchAll(BLOCK)]
    // In a file that is no module, `declare module` replaces the package's types instead.
    .filter(([, module]) => !module || isModule(text))
    .map(([block, module]) => ({
      file,
      module,
      interfaces: captured(block, /\binterface (\w+)/g),
    }));
}

function manifestIn(folder: string): PackageJson | undefined {
  try {
    return readPackageJson(folder);
  } catch {
    // A broken package.json, as in a template or a fixture, is no concern of this source.
    return undefined;
  }
}

/** Compiling all that a project imports would take many times as long, so its text is searched. */
class Search {
  readonly found: Surroundings = {
    augmentations: [],
    globalFiles: [],
    jsxRuntimes: [],
    missing: [],
  };
  readonly #seen: Set<string>;
  readonly #augmenters = new Map<string, boolean>();
  readonly #asked = new Set<string>();

  constructor(
    private readonly lookups: Lookups,
    private readonly frameworks: string[],
    own: string[],
  ) {
    this.#seen = new Set(own);
  }

  readConfig(path: string): void {
    const { fileExists, readFile } = this.lookups.host;
    const folder = dirname(path);
    const config = ts.getParsedCommandLineOfConfigFile(path, undefined, {
      fileExists,
      readFile,
      useCaseSensitiveFileNames: true,
      getCurrentDirectory: () => folder,
      onUnRecoverableConfigFileDiagnostic() {},
      // What lies in the project's own folders is read already.
      readDirectory: (cwd, _extensions, _excludes, includes) =>
        globSync(
          includes.filter((one) => /^\.\.\/|node_modules\//.test(one) && one.endsWith(".d.ts")),
          { cwd, absolute: true, ignore: ["**/node_modules/**/node_modules"], deep: 6 },
        ),
    });
    if (!config) return;
    const { types, jsxImportSource } = config.options;
    // Before version 6, TypeScript reads every @types package where `types` is not set.
    const names = types && !types.includes("*") ? types : this.#dependenciesAt(path)
      .filter((name) => name.startsWith("@types/") && !TOOL.test(name));
    for (const name of names) {
      const file = this.#referenced(name, path, config.options);
      if (file) this.#walk(file, FILES_PER_REFERENCE);
      else if (types) this.#noteMissing(name, path);
    }
    for (const file of config.fileNames) this.#walk(toPosix(file), FILES_PER_REFERENCE);
    if (jsxImportSource) this.#addRuntime(jsxImportSource, path);
  }

  readScript(file: string): void {
    const text = this.lookups.host.readFile(file) ?? "";
    if (/\.[cm]?tsx?$/.test(file)) this.found.augmentations.push(...augmentationsIn(file, text));
    const declaresTypes = /^(?:declare )?(?:interface|type|namespace) /m;
    if (
      file.endsWith(".d.ts") && !isModule(text) &&
      (declaresTypes.test(text) || DECLARES_PICTURES.test(text))
    ) {
      this.found.globalFiles.push(file);
    }
    for (const [, kind, name] of text.matchAll(REFERENCE)) {
      const target = this.#target(kind, name, file);
      if (target) this.#walk(target, FILES_PER_REFERENCE);
      else this.#noteMissing(name, file);
    }
    if (text.includes("jsx")) {
      const sources = [...captured(text, JSX_SOURCE), ...captured(text, JSX_FACTORY)];
      for (const source of sources) this.#addRuntime(source, file);
    }
    for (const specifier of captured(text, IMPORT)) {
      if (specifier.startsWith(".") || this.#asked.has(specifier)) continue;
      const target = this.lookups.resolve(specifier, file);
      // An alias fails from every file, while a package may be installed for another of the apps.
      if (target || !packageNameOf(specifier)) this.#asked.add(specifier);
      if (target && this.#mayAugment(target)) this.#walk(target, FILES_PER_IMPORT);
    }
  }

  /** An installed package adds only to what it depends on, which rules out most that draw nothing. */
  #mayAugment(file: string): boolean {
    const folder = packageHolding(file)?.folder;
    return !folder || remember(this.#augmenters, folder, () => {
      const manifest = manifestIn(folder);
      const peers = Object.keys(manifest?.peerDependencies ?? {});
      return peers.some((name) => !/^(?:@types\/|typescript$)/.test(name) && !TOOL.test(name)) ||
        dependenciesOf(manifest).some((name) =>
          this.frameworks.includes(name.replace("@types/", ""))
        );
    });
  }

  #dependenciesAt(file: string): string[] {
    const folder = packageAround(dirname(file));
    return folder ? dependenciesOf(manifestIn(folder)) : [];
  }

  /** A name that is no dependency is a leftover, which the compiler would not find either. */
  #noteMissing(specifier: string, from: string): void {
    const name = packageNameOf(specifier);
    if (!name || TOOL.test(name) || this.found.missing.includes(name)) return;
    if (OF_BROWSER_TESTS.test(from)) return;
    const isInstalled = !!this.lookups.resolve(name, from);
    if (!isInstalled && this.#dependenciesAt(from).includes(name)) this.found.missing.push(name);
  }

  #addRuntime(source: string, from: string): void {
    if (source === "react") return;
    const file = this.lookups.resolve(`${source}/jsx-runtime`, from);
    if (!file) return this.#noteMissing(source, from);
    if (!this.found.jsxRuntimes.includes(file)) this.found.jsxRuntimes.push(file);
  }

  #referenced(
    name: string,
    from: string,
    { typeRoots }: ts.CompilerOptions = {},
  ): string | undefined {
    const options = { typeRoots, moduleResolution: ts.ModuleResolutionKind.Bundler };
    return name === "node"
      ? undefined
      : ts.resolveTypeReferenceDirective(name, from, options, this.lookups.host)
        .resolvedTypeReferenceDirective?.resolvedFileName;
  }

  #target(kind: string, name: string, from: string): string | undefined {
    return kind === "path"
      ? toPosix(resolve(join(from, ".."), name))
      : this.#referenced(name, from);
  }

  /** References and imports for effect exist to augment, so they are followed past the limit. */
  #walk(start: string, limit: number): void {
    const queue: string[] = [];
    const add = (file: string | undefined): void => {
      if (!file || this.#seen.has(file)) return;
      this.#seen.add(file);
      queue.push(file);
    };
    add(start);
    for (const file of queue) {
      const text = this.lookups.host.readFile(file) ?? "";
      this.found.augmentations.push(...augmentationsIn(file, text));
      if (DECLARES_PICTURES.test(text) && !isModule(text)) this.found.globalFiles.push(file);
      for (const [, kind, name] of text.matchAll(REFERENCE)) add(this.#target(kind, name, file));
      for (const name of captured(text, IMPORT_FOR_EFFECT)) add(this.lookups.resolve(name, file));
      for (const [, name] of text.matchAll(IMPORT)) {
        if (queue.length >= limit) break;
        const target = this.lookups.resolve(name, file);
        if (target && (name.startsWith(".") || this.#mayAugment(target))) add(target);
      }
    }
  }
}

const searched = new WeakMap<ProjectSources, Surroundings>();

/** `frameworks` are the packages that components are written with. */
export function surroundingsOf(
  sources: ProjectSources,
  lookups: Lookups,
  frameworks: string[],
): Surroundings {
  return remember(searched, sources, () => {
    const search = new Search(lookups, frameworks, sources.scripts);
    for (const config of sources.configs) search.readConfig(config);
    for (const script of sources.scripts) search.readScript(script);
    return search.found;
  });
}
