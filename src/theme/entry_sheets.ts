import { join, posix } from "node:path";
import { asObject, asStrings, type Folders } from "../project/folders.ts";
import { isInstalled } from "../project/packages.ts";
import { filesUnder } from "../project/walk.ts";
import { CSS_MODULE } from "../syntax/modules.ts";
import { remember } from "../system/collections/remember.ts";
import { portablePath } from "../system/files/paths.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import { resolveSheet } from "./linked_sheets.ts";
import { isBuiltAsset, isOfDocs } from "./theme_names.ts";
import type { ThemeSources } from "./theme_sources.ts";

export type SheetText = [path: string, text: string];

/** The stylesheets that a package's theme starts from. */
export interface EntrySheets {
  entries: string[];
  /** Those that settings name or that lie in a usual place, even if they hold no token yet. */
  main: string[];
  isConfigured?: boolean;
}

/** Stylesheets that can hold a theme. Those that import Tailwind say in what order the rest apply. */
const ENTRIES = [
  /["']tailwindcss|@tailwind\s/,
  /@theme\b/,
  /:root|@import\s+["'][@\w]/,
  /^[ \t]*(?:html|body|:host|\.[\w-]*theme[\w-]*|\[data-[\w-]*(?:theme|mode)[^\]]*\])[^{};\n]{0,200}\{\s*--/m,
];
const ENTRY_FOLDERS = [".", "src", "app", "src/app", "pages", "src/pages"];
const ENTRY_SCRIPT = /^(?:index|main|_?app|_?layout|root)\.[jt]sx?$/i;
const USUAL_PLACE =
  /^(?:src\/)?(?:app\/)?(?:styles\/|css\/)?(?:index|main|app|globals?|styles?|theme|tokens|tailwind|variables)\.css$/;

/** Angular scopes a stylesheet to the component that names it, which lies beside it. */
export function isComponentSheet(path: string, folders: Folders): boolean {
  const code = folders.read(path.replace(/\.\w+$/, ".ts")) ?? "";
  return code.includes("styleUrl") && code.includes(posix.basename(path)) &&
    !code.includes("ViewEncapsulation.None");
}

/** Every stylesheet under `home` but CSS modules. */
export function globalSheets(folders: Folders, home: string): SheetText[] {
  const isGlobal = (name: string): boolean => STYLESHEET_FILE.test(name) && !CSS_MODULE.test(name);
  const paths = remember(
    folders.table<string[]>("global sheets"),
    home,
    () => filesUnder(folders, home, isGlobal),
  );
  return paths.map((path) => [path, folders.read(path) ?? ""]);
}

/** The file that the components.json in `home` names under `tailwind`, if it exists. */
export function shadcnThemeFile(
  key: "css" | "config",
  home: string,
  folders: Folders,
): string | undefined {
  const tailwind = asObject(folders.json(posix.join(home, "components.json"))?.tailwind);
  return asStrings(tailwind[key]).map((path) => posix.join(home, path)).find((path) =>
    folders.has(path)
  );
}

function configuredEntries(
  home: string,
  { folders, settings }: ThemeSources,
): string[] | undefined {
  const { root } = folders.files;
  if (settings.stylesheets) {
    return settings.stylesheets.map((path) =>
      portablePath(root, join(settings.folder ?? root, path))
    );
  }
  const named = shadcnThemeFile("css", home, folders);
  return named ? [named] : undefined;
}

/** The stylesheets of other packages of the workspace that set Tailwind up, and that the first scripts in `home` import. */
function siblingSheets(home: string, sources: ThemeSources): string[] {
  const { folders } = sources;
  const scripts = ENTRY_FOLDERS.map((folder) => posix.join(home, folder)).flatMap((folder) =>
    folders.list(folder).filter((name) => ENTRY_SCRIPT.test(name)).map((name) =>
      posix.join(folder, name)
    )
  );
  return scripts.flatMap((script) =>
    Array.from(
      (folders.read(script) ?? "").matchAll(/^import\s*["']([^."'][^"']*)["']/gm),
      ([, specifier]) => resolveSheet(specifier, script, sources) ?? [],
    ).flat()
  ).filter((path) =>
    !isInstalled(path) && folders.packageOf(path) !== home &&
    ENTRIES.slice(0, 2).some((pattern) => pattern.test(folders.read(path) ?? ""))
  );
}

/** Those that settings name, else those of `globals` that look like a theme's. */
export function entrySheetsOf(
  home: string,
  sources: ThemeSources,
  globals: () => SheetText[],
): EntrySheets {
  const configured = configuredEntries(home, sources);
  if (configured) return { entries: configured, main: configured, isConfigured: true };
  const all = globals().filter(([path]) =>
    !/\.min\.css$|(?:^|\/)public\//.test(path) && !isBuiltAsset(path)
  );
  const ofProduct = all.filter(([path]) => !isOfDocs(path, home));
  // A package may be nothing but its docs.
  const isAllDocs = ofProduct.length === 0 && sources.folders.has(posix.join(home, "package.json"));
  const sheets = isAllDocs ? all : ofProduct;
  const found = ENTRIES.flatMap((pattern) =>
    sheets.filter(([, text]) => pattern.test(text)).map(([path]) => path)
  );
  const from = home === "." ? 0 : home.length + 1;
  return {
    entries: [...new Set([...siblingSheets(home, sources), ...found])],
    main: sheets.map(([path]) => path).filter((path) => USUAL_PLACE.test(path.slice(from))),
  };
}
