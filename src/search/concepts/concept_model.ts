import { BoundedMap, remember } from "../../system/collections/remember.ts";
import { existsSync, readFileSync } from "node:fs";
import { assetPath } from "../../system/runtime/assets.ts";
import { compileLexicon, type Header, type Relations, WEIGHT_SCALE } from "./compile_lexicon.ts";
import { nameKey, type Term, termsOf } from "../text/terms.ts";
import { TUNING } from "../tuning.ts";
import { stem } from "../text/words.ts";

const COMPILED_LEXICON = "src/search/compiled_lexicon.txt";

/** One concept that a text may be asking for. */
export interface ConceptGuess {
  concept: Relations;
  score: number;
  /** Its share of the odds among all concepts, whether or not a catalog has them. */
  share: number;
}

const GUESSES = { fewest: 6, most: 16, leastShare: 0.003 };

/** Tells which UI concepts a text is about. */
export class ConceptModel {
  readonly header: Header;
  readonly #text: string;
  readonly #firstRow: number;
  readonly #rows = new BoundedMap<string, number[]>();

  constructor(compiled: string) {
    this.#text = compiled;
    this.#firstRow = compiled.indexOf("\n") + 1;
    this.header = JSON.parse(compiled.slice(0, this.#firstRow));
  }

  knows(word: string): boolean {
    return !!(this.#line(stem(word)) ?? this.#line(`?${stem(word)}`));
  }

  knowsName(words: string[]): boolean {
    return !!this.#line(`=${nameKey(words)}`);
  }

  termsOf(text: string): Term[] {
    return termsOf(text, (word) => this.#list(`?${word}`));
  }

  /** The stems that a name may use for one. */
  synonymsOf(stem: string): string[] {
    const alike = this.#list(`?${stem}`).flatMap((group) => this.#list(`?~${group}`));
    return [...alike, ...this.#list(`?>${stem}`)];
  }

  /** How few concepts are asked for with a stem, as an inverse document frequency. */
  rarityOf(stem: string): number {
    const relevance = ` ${this.header.topics} `.includes(` ${stem} `) ? TUNING.topicWord : 1;
    return relevance *
      Math.log(1 + this.header.concepts.length / (this.#weights(stem).length / 2 + 3));
  }

  /** The likeliest concepts first. */
  read(terms: Term[]): ConceptGuess[] {
    const { concepts } = this.header;
    const scores = new Float64Array(concepts.length);
    for (const { key, weight } of terms) {
      const row = this.#weights(key);
      for (let i = 0; i < row.length; i += 2) scores[row[i]] += weight * row[i + 1] / WEIGHT_SCALE;
    }
    const length = terms.filter(({ kind }) => kind === "word").length;
    const temperature = TUNING.temperature * (1 + TUNING.temperaturePerWord * length);
    const ascending = scores.toSorted();
    const [best, least] = [ascending.at(-1)!, ascending.at(-GUESSES.most)!];
    const guesses: ConceptGuess[] = [];
    let total = 0;
    scores.forEach((score, i) => {
      const odds = Math.exp((score - best) / temperature);
      total += odds;
      if (score > 0 && score >= least) guesses.push({ concept: concepts[i], score, share: odds });
    });
    for (const guess of guesses) guess.share /= total;
    return guesses.sort((a, b) => b.score - a.score)
      .filter(({ share }, place) => place < GUESSES.fewest || share >= GUESSES.leastShare);
  }

  /** The words behind `terms` that speak for a guess, the most telling first. */
  wordsFor({ concept }: ConceptGuess, terms: Term[]): string[] {
    const position = this.header.concepts.indexOf(concept);
    const gains = new Map<string, number>();
    for (const { key, weight, said } of terms) {
      const row = this.#weights(key);
      let at = row.indexOf(position);
      while (at % 2 === 1) at = row.indexOf(position, at + 1);
      if (at !== -1) gains.set(said, (gains.get(said) ?? 0) + weight * row[at + 1]);
    }
    return [...gains.keys()].sort((a, b) => gains.get(b)! - gains.get(a)!);
  }

  /** Pairs of a concept's position and the term's weight for it. */
  #weights(key: string): number[] {
    return remember(this.#rows, key, () => JSON.parse(this.#line(key) ?? "[]") as number[]);
  }

  #list(key: string): string[] {
    return this.#line(key)?.split(" ") ?? [];
  }

  /** What follows a key on its line, by binary search. */
  #line(key: string): string | undefined {
    const text = this.#text;
    const start = `${key}\t`;
    let low = this.#firstRow;
    let high = text.length;
    while (low < high) {
      const from = text.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const to = text.indexOf("\n", from);
      const head = text.slice(from, from + start.length);
      if (head === start) return text.slice(from + start.length, to);
      if (head < start) low = to + 1;
      else high = from;
    }
  }
}

let shipped: ConceptModel | undefined;

export function conceptModel(): ConceptModel {
  if (shipped) return shipped;
  const path = assetPath(COMPILED_LEXICON);
  // Source that runs unbuilt has no compiled lexicon.
  shipped = new ConceptModel(existsSync(path) ? readFileSync(path, "latin1") : compileLexicon());
  return shipped;
}
