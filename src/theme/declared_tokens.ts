import type { Token } from "../model/catalog.ts";
import type { TokenDeclaration } from "./css/sheet.ts";

/** The declarations of one stylesheet or Tailwind config. */
export interface TokenSource {
  /** What its tokens give as their source. */
  source: string;
  tokens: TokenDeclaration[];
  /** Its values replace those of earlier sources of the same rank, and never those of a lower rank. */
  rank: number;
  classes?: Token["classes"];
}

/** A token's values as they are written. It has at least one of them. */
export interface DeclaredToken {
  light?: string;
  dark?: string;
  source: string;
  comment?: string;
  /** Its light value is that of the page itself, and not of one of several themes. */
  isDefault?: boolean;
  classes?: Token["classes"];
}

/** Not a reset such as `--color-*: initial`, a name that Sass or Less has yet to fill in, nor a variable that is private to Tailwind or a sheet. */
const isToken = ({ name, value }: TokenDeclaration): boolean =>
  !/[*{]|____/.test(name) && !/^--(?:tw-(?!color-)|_)/.test(name) && value !== "initial" &&
  value !== `var(${name})`;

type Standing = Pick<TokenDeclaration, "isDefault" | "layer"> & Pick<TokenSource, "rank">;

function replaces(later: Standing, earlier: Standing): boolean {
  // What is in no layer wins, wherever it stands. Tailwind's classes go by `@theme` all the same.
  const isOutranked = later.layer !== undefined && later.layer !== "theme" &&
    earlier.layer === undefined && earlier.isDefault;
  return later.isDefault && later.rank <= earlier.rank &&
    !(isOutranked && later.rank === earlier.rank);
}

/** Each token by name, in the order of first declaration, with the values that win. */
export function mergeTokens(sources: TokenSource[]): Map<string, DeclaredToken> {
  const merged = new Map<string, DeclaredToken>();
  const winners = { light: new Map<string, Standing>(), dark: new Map<string, Standing>() };
  for (const { source, tokens, rank, classes } of sources) {
    for (const { name, value, dark, isDefault, layer, comment } of tokens.filter(isToken)) {
      const token = merged.get(name) ?? { source, comment, classes };
      merged.set(name, token);
      const mode = dark ? "dark" : "light";
      const standing = { rank, isDefault, layer };
      const held = winners[mode].get(name);
      if (held && !replaces(standing, held)) continue;
      token[mode] = value;
      if (!dark) token.isDefault = isDefault;
      winners[mode].set(name, standing);
    }
  }
  return merged;
}
