import type { Catalog } from "../model/catalog.ts";
import type { Settings } from "../project/settings.ts";
import { withCorrections } from "./team/corrections.ts";
import { linkComponents } from "./link/link_components.ts";

/** Fills each component's `concepts`. */
export function linkConcepts(catalog: Catalog, settings: Settings): Catalog {
  const links = linkComponents(catalog.components);
  const components = catalog.components.map((component, i) => ({
    ...component,
    concepts: links[i],
  }));
  return withCorrections({ ...catalog, components }, settings);
}
