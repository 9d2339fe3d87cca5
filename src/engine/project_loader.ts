import { existsSync } from "node:fs";
import { join } from "node:path";
import { changesSince, filesBehind } from "../catalog/changes/freshness.ts";
import { parseIfUntouched } from "../catalog/stored/checksum.ts";
import type { Catalog } from "../model/catalog.ts";
import type { OpenProject } from "../model/open_project.ts";
import { DEFAULT_CATALOG, locateCatalog, projectRootOf } from "../project/locate.ts";
import { loadSettings, type Settings, SETTINGS_FILE } from "../project/settings.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { findUpward, isReadOnly } from "../system/files/paths.ts";
import { readBytes } from "../system/files/read.ts";
import type { FileMemo } from "./file_memo.ts";
import type { Listener } from "./listener.ts";

/** Finds the settings and catalog for a folder, and takes in edits to the project's own sources. */
export class ProjectLoader {
  readonly #warned = new Set<string>();
  /** By the catalog's path. A refresh that was not saved may rest on files that the stored one lacks. */
  readonly #refreshed = new Map<string, Catalog>();

  constructor(
    private readonly chosenCatalog: string | undefined,
    private readonly memo: FileMemo,
    private readonly listener: Listener,
    private readonly savesRefresh: boolean,
  ) {}

  settings(folder: string): Settings {
    const files = (): string[] => [findUpward(SETTINGS_FILE, folder) ?? ""];
    return this.memo(`settings ${folder}`, files, () => loadSettings(folder));
  }

  /** Where the catalog for `folder` should be. A path that was named may not exist. */
  catalogPath(folder: string, settings: Settings = this.settings(folder)): string | undefined {
    return locateCatalog(this.chosenCatalog, settings, folder);
  }

  async open(folder: string): Promise<OpenProject> {
    const settings = this.settings(folder);
    const path = this.catalogPath(folder, settings);
    if (!path || !existsSync(path)) throw noCatalog(path, folder);
    const root = rootOf(path, settings, folder);
    const stored = await this.memo(`catalog ${path}`, () => [path], () => readCatalog(path));
    const files = (): string[] => {
      const behind = new Set([stored, this.#refreshed.get(path) ?? stored]);
      const sources = [...behind].flatMap((catalog) => filesBehind(catalog, root));
      return [...new Set([path, settings.path ?? "", ...sources])];
    };
    return this.memo(
      `project ${path} ${settings.folder}`,
      files,
      () => this.#upToDate({ catalog: stored, path, root, settings, stale: [] }),
    );
  }

  async #upToDate(stored: OpenProject): Promise<OpenProject> {
    const { root, settings } = stored;
    let { catalog } = stored;
    const { edited, upgraded } = changesSince(catalog, root);
    const stale = upgraded.map(({ record, installed }) =>
      `${record.id} is now ${installed}, and the catalog is of ${record.version}. Run: dsx index`
    );
    try {
      if (edited.length > 0) catalog = await this.#refresh(stored);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const problem = `${edited[0].id} has changed, but the catalog is as it was`;
      stale.push(`${problem}. ${messageOf(error)}. Then run: dsx index`);
    }
    this.#warnOnce(stale);
    if (settings.sections.search !== undefined) {
      const { strayNames, withCorrections } = await import("../search/team/corrections.ts");
      catalog = withCorrections(catalog, settings);
      this.#warnOnce(strayNames(catalog, settings));
    }
    return { ...stored, catalog, stale };
  }

  async #refresh({ catalog, path, root, settings }: OpenProject): Promise<Catalog> {
    const [{ withEdits }, { parseCatalog, serializeCatalog }, { writeAtomic }] = await Promise.all([
      import("./catalogs.ts"),
      import("../catalog/store.ts"),
      import("../system/files/atomic.ts"),
    ]);
    const { progress } = this.listener;
    const text = serializeCatalog(await withEdits(catalog, settings, { root, progress }));
    progress("");
    try {
      // In CI the file stays as it was committed, for `dsx index --check` to judge.
      if (this.savesRefresh && !process.env.CI && !isReadOnly(path)) writeAtomic(path, text);
    } catch {
      // In a read-only checkout, the next command refreshes it again.
    }
    const refreshed = parseCatalog(text, path);
    this.#refreshed.set(path, refreshed);
    return refreshed;
  }

  #warnOnce(sentences: string[]): void {
    for (const sentence of sentences) {
      if (!this.#warned.has(sentence)) this.listener.warn(sentence);
      this.#warned.add(sentence);
    }
  }
}

function noCatalog(path: string | undefined, folder: string): UserError {
  const cause = path
    ? `there is no file ${path}`
    : `there is no ${DEFAULT_CATALOG} in ${folder} or above it`;
  return new UserError(`No catalog: ${cause}`, {
    hint: "Build one with: dsx index [PACKAGE or FOLDER]",
  });
}

function rootOf(path: string, settings: Settings, folder: string): string {
  const isConfigured = settings.sections.catalog !== undefined &&
    path === locateCatalog(undefined, settings, folder) && !process.env.DSX_CATALOG;
  return isConfigured && !path.endsWith(join(DEFAULT_CATALOG))
    ? settings.folder
    : projectRootOf(path);
}

async function readCatalog(path: string): Promise<Catalog> {
  return parseIfUntouched(readBytes(path)) ??
    (await import("../catalog/store.ts")).loadCatalog(path);
}
