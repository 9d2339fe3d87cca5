import type { Api, Component } from "../../model/catalog.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import { type Found, lookUp } from "../../model/lookup.ts";
import { withoutPrefix } from "../../model/status.ts";
import { guessName } from "../../search/guess/names.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName } from "../../system/text/names.ts";
import { replacementIn } from "./prop_changes.ts";

/** Two components with so many of their props in common are taken for one. */
const ALIKE = 0.6;

export const modulesOf = (one: Component): string[] => [
  ...new Set([one.import, ...one.alsoFrom ?? [], ...one.defaultFrom ?? []]),
];

const propNames = new WeakMap<Api, Set<string>>();

const ownProps = (api: Api): Set<string> =>
  remember(
    propNames,
    api,
    () => new Set(api.props?.filter(({ shared }) => !shared).map(({ name }) => name)),
  );

/** From 0 to 1: the share of their own props that two components have in common. */
function likeness(a: Api, b: Api): number {
  const common = ownProps(a).intersection(ownProps(b)).size;
  const all = ownProps(a).size + ownProps(b).size - common;
  return all === 0 ? 1 : common / all;
}

const spellings = new WeakMap<Found[], Map<string, Found[]>>();

/** The same component in the new catalog, which is `certain` unless it may be a namesake. */
export function counterpartOf(
  before: Component,
  next: CatalogIndex,
): { component: Component; certain: boolean } | undefined {
  const namesakes = next.named(before.name);
  for (const specifier of modulesOf(before)) {
    const component = namesakes.find((one) => modulesOf(one).includes(specifier));
    if (component) return { component, certain: true };
  }
  const [component] = namesakes.toSorted((a, b) => likeness(before, b) - likeness(before, a));
  if (!component) return undefined;
  const alike = namesakes.filter((one) => likeness(before, one) >= ALIKE);
  const keepsAll = ownProps(before).isSubsetOf(ownProps(component));
  return { component, certain: alike.length === 1 || namesakes.length === 1 && keepsAll };
}

/** What a component or part was renamed to; `stated` where its deprecation said so. */
export function renamedTo(
  { api, component }: Found,
  added: Found[],
  next: CatalogIndex,
): { found: Found; stated: boolean } | undefined {
  const [named] = lookUp(next.catalog, replacementIn(api.replacement) ?? "");
  if (named && named.api.name !== api.name) return { found: named, stated: true };
  const [respelt] =
    remember(spellings, added, () => Map.groupBy(added, (one) => foldName(one.api.name))).get(
      foldName(api.name),
    ) ?? [];
  if (respelt) return { found: respelt, stated: false };
  // Icons are all alike.
  if (component.icon) return undefined;
  const isPart = api !== component;
  const twins = added.filter((one) => {
    const isSibling = isPart && one.api !== one.component && one.component.name === component.name;
    if (isPart ? !isSibling : one.api !== one.component || one.component.icon) return false;
    if (one.api.status === "deprecated") return false;
    if (api.description && api.description === one.api.description) return true;
    return ownProps(api).size >= (isPart ? 1 : 2) && likeness(api, one.api) >= ALIKE;
  });
  return twins.length === 1 ? { found: twins[0], stated: false } : undefined;
}

/** What may do the job of a component that is gone: `Dialog` for `Modal`, so `DialogBody` for `ModalBody`. */
export function standIn({ name, parent, icon }: Component, next: CatalogIndex): string | undefined {
  if (icon) return undefined;
  const { catalog } = next;
  const [stable] = next.named(withoutPrefix(name).replace(/(?<=[a-z])\d$/, ""));
  if (stable) return stable.name;
  const owner = parent && name.startsWith(parent) && guessName(catalog, parent);
  const rest = name.slice(parent?.length);
  const member = owner &&
    [`${owner}.${rest}`, owner + rest].find((one) => lookUp(catalog, one).length > 0);
  return member || guessName(catalog, name);
}
