import { foldName, wordsOf } from "../../system/text/names.ts";
import { type Concept, readConcepts, readWordGroups } from "../concepts/lexicon.ts";

/** A concept that a name may stand for. */
export interface Naming {
  concept: Concept;
  /** The concept's own name; one of its `names`, `pieces` or `sometimes`. */
  kind: "usual" | "certain" | "piece" | "sometimes";
}

const SHORTEST_PIECE = 3;

const singular = (word: string): string =>
  word.length > 3 ? word.replace(/(?<=x|ch|ss)es$|(?<![su])s$/, "") : word;

/** Finds the concepts that the words of a component's name stand for. */
export class NameIndex {
  readonly #usualWords = new Map<string, string>();
  readonly #knownWords = new Set<string>();
  readonly #byKey = new Map<string, Naming[]>();

  constructor() {
    for (const group of readWordGroups("name_words")) {
      for (const word of group) this.#usualWords.set(word, group[0]);
    }
    for (const concept of readConcepts()) {
      const { id, names, pieces = [], sometimes = [] } = concept;
      for (const name of names) {
        this.#add(name, { concept, kind: foldName(name) === foldName(id) ? "usual" : "certain" });
      }
      for (const name of pieces) this.#add(name, { concept, kind: "piece" });
      for (const name of sometimes) this.#add(name, { concept, kind: "sometimes" });
    }
  }

  /** By the name as written; else in the singular; else with the usual word for each of its own. */
  lookUp(words: string[]): Naming[] {
    return this.#keysOf(words).map((key) => this.#byKey.get(key)).find(Boolean) ?? [];
  }

  /** Parts words that were run together, where both halves are known: `searchbutton`. */
  separate(words: string[]): string[] {
    return words.flatMap((word) => {
      if (this.#knownWords.has(singular(word))) return [word];
      for (let cut = SHORTEST_PIECE; cut <= word.length - SHORTEST_PIECE; cut++) {
        const halves = [word.slice(0, cut), word.slice(cut)];
        if (halves.every((half) => this.#knownWords.has(singular(half)))) return halves;
      }
      return [word];
    });
  }

  #keysOf(words: string[]): string[] {
    const usual = words.map(singular).map((word) => this.#usualWords.get(word) ?? word);
    return [words.join(""), `1:${singular(words.join(""))}`, `~${usual.join("")}`];
  }

  #add(name: string, naming: Naming): void {
    const words = wordsOf(name);
    for (const word of words) this.#knownWords.add(singular(word));
    for (const key of this.#keysOf(words)) {
      const namings = this.#byKey.get(key) ?? [];
      if (namings.some(({ concept }) => concept === naming.concept)) continue;
      this.#byKey.set(key, [...namings, naming]);
    }
  }
}
