import { type Catalog, type Component, STATUSES } from "../../model/catalog.ts";
import type { Expectation } from "../../grade/grader.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { asList, type ExperimentFile } from "./experiment_schema.ts";
import type { Expect } from "./task.ts";

export type Need = Expectation["components"][number];
export type Resolved = { expectations: Expectation[] } | { skip: string };

function need(alternatives: string[], serving: Component[]): Need {
  const names = (components: Component[]): string[] => [...new Set(components.map((c) => c.name))];
  const documented = (c: Component): number => 2 * STATUSES.indexOf(c.status) + (c.parent ? 1 : 0);
  const best = Math.min(...serving.map(documented));
  return {
    need: alternatives.join(" or "),
    strict: names(serving.filter((component) => documented(component) === best)),
    valid: names(serving),
  };
}

/** Each need of a task with the components that serve it, which may be none. */
export function needsOf({ concepts = [], components = [] }: Expect, catalog: Catalog): Need[] {
  const linked = (ids: string[]): Component[] =>
    catalog.components.filter((component) => conceptsOf(component).some((id) => ids.includes(id)));
  const named = (names: string[]): Component[] =>
    catalog.components.filter(({ name }) => names.includes(name));
  return [
    ...concepts.map(asList).map((ids) => need(ids, linked(ids))),
    ...components.map(asList).map((names) => need(names, named(names))),
  ];
}

export const isUnmet = ({ valid }: Need): boolean => valid.length === 0;

/**
 * What a task expects of each arm's catalog, or why one of them cannot meet it.
 * `pinned` needs replace those that the catalog's links would give.
 */
export function resolveExpectations(
  expect: Expect,
  arms: { catalog: Catalog; pinned?: Need[] }[],
  unmet: ExperimentFile["unmet"],
): Resolved {
  const { elements, criteria } = expect;
  // Plain HTML has no components to choose from, so choice is not measured there.
  const needs = arms.map(({ catalog, pinned }) =>
    catalog.components.length === 0 ? [] : pinned ?? needsOf(expect, catalog)
  );
  const lacking = needs.map((own) => own.filter(isUnmet).map(({ need }) => need));
  const first = lacking.findIndex((own) => own.length > 0);
  if (first >= 0 && unmet === "skip") {
    return { skip: `${arms[first].catalog.name} has nothing for: ${lacking[first].join("; ")}` };
  }
  // A need that one arm cannot meet is left out of all, so that all are graded alike.
  const ignored = new Set(lacking.flat());
  return {
    expectations: needs.map((own) => ({
      components: own.filter(({ need }) => !ignored.has(need)),
      elements,
      criteria,
    })),
  };
}
