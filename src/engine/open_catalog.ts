import { existsSync } from "node:fs";
import { join } from "node:path";
import { changesSince } from "../catalog/changes/freshness.ts";
import { DEFAULT_CATALOG, locateCatalog, projectRootOf } from "../project/locate.ts";
import { parseIfUntouched } from "../catalog/stored/checksum.ts";
import type { Catalog } from "../model/catalog.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { loadSettings, type Settings } from "../project/settings.ts";
import { readBytes } from "../system/files/read.ts";
import { progress, warn } from "../cli/output.ts";

export interface OpenCatalog {
  catalog: Catalog;
  path: string;
  /** The folder that the catalog's paths are relative to. */
  root: string;
  settings: Settings;
  /** A sentence for each source that has changed, with the command to run. Each was warned of. */
  stale: string[];
}

const warned = new Set<string>();

function warnOnce(sentence: string): void {
  if (!warned.has(sentence)) warn(sentence);
  warned.add(sentence);
}

async function refresh({ catalog, path, root, settings }: OpenCatalog): Promise<Catalog> {
  const [
    { refreshCatalog },
    { indexSettings },
    { linkConcepts },
    { parseCatalog, serializeCatalog },
    { writeAtomic },
  ] = await Promise.all([
    import("../catalog/refresh.ts"),
    import("../catalog/settings.ts"),
    import("../search/link.ts"),
    import("../catalog/store.ts"),
    import("../system/files/atomic.ts"),
  ]);
  const refreshed = await refreshCatalog(catalog, { ...indexSettings(settings), root, progress });
  const text = serializeCatalog(linkConcepts(refreshed, settings));
  progress("");
  try {
    // In CI the file stays as it was committed, for `dsx index --check` to judge.
    if (!process.env.CI) writeAtomic(path, text);
  } catch {
    // In a read-only checkout, the next command works it out again.
  }
  return parseCatalog(text, path);
}

async function bringUpToDate(open: OpenCatalog): Promise<void> {
  const { edited, upgraded } = changesSince(open.catalog, open.root);
  for (const { record, installed } of upgraded) {
    open.stale.push(
      `${record.id} is now ${installed}, and the catalog is of ${record.version}. Run: dsx index`,
    );
  }
  if (edited.length === 0) return;
  try {
    open.catalog = await refresh(open);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    open.stale.push(
      `${edited[0].id} has changed, but the catalog is as it was. ${
        messageOf(error)
      }. Then run: dsx index`,
    );
  }
}

/** The catalog that a command in `start` should use, with any change in local source taken in. */
export async function openCatalog(
  flag?: string,
  start: string = process.cwd(),
): Promise<OpenCatalog> {
  const settings = loadSettings(start);
  const path = locateCatalog(flag, settings, start);
  if (!path || !existsSync(path)) {
    const cause = path
      ? `there is no file ${path}`
      : `there is no ${DEFAULT_CATALOG} in ${start} or above it`;
    throw new UserError(`No catalog: ${cause}`, {
      hint: "Build one with: dsx index [PACKAGE or FOLDER]",
    });
  }
  const isConfigured = settings.sections.catalog !== undefined &&
    path === locateCatalog(undefined, settings, start) && !process.env.DSX_CATALOG;
  const root = isConfigured && !path.endsWith(join(DEFAULT_CATALOG))
    ? settings.folder
    : projectRootOf(path);
  const catalog = parseIfUntouched(readBytes(path)) ??
    (await import("../catalog/store.ts")).loadCatalog(path);
  const open: OpenCatalog = { catalog, path, root, settings, stale: [] };
  await bringUpToDate(open);
  open.stale.forEach(warnOnce);
  if (settings.sections.search !== undefined) {
    const { strayNames, withCorrections } = await import("../search/team/corrections.ts");
    open.catalog = withCorrections(open.catalog, settings);
    strayNames(open.catalog, settings).forEach(warnOnce);
  }
  return open;
}
