import type { Token, UsedDefinition } from "../../model/catalog.ts";
import type { Folders } from "../../project/folders.ts";
import { dependenciesAround, isInstalled } from "../../project/packages.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { defaultKeys, paletteColor } from "../tailwind/defaults.ts";
import type { ThemedPackage } from "../themed_packages.ts";
import { tokenKind } from "../token_kind.ts";
import { confinedFiles } from "./confined_files.ts";
import { loopedTokens } from "./looped_properties.ts";
import { PackageUse } from "./package_use.ts";
import { propertyTokens } from "./property_tokens.ts";
import { kindTakenBy, type Reference } from "./reference.ts";
import { TokenNames } from "./token_names.ts";
import { type UnreadTheme, unreadThemeOf } from "./unread_theme.ts";
import { constantTokens, usedConstants } from "./used_constants.ts";
import { usedProperties } from "./used_properties.ts";
import { themeTokens, usedThemes } from "./used_themes.ts";

/** How many of one package's references to tokens have one. */
export interface Coverage {
  home: string;
  /** The package's files, by path. */
  texts: Map<string, string>;
  read: Reference[];
  unread: Reference[];
  /** The theme that it gives to a provider, where little or nothing of that was read. */
  unreadTheme?: UnreadTheme;
}

export interface TokensByUse {
  definitions: UsedDefinition[];
  tokens: Token[];
  coverage: Coverage[];
}

/** The tokens in a definition. A package's module is found from the folder `home`. */
export function tokensAt(definition: UsedDefinition, reader: ThemeReader, home = "."): Token[] {
  const { kind, within } = definition;
  if (kind === "confined") return [];
  const tokens = kind === "properties"
    ? propertyTokens(definition, reader)
    : { theme: themeTokens, constant: constantTokens, looped: loopedTokens }[kind](
      definition,
      home,
      reader,
    );
  return tokens.map((token) => ({ ...token, within }));
}

/** The references to custom properties that look like a theme's, and are not Tailwind's own. */
function themeProperties({ references, owner }: PackageUse, folders: Folders): Reference[] {
  const hasTailwind = dependenciesAround(folders, owner.home).some((one) => /tailwind/.test(one));
  const stock = new Set(defaultKeys(4).map(([name]) => name));
  const isTailwinds = (name: string): boolean =>
    stock.has(name) || /^--(?:tw-|spacing$)/.test(name) || !!paletteColor(name.slice(8));
  return references.filter(({ kind, path: [name], property }) =>
    kind === "property" && (kindTakenBy(property) || tokenKind(name, "") !== "other") &&
    !(hasTailwind && isTailwinds(name)) && !name.endsWith("Channel")
  );
}

function ofPackage(
  use: PackageUse,
  around: PackageUse[],
  known: Token[],
  reader: ThemeReader,
): TokensByUse {
  const { home, users } = use.owner;
  const { folders } = reader.sources;
  const definitions: UsedDefinition[] = [];
  const tokens: Token[] = [];
  function add(found: UsedDefinition[]): void {
    for (const one of found) {
      definitions.push({ ...one, within: users });
      tokens.push(...tokensAt({ ...one, within: users }, reader, home));
    }
  }
  add(
    usedThemes(
      use,
      around.filter(({ owner }) => owner.users?.includes(home) ?? true),
      known,
      reader,
    ),
  );
  const constants = usedConstants(use, [...known, ...tokens], reader);
  add(constants.definitions);
  const isSet = ({ path: [name] }: Reference): boolean => around.some((one) => one.sets(name));
  const properties = themeProperties(use, folders);
  add(usedProperties(use, around, properties, new TokenNames(known), reader));

  const names = new TokenNames([...known, ...tokens]);
  const others = use.references.filter(({ kind, property }) =>
    kind !== "property" && kind !== "constant" && kindTakenBy(property)
  );
  const judged = Object.groupBy([...properties, ...others], (one) => {
    if (names.hasInAnyForm(one)) return "read";
    // A custom property that a component sets for its parts is no token.
    return one.isUnsure || one.kind === "property" && isSet(one) ? "neither" : "unread";
  });
  const read = [...judged.read ?? [], ...constants.read];
  const unread = [...judged.unread ?? [], ...constants.unread];
  const unreadTheme = unreadThemeOf(use, [...known, ...tokens], reader);
  return { definitions, tokens, coverage: [{ home, texts: use.texts, read, unread, unreadTheme }] };
}

/** Follows the style values in the packages' code that `known` lacks to where they are defined. */
export function tokensByUse(
  packages: ThemedPackage[],
  known: Token[],
  reader: ThemeReader,
): TokensByUse {
  const uses = packages.filter(({ home }) => !isInstalled(home))
    .map((one) => new PackageUse(one, reader.sources.folders));
  const all: TokensByUse = { definitions: [], tokens: [], coverage: [] };
  for (const use of uses) {
    const reaches = (homes: string[] | undefined): boolean =>
      homes?.includes(use.owner.home) ?? true;
    // An alias can lead to a package that the manifest does not name, so the others come last.
    const around = [
      ...new Set([use, ...uses.filter(({ owner }) => reaches(owner.users)), ...uses]),
    ];
    const visible = [...known, ...all.tokens].filter(({ within }) => reaches(within));
    const { definitions, tokens, coverage } = ofPackage(use, around, visible, reader);
    all.definitions.push(...definitions, ...confinedFiles(use, uses, known));
    all.tokens.push(...tokens);
    all.coverage.push(...coverage);
  }
  return all;
}
