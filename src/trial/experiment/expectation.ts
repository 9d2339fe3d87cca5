import { type Catalog, type Component, STATUSES } from "../../model/catalog.ts";
import { otherWays } from "../../grade/analysis/other_ways.ts";
import type { Expectation, Need } from "../../grade/grader.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { asList } from "./experiment_schema.ts";
import type { Expect } from "./task.ts";

export type { Need };
export type Resolved = { expectations: Expectation[] } | { skip: string };

/** A task is skipped for a need with no component, for one that nothing meets, or never. */
export type SkipRule = "without-component" | "unmet" | "never";

const MOST_WAYS = 4;

function need(alternatives: string[], serving: Component[], catalog: Catalog): Need {
  const name = alternatives.join(" or ");
  const ways = serving.length > 0 ? [] : otherWays(name, catalog).map(({ label }) => label);
  const names = (components: Component[]): string[] => [...new Set(components.map((c) => c.name))];
  const documented = (c: Component): number => 2 * STATUSES.indexOf(c.status) + (c.parent ? 1 : 0);
  const best = Math.min(...serving.map(documented));
  return {
    need: name,
    strict: names(serving.filter((component) => documented(component) === best)),
    valid: names(serving),
    ...ways.length > 0 && { ways: ways.slice(0, MOST_WAYS) },
  };
}

/** Each need of a task with the components that serve it, which may be none. */
export function needsOf({ concepts = [], components = [] }: Expect, catalog: Catalog): Need[] {
  const linked = (ids: string[]): Component[] =>
    catalog.components.filter((component) => conceptsOf(component).some((id) => ids.includes(id)));
  const named = (names: string[]): Component[] =>
    catalog.components.filter(({ name }) => names.includes(name));
  return [
    ...concepts.map(asList).map((ids) => need(ids, linked(ids), catalog)),
    ...components.map(asList).map((names) => need(names, named(names), catalog)),
  ];
}

/** The weakest link on which `find` calls a match strong. */
const MAY_SERVE = 0.45;

/** For a need that nothing surely meets: what `find` may offer, and only a pin makes expected. */
export function candidatesFor(need: Need, { components }: Catalog): string[] {
  const ids = isUnmet(need) ? need.need.split(" or ") : [];
  const names = components.filter(({ concepts = [], status, parent }) =>
    status !== "deprecated" && !parent &&
    concepts.some(({ id, weight }) => ids.includes(id) && weight >= MAY_SERVE)
  ).map(({ name }) => name);
  return [...new Set(names)].slice(0, MOST_WAYS);
}

export const isUnmet = ({ valid, ways }: Need): boolean => valid.length === 0 && !ways?.length;

export function causesSkip(need: Need, rule: SkipRule): boolean {
  return rule === "without-component" ? need.valid.length === 0 : rule === "unmet" && isUnmet(need);
}

/** What a task expects of each arm, whose `needs` are given, or why one of them cannot meet it. */
export function resolveExpectations(
  { elements, criteria }: Expect,
  arms: { catalog: Catalog; needs: Need[] }[],
  rule: SkipRule,
): Resolved {
  for (const { catalog, needs } of arms) {
    const lacking = needs.filter((need) => causesSkip(need, rule));
    if (lacking.length === 0) continue;
    const what = lacking.every(isUnmet) ? "nothing" : "no component";
    return {
      skip: `${catalog.name} has ${what} for: ${lacking.map(({ need }) => need).join("; ")}`,
    };
  }
  // A need that one arm cannot meet is left out of all, so that all are graded alike.
  const ignored = new Set(
    arms.flatMap(({ needs }) => needs.filter(isUnmet).map(({ need }) => need)),
  );
  return {
    expectations: arms.map(({ needs }) => ({
      components: needs.filter(({ need }) => !ignored.has(need)),
      elements,
      criteria,
    })),
  };
}
