import { hasSameLetters, isOneSlip } from "../../system/text/closest.ts";

const SHORTEST = 5;

function isOneSlipFrom(typed: string, word: string): boolean {
  // Short words that differ by one letter are mostly different words: "train" and "trail".
  const isOtherWord = typed.length === word.length && typed.length <= SHORTEST;
  return isOneSlip(typed, word) && (!isOtherWord || hasSameLetters(typed, word));
}

/**
 * Mends the words that are one slip from a word that components are named with. Any looser, and
 * it would mend good English that the lexicon happens to lack.
 */
export function mendTypos(
  intent: string,
  isKnown: (word: string) => boolean,
  nameWords: (initial: string) => string[],
): string {
  const shortest = intent.trim().includes(" ") ? SHORTEST : SHORTEST - 1;
  return intent.replace(/\b[A-Za-z][a-z]+\b/g, (typed) => {
    const word = typed.toLowerCase();
    if (word.length < shortest || isKnown(word)) return typed;
    return nameWords(word[0]).find((known) => isOneSlipFrom(word, known)) ?? typed;
  });
}
