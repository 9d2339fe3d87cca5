import { spaceOfChannels } from "./css/channels.ts";

const COLOUR =
  /^(#[\da-f]{3,8}|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark)\(.*\)|var\(--color-[\w-]+\)|white|black|transparent|currentcolor)$/i;

/** In order: the first that fits a name decides. Tailwind's namespaces are among them. */
const BY_NAME: [kind: string, words: RegExp][] = [
  ["shadow", /\b(shadows?|elevation)\b/],
  ["leading", /\b(leading|line heights?)\b/],
  ["tracking", /\b(tracking|letter spacings?)\b/],
  ["font-weight", /\bweights?\b/],
  ["color", /\b(colou?rs?|palette)\b/],
  ["radius", /\b(radius|radii|rounded)\b/],
  ["text", /^text\b|\b(font|text) sizes?\b|\bsizes? font$/],
  ["font", /\b(fonts?|typography|typeface)\b/],
  [
    "spacing",
    /\b(spacings?|spaces?|spacers?|gaps?|padding|margin|gutter|sizing scale|edge size)\b/,
  ],
  ["breakpoint", /\b(breakpoints?|screens?)\b/],
  ["container", /^container\b/],
  ["animate", /^animat(e|ion)\b/],
  ["ease", /\b(ease|easings?)\b/],
  ["duration", /\bdurations?\b/],
  ["blur", /^blur\b/],
];

/** Stands for a value that only running the code would tell. */
export const COMPUTED = "(computed)";

/** A name in any spelling as lower-case words. */
export const spacedWords = (name: string): string =>
  name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[^a-z\d]+/g, " ").trim();

export function tokenKind(name: string, value: string): string {
  if (COLOUR.test(value) || spaceOfChannels(value)) return "color";
  const words = spacedWords(name).replace(/([a-z])(\d)/g, "$1 $2");
  return BY_NAME.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
}
