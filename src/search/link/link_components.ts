import type { Component, ConceptLink } from "../../model/catalog.ts";
import { foldName, wordsOf } from "../../system/text/names.ts";
import { IS_CONCEPT } from "../../model/concepts.ts";
import { readConcepts, readWordSet } from "../concepts/lexicon.ts";
import { isBareElement, nameReader, searchableParts } from "../text/names.ts";
import { byPartOfName, byWholeName, type Context, scaled } from "./by_name.ts";
import { cuesOf, proseOf, supportFor } from "./evidence.ts";
import { NameIndex, type Naming } from "./name_index.ts";

/** The weight of a link to a concept that a component can do the job of, without being it. */
const OFFERS = 0.65;
const LEAST_WEIGHT = 0.25;
const MAX_LINKS = 8;
/** A description that more components have is a template, such as "See the docs". */
const MOST_SHARING_PROSE = 4;

const isSure = ({ kind }: Naming): boolean => kind === "usual" || kind === "certain";
const endsAsPiece = (words: string[]): boolean => readWordSet("piece_words").has(words.at(-1)!);

/** Links by shape, roles and prose, for where the name says little or misleads. */
function byEvidence({ supports, taken }: Context, ceiling: number): ConceptLink[] {
  const ranked = [...supports].sort((a, b) => b[1].strength - a[1].strength).slice(0, 3);
  return ranked.filter(([, { why }]) => why.length > 0).map(([id, { strength, why }]) => {
    const lead = strength / ranked[0][1].strength;
    // Props can suggest what a component is, but do not prove it.
    const most = why.every((reason) => reason.includes("props")) ? OFFERS : ceiling;
    const weight = Math.min(most, ceiling * Math.min(1, 0.25 + 0.7 * strength) * lead);
    return { id, weight: taken.has(id) ? 0.75 * weight : weight, why: why.join("; ") };
  });
}

/** A part can be a concept of its own: `Input.Password`, `Typography.Title`. */
function byParts(component: Component, words: string[], names: NameIndex): ConceptLink[] {
  return searchableParts(component).flatMap(({ name }) => {
    const own = wordsOf(name.slice(component.name.length));
    const joined = [[...words, ...own], [...own, ...words]].flatMap((run) => names.lookUp(run));
    const alone = endsAsPiece(own) ? [] : names.lookUp(own);
    const [namings, weight] = joined.length > 0 ? [joined, OFFERS] : [alone, 0.35];
    return namings.filter(isSure).map(({ concept: { id } }) => ({
      id,
      weight,
      why: `part ${name}`,
    }));
  });
}

/** A general component can do a special one's job: a Select with `multiple`. */
function byFeatures(links: ConceptLink[], cues: Set<string>): ConceptLink[] {
  const sure = links.filter(({ weight }) => weight >= IS_CONCEPT);
  return readConcepts().flatMap(({ id, offeredBy = {} }) =>
    sure.flatMap((link) => {
      const proof = offeredBy[link.id]?.find((cue) => cues.has(cue) || cues.has(`=${cue}`));
      return proof ? [{ id, weight: OFFERS * link.weight, why: `${link.id} with ${proof}` }] : [];
    })
  );
}

function strongest(links: ConceptLink[]): ConceptLink[] {
  const best = new Map<string, ConceptLink>();
  for (const link of links.toSorted((a, b) => b.weight - a.weight)) {
    if (link.weight < LEAST_WEIGHT || best.has(link.id)) continue;
    best.set(link.id, { ...link, weight: Math.round(link.weight * 100) / 100 });
  }
  return [...best.values()].slice(0, MAX_LINKS);
}

/** `owner` is the name of another component that this one's begins with: Card, of CardHeader. */
function ownLinks(words: string[], owner: string[] | undefined, context: Context): ConceptLink[] {
  const owners = new Set(
    context.names.lookUp(owner ?? []).filter(isSure).map(({ concept }) => concept.id),
  );
  const named = byWholeName(words, context).map((link) =>
    owners.has(link.id) && foldName(link.id) !== words.join("")
      ? { ...link, weight: 0.85 * link.weight }
      : link
  );
  if (named.length > 0) {
    const isSettled = named.some(({ weight }) => weight >= 0.85);
    // An AlertBanner is listed as an alert, and may be a banner too.
    const heads = words.length > 1 ? scaled(byWholeName(words.slice(-1), context), 0.6) : [];
    const unmet = heads.filter(({ id }) => !context.taken.has(id));
    return [
      ...named,
      ...readWordSet("vague_words").has(words.at(-1)!) ? [] : unmet,
      ...byEvidence(context, isSettled ? 0.5 : 0.8),
    ];
  }
  const guesses = [...byPartOfName(words, context), ...byEvidence(context, 0.9)];
  if (/^(provider|context|consumer)$/.test(words.at(-1)!) && owner) return [];
  if (!owner) return guesses;
  if (endsAsPiece(words)) return scaled(guesses, 0.5);
  return guesses.flatMap((link) => scaled([link], context.taken.has(link.id) ? 0.8 : 1));
}

/** How telling each cue is in this catalog, from 0 to 1. */
function cueRarity(allCues: Set<string>[]): (cue: string) => number {
  const uses = Map.groupBy(allCues.flatMap((cues) => [...cues]), String);
  return (cue) => Math.max(0.2, 1 - 2 * ((uses.get(cue)?.length ?? 1) - 1) / allCues.length);
}

/** The concepts of each component, in the same order. */
export function linkComponents(components: readonly Component[]): ConceptLink[][] {
  const names = new NameIndex();
  const allWords = components.map(nameReader(components)).map((words) =>
    names.lookUp(words).length > 0 ? words : names.separate(words)
  );
  const relatives = Map.groupBy(components, ({ parent }) => parent);
  const allCues = components.map((each) => cuesOf(each, relatives.get(each.name) ?? []));
  const rarity = cueRarity(allCues);
  const proseUses = Map.groupBy(components, proseOf);
  const inUse = allWords.filter((_, i) =>
    !components[i].icon && components[i].status !== "deprecated"
  );
  const present = new Set(inUse.map((words) => words.join("")));
  const taken = new Set(
    inUse.map((words) => names.lookUp(words)).flatMap((namings) =>
      namings.filter(({ kind }) => kind === "usual" || (kind === "certain" && namings.length === 1))
    ).map(({ concept }) => concept.id),
  );

  return components.map((component, i) => {
    if (component.icon) return [];
    const [words, cues] = [allWords[i], allCues[i]];
    const owner = words.map((_, end) => words.slice(0, end)).findLast((start) =>
      start.length > 0 && (present.has(start.join("")) || present.has(`${start.join("")}s`))
    );
    const isBoilerplate = proseUses.get(proseOf(component))!.length > MOST_SHARING_PROSE;
    const prose = isBoilerplate ? "" : proseOf(component);
    const unknownName = names.lookUp(words).length > 0 ? [] : words;
    const supports = supportFor(component, { unknownName, prose, cues, rarity });
    const links = ownLinks(words, owner, { names, supports, taken });
    const own = isBareElement(component) ? scaled(links, 0.55) : links;
    return strongest([...own, ...byParts(component, words, names), ...byFeatures(own, cues)]);
  });
}
