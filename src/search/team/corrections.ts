import type { Catalog, Component } from "../../model/catalog.ts";
import { closest } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import type { Settings } from "../../project/settings.ts";
import { validate } from "../../system/data/validate.ts";
import { BY_TEAM, isCorrected } from "./team.ts";
import { conceptModel } from "../concepts/concept_model.ts";
import { linkComponents } from "../link/link_components.ts";
import { type SearchSettings, searchSettingsSchema } from "./settings.ts";

function requireKnownConcepts({ concepts = {} }: SearchSettings, path = BY_TEAM): void {
  for (const [name, ids] of Object.entries(concepts)) {
    const known = conceptModel().header.concepts.map(({ id }) => id);
    const unknown = ids.find((id) => !known.includes(id));
    if (unknown === undefined) continue;
    const model = conceptModel();
    const meant = closest(unknown, known) ?? model.read(model.termsOf(unknown))[0]?.concept.id;
    throw new UserError(`Cannot use ${path}: search.concepts.${name}: no concept is "${unknown}"`, {
      hint: meant ? `Did you mean "${meant}"?` : `Choose from: ${known.toSorted().join(", ")}`,
    });
  }
}

export function searchSettings({ sections, path }: Settings): SearchSettings {
  if (sections.search === undefined) return {};
  const search = validate(searchSettingsSchema(), sections.search, `"search" in ${path}`);
  requireKnownConcepts(search, path);
  return search;
}

/** The catalog with the links that dsx.json gives in place of the stored ones. */
export function withCorrections(catalog: Catalog, settings: Settings): Catalog {
  const corrections = new Map(Object.entries(searchSettings(settings).concepts ?? {}));
  const isWithdrawn = (component: Component): boolean =>
    isCorrected(component) && !corrections.has(component.name);
  const anyWithdrawn = catalog.components.some(isWithdrawn);
  if (corrections.size === 0 && !anyWithdrawn) return catalog;
  const worked = anyWithdrawn ? linkComponents(catalog.components) : [];
  const components = catalog.components.map((component, i) => {
    const ids = corrections.get(component.name);
    if (ids) return { ...component, concepts: ids.map((id) => ({ id, weight: 1, why: BY_TEAM })) };
    return isWithdrawn(component) ? { ...component, concepts: worked[i] } : component;
  });
  return { ...catalog, components };
}

/** A warning for each name in the `search` section that is no component's, and so does nothing. */
export function strayNames({ components }: Catalog, settings: Settings): string[] {
  const { aliases, concepts } = searchSettings(settings);
  const known = components.map(({ name }) => name);
  return Object.keys({ ...aliases, ...concepts }).filter((name) => !known.includes(name)).map(
    (name) => {
      const meant = closest(name, known);
      const advice = meant ? ` Did you mean ${meant}?` : "";
      return `"search" in ${settings.path} names ${name}, which is not in the catalog.${advice}`;
    },
  );
}
