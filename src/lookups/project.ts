import type { Catalog } from "../model/catalog.ts";
import type { Settings } from "../project/settings.ts";

/** A catalog in its place, as the CLI opened it. */
export interface Project {
  catalog: Catalog;
  /** The catalog's file. */
  path: string;
  /** The folder that the catalog's paths are relative to. */
  root: string;
  settings: Settings;
  /** A sentence for each source that has changed since it was indexed. */
  stale: string[];
}
