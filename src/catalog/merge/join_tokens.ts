import type { Token } from "../../model/catalog.ts";
import { firstOfEach, groupBy } from "../../system/collections/group_by.ts";
import type { Reading } from "../source.ts";

interface Offered {
  token: Token;
  /** It is of the theme that a library ships, as its package was read. */
  isDefault: boolean;
}

/** One token for several with the same name and values. */
function joined(same: Offered[]): Token {
  const homes = same.map(({ token }) => token.within);
  const own = same.filter(({ isDefault }) => !isDefault);
  const judged = own.length > 0 ? own : same;
  return {
    ...same[0].token,
    within: homes.includes(undefined) ? undefined : [...new Set(homes.flatMap((one) => one!))],
    complete: judged.every(({ token }) => token.complete) || undefined,
  };
}

/**
 * Each token once, as the first source gives it. A library's default theme gives way to the
 * project's own, and a package keeps a token to itself where it differs from the shared one.
 */
export function joinTokens(readings: Reading[]): Token[] {
  const offered = readings.flatMap(({ record, tokens = [] }) => {
    const isDefault = record.kind === "package";
    return tokens.map((token) => ({ token, isDefault }));
  });
  const inThemes = new Set(
    offered.filter(({ token }) => token.written).map(({ token }) => token.name),
  );
  const rank = ({ token, isDefault }: Offered): number =>
    !inThemes.has(token.name) ? 0 : !token.written ? 2 : Number(isDefault);
  const same = groupBy(
    offered.toSorted((a, b) => rank(a) - rank(b)),
    ({ token: { name, value, dark } }) => `${name}\0${value}\0${dark}`,
  );
  return firstOfEach(
    [...same.values()].map(joined),
    ({ name, within }) => `${name}\0${within}`,
  );
}
