import { type Found, lookUp } from "../model/lookup.ts";
import type { Catalog } from "../model/catalog.ts";
import { foldName } from "../system/text/names.ts";

/** What `name` means, also where it is written as a tag, in another case, or by an alias. */
export function resolveName(catalog: Catalog, name: string, from?: string): Found[] {
  const exact = lookUp(catalog, name, from);
  if (exact.length > 0) return exact;
  const wanted = foldName(name.replace(/^<|\s*\/?>$/g, ""));
  const spellings = new Set<string>();
  for (const component of catalog.components) {
    if ([component.name, ...component.aliases ?? []].some((own) => foldName(own) === wanted)) {
      spellings.add(component.name);
    }
    // A library's prefix may be left out: `button` is `UButton`.
    const bare = component.framework && component.name.replace(/^(?:[A-Z]|El|Mat|Nz)(?=[A-Z])/, "");
    if (bare && foldName(bare) === wanted) spellings.add(component.name);
    for (const part of component.parts) {
      if (foldName(part.name) === wanted) spellings.add(part.name);
    }
  }
  return [...spellings].flatMap((spelling) => lookUp(catalog, spelling, from));
}
