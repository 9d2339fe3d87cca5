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

/** Whether two words differ by one letter, or by two neighbours that changed places. */
export function isOneSlip(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  return distance(a, b) === 1 ||
    at >= 0 && a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2) === b;
}
