import { buildCatalog, type BuildOptions, keepPhrases } from "../catalog/build.ts";
import { MAX_EXAMPLES } from "../catalog/merge/examples.ts";
import { refreshCatalog } from "../catalog/refresh.ts";
import { indexSettings } from "../catalog/settings.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Settings } from "../project/settings.ts";
import { linkConcepts } from "../search/link.ts";

// Every catalog is made here, with the project's settings and its links for search. This module
// loads the indexers, so import it only when there is something to index.

const WITH_SPARES = { examplesKept: MAX_EXAMPLES + 3 };

async function withoutUnsoundExamples(catalog: Catalog): Promise<Catalog> {
  if (!catalog.components.some(({ examples }) => examples.length > 0)) return catalog;
  return await (await import("./examples/example_check.ts")).withSoundExamples(catalog);
}

/** A new catalog. The search phrases of `earlier` are kept, since a model was paid for them. */
export async function fromSources(
  sources: string[],
  settings: Settings,
  options: BuildOptions & { keepsAllExamples?: boolean },
  earlier?: Catalog,
): Promise<Catalog> {
  const built = await buildCatalog(sources, {
    ...indexSettings(settings),
    ...options,
    ...!options.keepsAllExamples && WITH_SPARES,
  });
  const sound = options.keepsAllExamples ? built : await withoutUnsoundExamples(built);
  return linkConcepts(keepPhrases(sound, earlier), settings);
}

/** `catalog` with the project's own sources read again. */
export async function withEdits(
  catalog: Catalog,
  settings: Settings,
  options: BuildOptions,
): Promise<Catalog> {
  const refreshed = await refreshCatalog(catalog, {
    ...indexSettings(settings),
    ...options,
    ...WITH_SPARES,
  });
  return linkConcepts(await withoutUnsoundExamples(refreshed), settings);
}
