import { posix } from "node:path";
import { CSS_MODULE } from "../../syntax/modules.ts";
import { remember } from "../../system/collections/remember.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { type Link, linksOf } from "./links.ts";
import type { PackageFiles } from "./package_files.ts";

const NOT_SHIPPED = /\.(?:test|spec|stories|story)\.|(?:^|\/)(?:__tests__|__mocks__|\.storybook)\//;
const MAIL = /(?:^|[/._-])(?:e-?)?mail(?:s|ers?|ing)?[/._-]|newsletter/i;
/** Code that renders into a document of its own, or into none. */
const OWN_DOCUMENT =
  /<html[\s>]|\b(?:renderTo(?:Static|String)\w*|ServerStyleSheet|extractCritical\w*)\b|["'](?:@?react-email|react-frame-component|juice|mjml|satori|next\/og|react-native)\b/;
const MOUNTS =
  /\b(?:createRoot|hydrateRoot|createApp|bootstrapApplication|ReactDOM\.render|mount)\(|from ["']react-dom(?:\/client)?["']/;
/** Files that a framework wraps round every route in and below their folder. */
const LAYOUT = /^(?:\+?layout|_app|root|__root)\.[jt]sx?$|^\+layout\.svelte$|^app\.vue$/;

/** Which files of a package load which, read from their imports and `<link>` tags. */
export class LoadedSheets {
  readonly #importers = new Map<string, Link[]>();
  readonly #loaders = new Map<string, Set<string>>();

  constructor(private readonly files: PackageFiles) {
    const known = new Set(files.paths.filter((path) => !NOT_SHIPPED.test(path)));
    for (const path of known) {
      for (const link of linksOf(path, files)) {
        remember(this.#importers, link.to, () => []).push(link);
        if (STYLESHEET_FILE.test(link.to)) known.add(link.to);
      }
    }
  }

  static of(files: PackageFiles): LoadedSheets {
    return files.once("loaded sheets", () => new LoadedSheets(files));
  }

  /** The stylesheets that anything imports, those of packages too. */
  get sheets(): string[] {
    return [...this.#importers.keys()].filter((path) => STYLESHEET_FILE.test(path));
  }

  /** `sheet`, and every file that always brings it along. */
  loadersOf(sheet: string): Set<string> {
    return remember(this.#loaders, sheet, () => {
      const loaders = new Set([sheet]);
      for (const file of loaders) {
        for (const { from, loads } of this.#importers.get(file) ?? []) {
          if (loads === "always") loaders.add(from);
        }
      }
      return loaders;
    });
  }

  /** Whether every page that has `file` also has one of `sheets`. */
  reaches(sheets: string[], file: string): boolean {
    const loads = (path: string): boolean => sheets.some((one) => this.loadersOf(one).has(path));
    const users = new Set([file]);
    for (const user of users) {
      if (MAIL.test(user)) return false;
      if (loads(user)) continue;
      const isLayout = LAYOUT.test(posix.basename(user));
      const hasOwnDocument = /\.html?$/i.test(user) || OWN_DOCUMENT.test(this.files.textOf(user));
      if (hasOwnDocument && !isLayout) return false;
      const links = this.#importers.get(user) ?? [];
      if (links.some(({ loads }) => loads === "as text")) return false;
      for (const { from } of links) users.add(from);
      if (links.length === 0 && !this.#isInApp(user, sheets, loads)) return false;
    }
    // Files that import only each other are on no page.
    return [...users].some((user) => loads(user) || !this.#importers.has(user));
  }

  /** For a file that nothing imports: a route, or a component that is not used yet. */
  #isInApp(file: string, sheets: string[], loads: (path: string) => boolean): boolean {
    const { files } = this;
    const { folders } = files.project;
    const layouts = folders.upward(posix.dirname(file)).filter((folder) => !folder.startsWith(".."))
      .flatMap((folder) =>
        folders.list(folder).filter((name) => LAYOUT.test(name)).map((name) =>
          posix.join(folder, name)
        )
      );
    if (layouts.some(loads)) return true;
    if (layouts.some((layout) => OWN_DOCUMENT.test(files.textOf(layout)))) return false;
    if (MOUNTS.test(files.textOf(file)) || /(?:^|\/)(?:public|static)\//.test(file)) return false;
    const { isConfigured, entries } = files.styling.entrySheets;
    if (isConfigured && entries.some(loads)) return true;
    // A global stylesheet that nothing imports is loaded in a way that cannot be seen.
    if (STYLESHEET_FILE.test(file) && !CSS_MODULE.test(file)) return false;
    return files.once(`app loads ${sheets}`, () => {
      const entries = files.paths.filter((path) =>
        !NOT_SHIPPED.test(path) && !STYLESHEET_FILE.test(path) &&
        (/\b(?:createRoot|hydrateRoot|createApp|ReactDOM\.render)\(/.test(files.textOf(path)) ||
          LAYOUT.test(posix.basename(path)) && OWN_DOCUMENT.test(files.textOf(path)))
      );
      const isLoaded = files.paths.some((path) => !STYLESHEET_FILE.test(path) && loads(path));
      return isLoaded && entries.every(loads);
    });
  }
}
