import { posix } from "node:path";
import { childOf } from "../../project/files.ts";
import type { Folders } from "../../project/folders.ts";
import { dependenciesAround } from "../../project/packages.ts";
import { FROM_ROOT } from "../../project/resolver.ts";
import { filesUnder } from "../../project/walk.ts";
import { importsIn } from "../../syntax/imports.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName, packageNameOf, pascalCase, wordsOf } from "../../system/text/names.ts";
import { globalComponentsIn, type Registered } from "./global_components.ts";

/** What a tag with no import stands for, as the file `importer` would import it. */
export interface Registration extends Registered {
  importer: string;
}

/** Where Nuxt and unplugin-vue-components list what they register. */
const GENERATED = [".nuxt", ".", "src", "types", "src/types", "src/typings", "typings"]
  .map((folder) => posix.join(folder, "components.d.ts"));
/** The scripts in which an app is set up. Reading every script would slow the check of one file. */
const SETS_UP =
  /(?:^|\/)(?:(?:main|app|entry|bootstrap|setup|install|register|global|components?|nuxt\.config|vite\.config)[^/]*|(?:plugins?|boot|modules|setup|config|core|libs?)\/(?:[^/]+\/)?[^/]+|(?:src|components?)\/(?:[^/]+\/)?index\.\w+)$/i;
const SCRIPT = /(?<!\.d|\.spec|\.test)\.[cm]?[jt]s$/;
const NAMED = /\.component\(\s*["'`]([\w-]+)["'`]\s*,\s*([\w$]+)?/g;
const AUTO_IMPORTER = /^(?:nuxt[\w-]*|@nuxt\/kit|unplugin-vue-components|vite-plugin-components)$/;
/** Tools that register components in ways that dsx does not follow. */
const OTHER_REGISTRAR = /^(?:vitepress|vuepress|@slidev\/cli|@quasar\/app[\w-]*|@dcloudio\/.*)$/;
const NO_COMPONENTS = /^(?:vue|vue-router|pinia|vuex|vue-i18n|node:.*)$/;

/** Nuxt's name for a file under `components/`: its folders and its own name, with no word twice. */
function nuxtName(path: string): string {
  const folders = path.split("/");
  const file = wordsOf(folders.pop()!.replace(/\..*/, "").replace(/^index$/i, ""));
  const prefix = folders.flatMap(wordsOf);
  const overlap = prefix.findIndex((_, at) =>
    prefix.slice(at).every((word, i) => word === file[i])
  );
  return [...overlap < 0 ? prefix : prefix.slice(0, overlap), ...file].join("");
}

const ownName = (path: string): string =>
  foldName(posix.basename(path.replace(/\/index\.vue$/i, "")).replace(/\..*/, ""));

const byProject = new WeakMap<Folders, Map<string, Registrations>>();

/** The components that one package of a project can use without an import. */
export class Registrations {
  /** A tool imports components as their tags are met. */
  readonly autoImports: boolean;
  /** Some script creates an app, so what it registers can be seen. */
  readonly hasApp: boolean;
  /** Components are registered under names that are worked out at run time. */
  readonly isDynamic: boolean;
  /** The packages that the scripts which set up the app import. */
  readonly plugins: Set<string> = new Set();
  readonly #named = new Map<string, Registration | undefined>();
  readonly #byPath = new Map<string, string>();
  readonly #byFileName = new Map<string, string>();
  readonly #setUp: string;

  private constructor(folders: Folders, home: string) {
    const dependencies = dependenciesAround(folders, home);
    const isNuxt = dependencies.includes("nuxt") ||
      folders.list(home).some((name) => name.startsWith("nuxt.config."));
    const files = filesUnder(folders, home, (name) => name.endsWith(".vue") || SCRIPT.test(name));
    const texts: string[] = [];
    for (const path of files) {
      const inPackage = posix.relative(home, path);
      if (path.endsWith(".vue")) {
        const [, below] = /(?:^|\/)components\/(.*)/.exec(inPackage) ?? [];
        if (below) this.#byPath.set(isNuxt ? nuxtName(below) : ownName(path), path);
        if (below || !this.#byFileName.has(ownName(path))) {
          this.#byFileName.set(ownName(path), path);
        }
      } else if (SETS_UP.test(inPackage)) {
        texts.push(this.#readSetUp(path, folders.read(path) ?? ""));
      }
    }
    for (const path of GENERATED.map((name) => childOf(home, name))) {
      for (const [tag, found] of globalComponentsIn(folders.read(path) ?? "", path)) {
        if (!this.#named.has(tag)) this.#named.set(tag, { ...found, importer: FROM_ROOT });
      }
    }
    this.#setUp = texts.join("\n");
    this.autoImports = isNuxt || dependencies.some((name) => AUTO_IMPORTER.test(name)) ||
      /\bComponents\(|autoImport|\bui\(/.test(this.#setUp);
    this.hasApp = /\bcreate(?:SSR)?App\(/.test(this.#setUp);
    this.isDynamic = /\.component\(\s*(?!["'])|\bwithInstall\b/.test(this.#setUp) ||
      dependencies.some((name) => OTHER_REGISTRAR.test(name));
  }

  /** Those of the package that holds `file`. */
  static around(file: string, folders: Folders): Registrations {
    const home = folders.packageOf(file);
    const known = remember(byProject, folders, () => new Map());
    return remember(known, home, () => new Registrations(folders, home));
  }

  /** Whether code or a generated list registers `tag`, which is in PascalCase. */
  has(tag: string): boolean {
    return this.#named.has(tag);
  }

  /** What `tag` is registered as, or else the file that a tool would take for it. */
  find(tag: string): Registration | undefined {
    if (this.#named.has(tag)) return this.#named.get(tag);
    const path = (name: string): string | undefined => this.#byPath.get(foldName(name));
    return defaultOf(path(tag) ?? path(tag.replace(/^Lazy(?=[A-Z])/, "")));
  }

  /** Any component of the project's own that has this name. */
  namesake(tag: string): Registration | undefined {
    return defaultOf(this.#byFileName.get(foldName(tag)));
  }

  /** Whether the app's setup holds this word, in any case and with or without hyphens. */
  mentions(name: string): boolean {
    return new RegExp(`(?<![\\w-])${wordsOf(name).join("\\W?")}(?!\\w)`, "i").test(this.#setUp);
  }

  #readSetUp(path: string, text: string): string {
    if (!/\.(?:use|component)\(|create[A-Z]\w*\(|\bmodules\b|\bplugins\b/.test(text)) return "";
    const imports = importsIn(text);
    for (const { from } of text.includes(".use(") ? imports : []) {
      const name = packageNameOf(from);
      if (name && !NO_COMPONENTS.test(name)) this.plugins.add(name);
    }
    for (const [, tag, local] of text.matchAll(NAMED)) {
      const item = imports.find((one) => one.local === local);
      const found = item && { specifier: item.from, name: item.name, importer: path };
      this.#named.set(pascalCase(tag), found);
    }
    return text;
  }
}

const defaultOf = (path: string | undefined): Registration | undefined =>
  path ? { specifier: `./${path}`, name: "default", importer: FROM_ROOT } : undefined;
