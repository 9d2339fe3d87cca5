import { withoutEarlier } from "../../check/compare.ts";
import type { StyleDecision, TokenFact } from "../../model/facts.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { rounded, shareOf } from "../scoring.ts";
import { type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import { cappedAt, COST, type DimensionNote } from "./dimension.ts";
import type { EscapeHatch } from "./escape_hatches.ts";

const FOR_RAW_VALUES = 50;
const FOR_DARK_MODE = 20;
const MOST_FOR_LOCALITY = 30;

/** Escape hatches that a change to the system would miss or break. Raw values are charged apart. */
const NOT_LOCAL = new Set([
  "inline-style",
  "extra-css",
  "raw-element",
  "restyle",
  "new-token",
  "layout-workaround",
]);

/** The custom properties that the answer declares and the project did not have, by name. */
function addedTokens({ files }: AnswerAnalysis): Map<string, TokenFact[]> {
  const added = new Map<string, TokenFact[]>();
  for (const { facts, before } of files) {
    for (const token of withoutEarlier(facts.tokens, before?.tokens ?? [], [({ name }) => name])) {
      added.set(token.name, [...added.get(token.name) ?? [], token]);
    }
  }
  return added;
}

/** The declarations of the added token that a decision uses, as `var(--x)` or as a class. */
function addedTokenUsedBy(style: StyleDecision, added: Map<string, TokenFact[]>) {
  const utility = style.medium === "class" ? style.text.replace(/\/[\d.]+$|!$/, "") : "";
  for (const [name, declarations] of added) {
    const ending = name.replace(/^--[a-z]+(?=-)/, "");
    if (style.variables.includes(name) || utility.endsWith(ending)) return declarations;
  }
}

const isAlias = ({ value }: TokenFact): boolean => /^var\(/.test(value);

function followsDark(style: StyleDecision, all: StyleDecision[], added: Map<string, TokenFact[]>) {
  const own = style.source === "token" ? addedTokenUsedBy(style, added) : undefined;
  const values = own?.map(({ value }) => value) ?? [style.text];
  if (values.some((value) => value.includes("light-dark("))) return true;
  if (style.source === "token" && (!own || own.length > 1 || own.every(isAlias))) return true;
  return all.some(({ dark, property, element, rule }) =>
    dark && property === style.property &&
    (element
      ? element === style.element
      : !!style.rule && !!rule?.selector.endsWith(style.rule.selector))
  );
}

export interface Maintainability {
  notes: DimensionNote[];
  semanticRatio: number | null;
  darkMode: number | null;
}

export function maintainability(
  analysis: AnswerAnalysis,
  hatches: readonly EscapeHatch[],
): Maintainability {
  const added = addedTokens(analysis);
  const hasTokens = analysis.catalog.tokens.length > 0;
  const rawValues: DimensionNote[] = [];
  const fixedColours: DimensionNote[] = [];
  const counts = { token: 0, raw: 0, colours: 0, fixed: 0 };
  for (const { facts, styles } of analysis.files) {
    const forDark = styles.filter(({ dark }) => dark);
    for (const style of styles) {
      if (style.source !== "token" && style.source !== "raw") continue;
      // The class only leads to declarations, which are counted where they are.
      if (style.defined && analysis.files.some((file) => file.facts.path === style.defined?.file)) {
        continue;
      }
      // Where the system has tokens, one that the answer added is still a raw value under a name.
      const isRenamedRawValue = hasTokens && style.source === "token" &&
        addedTokenUsedBy(style, added)?.some((token) => !isAlias(token));
      const source = isRenamedRawValue ? "raw" : style.source;
      counts[source]++;
      if (source === "raw") {
        const text = `${oneLine(style.text, 80)} is a raw value`;
        rawValues.push({ kind: "raw-value", text, ...placeOf(facts, style) });
      }
      if (style.category !== "color" || style.dark) continue;
      counts.colours++;
      if (followsDark(style, forDark, added)) continue;
      counts.fixed++;
      const text = `${oneLine(style.text, 80)} stays the same in dark mode`;
      fixedColours.push({ kind: "fixed-color", text, ...placeOf(facts, style) });
    }
  }
  const semanticRatio = shareOf(counts.token, counts.token + counts.raw);
  const darkMode = shareOf(counts.colours - counts.fixed, counts.colours);
  const cost = (share: number | null, most: number): number =>
    0 - rounded((1 - (share ?? 1)) * most);
  const locality = hatches.filter(({ kind }) => NOT_LOCAL.has(kind))
    .map((hatch) => ({ ...hatch, points: -COST.minor }));
  return {
    semanticRatio,
    darkMode,
    notes: [
      {
        kind: "semantic-ratio",
        points: cost(semanticRatio, FOR_RAW_VALUES),
        text: `${count(counts.token, "use")} of tokens and ${count(counts.raw, "raw value")}`,
      },
      ...rawValues,
      {
        kind: "dark-mode",
        points: cost(darkMode, FOR_DARK_MODE),
        text: `${counts.colours - counts.fixed} of ${
          count(counts.colours, "colour")
        } follow dark mode`,
      },
      ...fixedColours,
      ...cappedAt(MOST_FOR_LOCALITY, locality),
    ],
  };
}
