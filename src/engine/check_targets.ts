import { dirname, join, resolve } from "node:path";
import { DEFAULT_CATALOG, locateCatalog } from "../project/locate.ts";
import { remember } from "../system/collections/remember.ts";
import { groupBy } from "../system/collections/group_by.ts";
import { findUpward, isFile, isInside } from "../system/files/paths.ts";
import { loadSettings, SETTINGS_FILE } from "../project/settings.ts";
import { type OpenCatalog, openCatalog } from "./open_catalog.ts";

export interface Target extends OpenCatalog {
  /** Absolute paths. */
  files: string[];
}

/** A catalog that is kept elsewhere says nothing of where the project is. */
function withProjectRoot(opened: OpenCatalog, start: string): OpenCatalog {
  const local = opened.catalog.components.find(({ file }) => file)?.file;
  const belongs = local
    ? isFile(join(opened.root, local))
    : opened.path.endsWith(join(DEFAULT_CATALOG)) && isInside(opened.root, start);
  if (belongs) return opened;
  const marker = opened.settings.path ?? findUpward("package.json", start);
  return { ...opened, root: marker ? dirname(marker) : start };
}

/**
 * Sorts files by the catalog and settings nearest to each, as a monorepo needs.
 * `orphans` have no catalog, though others do.
 */
export async function targetsOf(
  files: string[],
  catalogFlag: string | undefined,
): Promise<{ targets: Target[]; orphans: string[] }> {
  const cwd = process.cwd();
  const homes = new Map<string, string>();
  const homeOf = (folder: string): string =>
    remember(homes, folder, () => {
      if (folder === cwd || dirname(folder) === folder) return cwd;
      const marked = [SETTINGS_FILE, DEFAULT_CATALOG].some((name) => isFile(resolve(folder, name)));
      return marked ? folder : homeOf(dirname(folder));
    });
  const groups = [...groupBy(files, (file) => homeOf(dirname(file)))];
  const served = groups.length < 2
    ? groups
    : groups.filter(([home]) => locateCatalog(catalogFlag, loadSettings(home), home));
  const targets: Target[] = [];
  for (const [home, members] of served.length > 0 ? served : [[cwd, files] as const]) {
    targets.push({
      ...withProjectRoot(await openCatalog(catalogFlag, home), home),
      files: members,
    });
  }
  const orphans = groups.filter((group) => !served.includes(group)).flatMap(([, rest]) => rest);
  return { targets, orphans };
}
