import type { Catalog } from "../model/catalog.ts";
import type { Settings } from "../project/settings.ts";
import { withCorrections } from "./team/corrections.ts";
import { linkCallables } from "./link/link_callables.ts";
import { linkComponents } from "./link/link_components.ts";

/** Fills the `concepts` of each component, hook and function. */
export function linkConcepts(catalog: Catalog, settings: Settings): Catalog {
  const links = linkComponents(catalog.components);
  const components = catalog.components.map((component, i) => ({
    ...component,
    concepts: links[i],
  }));
  const functions = catalog.functions && linkCallables(catalog.functions, catalog.components);
  return withCorrections({ ...catalog, components, ...functions && { functions } }, settings);
}
