import type { Token } from "../../model/catalog.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { COMPUTED } from "../../theme/token_kind.ts";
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
    onlyIn: undefined,
    within: homes.includes(undefined) ? undefined : [...new Set(homes.flatMap((one) => one!))],
    complete: judged.every(({ token }) => token.complete) || undefined,
  };
}

/** A library's custom properties with the values that the project's stylesheets give them. */
function withOverrides(offered: Offered[]): Offered[] {
  const own = new Map(
    offered.filter(({ token, isDefault }) =>
      !isDefault && token.name.startsWith("--") && !token.within && token.value !== COMPUTED
    )
      .map(({ token }) => [token.name, token] as const).reverse(),
  );
  return offered.map((one) => {
    const { token, isDefault } = one;
    const over = isDefault && own.get(token.name);
    if (!over) return one;
    const dark = over.onlyIn === "dark" ? over.value : over.dark ?? token.dark;
    const base = over.onlyIn || over.value === token.value
      ? token
      : { ...token, value: over.value, source: over.source };
    return { isDefault, token: { ...base, dark: dark === base.value ? undefined : dark } };
  });
}

/**
 * Each token once, as the first source gives it. A library's default theme gives way to the
 * project's own, and a package keeps a token to itself where it differs from the shared one.
 */
export function joinTokens(readings: Reading[]): Token[] {
  const offered = withOverrides(readings.flatMap(({ record, tokens = [] }) => {
    const isDefault = record.kind === "package";
    return tokens.map((token) => ({ token, isDefault }));
  }));
  const inThemes = new Set(
    offered.filter(({ token }) => token.written).map(({ token }) => token.name),
  );
  const rank = ({ token, isDefault }: Offered): number =>
    !inThemes.has(token.name) ? 0 : !token.written ? 2 : Number(isDefault);
  const same = Map.groupBy(
    offered.toSorted((a, b) => rank(a) - rank(b)),
    ({ token: { name, value, dark } }) => `${name}\0${value}\0${dark}`,
  );
  return firstOfEach(
    [...same.values()].map(joined),
    ({ name, within }) => `${name}\0${within}`,
  );
}
