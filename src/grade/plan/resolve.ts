import type { Ontology, OntologyElement } from "../../model/catalog.ts";
import { isStopWord, keywordsOf, stem } from "../../search/text/words.ts";
import { foldName, wordsOf } from "../../system/text/names.ts";
import type { Entry } from "./read_plan.ts";

export interface Resolved {
  element: OntologyElement;
  /** Only the element's description ties it to the name, which is a guess. */
  loose: boolean;
}

export const keyOf = ({ family, name }: OntologyElement): string => `${family}/${name}`;

/** An element's name and its description's phrases, since code may call a Quantity "stock level". */
export function namesOf({ name, description }: OntologyElement): string[] {
  return [name, ...description.split(/[:;,.]| or /).filter((part) => keywordsOf(part).length > 0)];
}

export function stemsOf(text: string): string[] {
  const words = wordsOf(text);
  const keywords = words.filter((word) => !isStopWord(word));
  return (keywords.length > 0 ? keywords : words).map(stem);
}

const sameWords = (a: string, b: string): boolean =>
  foldName(a) === foldName(b) || stemsOf(a).join("") === stemsOf(b).join("");

function membersOf(family: string | undefined, ontology: Ontology): OntologyElement[] {
  if (family === undefined) return ontology.elements;
  const id =
    ontology.families.find(({ id, name }) => sameWords(id, family) || sameWords(name, family))
      ?.id ?? family;
  return ontology.elements.filter((element) => sameWords(element.family, id));
}

/** The one with the highest score above 0; undefined on a tie. */
function clearBest<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const [first, second] = items.map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score);
  return first?.score > (second?.score ?? 0) ? first.item : undefined;
}

export interface Hints {
  /** The task's expected elements, which win a tie between descriptions. */
  expected?: ReadonlySet<string>;
  /** Stems that the plan uses as names in other families. */
  qualifiers?: ReadonlySet<string>;
}

function byName(words: string[], members: OntologyElement[]): Resolved | undefined {
  const stems = words.map(stem);
  // In "ProjectTask" it is the last word that says what the thing is.
  const element = clearBest(members, ({ name }) => {
    const own = stemsOf(name);
    if (!own.every((word) => stems.includes(word))) return 0;
    return own.length + (own.at(-1) === stems.at(-1) ? 0.5 : 0);
  });
  return element && { element, loose: false };
}

function byDescription(
  words: string[],
  members: OntologyElement[],
  { expected }: Hints,
): Resolved | undefined {
  const element = clearBest(members, (member) => {
    const own = stemsOf(member.name);
    const known = new Set([...own, ...stemsOf(member.description)]);
    const shared = words.map(stem).filter((word) => known.has(word));
    if (shared.length === 0 || shared.length * 3 < words.length) return 0;
    const inName = shared.filter((word) => own.includes(word)).length;
    // "Submit" is nearer to "add, submit or post" than to "something submitted".
    const isVerbatim = wordsOf(member.description).some((word) => words.includes(word));
    return shared.length + inName / 2 + (expected?.has(keyOf(member)) ? 0.1 : 0) +
      (isVerbatim ? 0.05 : 0);
  });
  return element && { element, loose: true };
}

/** Finds an entry within its family: by name, by the name's words, then by description. */
export function resolveEntry(
  { family, name }: Entry,
  ontology: Ontology,
  hints: Hints = {},
): Resolved | undefined {
  const members = membersOf(family, ontology);
  // An element may be named by a stop word, as Sort is, and then that word is not to be dropped.
  const words = wordsOf(name);
  const named = members.filter((one) =>
    isStopWord(foldName(one.name)) && words.includes(foldName(one.name))
  );
  const exact = (named.length > 0 ? named : members).filter((element) =>
    sameWords(element.name, name) || element.id === name || element.symbol === name
  );
  if (exact.length > 0) {
    const element = exact.length === 1
      ? exact[0]
      : clearBest(exact, (one) => Number(one.name === name));
    return element && { element, loose: false };
  }
  const find = (words: string[]): Resolved | undefined =>
    byName(words, members) ??
      byDescription(words.filter((word) => !isStopWord(word)), members, hints);
  // "Sort reviews" is a Sort, in a plan that has Review among its records.
  const core = find(words.filter((word) => !hints.qualifiers?.has(stem(word))));
  return core && (!core.loose || hints.expected?.has(keyOf(core.element))) ? core : find(words);
}
