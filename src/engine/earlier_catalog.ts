import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { changesSince } from "../catalog/changes/freshness.ts";
import { parseCatalog } from "../catalog/store.ts";
import type { Changes } from "../check/filters/since.ts";
import type { Catalog } from "../model/catalog.ts";
import type { OpenProject } from "../model/open_project.ts";
import { isInstalled } from "../project/packages.ts";
import { withCorrections } from "../search/team/corrections.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { foldersUpward, isInside, portablePath } from "../system/files/paths.ts";
import { withScratchFolder } from "../system/files/scratch.ts";

const LOCKFILE = /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?)$/;

const inputsOf = ({ sources }: Catalog): string[] => sources.flatMap(({ inputs }) => inputs ?? []);

const isInLocalSource = (path: string, { sources }: Catalog): boolean =>
  sources.some(({ kind, id }) => kind === "local" && isInside(id, path));

type EarlierState = Pick<Changes, "earlier" | "prefix" | "changed">;

/** Lays `paths` out under `top` as they were in the repository, with today's installed packages. */
function checkOut(paths: Set<string>, top: string, { earlier, prefix }: EarlierState): void {
  const root = join(top, prefix);
  const folders = new Set<string>();
  mkdirSync(root, { recursive: true });
  for (const path of paths) {
    const target = join(root, path);
    const text = isInside(top, target) && !isInstalled(path) ? earlier.read(path) : undefined;
    if (text === undefined) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
    for (const folder of foldersUpward(dirname(target))) {
      if (isInside(top, folder)) folders.add(folder);
    }
  }
  for (const folder of folders) {
    const route = portablePath(root, folder);
    const manifest = earlier.read(posix.join(route, "package.json"));
    if (manifest) writeFileSync(join(folder, "package.json"), manifest);
    const installed = join(earlier.root, route, "node_modules");
    if (existsSync(installed)) symlinkSync(installed, join(folder, "node_modules"), "junction");
  }
}

/** `catalog` with the project's own sources as they were. The one that was committed may be stale. */
export function reindexed(
  catalog: Catalog,
  project: OpenProject,
  changes: EarlierState,
): Promise<Catalog> {
  const inFolders = [...changes.changed].filter((path) => isInLocalSource(path, catalog));
  return withScratchFolder("since", async (top) => {
    checkOut(
      new Set([...inputsOf(catalog), ...inputsOf(project.catalog), ...inFolders]),
      top,
      changes,
    );
    const root = join(top, changes.prefix);
    if (changesSince(catalog, root).edited.length === 0) return catalog;
    return (await import("./catalogs.ts")).withEdits(catalog, project.settings, { root });
  });
}

/** The catalog that the project had before `changes`. Undefined where it is the one of today. */
export async function earlierCatalog(
  project: OpenProject,
  changes: Changes,
  warn: (sentence: string) => void,
): Promise<Catalog | undefined> {
  const { changed, earlier, prefix } = changes;
  const { catalog } = project;
  const path = portablePath(earlier.root, project.path);
  const isInRepository = !posix.join(prefix, path).startsWith("..");
  const isCommitted = (): boolean => isInRepository && changes.wasCommitted(path);
  const mayBeUpgraded = catalog.sources.some(({ kind }) => kind === "package") &&
    [...changed].some((file) => LOCKFILE.test(file));
  if (mayBeUpgraded && !isCommitted()) {
    warn(
      `Packages have changed, but what that broke cannot be told from old findings: ${path} was not committed.`,
    );
  }

  const hasEdits = project.root === earlier.root && (
    inputsOf(catalog).some((input) => changed.has(input)) ||
    [...changed].some((file) => isInLocalSource(file, catalog))
  );
  const committed = changed.has(path) || hasEdits && isCommitted() ? earlier.read(path) : undefined;
  if (!committed && !hasEdits) return undefined;
  try {
    let before = committed ? parseCatalog(committed, `the earlier ${path}`) : catalog;
    if (project.root === earlier.root) before = await reindexed(before, project, changes);
    return withCorrections(before, project.settings);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warn(`What a change to the system broke is not reported. ${messageOf(error)}`);
  }
}
