import type { Catalog, Token } from "../../model/catalog.ts";
import { findTokens } from "../../search/resources.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { foldName } from "../../system/text/names.ts";
import { isTailwindConfig } from "../../theme/theme_names.ts";
import type { DataAnswer, TopicQuery } from "../answer.ts";
import { clip, fitting, joinLines, someOf, summary } from "../text/prose.ts";
import type { HintFormat } from "../hint_format.ts";

/** In characters. */
const BUDGET = { listing: 3000, search: 1200, kind: 160 };

/** The ways to write a token that its name does not show. */
function formsText({ name, written = {} }: Token): string {
  const { prop, css, sass, theme, constant } = written;
  const forms = [prop && `prop "${prop}"`, css, sass, theme, constant !== name && constant];
  return forms.some(Boolean) ? ` [${clip(forms.filter(Boolean).join(", "), 160)}]` : "";
}

export function tokenLine(token: Token): string {
  const { name, value, dark, otherValues = [], description, deprecated, within } = token;
  const advice = typeof deprecated === "string" ? `: ${clip(deprecated, 80)}` : "";
  return `${oneLine(name)}: ${clip(value, 120)}` +
    (dark && dark !== value ? ` (dark: ${clip(dark, 120)})` : "") +
    otherValues.map((other) => ` (${clip(other.value, 60)} in ${oneLine(other.source)})`).join("") +
    formsText(token) + (within ? ` (in ${someOf(within, 60)})` : "") +
    (deprecated ? ` [deprecated${advice}]` : "") +
    (description ? ` // ${summary(description, 80)}` : "");
}

/** Finds tokens by exact name, else by kind, else by the start of a name, else by search. */
function select(catalog: Catalog, query: string): { tokens: Token[]; searched?: boolean } {
  const wanted = foldName(query.replace(/^var\((.*)\)$/, "$1"));
  const named = catalog.tokens.filter(({ name }) => foldName(name) === wanted);
  const ofKind = catalog.tokens.filter(({ kind }) => [kind, `${kind}s`].includes(wanted));
  const begun = catalog.tokens.filter(({ name }) => foldName(name).startsWith(wanted));
  const tokens = [...new Set([...named, ...(ofKind.length > 0 ? ofKind : begun)])];
  if (tokens.length > 0) return { tokens };
  return { tokens: findTokens(catalog, query, Infinity).map(({ item }) => item), searched: true };
}

function kindsText(tokens: Token[], hints: HintFormat): string {
  const kinds = [...Map.groupBy(tokens, ({ kind }) => kind)].sort(([, a], [, b]) =>
    b.length - a.length
  );
  return joinLines([
    ...kinds.map(([kind, members]) =>
      `${oneLine(kind)}: ${someOf(members.map(({ name }) => name), BUDGET.kind)}`
    ),
    `Values, by kind, name or search: ${hints.topic("tokens", kinds[0][0])}`,
  ]);
}

/** A config's keys are listed in the form of variables, which CSS cannot use. */
function classNote(tokens: Token[]): string | undefined {
  const keys = tokens.filter(({ source, classes }) =>
    classes === "only" || isTailwindConfig(source)
  )
    .map(({ name }) => name);
  return keys.length > 0
    ? `For classes only, and no CSS variables: ${someOf(keys, 80)}`
    : undefined;
}

export function tokensView(
  catalog: Catalog,
  { query, all }: TopicQuery,
  hints: HintFormat,
): DataAnswer {
  const { tokens, searched } = select(catalog, query);
  const lines = tokens.map(tokenLine);
  const shown = all ? lines : fitting(lines, searched ? BUDGET.search : BUDGET.listing);
  const cut = lines.length - shown.length;
  const text = (): string => {
    if (catalog.tokens.length === 0) return "The catalog has no tokens.";
    if (tokens.length === 0) return `No token matches. See the kinds: ${hints.topic("tokens")}`;
    if (cut > 0 && !query) return kindsText(tokens, hints);
    const more = cut > 0 &&
      `${count(cut, "more token")}: ${hints.topic("tokens", query, { all: true })}`;
    return joinLines([...shown, classNote(tokens.slice(0, shown.length)), more]);
  };
  return {
    text: text(),
    results: tokens.slice(0, shown.length).map(({ name }) => name),
    answered: tokens.length > 0,
    data: { tokens },
  };
}
