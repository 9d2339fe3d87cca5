import { posix } from "node:path";
import type { Detection, Indexer } from "../../frameworks/indexer.ts";
import { filesOnDisk } from "../../project/files.ts";
import { Folders, type Json } from "../../project/folders.ts";
import { repositoryAround } from "../../project/locate.ts";
import { dependenciesAround, dependenciesOf } from "../../project/packages.ts";
import { Resolver } from "../../project/resolver.ts";
import { BARE_TEST } from "../../project/side_files.ts";
import { filesUnder } from "../../project/walk.ts";
import { importedName } from "../../syntax/collect_syntax.ts";
import { parseScript } from "../../syntax/script_parser.ts";
import { remember } from "../../system/collections/remember.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { isStoryFile } from "../local_files.ts";
import { unreadFrameworkOfFile } from "../unread_frameworks.ts";
import { Barrels } from "./barrels.ts";
import { customElementUses } from "./custom_elements.ts";

/** One component that one file imports and renders. Paths are from the project's root. */
export interface Use {
  file: string;
  /** The folder of the package that holds `file`. */
  user: string;
  specifier: string;
  /** The exported name; for a default export, the name that the file gives it. */
  name: string;
  isDefault: boolean;
  elements: number;
  /** The file has no import for it: the app or a tool registers it. */
  isGlobal?: boolean;
  /** The project's file that the specifier names, and the one that defines the component. */
  target?: string;
  origin?: string;
  /** The folder of the package of this repository that it comes from. */
  owner?: string;
  /** Or else the name of the package that it comes from. */
  library?: string;
  /** The package that `origin` only passes it on from, and the module of that package. */
  passedOn?: string;
  passedFrom?: string;
}

const MAX_FILES = 12_000;
const MAX_DEPTH = 20;
const MAX_FILE_LENGTH = 300_000;
const NOT_THE_PRODUCT =
  /^(?:\..*|(?:dist|storybook-static|bower_components|fixtures|e2e|cypress|tests?|__\w+__)\/|.*\.(?:test|spec|cy|figma|min|d)\.\w+)$/;
const SERVED = /(?:^|\/)public\/.*\.js$/;
const OUTPUT = /^(?:build|out|coverage|vendor)\/$/;
const IMPORT =
  /(?<=^|[;>])[ \t]*import\s(?!type\s|typeof\s)[^;"']{1,4000}?from\s*["'][^"'\n]+["']/gm;
/** Code that talks to a server or to an app's state, as a design system's does not. */
const USES_APP_STATE =
  /\buse(?!Media)\w*(?:Query|Mutation|Selector|Dispatch|Stores?|SWR|Session|Auth|User|Atom(?:Value)?|Recoil\w+|LoaderData|Fetcher|Model|Request|Api)[(<]|\b(?:connect|fetch)\(|\b(?:trpc|axios|api|supabase)\.\w+[.(]/;
/** A store may hold the theme, which any component reads. */
const READS_THEME =
  /\buse(?:\w*(?:Theme|Colou?r)\w*\(|\w+\([^()\n]{0,40}?(?:[tT]heme|[cC]olou?r|[dD]ark|\bui[A-Z]))/g;
const HOOK_IMPORT =
  /^import\s[^;"']{0,400}?\b(use[A-Z]\w*)[^;"']{0,400}?from\s*["']([^"'\n]+)["']/gm;
/** A design system may keep these in a store too. */
const OF_THE_INTERFACE =
  /Theme|Colou?r|Toast|Snack|Modal|Dialog|Locale|Translat|Messages|Layout|Sidebar|Settings|Preferences/;
/** The module of a hook whose name does not tell that it is a store or a request. */
const KEEPS_APP_STATE =
  /from\s*["'](?:zustand|jotai|valtio|recoil|react-redux|swr|@tanstack\/react-query|@apollo\/client)["']/;

/** What a project's own code renders, and where that comes from. It reads imports and tags only. */
export class Survey {
  readonly folders: Folders;
  readonly resolver: Resolver;
  readonly barrels: Barrels;
  readonly uses: Use[] = [];
  /** The files that hold or render components. */
  readonly componentFiles: string[] = [];
  /** How many files of components there are of each framework that dsx does not read. */
  readonly unread = new Map<string, number>();
  /** Every file that was looked at. */
  readonly files: string[];
  /** The folders that have a package.json. */
  readonly packages: string[];
  readonly #dependencies: Set<string>;
  readonly #homes = new Map<string, string>();
  readonly #stateful = new Map<string, boolean>();

  constructor(root: string, readonly indexers: Indexer[]) {
    this.folders = new Folders(filesOnDisk(root));
    this.resolver = new Resolver(this.folders);
    this.barrels = new Barrels(this.folders, this.resolver);
    this.#dependencies = new Set(dependenciesOf(this.folders.manifest(".")));
    const isWanted = (name: string): boolean =>
      name === "package.json" || !!unreadFrameworkOfFile(name) ||
      !!this.#detectionOf(name);
    // A folder that is no project may be a whole home folder.
    const isProject = this.folders.has("package.json") || !!repositoryAround(root);
    this.files = filesUnder(this.folders, ".", isWanted, {
      depth: isProject ? MAX_DEPTH : 4,
      skips: (name, siblings) =>
        NOT_THE_PRODUCT.test(name) || OUTPUT.test(name) && siblings.includes("package.json"),
    }).filter((path) => !isStoryFile(`/${path}`) && !SERVED.test(path) && !BARE_TEST.test(path));
    this.packages = this.files.filter((file) => posix.basename(file) === "package.json")
      .map((file) => posix.dirname(file));
    const step = Math.ceil(this.files.length / MAX_FILES);
    this.files.forEach((file, index) => {
      const other = unreadFrameworkOfFile(file);
      if (other) this.unread.set(other, (this.unread.get(other) ?? 0) + 1);
      else if (index % step === 0) this.#read(file);
    });
    for (const user of this.packages) {
      for (const { tag: name, ...use } of customElementUses(user, this.folders)) {
        this.uses.push({
          ...use,
          user,
          name,
          specifier: use.library,
          isDefault: false,
          isGlobal: true,
        });
      }
    }
  }

  /** The folder of the package that holds `path`. */
  packageOf(path: string): string {
    const folder = posix.dirname(path);
    return remember(this.#homes, folder, () => {
      const found = this.folders.nearest(folder, ["package.json", "project.json"]) ?? ".";
      // Some projects give each component a package.json, only to name its main file.
      const isStub = /\/components\//.test(found) &&
        dependenciesOf(this.folders.manifest(found)).length === 0;
      return isStub ? this.packageOf(found) : found;
    });
  }

  /** The manifest of `name`, as it is installed for the package in `folder`. */
  installed(name: string, folder: string): Json | undefined {
    const home = this.folders.installed(name, folder);
    return home === undefined ? undefined : this.folders.manifest(home);
  }

  /** Whether the package in `folder`, or one round it, depends on `name`. */
  declares(name: string, folder: string): boolean {
    return dependenciesAround(this.folders, folder).includes(name);
  }

  usesAppState(file: string): boolean {
    return remember(
      this.#stateful,
      file,
      () => USES_APP_STATE.test(this.folders.read(file)?.replace(READS_THEME, "") ?? ""),
    );
  }

  /** Whether `file` imports a hook of the project's that is a store or a request, by any name. */
  importsAppState(file: string): boolean {
    return (this.folders.read(file) ?? "").matchAll(HOOK_IMPORT).some(([, hook, specifier]) => {
      const target = !OF_THE_INTERFACE.test(hook) && this.resolver.resolve(specifier, file);
      return !!target && !target.includes("node_modules/") &&
        KEEPS_APP_STATE.test(this.folders.read(this.barrels.originOf(target, hook).file) ?? "");
    });
  }

  #detectionOf(file: string): Detection | undefined {
    return this.indexers.find(({ detection }) =>
      detection?.renderingFiles.test(file) ||
      detection?.filesOfAnApp?.test(file) && this.#dependencies.has(detection.runtime)
    )?.detection;
  }

  #read(file: string): void {
    const detection = this.#detectionOf(file);
    const text = detection && this.folders.read(file);
    if (!detection || text === undefined || text.length > MAX_FILE_LENGTH) return;
    const tags = detection.tagsIn(text);
    if (tags.length > 0 || detection.componentFiles.test(file) || detection.defines?.(text)) {
      this.componentFiles.push(file);
    }
    const rendered = Map.groupBy(tags, (tag) => tag.split(".")[0]);
    if (!tags.some((tag) => /^[A-Z]|\./.test(tag))) return;
    const header = text.match(IMPORT)?.join(";\n") ?? "";
    for (const node of parseScript("imports.ts", header, { lean: true }).program.body) {
      if (node.type !== "ImportDeclaration") continue;
      for (const item of node.specifiers) {
        const local = item.local.name;
        const own = rendered.get(local) ?? [];
        rendered.delete(local);
        const add = (name: string, elements: number, isDefault = false): void => {
          if (elements === 0 || !/^[A-Z]/.test(name)) return;
          const user = this.packageOf(file);
          const use = { file, user, specifier: node.source.value, name, elements, isDefault };
          const behind = detection.componentBehind?.(name, !!packageNameOf(use.specifier));
          this.#add(behind ? { ...use, name: behind } : use);
        };
        if (item.type === "ImportNamespaceSpecifier") {
          for (const [name, all] of Map.groupBy(own, (tag) => tag.split(".")[1] ?? "")) {
            add(name, all.length);
          }
        } else {
          const name = importedName(item);
          add(name === "default" ? local : name, own.length, name === "default");
        }
      }
    }
    for (const [tag, { length: elements }] of detection.registered ? rendered : []) {
      const found = /^[A-Z]/.test(tag) && detection.registered!(tag, file, this.folders);
      if (!found) continue;
      const { specifier, name, importer } = found;
      const isDefault = name === "default";
      const user = this.packageOf(file);
      const use = { file, user, specifier, name: isDefault ? tag : name, elements, isDefault };
      this.#add({ ...use, isGlobal: true }, importer);
    }
  }

  #add(use: Use, importer = use.file): void {
    const { specifier, file, name, isDefault } = use;
    const target = this.resolver.resolve(specifier, importer);
    const named = packageNameOf(specifier);
    if (target && !target.includes("node_modules/")) {
      use.target = target;
      const origin = this.barrels.originOf(target, isDefault ? "default" : name);
      use.origin = origin.file;
      use.passedOn = origin.specifier && packageNameOf(origin.specifier);
      use.passedFrom = origin.specifier;
      use.owner = this.packageOf(target);
    } else if (named) {
      use.owner = this.resolver.sourceOf(named, posix.dirname(file));
      if (use.owner === undefined) use.library = named;
    }
    this.uses.push(use);
  }
}

export const elementsIn = (uses: Use[]): number =>
  uses.reduce((sum, { elements }) => sum + elements, 0);

export const namesIn = (uses: Use[]): string[] => [...new Set(uses.map(({ name }) => name))];

/** Whether `path` is `place`, or lies in it. Both are from the project's root. */
export const liesIn = (place: string, path: string | undefined): boolean =>
  path !== undefined &&
  (place === "." ? !path.startsWith("../") : path === place || path.startsWith(`${place}/`));
