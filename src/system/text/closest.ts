import { distance } from "fastest-levenshtein";
import { foldName } from "./names.ts";

/** The candidate that `word` is most likely a misspelling of, if any is near enough. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const folded = foldName(word);
  let best: string | undefined;
  let bestDistance = Math.max(folded.length > 3 ? 2 : 1, Math.floor(folded.length / 4)) + 1;
  for (const candidate of candidates) {
    const edits = distance(folded, foldName(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** The hint for a `word` that is none of `choices`: the closest one, or else all of them. */
export function closestOrAll(word: string, choices: string[]): string {
  const meant = closest(word, choices);
  return meant ? `Did you mean "${meant}"?` : `Choose from: ${choices.join(", ")}`;
}

/** Whether two words differ by one letter added, dropped or changed, or by two that are swapped. */
export function isOneSlip(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  const edits = distance(one, other);
  return edits === 1 || edits === 2 && hasSameLetters(one, other);
}

export const hasSameLetters = (one: string, other: string): boolean =>
  [...one].sort().join() === [...other].sort().join();
