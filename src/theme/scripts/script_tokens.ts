import { posix } from "node:path";
import type { Token } from "../../model/catalog.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { COMPONENT_FILE } from "../../syntax/folding/component_code.ts";
import { isData } from "../../syntax/folding/data.ts";
import type { Script } from "../../syntax/script.ts";
import {
  FEWEST_THEMES,
  hasRolesOf,
  labelOf,
  membersOf,
  mostNamedFirst,
  splitAlternatives,
} from "./alternative_themes.ts";
import { configuredThemes, themesInSettings } from "./configured_themes.ts";
import { defaultThemes, isImported } from "./default_themes.ts";
import { DECLARES_IN_ROOT, embeddedTokens } from "./embedded_sheets.ts";
import { libraryOf } from "./libraries/libraries.ts";
import { navigation, plain } from "./libraries/plain.ts";
import {
  type FoundTheme,
  isChosenLater,
  MAY_PROVIDE,
  themesIn,
  tokensOfThemes,
} from "./provided_themes.ts";
import { shippedTokens } from "./shipped_tokens.ts";
import type { ThemeReader } from "./theme_reader.ts";
import {
  type Constant,
  constantsIn,
  isTokenFile,
  mayHoldConstants,
  OTHER_USE,
  tokensOfConstants,
} from "./token_constants.ts";

const MANY_ALIASES = 200;
const READS_THEME = /\(\{[^(){}]*\btheme\b[^(){}]*\}\)\s*=>|\bprops\.theme\b|\buseTheme\(/;

/** The constants of the installed token packages that the package in `home` imports. */
function importedTokens(home: string, texts: Map<string, string>, reader: ThemeReader): Token[] {
  const { folders } = reader.sources;
  return dependenciesOf(folders.manifest(home)).flatMap((name) => {
    const folder = /[/-]tokens$/.test(name) && !folders.linked(name, home) &&
      folders.installed(name, home);
    return folder && isImported(name, texts) ? shippedTokens(name, folder, true, folders) : [];
  });
}

/** A large theme that mostly names custom properties is an older way to reach them, and would bury them. */
function unlessAliases(tokens: Token[]): Token[] {
  const aliases = tokens.filter(({ value, written }) =>
    !written?.prop && value.startsWith("var(--")
  );
  return aliases.length > Math.max(MANY_ALIASES, tokens.length / 2) ? [] : tokens;
}

/** Leaves out what a library's theme is made of, or what only names its tokens: code should reach these through the theme. */
function withoutIngredients(constants: Token[], ofThemes: Token[]): Token[] {
  const keyOf = ({ name, value }: Token): string => `${name.split(".").at(-1)} ${value}`;
  const offered = ofThemes.filter(({ written }) => written?.prop ?? written?.css);
  const keys = new Set(offered.map(keyOf));
  const isAlias = ({ name, value }: Token): boolean =>
    offered.length > 0 && value === `var(--${name.split(".").at(-1)})`;
  return constants.filter((token) => !keys.has(keyOf(token)) && !isAlias(token));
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

  const themes = [
    ...themesIn(scriptsWith((text) => MAY_PROVIDE.test(text)), reader),
    ...configuredThemes(home, texts, reader),
  ];
  const lost = themes.find((one) => isChosenLater(one) || reader.isMadeOfUnknown(one.light));
  if (lost) themes.push(...themesInSettings(lost.library, texts, reader));
  const provided = new Set(themes.flatMap(({ light, dark }) => [light, dark]));
  let constants = scriptsWith((text, path) =>
    !COMPONENT_FILE.test(path) && (areAllTokens || mayHoldConstants(inPackage(path), text))
  )
    .flatMap((script) =>
      constantsIn(script, areAllTokens || isTokenFile(inPackage(script.path)), reader)
    )
    .filter(({ light }) => !reader.makerOf(light));

  const fitsLibrary = ({ light, file }: Constant): boolean => !!reader.libraryFitting(light, file);
  // An export that gathers a library's themes stands for those that are not exported themselves.
  constants = constants.flatMap((one, _, all) => {
    const members = membersOf(one).filter(fitsLibrary);
    return members.length < FEWEST_THEMES
      ? one
      : members.filter(({ light }) => !all.some((other) => other.light === light));
  });

  const ofTheming = [...texts.values()].filter((text) => /theme/i.test(text));
  // Code that names one of many themes would not follow the one that the app gives its provider.
  if ([...texts.values()].some((text) => READS_THEME.test(text))) {
    const { main, rest } = splitAlternatives(
      constants.filter((one) => !fitsLibrary(one)),
      ofTheming,
    );
    if (main && !themes.some(({ light }) => hasRolesOf(main, light))) {
      themes.push({ ...main, library: themes.find(isChosenLater)?.library ?? plain, label: "" });
    }
    constants = [...constants.filter(fitsLibrary), ...rest];
  }
  constants = constants.filter(({ light }) => !isData(light) || !provided.has(light));

  // Where the theme is chosen while the app runs, those to choose from are the exports named so.
  const chosen = themes.find(isChosenLater);
  const alternatives: FoundTheme[] = [];
  constants = constants.filter((one) => {
    const isNamed = isData(one.light) && (/theme(?:options|config)?$/i.test(one.name) ||
      /(?:^|[/ ])themes[/.]/.test(`${one.file} ${one.name}`) && fitsLibrary(one));
    const isUsed = [...themes, ...alternatives].some(({ file }) => file === one.file) ||
      reader.options.has(Object(one.light));
    const library = isNamed &&
      (chosen?.library ?? (!isUsed && reader.libraryFitting(one.light, one.file)));
    if (library) alternatives.push({ ...one, library, label: labelOf(one), isAlternative: true });
    return !library && !reader.options.has(Object(one.light));
  });
  themes.push(...mostNamedFirst(alternatives, ({ label }) => label, ofTheming));
  themes.push(...defaultThemes(home, texts, themes, reader));

  const importer = posix.join(home, "package.json");
  const ofThemes = [...Map.groupBy(themes, ({ library }) => library)]
    .flatMap(([library, own]) => unlessAliases(tokensOfThemes(library, own, importer, reader)));
  const isOwn = ({ source }: Token): boolean => !libraryOf(source);
  // A navigator's theme colours its own bars, and borrows from the constants that the app writes.
  const navigators = themes.filter(({ library }) => library === navigation).map(({ file }) => file);
  const isFirst = (token: Token): boolean => isOwn(token) && !navigators.includes(token.source);
  return [
    ...ofThemes.filter(isFirst),
    ...embeddedTokens(
      [...texts].filter(([path, text]) =>
        DECLARES_IN_ROOT.test(text) && !OTHER_USE.test(inPackage(path))
      ),
      reader,
    ),
    ...withoutIngredients(tokensOfConstants(constants), ofThemes.filter(isFirst)),
    ...importedTokens(home, texts, reader),
    ...ofThemes.filter((one) => !isFirst(one)),
  ];
}
