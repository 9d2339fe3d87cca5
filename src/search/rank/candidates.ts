import type { Component, ConceptLink, Status } from "../../model/catalog.ts";
import { IS_CONCEPT } from "../../model/concepts.ts";
import { isInner } from "../../model/tags.ts";
import type { ConceptGuess } from "../concepts/concept_model.ts";
import { isBareElement } from "../text/names.ts";
import type { TextHit } from "../text/text_index.ts";
import { TUNING } from "../tuning.ts";

/** How one component would meet one concept that the intent may ask for. */
export interface ConceptMatch {
  guess: ConceptGuess;
  /** The component's own link, which is to another concept where it only stands in. */
  link: ConceptLink;
  kind: "linked" | "general" | "special" | "near";
  /** From 0 to 1. */
  fit: number;
}

export interface Candidate {
  component: Component;
  conceptMatches: ConceptMatch[];
  text?: TextHit;
  nameScore: number;
  /** How likely it is to be wanted at all, whatever the intent. */
  prior: number;
  /** Multiplies its odds: its own words, and its prior. */
  lift: number;
  /** Odds that do not come from a concept. */
  floor: number;
  /** The intent is its name and nothing more. */
  isNamed: boolean;
  /** A team's alias for it that the intent holds. */
  alias?: string;
}

const PRIOR: Record<Status, number> = {
  current: 1,
  experimental: 0.8,
  discouraged: 0.4,
  deprecated: 0.15,
};
const ICON_PRIOR = 0.02;
const INNER_PRIOR = 0.05;

export const isLinked = ({ concepts }: Component): boolean => (concepts?.[0]?.weight ?? 0) >= 0.4;

/** A piece that is a kind of component in its own right, as a range picker is. */
export const isItsOwnThing = ({ concepts = [] }: Component): boolean => concepts[0]?.weight >= 0.9;

/** How likely a component is to be wanted at all, against a plain current one. */
export function priorOf(component: Component, owner?: Component): number {
  const { status, icon, parent } = component;
  if (icon) return PRIOR[status] * ICON_PRIOR;
  if (owner && isInner(component, owner)) return PRIOR[status] * INNER_PRIOR;
  if (!parent && !isBareElement(component)) return PRIOR[status];
  return PRIOR[status] * (isItsOwnThing(component) ? 0.9 : TUNING.part);
}

/** For each concept: the components linked to it, by their position, and the surest weight. */
export type LinksByConcept = Map<
  string,
  { positions: number[]; links: ConceptLink[]; surest: number }
>;

export function linksByConcept(components: readonly Component[]): LinksByConcept {
  const byConcept: LinksByConcept = new Map();
  components.forEach(({ concepts }, position) => {
    for (const link of concepts ?? []) {
      let entry = byConcept.get(link.id);
      if (!entry) byConcept.set(link.id, entry = { positions: [], links: [], surest: 0 });
      entry.positions.push(position);
      entry.links.push(link);
      entry.surest = Math.max(entry.surest, link.weight);
    }
  });
  return byConcept;
}

interface StandIn {
  id: string;
  kind: ConceptMatch["kind"];
  share: number;
}

/** The other concepts whose components could meet a guess, and how well. */
function standInsFor(
  { concept: { general, special, near } }: ConceptGuess,
  factor: number,
): StandIn[] {
  return [
    ...general.map((id): StandIn => ({ id, kind: "general", share: factor * TUNING.general })),
    ...special.map((id): StandIn => ({ id, kind: "special", share: factor * TUNING.special })),
    ...near.map((id, place): StandIn => (
      { id, kind: "near", share: factor * TUNING.near * TUNING.nearFade ** place }
    )),
  ];
}

/** The matches of each component that meets any of the guesses, by its position. */
export function conceptMatchesFor(
  guesses: ConceptGuess[],
  byConcept: LinksByConcept,
  { standIns }: { standIns: boolean },
): Map<number, ConceptMatch[]> {
  const conceptMatches = new Map<number, ConceptMatch[]>();
  function offer(position: number, conceptMatch: ConceptMatch): void {
    const own = conceptMatches.get(position);
    if (!own) conceptMatches.set(position, [conceptMatch]);
    else if (own.at(-1)!.guess !== conceptMatch.guess) own.push(conceptMatch);
    else if (own.at(-1)!.fit < conceptMatch.fit) own[own.length - 1] = conceptMatch;
  }
  for (const guess of guesses) {
    const { id } = guess.concept;
    const isMet = (byConcept.get(id)?.surest ?? 0) >= IS_CONCEPT;
    const others = standIns ? standInsFor(guess, isMet ? TUNING.secondBest : 1) : [];
    for (const provider of [{ id, kind: "linked", share: 1 } as const, ...others]) {
      const entry = byConcept.get(provider.id);
      if (!entry) continue;
      // A doubtful link counts for more where the catalog has no better one.
      const share = provider.share * entry.surest ** TUNING.doubtPower;
      entry.links.forEach((link, i) => {
        const fit = share * (link.weight / entry.surest) ** TUNING.linkPower;
        offer(entry.positions[i], { guess, link, kind: provider.kind, fit });
      });
    }
  }
  return conceptMatches;
}

/** The match that gives a candidate most of its odds. */
export function mainMatch({ conceptMatches }: Candidate): ConceptMatch | undefined {
  return conceptMatches.toSorted((a, b) => b.guess.share * b.fit - a.guess.share * a.fit)[0];
}

/** Works out `lift` and `floor` from a candidate's own words. */
export function weighOwnWords(candidate: Candidate, [best]: ConceptGuess[]): void {
  const { component, text, nameScore, isNamed, prior } = candidate;
  const textScore = (text?.score ?? 0) * (isLinked(component) ? TUNING.knownText : 1);
  const lift = TUNING.ownText * textScore + TUNING.ownName * nameScore;
  candidate.lift = prior * Math.exp(isNamed ? lift + TUNING.exactName : lift);
  // Its own words give odds of their own, which win where no concept fits well.
  const ownScore = TUNING.textOdds * textScore + TUNING.nameOdds * nameScore -
    TUNING.bestConceptOdds * (best?.score ?? 0);
  const floor = text || nameScore > 0 ? Math.min(1, TUNING.unlinked * Math.exp(ownScore)) : 0;
  candidate.floor = isNamed ? 1 : floor;
}

export function oddsOf(candidate: Candidate, left?: Map<ConceptGuess, number>): number {
  let odds = candidate.floor;
  for (const { guess, fit } of candidate.conceptMatches) {
    odds += guess.share * fit * (left?.get(guess) ?? 1);
  }
  return odds * candidate.lift;
}

export function byOdds(candidates: Candidate[]): Candidate[] {
  return candidates.map((candidate) => ({ candidate, odds: oddsOf(candidate) }))
    .sort((a, b) => b.odds - a.odds).map(({ candidate }) => candidate);
}

/** How many of the first places are varied, and from how many candidates; the rest go by odds. */
const VARIED = { places: 5, candidates: 15 };
const NAMESAKE = 0.05;

/**
 * The best first. Each pick lowers the odds of the concepts that it meets, so that three kinds of
 * button do not crowd out the next likeliest thing.
 */
export function inOrder(candidates: Candidate[], { variety }: { variety: boolean }): Candidate[] {
  const sorted = byOdds(candidates);
  const picked = sorted.filter(({ alias }) => alias);
  const waiting = sorted.filter(({ alias }) => !alias);
  const left = new Map<ConceptGuess, number>();
  while (variety && waiting.length > 0 && picked.length < VARIED.places) {
    const names = picked.map(({ component }) => component.name);
    const merits = waiting.slice(0, VARIED.candidates).map((candidate) =>
      oddsOf(candidate, left) * (names.includes(candidate.component.name) ? NAMESAKE : 1)
    );
    const [next] = waiting.splice(merits.indexOf(Math.max(...merits)), 1);
    picked.push(next);
    for (const { guess, fit } of next.conceptMatches) {
      left.set(guess, (left.get(guess) ?? 1) * (1 - TUNING.repeatPenalty * fit));
    }
  }
  return picked.concat(waiting);
}
