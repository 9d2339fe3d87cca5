import { posix } from "node:path";
import type { Token } from "../../model/catalog.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { dataOf, isData } from "../../syntax/folding/data.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import type { Script } from "../../syntax/script.ts";
import { WITH_DEFAULTS } from "./libraries/libraries.ts";
import type { ThemeLibrary } from "./libraries/library.ts";
import { type FoundTheme, MAY_PROVIDE, themesIn, tokensOfThemes } from "./provided_themes.ts";
import type { ThemeReader } from "./theme_reader.ts";
import {
  constantsIn,
  isTokenFile,
  mayHoldConstants,
  tokensOfConstants,
} from "./token_constants.ts";

/** Whether another dependency builds on `library`, and so may bring a theme of its own. */
function isExtended({ packages }: ThemeLibrary, home: string, { sources }: ThemeReader): boolean {
  const { folders } = sources;
  const manifestOf = (folder?: string) => folders.json(posix.join(folder ?? "", "package.json"));
  const scope = packages[0].split("/")[0];
  return dependenciesOf(manifestOf(home)).some((name) => {
    const folder = !name.startsWith(scope) && folders.installed(name, home);
    return folder &&
      dependenciesOf({ ...manifestOf(folder), devDependencies: {} }).includes(packages[0]);
  });
}

/** The themes of the libraries that the package in `home` builds with and gives no theme. */
function defaultThemes(
  home: string,
  texts: Map<string, string>,
  found: FoundTheme[],
  reader: ThemeReader,
): FoundTheme[] {
  return WITH_DEFAULTS.filter((library) => {
    const [name] = library.packages;
    return !found.some((theme) => theme.library === library) &&
      reader.sources.folders.installed(name, home) &&
      [...texts.values()].some((text) => text.includes(`"${name}`) || text.includes(`'${name}`));
  }).map((library) => ({
    library,
    light: dataOf(),
    dark: dataOf(),
    file: library.packages[0],
    label: "",
    isGuessed: isExtended(library, home, reader),
  }));
}

/** The tokens in `texts`, the scripts of the package in `home`: its themes, then its constants. */
export function scriptTokens(
  home: string,
  texts: Map<string, string>,
  reader: ThemeReader,
  areAllTokens: boolean,
): Token[] {
  const { sources } = reader;
  const scriptsWith = (test: (text: string, path: string) => boolean): Script[] =>
    [...texts].flatMap(([path, text]) => test(text, path) && sources.script(path) || []);
  // The package's own name counts, as in `packages/tokens`, and the folders above it do not.
  const inPackage = (path: string): string =>
    home === "." ? path : posix.relative(posix.dirname(home), path);

  const themes = themesIn(scriptsWith((text) => MAY_PROVIDE.test(text)), reader);
  const provided = new Set(themes.flatMap(({ light, dark }) => [light, dark]));
  let constants = scriptsWith((text, path) =>
    areAllTokens || mayHoldConstants(inPackage(path), text)
  )
    .flatMap((script) =>
      constantsIn(script, areAllTokens || isTokenFile(inPackage(script.path)), reader)
    )
    .filter(({ light }) => !isData(light) || !provided.has(light) && !reader.makerOf(light));

  // Where the theme is chosen while the app runs, those to choose from are the exports named so.
  const chosen = themes.find(({ light }) =>
    !isData(light) || Object.keys(light).join() === UNREADABLE
  );
  if (chosen) {
    const named = constants.filter(({ name, light }) =>
      /theme(?:options|config)?$/i.test(name) && isData(light)
    );
    themes.push(...named.map((one) => ({ ...one, library: chosen.library, label: one.name })));
    constants = constants.filter((one) => !named.includes(one));
  }
  themes.push(...defaultThemes(home, texts, themes, reader));

  const importer = posix.join(home, "package.json");
  const ofThemes = [...Map.groupBy(themes, ({ library }) => library)]
    .flatMap(([library, own]) => tokensOfThemes(library, own, importer, reader));
  const isOwn = ({ source }: Token): boolean => sources.files.has(source);
  return [
    ...ofThemes.filter(isOwn),
    ...tokensOfConstants(constants),
    ...ofThemes.filter((one) => !isOwn(one)),
  ];
}
