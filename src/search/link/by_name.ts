import type { ConceptLink } from "../../model/catalog.ts";
import { readWordSet } from "../concepts/lexicon.ts";
import type { Support } from "./evidence.ts";
import type { NameIndex, Naming } from "./name_index.ts";

export interface Context {
  names: NameIndex;
  supports: Map<string, Support>;
  /** The concepts that the catalog certainly has a component for. */
  taken: Set<string>;
}

const MODIFIER =
  /^(inline|vertical|horizontal|mobile|multi|multiple|global|floating|linear|\w+(ed|able|ible|ular))$/;

/** How far ahead each kind of name starts, in units of evidence. */
const HEAD_START = { usual: 0.5, certain: 0.45, piece: 0.3, sometimes: 0 };

function ceilingOf({ kind, concept }: Naming, bestMerit: number, { taken }: Context): number {
  if (kind === "piece") return taken.has(concept.id) ? 0.7 : 0.9;
  if (kind === "sometimes") return Math.min(0.9, 0.65 + 0.5 * Math.max(0, bestMerit));
  return kind === "usual" ? 1 : 0.95;
}

/** Weighs what a name may mean, by the other evidence for each meaning. */
function weighMeanings(namings: Naming[], basis: string, context: Context): ConceptLink[] {
  const { supports, taken } = context;
  const merits = namings.map(({ concept: { id }, kind }) => {
    // Beside a Switch, a Toggle is likely something else.
    const crowding = namings.length > 1 && taken.has(id) && kind !== "usual" ? 0.35 : 0;
    return HEAD_START[kind] + 1.3 * (supports.get(id)?.strength ?? 0) - crowding;
  });
  const best = Math.max(...merits);
  return namings.map((naming, i) => {
    const { id } = naming.concept;
    const weight = ceilingOf(naming, best, context) * Math.exp(0.7 * (merits[i] - best));
    return {
      id,
      weight: naming.kind === "usual" ? Math.max(weight, 0.8) : weight,
      why: [basis, ...supports.get(id)?.why ?? []].join("; "),
    };
  });
}

export const scaled = (links: ConceptLink[], factor: number): ConceptLink[] =>
  links.map((link) => ({ ...link, weight: link.weight * factor }));

/** Links for a name that the lexicon lists, perhaps with an empty word added or in another order. */
export function byWholeName(words: string[], context: Context): ConceptLink[] {
  const plain = words.filter((word) => !readWordSet("empty_words").has(word));
  const attempts: [string[], number][] = [[words, 1]];
  // InputDate and FieldPassword put the head noun first.
  if (/^(input|field|button|form|text)$/.test(words[0])) {
    attempts.push([[...words.slice(1), words[0]], 0.9]);
  }
  // AlertInline and ProgressRound put the modifier last.
  if (MODIFIER.test(words.at(-1)!)) attempts.push([[words.at(-1)!, ...words.slice(0, -1)], 0.9]);
  attempts.push([plain, 0.85]);
  for (const [attempt, weight] of attempts) {
    const namings = context.names.lookUp(attempt);
    if (namings.length > 0) return scaled(weighMeanings(namings, "name", context), weight);
  }
  return [];
}

/** The longest known run of words that ends as late as possible before `end`. */
function lastKnownRun(
  words: string[],
  end: number,
  names: NameIndex,
): [number, number] | undefined {
  for (let last = end; last > 0; last--) {
    for (let first = 0; first < last; first++) {
      if (names.lookUp(words.slice(first, last)).length > 0) return [first, last];
    }
  }
}

/** Links by the known runs of words in a name. The last is its head noun, and says most. */
export function byPartOfName(allWords: string[], context: Context): ConceptLink[] {
  const { names, supports, taken } = context;
  const stop = allWords.findIndex((word, i) => i > 0 && /^(with|for|by|on)$/.test(word));
  const words = stop === -1 ? allWords : allWords.slice(0, stop);
  // An AvatarSkeleton and a LoadingChart stand in for an avatar and a chart, and are neither.
  const waiting = words.includes("skeleton") ? "skeleton" : words[0] === "loading" && "spinner";
  if (waiting) {
    return [{ id: waiting, weight: taken.has(waiting) ? 0.6 : 0.75, why: "a name for waiting" }];
  }
  const links: ConceptLink[] = [];
  let base = 0.6;
  for (
    let run = lastKnownRun(words, words.length, names);
    run;
    run = lastKnownRun(words, run[0], names)
  ) {
    const known = words.slice(...run);
    const isHead = run[1] === words.length;
    // The "Box" of SummaryBox says little, and leaves the meaning to the words before it.
    const isVague = known.length === 1 && readWordSet("vague_words").has(known[0]);
    const basis = `${isHead ? "head noun" : "name holds"} "${known.join(" ")}"`;
    for (const link of weighMeanings(names.lookUp(known), basis, context)) {
      const strength = Math.min(1, supports.get(link.id)?.strength ?? 0);
      // Beside a plain Button, a FooButton is a special case; without one, it is the button.
      const gain = taken.has(link.id) ? 0.08 * strength : 0.1 + 0.3 * strength;
      links.push({ ...link, weight: link.weight * ((isVague ? 0.35 : base) + gain) });
    }
    if (!isVague) base = 0.4;
  }
  const extra = stop === -1 ? [] : names.lookUp(allWords.slice(stop + 1));
  return [
    ...links,
    ...scaled(
      weighMeanings(extra, `name holds "${allWords.slice(stop + 1).join(" ")}"`, context),
      0.6,
    ),
  ];
}
