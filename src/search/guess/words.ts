import { distance } from "fastest-levenshtein";
import { remember } from "../../system/collections/remember.ts";
import { closest, hasSameLetters } from "../../system/text/closest.ts";
import { foldName } from "../../system/text/names.ts";

/** Two edits make a shorter word into another one: `footer` and `filter`. */
const LONG_WORD = 7;

const foldedLists = new WeakMap<readonly string[], string[]>();

/** A barrel may export thousands of names, and every unknown one is compared with them all. */
export const foldedOf = (names: readonly string[]): readonly string[] =>
  remember(foldedLists, names, () => names.map(foldName));

/** The same word in another case, or with other separators. */
export function sameWord(a: string, b: string): boolean {
  return foldName(a) === foldName(b);
}

/** The words of every group that holds `word`. */
export function synonymsOf(word: string, groups: readonly string[][]): string[] {
  return groups.filter((group) => group.some((other) => sameWord(other, word))).flat();
}

/** The choice that is `word` respelt, or else its first synonym. */
export function synonymIn(
  word: string,
  choices: readonly string[],
  groups: readonly string[][],
): string | undefined {
  for (const wanted of [word, ...synonymsOf(word, groups)]) {
    const choice = choices.find((candidate) => sameWord(candidate, wanted));
    if (choice !== undefined) return choice;
  }
}

const hasOneMoreAhead = (longer: string, shorter: string): boolean =>
  longer.length === shorter.length + 1 && longer.endsWith(shorter);

/** The choice that `word` is a slip for. A slip keeps the first letter: `weight` is not `height`. */
export function misspelt(word: string, choices: readonly string[]): string | undefined {
  // Short words and numbers are all near each other.
  if (word.length <= 3 || /^[\d.-]+$/.test(word)) return undefined;
  const folded = foldName(word);
  const others = foldedOf(choices);
  const startsAlike = (other: string): boolean =>
    other[0] === folded[0] || hasOneMoreAhead(other, folded) || hasOneMoreAhead(folded, other);
  const near = closest(word, choices.filter((_, i) => startsAlike(others[i])));
  if (near === undefined || folded.length >= LONG_WORD) return near;
  const other = foldName(near);
  return distance(folded, other) <= 1 || hasSameLetters(folded, other) ? near : undefined;
}

/** The choice that differs only in a synonym at its end: `pills-raised` for `pills-elevated`. */
function byLastWord(
  word: string,
  choices: readonly string[],
  synonyms: readonly string[][],
): string | undefined {
  const [, head, last] = /^(.+-)([a-z]+)$/.exec(word) ?? [];
  if (!head) return undefined;
  const ends = choices.filter((one) => one.startsWith(head)).map((one) => one.slice(head.length));
  const end = synonymIn(last, ends, synonyms);
  return end && head + end;
}

/** The choice that `word` most likely stands for: a respelling, a synonym or a near miss. */
export function meant(
  word: string,
  choices: readonly string[],
  synonyms: readonly string[][] = [],
): string | undefined {
  return synonymIn(word, choices, synonyms) ?? byLastWord(word, choices, synonyms) ??
    misspelt(word, choices);
}
