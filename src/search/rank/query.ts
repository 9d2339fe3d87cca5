import type { ConceptGuess, ConceptModel } from "../concepts/concept_model.ts";
import type { Term } from "../text/terms.ts";
import { TUNING } from "../tuning.ts";
import { isGrammarWord, keywordsOf, startOfStem, stem } from "../text/words.ts";

/** An intent, taken apart once for all components. */
export interface Query {
  guesses: ConceptGuess[];
  /** Its words that speak for a guess, the most telling first. */
  wordsFor(guess: ConceptGuess): string[];
  /** The words to look for in a component's own text. */
  words: string[];
  /** Rules out most names without taking them apart. */
  mayHoldName(name: string): boolean;
  /** How well the intent holds all of a component's name, by the lexicon's measure of its words. */
  nameScore(name: string[], isLinked: boolean): number;
  /** The intent holds every word of a name, or a synonym of it. */
  holdsAll(name: string[]): boolean;
  /** The intent is this name and nothing more. */
  isName(name: string[]): boolean;
}

/** Each stem that the terms hold or are a synonym of, and how surely. */
function stemsAsked(terms: Term[], model: ConceptModel): Map<string, number> {
  const asked = new Map<string, number>();
  for (const { kind, key, weight } of terms) {
    if (kind !== "word" || key.startsWith("!") || isGrammarWord(key)) continue;
    for (const each of [key, ...model.synonymsOf(key)]) {
      const strength = each === key ? weight : TUNING.nameSynonym * weight;
      asked.set(each, Math.max(strength, asked.get(each) ?? 0));
    }
  }
  return asked;
}

export function queryOf(intent: string, terms: Term[], model: ConceptModel): Query {
  const keywords = keywordsOf(intent);
  const asked = stemsAsked(terms, model);
  const starts = [...asked.keys()].map(startOfStem);
  const whole = keywords.join("");
  // A name may run the intent's words together.
  const openings = new RegExp([...starts, keywords[0] ?? ""].join("|"));
  return {
    guesses: model.read(terms),
    wordsFor: (guess) => model.wordsFor(guess, terms),
    words: keywords.filter((word) => !isGrammarWord(word)),
    mayHoldName: (name) => openings.test(name.toLowerCase()),
    holdsAll: (name) => name.every((word) => asked.has(stem(word)) || isGrammarWord(word)),
    isName: (name) => name.length > 0 && name.join("") === whole,
    nameScore(name, isLinked) {
      const held = name.filter((word) => openings.test(word) && asked.has(stem(word)));
      let score = 0;
      for (const word of held) {
        // A word that names a concept has been counted through the link already.
        const share = isLinked && model.knowsName([word]) ? TUNING.knownName : 1;
        score += share * asked.get(stem(word))! * model.rarityOf(stem(word));
      }
      return score && score * (held.length / name.length) ** TUNING.nameCoverage;
    },
  };
}
