// What a colour is for, and the token that is named for that, whatever its value.
import { chromaOf, type Color, hueOf } from "./css/colors.ts";
import { spacedWords } from "./token_kind.ts";

export type Status = "danger" | "warning" | "success" | "info";

const STATUS_BY_HUE: [upToHue: number, status?: Status][] = [
  [8],
  [40, "danger"],
  [110, "warning"],
  [135],
  [180, "success"],
  [290, "info"],
];

/** What a colour of this hue commonly means. */
export const statusOf = (color: Color): Status | undefined =>
  STATUS_BY_HUE.find(([upTo]) => hueOf(color) <= upTo)?.[1];

/** A name must fit all of a job's patterns. Blue is as often a brand's or a link's as `info`, so it has none. */
const NAMED_FOR: Record<string, RegExp[]> = {
  danger: [/\b(?:destructive|danger|error|critical|negative)\b/],
  warning: [/\b(?:warning|warn|caution|attention)\b/],
  success: [/\b(?:success|positive)\b/],
  text: [/\b(?:foreground|fg|text|body|ink)$|\b(?:fg|text) (?:default|primary|base)$/],
  "quiet text": [/\b(?:foreground|fg|text|body|ink)\b/, /\b(?:muted|subtle|subdued|secondary)\b/],
  line: [/\b(?:border|line|divider)\b/],
};

/** The status that a token's name stands for. */
export const statusNamedBy = (name: string): string | undefined =>
  ["danger", "warning", "success"].find((status) => NAMED_FOR[status][0].test(spacedWords(name)));

function jobOf(color: Color, hasHue: boolean, property: string): string | undefined {
  if ((color.alpha ?? 1) < 1) return undefined;
  // A pale tint is not the status colour itself.
  if (hasHue) return chromaOf(color) > 0.1 ? statusOf(color) : undefined;
  if (property.startsWith("border")) return color.l > 0.6 ? "line" : undefined;
  if (property !== "color" || color.l > 0.75) return undefined;
  return color.l < 0.42 ? "text" : "quiet text";
}

/** Those of `names` that are named for what a colour does in `property`. */
export function namedForJob(
  color: Color,
  hasHue: boolean,
  property: string,
  names: string[],
): string[] {
  const patterns = NAMED_FOR[jobOf(color, hasHue, property) ?? ""];
  // A status has its own text and line, which are no greys.
  const fits = (name: string): boolean =>
    patterns.every((one) => one.test(spacedWords(name))) &&
    (hasHue || !statusNamedBy(name) && !/\b(?:info|link)\b/.test(spacedWords(name)));
  return patterns ? names.filter(fits) : [];
}
