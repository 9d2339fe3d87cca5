import { join, posix, resolve } from "node:path";
import { loadCatalog, parseCatalog } from "../catalog/store.ts";
import { committedFiles } from "../check/filters/committed_files.ts";
import { Git } from "../check/filters/git.ts";
import type { Catalog } from "../model/catalog.ts";
import type { OpenProject } from "../model/open_project.ts";
import { filesOnDisk } from "../project/files.ts";
import { DEFAULT_CATALOG, repositoryAround } from "../project/locate.ts";
import { findInstalled, readPackageJson, textOf } from "../project/packages.ts";
import { UserError } from "../system/errors.ts";
import { isFile, isFolder, portablePath } from "../system/files/paths.ts";
import { packageNameOf } from "../system/text/names.ts";
import type { Context } from "./current_files.ts";
import { reindexed } from "./earlier_catalog.ts";

/** One side of a comparison. */
export interface Version {
  label: string;
  catalog: Catalog;
  /** Where it was read from a folder: that folder, and the name of its package. */
  folder?: string;
  packageName?: string;
}

const indexers = (): Promise<typeof import("./catalogs.ts")> => import("./catalogs.ts");

function labelOf({ name, sources }: Catalog, otherwise: string): string {
  const version = sources.find(({ id }) => id === name)?.version;
  return version ? `${name} ${version}` : otherwise;
}

/** A package or a folder of source, indexed by itself. `specifiers` are those that the project uses. */
export async function folderVersion(
  folder: string,
  specifiers: string[],
  { cwd, loader, listener }: Context,
): Promise<Version> {
  const { name, version } = readPackageJson(folder) ?? {};
  const packageName = textOf(name);
  const [{ fromSources }, { withInstalled }] = await Promise.all([
    indexers(),
    import("../catalog/sources/scratch_project.ts"),
  ]);
  const index = (source: string, root: string): Promise<Catalog> =>
    fromSources([source], loader.settings(cwd), {
      root,
      progress: listener.progress,
      usageOf: () => ({ specifiers }),
    });
  // Two copies of a package must give the same imports, wherever each lies.
  const catalog = packageName && packageNameOf(packageName) === packageName
    ? await withInstalled(packageName, folder, (root) => index(packageName, root))
    : await index(".", folder);
  for (const component of catalog.components) delete component.file;
  const label = packageName && version ? `${packageName} ${version}` : portablePath(cwd, folder);
  return { label, catalog, folder, packageName };
}

/** The committed catalog, with the project's own sources as that commit has them. */
async function commitVersion(ref: string, context: Context): Promise<Version> {
  if (!repositoryAround(context.cwd)) throw unknownVersion(ref);
  let commit: string;
  try {
    commit = new Git(context.cwd, ref).commit();
  } catch (error) {
    throw error instanceof UserError && /no such commit/.test(error.message)
      ? unknownVersion(ref)
      : error;
  }
  const project = await context.loader.open(context.cwd);
  const git = new Git(project.root, ref);
  const earlier = committedFiles(git, commit, filesOnDisk(project.root));
  const path = portablePath(project.root, project.path);
  const text = earlier.read(path);
  if (text === undefined) requireSamePackages(project, ref, (file) => earlier.read(file));
  const stored = text === undefined ? project.catalog : parseCatalog(text, `${path} of ${ref}`);
  const state = { earlier, prefix: git.place().prefix, changed: new Set(earlier.paths) };
  for (const { id, kind, inputs = [] } of stored.sources) {
    if (kind !== "local" || inputs.some((file) => !file.endsWith(".json") && earlier.has(file))) {
      continue;
    }
    throw new UserError(`Cannot compare with ${ref}: it has none of the files of ${id}`, {
      hint:
        "Give a later commit. If they have moved since, check that one out and index it with --out.",
    });
  }
  const catalog = await reindexed(stored, project, state);
  const label = labelOf(catalog, "");
  return { label: label ? `${label} (${ref})` : ref, catalog };
}

/** Today's packages can stand for those of a commit only if it asked for the same versions. */
function requireSamePackages(
  { catalog, root, path }: OpenProject,
  ref: string,
  read: (file: string) => string | undefined,
): void {
  for (const { id, kind, usedIn = ".", fingerprint } of catalog.sources) {
    if (kind !== "package" || fingerprint) continue;
    const file = posix.join(usedIn, "package.json");
    const range = new RegExp(`"${RegExp.escape(packageNameOf(id) ?? id)}"\\s*:\\s*"([^"]*)"`);
    const [was, is] = [read(file), filesOnDisk(root).read(file)].map((text) =>
      range.exec(text ?? "")?.[1]
    );
    if (was === is && catalog.sources.some((other) => other.kind === "local")) continue;
    throw new UserError(
      `Cannot tell what ${id} was like at ${ref}: ${portablePath(root, path)} was not committed`,
      {
        hint: `Install that version too, as in: npm install --no-save old@npm:${id}@${
          was ?? "VERSION"
        } && dsx diff old`,
      },
    );
  }
}

function unknownVersion(name: string): UserError {
  return new UserError(`Cannot compare ${name}: it is no catalog, folder, package or git commit`, {
    hint:
      "Give a catalog's file, a package's folder or installed name, or a branch, tag or commit.",
  });
}

/** What a name on the command line stands for. */
export async function namedVersion(
  name: string,
  specifiers: string[],
  context: Context,
): Promise<Version> {
  const { cwd } = context;
  if (!name.trim()) throw unknownVersion('""');
  const path = resolve(cwd, name);
  const file = [path, join(path, DEFAULT_CATALOG)].find((one) =>
    isFile(one) && (one === path || !readPackageJson(path)?.version)
  );
  if (file) {
    const catalog = loadCatalog(file);
    return { label: labelOf(catalog, name), catalog };
  }
  const isCommit = (): boolean => {
    try {
      return !!repositoryAround(cwd) && !!new Git(cwd, name).commit();
    } catch {
      return false;
    }
  };
  // `next` may be a branch and a package at once; a path such as ./next is never a branch.
  if (!/^\.{0,2}\//.test(name) && isCommit()) return await commitVersion(name, context);
  const folder = isFolder(path) ? path : packageNameOf(name) === name && findInstalled(name, cwd);
  return folder
    ? await folderVersion(folder, specifiers, context)
    : await commitVersion(name, context);
}

/** The project's catalog. Where a package has been upgraded since, it is indexed again in memory. */
export async function projectVersion(
  project: OpenProject,
  { listener }: Context,
): Promise<Version> {
  let { catalog } = project;
  if (project.stale.length > 0) {
    const { sources, modules } = catalog;
    const ids = sources.filter(({ implied }) => !implied).map(({ id }) => id);
    catalog = await (await indexers()).fromSources(ids, project.settings, {
      root: project.root,
      progress: listener.progress,
      withProjectTheme: true,
      usageOf: (id) => ({
        ...sources.find((one) => one.id === id),
        specifiers: Object.keys(modules),
      }),
    });
  }
  return { label: labelOf(catalog, "this project"), catalog };
}
