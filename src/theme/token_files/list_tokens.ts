import type { Token } from "../../model/catalog.ts";
import { isRecord, textOf } from "../../project/packages.ts";
import { count, listed, oneLine } from "../../system/text/plain_text.ts";
import { tokenKind } from "../token_kind.ts";
import { cssText, InvalidValue } from "./css_text.ts";
import type { SetsByMode, TokenSet } from "./token_sets.ts";
import { mergedTree, tokensIn, type WrittenToken } from "./token_tree.ts";
import { BrokenAlias, TokenValues } from "./token_values.ts";

const KINDS: [type: RegExp, kind: string][] = [
  [/^color$/, "color"],
  [/shadow$/i, "shadow"],
  [/^(?:fontFamil|typography)/, "font"],
  [/^fontWeight/, "font-weight"],
  [/^fontSize/, "text"],
  [/^lineHeight/, "leading"],
  [/^letterSpacing$/, "tracking"],
  [/^spac(?:e|ing)$/, "spacing"],
  [/^borderRadius$/, "radius"],
  [/^duration$/, "duration"],
  [/^cubicBezier$/, "ease"],
  [/^(?:gradient|border|transition|strokeStyle)$/, "other"],
];
const MAX_NAMED = 40;

export interface ListedTokens {
  tokens: Token[];
  /** The names of those that are left out, by the reason. */
  broken: string[];
  invalid: string[];
}

function describe({ node, deprecated }: WrittenToken, value: unknown): Partial<Token> {
  // The `font` shorthand has no place for it.
  const tracking = isRecord(value) && value.letterSpacing
    ? cssText(value.letterSpacing, "letterSpacing")
    : "";
  const text = [
    textOf(node.$description ?? node.description ?? node.comment),
    parseFloat(tracking) ? `With letter-spacing: ${tracking}.` : "",
  ].filter(Boolean).join(" ");
  const advice = node.deprecated_comment ?? deprecated ?? node.deprecated;
  return {
    description: oneLine(text, 300) || undefined,
    deprecated: typeof advice === "string" ? oneLine(advice, 240) : advice === true || undefined,
  };
}

/** The tokens of `sets` with CSS values. Their aliases may also lead into `around`. */
export function listTokens(sets: SetsByMode, around: TokenSet[] = []): ListedTokens {
  const tokensOf = (own: TokenSet[]) => tokensIn(mergedTree(own.map(({ tree }) => tree)));
  const [light, dark] = [sets.light, sets.dark]
    .map((own, mode) => new TokenValues(tokensOf([...around, ...own]), mode === 1));
  const sources = new Map(
    [...sets.dark, ...sets.light].flatMap(({ tree, source }) =>
      [...tokensIn(tree).keys()].map((name) => [name, source])
    ),
  );
  const names = [
    ...(around.length > 0 ? tokensOf(sets.dark) : new Map([...light.tokens, ...dark.tokens]))
      .keys(),
  ];
  const listed: ListedTokens = { tokens: [], broken: [], invalid: [] };
  function attempt<Result>(name: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BrokenAlias || error instanceof InvalidValue)) throw error;
      listed[error instanceof BrokenAlias ? "broken" : "invalid"].push(name);
    }
  }
  for (const path of names) {
    const name = oneLine(path.replace(/\.\$root$/, ""), 200);
    const values = light.tokens.has(path) ? light : dark;
    const token = values.tokens.get(path)!;
    const value = attempt(name, () => oneLine(values.css(token)));
    if (value === undefined) continue;
    const inDark = dark.tokens.get(path) ?? token;
    const darkValue = attempt(`${name} in dark mode`, () => oneLine(dark.css(inDark)));
    const { type = "", value: parts } = values.resolved(token);
    listed.tokens.push({
      name,
      value,
      dark: darkValue === value ? undefined : darkValue,
      kind: KINDS.find(([pattern]) => pattern.test(type))?.[1] ?? tokenKind(name, value),
      ...attempt(`the letter spacing of ${name}`, () => describe(token, parts)),
      source: sources.get(path) ?? sets.dark[0].source,
    });
  }
  return listed;
}

/** What to tell the user of the tokens that `source` has and the list lacks. */
export function warningsAbout({ broken, invalid }: ListedTokens, source: string): string[] {
  const leftOut = (names: string[], reason: string, advice: string): string[] => {
    const named = listed(names, MAX_NAMED);
    return names.length > 0
      ? [
        `${source}: left out ${
          count(names.length, "token")
        } ${reason}, such as ${named}. ${advice}`,
      ]
      : [];
  };
  return [
    ...leftOut(
      broken,
      "whose aliases lead nowhere",
      "If they refer to other files, index their folder or resolver.",
    ),
    ...leftOut(invalid, "with no value that CSS has", "Correct the value or its type there."),
  ];
}
