import { dirname } from "node:path";
import { changesSince } from "../../catalog/changes/freshness.ts";
import { indexSettings } from "../../catalog/settings.ts";
import type { Catalog } from "../../model/catalog.ts";
import { UserError } from "../../system/errors.ts";
import type { ProjectFiles } from "../../project/files.ts";
import type { Settings } from "../../project/settings.ts";

const REMEMBERED = 8;
const reindexed = new WeakMap<Catalog, Map<string, Catalog>>();

async function linked(catalog: Catalog, settings: Settings): Promise<Catalog> {
  return (await import("../../search/link.ts")).linkConcepts(catalog, settings);
}

/** A catalog of one manifest or ontology that an experiment names. */
export async function indexPath(path: string): Promise<Catalog> {
  const { buildCatalog } = await import("../../catalog/build.ts");
  const root = dirname(path);
  const catalog = await buildCatalog([path], { root });
  // Its files are in no workspace, so nothing there should look for changes to them.
  const sources = catalog.sources.map(({ id, kind, version }) => ({ id, kind, version }));
  return await linked({ ...catalog, sources }, { folder: root, sections: {} });
}

/** With any edit to the project's own components taken in, as `dsx check` would have it. */
export async function upToDate(
  catalog: Catalog,
  root: string,
  settings: Settings,
): Promise<Catalog> {
  if (changesSince(catalog, root).edited.length === 0) return catalog;
  const { refreshCatalog } = await import("../../catalog/refresh.ts");
  return await linked(
    await refreshCatalog(catalog, { ...indexSettings(settings), root }),
    settings,
  );
}

/**
 * The catalog once `changed` were edited. `state` names what `files` hold, so that the several
 * looks at one round share one slow indexing.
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
  const known = reindexed.get(catalog) ?? new Map<string, Catalog>();
  reindexed.set(catalog, known);
  const key = state();
  if (known.has(key)) return known.get(key)!;
  const { reindexLocal } = await import("../../catalog/refresh.ts");
  const result = await reindexLocal(catalog, files, changed).catch((error) => {
    // An agent can leave the components in a state that cannot be indexed. It is graded all the same.
    if (error instanceof UserError) return catalog;
    throw error;
  });
  if (result === catalog) return catalog;
  result.ontology ??= catalog.ontology;
  known.set(key, result);
  if (known.size > REMEMBERED) known.delete([...known.keys()][0]);
  return result;
}
