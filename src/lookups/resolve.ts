import { type Found, lookUp } from "../model/lookup.ts";
import type { Catalog, Component } from "../model/catalog.ts";
import { marksOf, selectorsOf, withoutKind } from "../model/tags.ts";
import { foldName } from "../system/text/names.ts";

/** Its name and aliases, and in a template's framework its name without the library's prefix. */
function namesOf(component: Component): string[] {
  const { name, aliases = [], framework } = component;
  if (!framework) return [name, ...aliases];
  const short = withoutKind(component);
  return [name, ...aliases, short, short.replace(/^(?:[A-Z]|El|Mat|Nz)(?=[A-Z])/, "")];
}

/** The attributes that make an element this directive. */
const attributesOf = (component: Component): string[] =>
  selectorsOf(component).map(marksOf).filter(({ length }) => length === 1).flat();

/** What `name` means, also where it is written as a tag or a directive, in another case, or by an alias. */
export function resolveName(catalog: Catalog, name: string, from?: string): Found[] {
  const exact = lookUp(catalog, name, from);
  if (exact.length > 0) return exact;
  const wanted = foldName(name.replace(/^[<[]|\s*\/?>$|\]$/g, ""));
  const isWanted = (spelling: string): boolean => foldName(spelling) === wanted;
  const spellings = catalog.components.flatMap((component) => [
    ...namesOf(component).some(isWanted) ? [component.name] : [],
    ...component.parts.map((part) => part.name).filter(isWanted),
  ]);
  const names = spellings.length > 0
    ? spellings
    : catalog.components.filter((one) => attributesOf(one).some(isWanted)).map((one) => one.name);
  // `nz-tooltip` is the directive that one writes, and also the tag of the bubble that it opens.
  return [...new Set(names)].flatMap((spelling) => lookUp(catalog, spelling, from))
    .filter(({ component: { selector, parent = "" } }) => !selector || !names.includes(parent));
}
