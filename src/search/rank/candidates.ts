import type { Component, ConceptLink, Status } from "../../model/catalog.ts";
import { IS_CONCEPT } from "../../model/concepts.ts";
import type { Reading } from "../concepts/concept_model.ts";
import { isBareElement } from "../text/names.ts";
import type { TextHit } from "../text/text_index.ts";
import { TUNING } from "../tuning.ts";

/** How one component would meet one reading of the intent. */
export interface Service {
  reading: Reading;
  /** The component's own link, which is to another concept where it only stands in. */
  link: ConceptLink;
  kind: "linked" | "general" | "special" | "near";
  /** From 0 to 1. */
  fit: number;
}

export interface Candidate {
  component: Component;
  services: Service[];
  text?: TextHit;
  nameScore: number;
  standing: number;
  /** Multiplies its odds: its own words, and its standing. */
  lift: number;
  /** Odds that do not come from a concept. */
  floor: number;
  /** The intent is its name and nothing more. */
  isNamed: boolean;
  /** A team's alias for it that the intent holds. */
  alias?: string;
}

const STANDING: Record<Status, number> = {
  current: 1,
  experimental: 0.8,
  discouraged: 0.4,
  deprecated: 0.15,
};
const ICON_STANDING = 0.02;

export const isLinked = ({ concepts }: Component): boolean => (concepts?.[0]?.weight ?? 0) >= 0.4;

/** How likely a component is to be wanted at all, against a plain current one. */
export function standingOf(component: Component): number {
  const { status, icon, parent, concepts = [] } = component;
  if (icon) return STANDING[status] * ICON_STANDING;
  if (!parent && !isBareElement(component)) return STANDING[status];
  const isItsOwnThing = concepts[0]?.weight >= 0.9;
  return STANDING[status] * (isItsOwnThing ? 0.9 : TUNING.part);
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

interface Provider {
  id: string;
  kind: Service["kind"];
  share: number;
}

/** The other concepts whose components could meet a reading, and how well. */
function standInsFor(
  { concept: { general, special, near } }: Reading,
  factor: number,
): Provider[] {
  return [
    ...general.map((id): Provider => ({ id, kind: "general", share: factor * TUNING.general })),
    ...special.map((id): Provider => ({ id, kind: "special", share: factor * TUNING.special })),
    ...near.map((id, place): Provider => (
      { id, kind: "near", share: factor * TUNING.near * TUNING.nearFade ** place }
    )),
  ];
}

/** For each component that can meet any of the readings, by its position: how. */
export function servicesFor(
  readings: Reading[],
  byConcept: LinksByConcept,
  { standIns }: { standIns: boolean },
): Map<number, Service[]> {
  const services = new Map<number, Service[]>();
  function offer(position: number, service: Service): void {
    const own = services.get(position);
    if (!own) services.set(position, [service]);
    else if (own.at(-1)!.reading !== service.reading) own.push(service);
    else if (own.at(-1)!.fit < service.fit) own[own.length - 1] = service;
  }
  for (const reading of readings) {
    const { id } = reading.concept;
    const isMet = (byConcept.get(id)?.surest ?? 0) >= IS_CONCEPT;
    const others = standIns ? standInsFor(reading, isMet ? TUNING.secondBest : 1) : [];
    for (const provider of [{ id, kind: "linked", share: 1 } as const, ...others]) {
      const entry = byConcept.get(provider.id);
      if (!entry) continue;
      // A doubtful link counts for more where the catalog has no better one.
      const share = provider.share * entry.surest ** TUNING.doubtPower;
      entry.links.forEach((link, i) => {
        const fit = share * (link.weight / entry.surest) ** TUNING.linkPower;
        offer(entry.positions[i], { reading, link, kind: provider.kind, fit });
      });
    }
  }
  return services;
}

/** The reading that it owes most of its odds to. */
export function mainService({ services }: Candidate): Service | undefined {
  return services.toSorted((a, b) => b.reading.share * b.fit - a.reading.share * a.fit)[0];
}

/** Works out `lift` and `floor` from a candidate's own words. */
export function weighOwnWords(candidate: Candidate, [best]: Reading[]): void {
  const { component, text, nameScore, isNamed, standing } = candidate;
  const textScore = (text?.score ?? 0) * (isLinked(component) ? TUNING.knownText : 1);
  const lift = TUNING.ownText * textScore + TUNING.ownName * nameScore;
  candidate.lift = standing * Math.exp(isNamed ? lift + TUNING.exactName : lift);
  // Its own words make a reading of their own, which wins where no concept fits well.
  const ownReading = TUNING.textReading * textScore + TUNING.nameReading * nameScore -
    TUNING.rivalReading * (best?.score ?? 0);
  const floor = text || nameScore > 0 ? Math.min(1, TUNING.unlinked * Math.exp(ownReading)) : 0;
  candidate.floor = isNamed ? 1 : floor;
}

export function oddsOf(candidate: Candidate, left?: Map<Reading, number>): number {
  let odds = candidate.floor;
  for (const { reading, fit } of candidate.services) {
    odds += reading.share * fit * (left?.get(reading) ?? 1);
  }
  return odds * candidate.lift;
}

export function byOdds(candidates: Candidate[]): Candidate[] {
  return candidates.map((candidate) => ({ candidate, odds: oddsOf(candidate) }))
    .sort((a, b) => b.odds - a.odds).map(({ candidate }) => candidate);
}

/** The first places are filled with care, from so many candidates; the rest by their odds alone. */
const CAREFUL = { places: 5, candidates: 15 };
const NAMESAKE = 0.05;

/**
 * The best first. Each pick uses up part of the readings that it meets, so that three kinds of
 * button do not crowd out the next likeliest thing.
 */
export function inOrder(candidates: Candidate[], { variety }: { variety: boolean }): Candidate[] {
  const sorted = byOdds(candidates);
  const picked = sorted.filter(({ alias }) => alias);
  const waiting = sorted.filter(({ alias }) => !alias);
  const left = new Map<Reading, number>();
  while (variety && waiting.length > 0 && picked.length < CAREFUL.places) {
    const names = picked.map(({ component }) => component.name);
    const merits = waiting.slice(0, CAREFUL.candidates).map((candidate) =>
      oddsOf(candidate, left) * (names.includes(candidate.component.name) ? NAMESAKE : 1)
    );
    const [next] = waiting.splice(merits.indexOf(Math.max(...merits)), 1);
    picked.push(next);
    for (const { reading, fit } of next.services) {
      left.set(reading, (left.get(reading) ?? 1) * (1 - TUNING.usedUp * fit));
    }
  }
  return picked.concat(waiting);
}
