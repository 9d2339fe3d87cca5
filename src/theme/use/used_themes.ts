import type { Token, UsedDefinition } from "../../model/catalog.ts";
import { dataAt, dataOf, isUnreadable } from "../../syntax/folding/data.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { CALLED, isDesignValue, tokenOf } from "../scripts/leaves.ts";
import { foldName } from "../../system/text/names.ts";
import { STYLES } from "../scripts/libraries/plain.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { isTokenFile } from "../scripts/token_constants.ts";
import { kindsByUse, memberTokens } from "./member_tokens.ts";
import type { PackageUse } from "./package_use.ts";
import { givenBy, kindTakenBy, type Reference } from "./reference.ts";
import {
  type Candidate,
  installedCandidates,
  projectCandidates,
  usualPlaces,
  valueAt,
} from "./theme_candidates.ts";
import { TokenNames } from "./token_names.ts";

/** A theme may be put together from several objects while the app runs. */
const MAX_PARTS = 8;
/** Of all references to tokens. With less, what is only named like a theme is a chart's colours or the like. */
const FAIR_SHARE = 1 / 3;

/** How well an object stands for the theme, or for its group `prefix`. */
interface Fit {
  candidate: Candidate;
  prefix: string[];
  answered: Reference[];
  /** What decides between fits, the weightiest first. */
  scores: number[];
}

export function themeTokens(one: UsedDefinition, home: string, reader: ThemeReader): Token[] {
  return memberTokens(one, (mode) => {
    const theme = dataAt(valueAt(mode === "dark" && one.dark || one, mode, home, reader));
    return dataOf(
      Object.entries(theme).filter(([key]) => one.only?.includes(key) ?? !STYLES.test(key)),
    );
  });
}

/** What an object has for a reference, if that could be a style value or a group of them. */
function answerTo({ path, property }: Reference, value: unknown, skipped: number): unknown {
  for (const key of path.slice(skipped)) {
    if (typeof value !== "object" || !value || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  if (typeof value !== "string" && typeof value !== "number") return value ?? undefined;
  const leaf = { path, value };
  return [undefined, kindTakenBy(property)].some((kind) => isDesignValue(tokenOf(leaf, {}, kind)))
    ? value
    : undefined;
}

/** `all` has each member that the code reads once, and `open` those that have no token yet. */
function fitOf(candidate: Candidate, prefix: string[], all: Reference[], open: Set<string>): Fit[] {
  const { value } = candidate;
  // Scales share keys such as `s` and `m`, so one group's object must not stand for another.
  const label = foldName(candidate.at?.at(-1) ?? candidate.name ?? "");
  const isNamedSo = prefix.length > 0 && label.includes(foldName(prefix[0]));
  if (prefix.length > 0 && !isNamedSo && all.some(({ path }) => foldName(path[0]) === label)) {
    return [];
  }
  const groupOf = ({ path }: Reference): string => path[prefix.length];
  const below = all.filter(({ path }) =>
    path.length > prefix.length && prefix.every((key) => key === path[0])
  );
  const groups = new Set(
    below.filter((one) => open.has(one.text) && groupOf(one) in value).map(groupOf),
  );
  const asked = below.filter((one) =>
    one.path.length === prefix.length + 1 || groups.has(groupOf(one))
  );
  const answered = asked.filter((one) => answerTo(one, value, prefix.length) !== undefined);
  const known = answered.filter((one) => !isUnreadable(answerTo(one, value, prefix.length)));
  const gained = answered.filter(({ text }) => open.has(text));
  const fits = gained.length > 0 && answered.length >= Math.max(2, asked.length / 2) &&
    known.length * 2 >= answered.length;
  const scores = [
    gained.length,
    Number(isNamedSo || prefix.length === 0),
    answered.length,
    known.length,
    -prefix.length,
    -Number(candidate.name?.[0] === "."),
  ];
  return fits ? [{ candidate, prefix, answered, scores }] : [];
}

const byScores = (a: Fit, b: Fit): number =>
  a.scores.map((score, i) => b.scores[i] - score).find(Boolean) ?? 0;

function definitionOf(
  best: Fit[],
  root: string,
  known: TokenNames,
  open: Set<string>,
): UsedDefinition {
  const places = usualPlaces(best.map(({ candidate }) => candidate));
  const { candidate: { value }, prefix, answered } = best.find((
    { candidate: { from, name, at } },
  ) => from === places.from && name === places.name && at === places.at)!;
  const wanted = new Set(
    answered.filter(({ text }) => open.has(text)).map(({ path }) => path[prefix.length]),
  );
  const groups = Object.keys(value).filter((key) => !STYLES.test(key));
  const only = groups.filter((key) =>
    wanted.has(key) || !known.has({ kind: "theme", path: [...prefix, key] })
  );
  const definition: UsedDefinition = {
    kind: "theme",
    ...places,
    as: [root, ...prefix],
    only: only.length < groups.length ? only : undefined,
  };
  return { ...definition, kinds: kindsByUse(answered, definition, value) };
}

/**
 * The theme is the object that has the members which the code reads, wherever it is defined and however
 * it reaches the provider. `around` are the packages whose code `use` can import.
 */
export function usedThemes(
  use: PackageUse,
  around: PackageUse[],
  known: Token[],
  reader: ThemeReader,
): UsedDefinition[] {
  const themed = new TokenNames(known.filter(({ written }) => written?.theme ?? written?.prop));
  const members = use.references.filter(({ kind }) => kind === "theme");
  // Beside a theme that was read, a helper's `theme` with other members is some other object.
  const hasTheme = members.some((one) => themed.has(one));
  // The files that make a theme often call their options `theme` too, and other code copies that.
  const options = new Set(
    members.filter((one) => hasTheme && one.isUnsure && isTokenFile(one.file) && !themed.has(one))
      .map(({ path }) => path[0]).filter((key) => !themed.has({ kind: "theme", path: [key] })),
  );
  const sure = members.filter(({ isUnsure, path }) =>
    !hasTheme || !isUnsure && !options.has(path[0])
  );
  const tokenUses = use.references.filter(({ kind }) => kind !== "constant").length;
  const hooks = new Set(members.filter((one) => themed.has(one)).map(({ root }) => root!.hook));
  // So is what another hook gives, which code then has by that hook's name.
  const rootOf = ({ root }: Reference): string =>
    hasTheme && root!.hook && !hooks.has(root!.hook) ? givenBy(root!.hook) : root!.name;
  return [...Map.groupBy(sure, rootOf)].flatMap(([root, references]) => {
    const all = firstOfEach(references, ({ text }) => text);
    // A function's keys are its own, though a library's theme may have the same.
    const listed = root.endsWith(CALLED) ? new TokenNames([]) : themed;
    const unread = references.filter((one) => !listed.has(one));
    const open = new Set(unread.map(({ text }) => text));
    const isUnsure = unread.every((one) => one.isUnsure);
    const isMarginal = isUnsure && unread.length < FAIR_SHARE * tokenUses;
    const isDoubtful = isUnsure || hasTheme && root !== "theme";
    if (open.size === 0 || isMarginal || isDoubtful && !use.areWidespread(unread)) return [];
    const keys = new Set(all.flatMap(({ path }) => path));
    const prefixes = [[], ...firstOfEach(unread.map(({ path }) => [path[0]]), String)]
      .filter((path) => !themed.has({ kind: "theme", path }) || path[0] === "vars");
    const definitions: UsedDefinition[] = [];
    const searches = [
      () => projectCandidates(keys, around, reader),
      () => installedCandidates(use, reader),
    ];
    for (const search of searches) {
      const candidates = open.size > 0 ? search() : [];
      while (open.size > 0 && definitions.length < MAX_PARTS) {
        const fits = candidates.flatMap((one) =>
          prefixes.flatMap((prefix) => fitOf(one, prefix, all, open))
        ).sort(byScores);
        const best = fits.filter((one) => byScores(one, fits[0]) === 0);
        if (best.length === 0) break;
        const definition = definitionOf(best, root, listed, open);
        definitions.push(definition);
        for (const { text } of best[0].answered) open.delete(text);
      }
    }
    return definitions;
  });
}
