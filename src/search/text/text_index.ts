import { BoundedMap, remember } from "../../system/collections/remember.ts";
import { startOfStem, stem } from "./words.ts";

export interface Field<Item> {
  name: string;
  weight: number;
  text(item: Item): string;
}

export interface TextHit {
  score: number;
  /** The query's words that it holds, each with the best field that holds it. */
  found: { word: string; field: string }[];
}

/** One field of every item, as a single string to scan. */
interface Column {
  name: string;
  weight: number;
  text: string;
  lowered: string;
  /** Where each item's text ends. */
  ends: number[];
  averageLength: number;
}

interface Posting {
  frequency: number;
  field: string;
}

const K1 = 1.2;
const B = 0.75;

function columnOf<Item>(items: readonly Item[], field: Field<Item>): Column {
  const ends: number[] = [];
  let [text, filled] = ["", 0];
  for (let i = 0; i < items.length; i++) {
    const own = field.text(items[i]);
    if (own) {
      text += `${own}\n`;
      filled++;
    }
    ends.push(text.length);
  }
  let lowered = text.toLowerCase();
  // The one letter whose lower case is longer would shift every position after it.
  if (lowered.length !== text.length) lowered = text.replaceAll("İ", "I").toLowerCase();
  const averageLength = text.length / filled;
  return { name: field.name, weight: field.weight, text, lowered, ends, averageLength };
}

const isLower = (code: number): boolean => code >= 97 && code <= 122;
const isUpper = (code: number): boolean => code >= 65 && code <= 90;

/** The word that starts at `at`, or nothing if `at` is in the middle of one. */
function wordAt({ text, lowered }: Column, at: number, knownLength: number): string | undefined {
  const before = text.charCodeAt(at - 1);
  const after = text.charCodeAt(at + 1);
  const starts = isUpper(text.charCodeAt(at))
    ? !isUpper(before) || isLower(after)
    : !isLower(before) && !isUpper(before);
  if (!starts) return undefined;
  const continues = isUpper(after) ? isUpper : isLower;
  let end = at + knownLength;
  while (continues(text.charCodeAt(end))) end++;
  return lowered.slice(at, end);
}

/**
 * BM25F. A process usually answers one query, so nothing is tokenised ahead: the text is scanned
 * for each term as it is first asked for.
 */
export class TextIndex<Item> {
  readonly #size: number;
  readonly #columns: Column[];
  readonly #postings = new BoundedMap<string, Map<number, Posting>>();

  /** `fields` go from the most telling to the least. */
  constructor(items: readonly Item[], fields: Field<Item>[]) {
    this.#size = items.length;
    this.#columns = fields.map((field) => columnOf(items, field)).filter(({ text }) => text);
  }

  has(word: string): boolean {
    return this.#postingsOf(stem(word)).size > 0;
  }

  /** Hits by the item's position. `rarityOf` stands in for the items' own, where they are a sample. */
  search(words: string[], rarityOf?: (term: string) => number): Map<number, TextHit> {
    const hits = new Map<number, TextHit>();
    for (const [term, word] of new Map(words.map((word) => [stem(word), word]))) {
      const postings = this.#postingsOf(term);
      const rarity = rarityOf?.(term) ??
        Math.log(1 + (this.#size - postings.size + 0.5) / (postings.size + 0.5));
      for (const [item, { frequency, field }] of postings) {
        let hit = hits.get(item);
        if (!hit) hits.set(item, hit = { score: 0, found: [] });
        hit.score += rarity * frequency / (K1 + frequency);
        hit.found.push({ word, field });
      }
    }
    return hits;
  }

  #postingsOf(term: string): Map<number, Posting> {
    return remember(this.#postings, term, () => this.#scan(term));
  }

  #scan(term: string): Map<number, Posting> {
    const postings = new Map<number, Posting>();
    const start = startOfStem(term);
    for (const column of this.#columns) {
      const { lowered, ends, averageLength } = column;
      let item = 0;
      for (let at = lowered.indexOf(start); at !== -1; at = lowered.indexOf(start, at + 1)) {
        const word = wordAt(column, at, start.length);
        if (!word || stem(word) !== term) continue;
        while (ends[item] <= at) item++;
        const length = ends[item] - (ends[item - 1] ?? 0);
        const posting = postings.get(item) ?? { frequency: 0, field: column.name };
        posting.frequency += column.weight / (1 - B + B * length / averageLength);
        postings.set(item, posting);
      }
    }
    return postings;
  }
}

/** `name: date, picker; description: range` */
export function describeHit({ found }: TextHit): string {
  return [...Map.groupBy(found, ({ field }) => field)]
    .map(([field, each]) => `${field}: ${each.map(({ word }) => word).join(", ")}`).join("; ");
}
