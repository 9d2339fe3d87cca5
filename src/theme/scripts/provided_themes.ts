import type { JSXElement, Node } from "oxc-parser";
import type { Token } from "../../model/catalog.ts";
import { type Data, dataAt, isData, isUnreadable } from "../../syntax/folding/data.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import { keyOf } from "../../syntax/scope.ts";
import { walkTree } from "../../syntax/walk.ts";
import type { Script } from "../../syntax/script.ts";
import { COMPUTED } from "../token_kind.ts";
import { FEWEST_THEMES, usualOf } from "./alternative_themes.ts";
import { inBothModes, type ModeToken } from "./leaves.ts";
import { libraryOf, WITH_DEFAULTS } from "./libraries/libraries.ts";
import type { ThemeLibrary } from "./libraries/library.ts";
import { plain } from "./libraries/plain.ts";
import { originOf, type ThemeReader } from "./theme_reader.ts";

/** Only a script with one of these can give a theme to a provider, or make one. */
export const MAY_PROVIDE =
  /<[\w.]*(?:Provider|Theme\w*|NavigationContainer|Refine|Admin|Grommet)\s[^]{0,600}?\b(?:theme|value|config)=\{|\b(?:create(?:Mui)?Theme|extend(?:Base)?Theme|createSystem|createStitches|createVuetify|createVuestic(?:Essential)?|createTamagui|mergeThemeOverrides)\b|@pandacss\/dev|\btheme:\s*\{\s*token:/;

const MOST_OTHER_VALUES = 3;

/** A theme object, as it is in each mode. */
export interface FoundTheme {
  library: ThemeLibrary;
  light: unknown;
  dark: unknown;
  file: string;
  /** Its name, or the code that gives it. */
  label: string;
  isGuessed?: boolean;
  /** It is one of those that the app chooses from while it runs. */
  isAlternative?: boolean;
}

export const isChosenLater = ({ light }: FoundTheme): boolean =>
  !isData(light) || Object.keys(light).join() === UNREADABLE;

/** The theme that an element is given, if it is a provider of one. */
function givenTo(
  { openingElement: { name, attributes } }: JSXElement,
  script: Script,
  reader: ThemeReader,
) {
  const tag = script.text.slice(name.start, name.end);
  if (!/Provider$|^(?:Theme\w*|NavigationContainer|Admin|Grommet)$/.test(tag)) return undefined;
  const binding = script.scope.lookUp(tag.split(".")[0], name.start);
  const origin = binding && originOf(reader.sources.tracer.binding(binding, script));
  const library = origin && libraryOf(origin.specifier);
  const takesValue = /Chakra|Theme/.test(origin?.name ?? tag);
  for (const attribute of attributes) {
    if (attribute.type !== "JSXAttribute" || attribute.value?.type !== "JSXExpressionContainer") {
      continue;
    }
    const key = attribute.name.name;
    if (key === "theme" || key === "value" && takesValue || key === "config" && library) {
      return { node: attribute.value.expression, library, isPackaged: !!origin };
    }
  }
}

/** The file that a theme is written in, where a provider only imports it. */
function fileOf(node: Node, script: Script, { sources }: ThemeReader): string {
  const files = sources.tracer.values(node, script).flatMap((one) =>
    "script" in one ? one.script.path : []
  );
  return files.sort((a, b) => a.length - b.length)[0] ?? script.path;
}

/** The themes that `scripts` give to providers or make with a library. */
export function themesIn(scripts: Script[], reader: ThemeReader): FoundTheme[] {
  const read = (node: Node, script: Script, library?: ThemeLibrary): FoundTheme => {
    const before = reader.light.guesses;
    const [light, dark] = [reader.light.fold(node, script), reader.dark.fold(node, script)];
    library = reader.makerOf(light) ?? library ?? reader.libraryFitting(light, script.path) ??
      plain;
    const line = script.text.slice(script.text.lastIndexOf("\n", node.start) + 1, node.start);
    const label = node.type === "CallExpression" ? line : script.text.slice(node.start, node.end);
    const file = fileOf(node, script, reader);
    return { library, light, dark, file, label, isGuessed: reader.light.guesses > before };
  };
  const found: FoundTheme[] = [];
  for (const script of scripts) {
    for (const { node } of script.elements) {
      const given = givenTo(node, script, reader);
      const theme = given && read(given.node, script, given.library);
      if (!theme) continue;
      if (theme.library !== plain || given.isPackaged) found.push(theme);
      else if (isData(theme.light)) {
        // The project's own context holds its theme beside the means to switch it.
        const inner = (value: unknown): unknown => dataAt(value).theme ?? value;
        const [light, dark] = [inner(theme.light), inner(theme.dark)];
        const colors = plain.tokens(dataAt(light), "light")
          .filter(({ kind, value }) => kind === "color" && value !== COMPUTED);
        if (colors.length > 2) found.push({ ...theme, light, dark });
      }
    }
  }
  // A framework's config can hold the theme for a provider that the framework renders.
  for (const script of scripts.filter(({ elements }) => elements.length === 0)) {
    walkTree(script.program, (node) => {
      const isTheme = node.type === "Property" && keyOf(node) === "theme" &&
        /^\{\s*token:/.test(script.text.slice(node.value.start, node.value.end));
      if (isTheme) found.push(read(node.value, script));
    });
  }
  for (const script of scripts) {
    // Later calls build on earlier ones.
    for (const call of script.calls.toSorted((a, b) => b.end - a.end)) {
      const library = !reader.made.has(call) && reader.libraryCalled(call, script);
      if (library) found.push(read(call, script, library));
    }
  }
  return found;
}

function hasGaps(value: unknown, depth = 0): boolean {
  if (depth === 0 && isUnreadable(value)) return true;
  return isData(value) && depth < 5 &&
    (UNREADABLE in value || Object.values(value).some((inner) => hasGaps(inner, depth + 1)));
}

/** Whether every name that style props can look up is known. A group that was not read has none. */
function isWhole({ scales }: ThemeLibrary, theme: Data): boolean {
  return !!scales && !(UNREADABLE in theme) && scales(theme).every((scale) => !hasGaps(scale));
}

/** The theme that an app starts with, and its dark twin, stand for all that it can choose from. */
function withUsualAlternative(themes: FoundTheme[]): FoundTheme[] {
  const alternatives = themes.filter(({ isAlternative }) => isAlternative);
  if (alternatives.length < FEWEST_THEMES) return themes;
  const { main, dark } = usualOf(alternatives, ({ label }) => label);
  return themes.filter((one) => !one.isAlternative || one === main || one === dark);
}

/** The values that a library derives from a written one say no more than that one. */
const isWritten = ({ value }: Token, file: string, { sources }: ThemeReader): boolean =>
  !!sources.folders.read(file)?.includes(value);

function addOtherValue(token: Token, { value, source }: Token): void {
  const others = token.otherValues ?? [];
  const known = [token.value, token.dark, ...others.map((other) => other.value)];
  if (others.length < MOST_OTHER_VALUES && !known.includes(value)) {
    token.otherValues = [...others, { value, source }];
  }
}

/**
 * The tokens of one library's themes. The theme that changes most is the main one, one that is dark
 * gives its dark values, and any other adds what is missing or differs.
 */
export function tokensOfThemes(
  library: ThemeLibrary,
  themes: FoundTheme[],
  importer: string,
  reader: ThemeReader,
): Token[] {
  const defaults = new Map(reader.defaultTokens(library, importer).map((one) => [one.name, one]));
  const isDefault = ({ name, value }: ModeToken): boolean => defaults.get(name)?.value === value;
  const read = withUsualAlternative(themes).map((theme) => {
    const [light, dark] = (["light", "dark"] as const).map((mode) => {
      const isMade = reader.makerOf(theme[mode]) === library;
      return isMade ? theme[mode] as Data : reader.make(library, [theme[mode]], importer, mode);
    });
    const tokens = library.tokens(light, "light");
    return {
      ...theme,
      tokens,
      darkTokens: library.tokens(dark, "dark"),
      isDark: dataAt(light, "palette").mode === "dark" || light.dark === true ||
        /dark/i.test(theme.label) && !/light|\?/i.test(theme.label) && theme.label.length < 80,
      own: tokens.filter((one) => !isDefault(one) && one.value !== COMPUTED).length,
      isWhole: !theme.isGuessed && isWhole(library, light),
    };
  }).sort((a, b) => Number(a.isDark && b.own > 0) - Number(b.isDark && a.own > 0) || b.own - a.own);
  const tokens = new Map<string, Token>();
  for (const theme of read) {
    const other = theme.isDark ? undefined : read.find(({ isDark }) => isDark);
    const switches = theme.darkTokens.some(({ value }, i) => value !== theme.tokens[i]?.value);
    const dark = other && !switches ? other.darkTokens : theme.darkTokens;
    for (const token of inBothModes(theme.tokens, dark, theme.file)) {
      if (isDefault(token)) token.source = library.packages[0];
      const first = tokens.get(token.name);
      if (!first) tokens.set(token.name, token);
      else if (!theme.isDark && !isDefault(token) && isWritten(token, theme.file, reader)) {
        addOtherValue(first, token);
      }
    }
  }
  // A theme lies over its library's default. Where that was not read, any name may be in it.
  const hasBase = !WITH_DEFAULTS.includes(library) ||
    [...defaults.values()].some(({ kind, value }) => kind === "color" && value !== COMPUTED);
  const complete = hasBase && read.every((theme) => theme.isWhole) || undefined;
  return [...tokens.values()].sort((a, b) => Number(isDefault(a)) - Number(isDefault(b)))
    .map((token) => token.written?.prop && token.kind === "color" ? { ...token, complete } : token);
}
