import { loadCatalog, serializeCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { searchSettings } from "../search/team/corrections.ts";
import { rankerVersion } from "../search/ranker_version.ts";
import { assetPath } from "../system/runtime/assets.ts";
import { fingerprint } from "../system/hash.ts";
import type { Settings } from "../project/settings.ts";
import type { Fingerprints } from "./ledger.ts";

/** The project whose `find` is measured. */
export interface EvalProject {
  catalog: Catalog;
  settings: Settings;
  /** The folder that the catalog's paths are relative to. */
  root: string;
}

export const EMBEDDED_SET = "tasks/intents/sample.jsonl";

/** The embedded sample design system, untouched by any dsx.json nearby. */
export function sampleProject(): EvalProject {
  const root = assetPath("tasks/templates/sample");
  const catalog = loadCatalog(assetPath("tasks/templates/sample/.dsx/catalog.json"));
  return { catalog, root, settings: { folder: root, sections: {} } };
}

export function fingerprintsOf({ catalog, settings }: EvalProject): Fingerprints {
  const { aliases = {}, concepts = {} } = searchSettings(settings);
  const lines = (lists: Record<string, string[]>): string =>
    Object.entries(lists).flatMap(([name, list]) => list.map((item) => `${name} ${item}`)).sort()
      .join();
  return {
    ...rankerVersion(),
    aliases: fingerprint(lines(aliases), lines(concepts), Object.keys(concepts).sort().join()),
    catalog: fingerprint(serializeCatalog(catalog)),
  };
}
