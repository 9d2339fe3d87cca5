import { posix } from "node:path";
import type { Catalog, Requirement } from "../model/catalog.ts";
import { tagOf } from "../model/tags.ts";
import { filesOnDisk } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { Resolver } from "../project/resolver.ts";
import { kebabCase, packageNameOf } from "../system/text/names.ts";
import { pagesIn } from "./pages.ts";
import type { AppSetup } from "./text/requirements.ts";

/** Where apps start, from their package's folder. */
const ROOT_FOLDERS = [
  ".",
  "src",
  "app",
  "src/app",
  "pages",
  "src/pages",
  "src/routes",
  "resources/js",
];
const PLUGIN_FOLDERS = [".", "src", "src/plugins", "app/plugins", "plugins"];
const ROOT_FILE =
  /^(?:main|index|app|_app|layout|root|__root|providers?|entry[.-]client)\.(?:[jt]sx?|vue|svelte|s?css)$|^\+layout\.svelte$/i;
/** What a root file imports is read too, if its path suggests that it wraps the app. */
const WRAPS_APP = /provider|theme|layout|root|shell|context|\bapp\b|style|\.s?css$/i;
const SPECIFIER = /\b(?:from|import)\s*\(?["']([^"'\n]+)["']/g;
const COMMENT = /\/\*[^]*?\*\/|^\s*\/\/.*/gm;
const MAX_FILES = 40;
const MAX_PAGES = 1000;

/** The text of the files that an app starts from, by their paths. */
function rootFiles(
  folders: Folders,
  homes: string[],
  isOwn: (file: string) => boolean,
): Map<string, string> {
  const resolver = new Resolver(folders);
  const paths = new Set(
    homes.flatMap((home) => ROOT_FOLDERS.map((folder) => posix.join(home, folder))).flatMap((
      folder,
    ) =>
      folders.list(folder).filter((name) => ROOT_FILE.test(name)).map((name) =>
        posix.join(folder, name)
      )
    ),
  );
  const texts = new Map<string, string>();
  for (const path of paths) {
    if (texts.size === MAX_FILES) break;
    const text = (folders.read(path) ?? "").replace(COMMENT, "");
    texts.set(path, text);
    for (const [, specifier] of text.matchAll(SPECIFIER)) {
      const file = WRAPS_APP.test(specifier) && resolver.resolve(specifier, path);
      if (file && !/^\.\.|node_modules\//.test(file) && !isOwn(file)) paths.add(file);
    }
  }
  return texts;
}

/** The file that installs a Vue plugin, or the config of a tool that does. */
function installerOf(
  folders: Folders,
  homes: string[],
  { name = "", import: specifier }: Pick<Requirement, "name" | "import">,
): string | undefined {
  const library = packageNameOf(specifier) ?? specifier;
  const installs = (path: string): boolean => {
    const text = (folders.read(path) ?? "").replace(COMMENT, "");
    if (path.includes(`${library}.config.`)) return true;
    if (/nuxt\.config\./.test(path)) return text.includes(library);
    return [`"${specifier}"`, `'${specifier}'`].some((quoted) => text.includes(quoted)) &&
      new RegExp(`\\buse\\(\\s*${RegExp.escape(name)}\\b|\\b${RegExp.escape(name)}\\(`, "i").test(
        text,
      );
  };
  return homes.flatMap((home) => PLUGIN_FOLDERS.map((folder) => posix.join(home, folder)))
    .flatMap((folder) => folders.list(folder).map((name) => posix.join(folder, name)))
    .filter((path) => /\.[cm]?[jt]s$/.test(path)).slice(0, 2 * MAX_FILES).find(installs);
}

/** What the app in `root` has set up. Its files are read when that is first asked. */
export function appSetup({ sources, components }: Catalog, root: string | undefined): AppSetup {
  let files: Map<string, string> | undefined;
  let pages: [path: string, text: string][] | undefined;
  return {
    pagesWith(component) {
      if (!root) return [];
      const { import: specifier, file, framework, selector } = component;
      const name = tagOf(component);
      const home = packageNameOf(specifier) ?? posix.basename(specifier);
      return (pages ??= [...pagesIn(filesOnDisk(root), { most: MAX_PAGES, isAngular: !!selector })])
        .filter(([path, text]) =>
          path !== file && text.includes(`<${name}`) && (framework || text.includes(home))
        )
        .map(([, text]) => text);
    },
    has({ kind, name = "", import: specifier }) {
      if (!root) return undefined;
      const homes = [...new Set([".", ...sources.flatMap(({ usedIn }) => usedIn ?? [])])];
      // A file that cannot be read sets nothing up, and must not stop the answer.
      const folders = new Folders(filesOnDisk(root));
      if (kind === "plugin") {
        return installerOf(folders, homes, { name, import: specifier });
      }
      // The file that defines a provider renders others, which says nothing of the app.
      const defines = (file: string): boolean =>
        components.some((one) => one.file === file && !one.name.endsWith("Provider"));
      files ??= rootFiles(folders, homes, defines);
      const tag = new RegExp(
        `<(?:${[name, kebabCase(name)].map((one) => RegExp.escape(one)).join("|")})[\\s/>]`,
      );
      // `styles.layer.css` and `styles.min.css` do for `styles.css`.
      const stem = specifier.replace(/(?:\.min)?\.css$/, ".");
      const fits = (text: string): boolean =>
        kind === "stylesheet" ? text.includes(stem) : tag.test(text);
      return [...files].find(([, text]) => fits(text))?.[0];
    },
  };
}
