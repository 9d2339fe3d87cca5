// The themes that hold where a package gives its library none.
import { familyOf } from "../../system/text/names.ts";
import { dependenciesOf, isInstalled, runtimeDependenciesOf } from "../../project/packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { dataOf } from "../../syntax/folding/data.ts";
import { WITH_DEFAULTS } from "./libraries/libraries.ts";
import type { ThemeLibrary } from "./libraries/library.ts";
import { type FoundTheme, isChosenLater, MAY_PROVIDE, themesIn } from "./provided_themes.ts";
import type { ThemeReader } from "./theme_reader.ts";

const THEME_SCRIPT = /theme[^/]*(?:\/index)?\.m?js$/i;
const MAX_THEME_SCRIPTS = 4;

export const isImported = (name: string, texts: Map<string, string>): boolean =>
  [...texts.values()].some((text) => text.includes(`"${name}`) || text.includes(`'${name}`));

/** The other dependencies that build on `library`, and so may bring a theme of their own. */
function extenders(
  { packages }: ThemeLibrary,
  home: string,
  { sources: { folders } }: ThemeReader,
): { name: string; folder: string }[] {
  const scope = familyOf(packages[0]);
  return dependenciesOf(folders.manifest(home)).filter((name) => !name.startsWith(scope)).flatMap(
    (name) => {
      const folder = folders.linked(name, home) ?? folders.installed(name, home);
      const needs = folder ? runtimeDependenciesOf(folders.manifest(folder)) : [];
      return needs.includes(packages[0]) ? { name, folder: folder! } : [];
    },
  );
}

/** Whether one of `texts` takes a provider of a theme from the package `name`. */
function takesProvider(name: string, texts: Map<string, string>): boolean {
  const taken = new RegExp(`Theme\\w*Provider[^;]{0,400}?from ["']${RegExp.escape(name)}["'/]`);
  return texts.values().some((text) => text.includes(name) && taken.test(text));
}

/** The themes for `library` that the installed package in `folder` makes. */
function shippedThemes(library: ThemeLibrary, folder: string, reader: ThemeReader): FoundTheme[] {
  const { sources } = reader;
  const scripts = filesUnder(sources.folders, folder, (name) => /\.m?js$/.test(name), WHOLE_PACKAGE)
    .filter((path) => THEME_SCRIPT.test(path.slice(folder.length)))
    .filter((path) => MAY_PROVIDE.test(sources.folders.read(path) ?? ""))
    .slice(0, MAX_THEME_SCRIPTS).flatMap((path) => sources.script(path) ?? []);
  return themesIn(scripts, reader).filter((one) => one.library === library && !isChosenLater(one));
}

/** The themes of the libraries that the package in `home` builds with, where neither it nor a sibling gives one. */
export function defaultThemes(
  home: string,
  texts: Map<string, string>,
  found: FoundTheme[],
  reader: ThemeReader,
): FoundTheme[] {
  return WITH_DEFAULTS.flatMap((library) => {
    const [name] = library.packages;
    // One maker's libraries share a provider's context, which holds one theme.
    const maker = familyOf(name);
    if (found.some((theme) => theme.library.packages[0]?.split("/")[0] === maker)) return [];
    if (!reader.sources.folders.installed(name, home) || !isImported(name, texts)) return [];
    const kits = extenders(library, home, reader);
    if (!kits.every(({ folder }) => isInstalled(folder))) return [];
    const providing = kits.filter((kit) => takesProvider(kit.name, texts));
    // An app that renders the library's own provider with no theme has the stock one.
    const ownProvider = new RegExp(`\\wProvider\\b[^;]{0,400}?from ["']${RegExp.escape(name)}["']`);
    const isGuessed = kits.length > 0 && (providing.length > 0 ||
      !texts.values().some((text) => ownProvider.test(text)));
    const shipped = providing.flatMap((kit) =>
      shippedThemes(library, kit.folder, reader)
        .map((theme) => ({ ...theme, file: kit.name, isGuessed }))
    );
    return shipped.length > 0
      ? shipped
      : { library, light: dataOf(), dark: dataOf(), file: name, label: "", isGuessed };
  });
}
