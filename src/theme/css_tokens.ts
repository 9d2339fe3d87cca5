import type { Token } from "../model/catalog.ts";
import { parseSheet } from "./css/sheet.ts";
import { mergeTokens } from "./declared_tokens.ts";
import { describeTokens, invalidSheet } from "./describe_tokens.ts";

export interface Stylesheet {
  /** What its tokens give as their source. */
  source: string;
  text: string;
  /** All of it is the dark theme. */
  dark?: boolean;
}

/** The tokens of stylesheets that are no part of the project, such as a package's. */
export function tokensFromCss(sheets: Stylesheet[]): Token[] {
  return describeTokens(mergeTokens(sheets.map(({ source, text, dark }) => {
    const { tokens, error } = parseSheet("sheet.css", text);
    if (error) throw invalidSheet(source, text, error);
    return { source, tokens: dark ? tokens.map((one) => ({ ...one, dark })) : tokens, rank: 0 };
  })));
}
