import { tokenKind } from "./token_kind.ts";
import type { StyleSyntax } from "../model/facts.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { remember } from "../system/collections/remember.ts";
import type { Theme } from "./tailwind/theme.ts";
import { formOf, hasNoForm } from "./token_forms.ts";
import { isForOnePlace, isForOneUse } from "./token_purpose.ts";

/** What to write instead of a raw value. */
export interface Replacement {
  /** A whole class, or a CSS value such as `var(--gap-m)`. */
  text: string;
  /** The token's size, where it has one. */
  size?: string;
  /** It is the one token with that very value. */
  certain: boolean;
  /** It has that very value, but for any sign, though others may too. */
  isEqual?: boolean;
  /** Few would see the difference between the two colours, unless side by side. */
  isAlike?: boolean;
  /** Nor side by side. */
  isIndistinct?: boolean;
  /** It is named for what the colour does here, and may look otherwise. */
  isForJob?: boolean;
  /** Nothing in the theme is much like the value. */
  far?: boolean;
  /** It would change the size visibly, or the value lies outside the whole scale. */
  rough?: boolean;
  /** What the token turns in dark mode, where that is its opposite. */
  inDark?: "light" | "dark";
  /** A colour token's lightness in dark mode, from 0 to 1. */
  darkLightness?: number;
}

export interface Option<Measure> {
  name: string;
  token?: string;
  measure: Measure;
}

const computed = new WeakMap<Theme, Map<string, unknown>>();

export function once<Result>(theme: Theme, key: string, compute: () => Result): Result {
  return remember(remember(computed, theme, () => new Map()), key, compute) as Result;
}

export function measured<Measure>(
  names: [name: string, token: string][],
  theme: Theme,
  measure: (value: string) => Measure | undefined,
): Option<Measure>[] {
  return names.flatMap(([name, token]) => {
    const value = theme.tokens.get(token)?.deprecated ? undefined : theme.resolve(token);
    const found = value ? measure(value) : undefined;
    return found === undefined ? [] : [{ name, token, measure: found }];
  });
}

export const inNamespaces = (namespaces: string[], theme: Theme): [string, string][] =>
  namespaces.flatMap((namespace) =>
    theme.namesIn(namespace).map((name): [string, string] => [name, `${namespace}-${name}`])
  );

export function tokenNamesOfKind(kind: string, theme: Theme): string[] {
  return once(theme, `names ${kind}`, () => {
    const names = [...theme.tokens].filter(([name, token]) =>
      !name.includes("--", 2) && (token.kind ?? tokenKind(name, theme.resolve(name) ?? "")) === kind
    ).map(([name]) => name);
    if (theme.tailwind === 4) {
      names.push(...theme.namesIn(`--${kind}`).map((name) => `--${kind}-${name}`));
    }
    return [...new Set(names)];
  });
}

/** Leaves out Tailwind's defaults beside tokens that are not, and the constants that a theme is made of. */
function withoutStandIns(usable: [string, string][], theme: Theme): [string, string][] {
  const isOwn = (name: string): boolean => theme.tokens.has(name) || !!theme.keys.get(name)?.file;
  const hasForms = usable.some(([, name]) =>
    !name.startsWith("--") || theme.tokens.get(name)?.written
  );
  const inThemes = new Set(
    usable.map(([, name]) => theme.tokens.get(name))
      .flatMap((token) => token?.written?.theme || token?.written?.prop ? token.value : []),
  );
  return usable.filter(([, name]) => {
    const { written, value = "", source = "" } = theme.tokens.get(name) ?? {};
    if (!written?.constant) return !hasForms || isOwn(name);
    // A package's palette is what its themes are made from, and follows none of them.
    return !inThemes.has(value) && (inThemes.size === 0 || SCRIPT_FILE.test(source));
  });
}

/** The tokens of a kind that styles in `syntax` can refer to, each with how they would. */
export function tokensOfKind(
  kind: string,
  theme: Theme,
  syntax: StyleSyntax,
): [reference: string, token: string][] {
  return once(theme, `tokens ${kind} ${syntax}`, () => {
    const names = tokenNamesOfKind(kind, theme);
    const usable = names.flatMap((name): [string, string][] => {
      const form = formOf(name, theme, syntax);
      return form ? [[form, name]] : [];
    });
    const isNarrow = kind === "color" ? isForOnePlace : isForOneUse;
    // `--primary-rgb` is there to give `--primary` an opacity.
    const isTwin = (name: string): boolean =>
      /-(?:rgb|hsl)$/.test(name) && theme.tokens.has(name.slice(0, -4));
    const general = usable.filter(([, name]) => !isNarrow(name) && !isTwin(name));
    const offered = general.length > 0 ? general : usable;
    if (offered.length > 0) return syntax === "css" ? offered : withoutStandIns(offered, theme);
    return names.filter((name) => hasNoForm(name, theme)).map((name) => [name, name]);
  });
}
