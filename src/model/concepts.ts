import type { Component } from "./catalog.ts";

/** From this weight on, a link says that the component is the concept. */
export const IS_CONCEPT = 0.7;

/** The concepts that a component is, rather than merely resembles. */
export function conceptsOf({ concepts = [] }: Pick<Component, "concepts">): string[] {
  return concepts.filter(({ weight }) => weight >= IS_CONCEPT).map(({ id }) => id);
}
