import { wordsOf } from "../../system/text/names.ts";
import { type Concept, readConcepts, readWordGroups } from "./lexicon.ts";
import { nameKey, termsOf } from "../text/terms.ts";
import { TUNING } from "../tuning.ts";
import { keywordsOf, stem } from "../text/words.ts";

/** A concept, and the ids of those that can stand in for it. */
export interface Relations {
  id: string;
  general: string[];
  special: string[];
  near: string[];
}

/** The first line of the compiled lexicon. */
export interface Header {
  concepts: Relations[];
  /** The words that components are named with, to correct typos by. */
  nameWords: string;
  /** Stems that say little about which UI is meant. */
  topics: string;
}

/** Weights are stored as whole numbers. */
export const WEIGHT_SCALE = 100;
const NAME_WEIGHT = { own: 3.6, listed: 2.8, doubtful: 1.8 };

type Table = Map<string, Map<number, number>>;

function addTo(table: Table, key: string, concept: number, amount: number): void {
  const row = table.get(key) ?? new Map<number, number>();
  table.set(key, row.set(concept, (row.get(concept) ?? 0) + amount));
}

function synonymGroups(): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const group of readWordGroups("synonyms")) {
    for (const member of new Set(group.map(stem))) {
      groups.set(member, [...groups.get(member) ?? [], group[0]]);
    }
  }
  return groups;
}

function countTerms(concepts: Concept[], synonyms: Map<string, string[]>): Table {
  const counts: Table = new Map();
  concepts.forEach(({ id, names, phrases }, concept) => {
    function count(text: string, amount: number): void {
      for (const { key, kind } of termsOf(text, (word) => synonyms.get(word) ?? [])) {
        if (kind !== "name") addTo(counts, key, concept, amount);
      }
    }
    for (const phrase of [id, ...phrases]) count(phrase, 1);
    for (const name of names) count(name, TUNING.nameAsPhrase);
  });
  return counts;
}

function bm25(counts: Table, concepts: Concept[]): Table {
  const { saturation, lengthNormalisation: b } = TUNING;
  const topics = new Set(readWordGroups("topics").flat().map(stem));
  const average = concepts.reduce((sum, { phrases }) => sum + phrases.length, 0) / concepts.length;
  const weights: Table = new Map();
  for (const [key, row] of counts) {
    const rarity = Math.log(1 + concepts.length / (row.size + 1));
    const relevance = topics.has(key.replace(/^\^/, "")) ? TUNING.topicWord : 1;
    for (const [concept, count] of row) {
      const frequency = count / (1 - b + b * concepts[concept].phrases.length / average);
      addTo(weights, key, concept, relevance * rarity * frequency / (frequency + saturation));
    }
  }
  return weights;
}

function addNames(weights: Table, concepts: Concept[]): void {
  concepts.forEach(({ id, names, pieces = [], sometimes = [] }, concept) => {
    const weighed = (list: string[], weight: number): [string, number][] =>
      list.map((name) => [`=${nameKey(keywordsOf(name))}`, weight]);
    const surest = new Map([
      ...weighed(sometimes, NAME_WEIGHT.doubtful),
      ...weighed([...names, ...pieces], NAME_WEIGHT.listed),
      ...weighed([id], NAME_WEIGHT.own),
    ]);
    for (const [key, weight] of surest) addTo(weights, key, concept, weight);
  });
}

function relationsOf({ id, offeredBy = {}, near = [] }: Concept, all: Concept[]): Relations {
  return {
    id,
    general: Object.keys(offeredBy).filter((other) => offeredBy[other].length === 0),
    special: all.filter((other) => other.offeredBy?.[id]).map((other) => other.id),
    near,
  };
}

/**
 * The lexicon as `ConceptModel` reads it, with no parsing: a header, then sorted lines of
 * `term<tab>[concept, weight, …]`, `?stem<tab>synonym group …`, `?~group<tab>stem …` and
 * `?>stem<tab>name word that it glosses …`.
 * The build stores the result.
 */
export function compileLexicon(concepts: Concept[] = readConcepts()): string {
  const synonyms = synonymGroups();
  const weights = bm25(countTerms(concepts, synonyms), concepts);
  addNames(weights, concepts);
  const lines = [...synonyms].map(([word, groups]) => `?${word}\t${groups.join(" ")}`);
  for (const group of readWordGroups("synonyms")) {
    lines.push(`?~${group[0]}\t${group.map(stem).join(" ")}`);
  }
  const glosses = readWordGroups("glosses").flatMap(([name, ...words]) =>
    words.map((word) => ({ name: stem(name), word: stem(word) }))
  );
  for (const [word, named] of Map.groupBy(glosses, ({ word }) => word)) {
    lines.push(`?>${word}\t${named.map(({ name }) => name).join(" ")}`);
  }
  for (const [key, row] of weights) {
    const cells = [...row].flatMap(([id, weight]) => [id, Math.round(weight * WEIGHT_SCALE)]);
    lines.push(`${key}\t${JSON.stringify(cells)}`);
  }
  const header: Header = {
    concepts: concepts.map((concept) => relationsOf(concept, concepts)),
    nameWords: [...new Set(concepts.flatMap(({ names }) => names.flatMap(wordsOf)))].join(" "),
    topics: readWordGroups("topics").flat().map(stem).join(" "),
  };
  // Plain ASCII is read several times faster, and sorts the same as bytes and as text.
  const ascii = lines.filter((line) => !/[^\t -~]/.test(line));
  return [JSON.stringify(header), ...ascii.sort(), ""].join("\n");
}
