import type { Token } from "../../model/catalog.ts";
import type { Reading } from "../source.ts";

/**
 * Each token once, as the first source gives it. A library's default theme gives way to the
 * project's own, and an app keeps a token to itself only where it differs from the shared one.
 */
export function joinTokens(readings: Reading[]): Token[] {
  const all = readings.flatMap(({ record, tokens = [] }) =>
    tokens.map((token) => ({ token, isDefault: record.kind === "package" && !!token.written }))
  ).sort((a, b) => Number(a.isDefault) - Number(b.isDefault));
  const joined = new Map<string, Token>();
  for (const { token } of all) {
    const key = `${token.within ?? ""} ${token.name}`;
    if (!joined.has(key)) joined.set(key, token);
  }
  return [...joined.values()].filter(({ within, name, value, dark }) => {
    const shared = within && joined.get(` ${name}`);
    return !shared || shared.value !== value || shared.dark !== dark;
  });
}
