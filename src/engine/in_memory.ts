import { dirname } from "node:path";
import { changesSince } from "../catalog/changes/freshness.ts";
import { loadCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import type { ProjectFiles } from "../project/files.ts";
import { projectRootOf } from "../project/locate.ts";
import { loadSettings } from "../project/settings.ts";
import { withCorrections } from "../search/team/corrections.ts";
import { remember } from "../system/collections/remember.ts";
import { UserError } from "../system/errors.ts";

// Catalogs for trials. Nothing here writes a file: a run must leave the user's project as it is.

const KEPT_STATES = 8;
const reindexed = new WeakMap<Catalog, Map<string, Catalog>>();

/** A catalog of one manifest or ontology, under no project's settings. */
export async function indexPath(path: string): Promise<Catalog> {
  const { fromSources } = await import("./catalogs.ts");
  const root = dirname(path);
  // Trial ids cover this catalog, so it must not change with the rules of `check`.
  const options = { root, keepsAllExamples: true };
  const catalog = await fromSources([path], { folder: root, sections: {} }, options);
  // Its files are in no workspace, so nothing there should look for changes to them.
  const sources = catalog.sources.map(({ id, kind, version }) => ({ id, kind, version }));
  return { ...catalog, sources };
}

/** The catalog at `path` as commands see it. A source that cannot be read again is an error here. */
export async function currentCatalog(path: string): Promise<Catalog> {
  const root = projectRootOf(path);
  const settings = loadSettings(root);
  let catalog = loadCatalog(path);
  if (changesSince(catalog, root).edited.length > 0) {
    catalog = await (await import("./catalogs.ts")).withEdits(catalog, settings, { root });
  }
  return withCorrections(catalog, settings);
}

/**
 * The catalog once `changed` were edited. Indexing is slow and a round is graded several times, so
 * results are kept by `state`, which identifies what `files` hold.
 */
export async function afterChanges(
  catalog: Catalog,
  files: ProjectFiles,
  changed: string[],
  state: () => string,
): Promise<Catalog> {
  if (changed.length === 0 || !catalog.sources.some(({ fingerprint }) => fingerprint)) {
    return catalog;
  }
  const known = remember(reindexed, catalog, () => new Map());
  const key = state();
  if (known.has(key)) return known.get(key)!;
  const { reindexLocal } = await import("../catalog/refresh.ts");
  const result = await reindexLocal(catalog, files, changed).catch((error) => {
    // An agent can leave the components in a state that cannot be indexed. It is graded all the same.
    if (error instanceof UserError) return catalog;
    throw error;
  });
  if (result === catalog) return catalog;
  result.ontology ??= catalog.ontology;
  known.set(key, result);
  if (known.size > KEPT_STATES) known.delete([...known.keys()][0]);
  return result;
}
