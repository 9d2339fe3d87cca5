import type { Catalog } from "./catalog.ts";
import type { Settings } from "../project/settings.ts";

/** A project's catalog and settings at one moment, as the engine opened them. */
export interface OpenProject {
  catalog: Catalog;
  /** The catalog's file. */
  path: string;
  /** The folder that the catalog's paths are relative to. */
  root: string;
  /** The folder that holds the code which uses the catalog, where that has been asked for. */
  codeRoot?: string;
  settings: Settings;
  /** A sentence for each source that the catalog has fallen behind, with the command to run. */
  stale: string[];
}
