import type { Component } from "../../model/catalog.ts";
import { isInner } from "../../model/tags.ts";
import { type Candidate, isItsOwnThing } from "./candidates.ts";

/** The places that are arranged; an answer shows no more. */
const PLACES = 10;

/**
 * An Angular library exports every class of a module, and their words are what an intent often
 * matches. So the module's main component stands beside the first piece of it that is found, before
 * it unless the piece is a thing of its own, and further pieces go behind the other answers.
 */
export function withOwners(
  ordered: Candidate[],
  ownerOf: (piece: Component) => Candidate | undefined,
): Candidate[] {
  const placed = new Map<Component, Candidate>();
  const place = (one: Candidate): unknown =>
    placed.has(one.component) || placed.set(one.component, one);
  const represented = new Set<Component>();
  for (const candidate of ordered.slice(0, PLACES)) {
    const { component, isNamed, alias } = candidate;
    const owner = ownerOf(component);
    if (!owner) place(candidate);
    if (!owner || represented.has(owner.component) && !alias) continue;
    represented.add(owner.component);
    const leads = alias || isNamed ||
      isItsOwnThing(component) && !isInner(component, owner.component);
    (leads ? [candidate, owner] : [owner, candidate]).forEach(place);
  }
  ordered.forEach(place);
  return [...placed.values()];
}
