import { join, posix, resolve } from "node:path";
import { loadCatalog, parseCatalog } from "../catalog/store.ts";
import { committedFiles } from "../check/filters/committed_files.ts";
import { Git } from "../check/filters/git.ts";
import type { Catalog } from "../model/catalog.ts";
import type { OpenProject } from "../model/open_project.ts";
import { filesOnDisk, type ProjectFiles } from "../project/files.ts";
import { DEFAULT_CATALOG, repositoryAround } from "../project/locate.ts";
import { findInstalled, readPackageJson, textOf } from "../project/packages.ts";
import { messageOf, UserError } from "../system/errors.ts";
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
async function commitVersion(ref: string, commit: string, context: Context): Promise<Version> {
  const project = await context.loader.open(context.cwd);
  const git = new Git(project.root, ref);
  const earlier = committedFiles(git, commit, filesOnDisk(project.root));
  const path = portablePath(project.root, project.path);
  const text = earlier.read(path);
  if (text === undefined) requireSources(project, ref, earlier, context);
  const stored = text === undefined ? project.catalog : parseCatalog(text, `${path} of ${ref}`);
  const state = { earlier, prefix: git.place().prefix, changed: new Set(earlier.paths) };
  const catalog = await reindexed(stored, project, state);
  const label = labelOf(catalog, "");
  return { label: label ? `${label} (${ref})` : ref, catalog };
}

/** With no catalog in a commit, today's stands in for it, which must not hide a change. */
function requireSources(
  { catalog: { sources }, root, path }: OpenProject,
  ref: string,
  earlier: ProjectFiles,
  { listener }: Context,
): void {
  const cause = `${portablePath(root, path)} was not committed`;
  const typed = sources.filter(({ kind }) => kind === "package" || kind === "local");
  for (const { id, usedIn = ".", fingerprint, inputs = [] } of typed) {
    const failure = (hint: string): UserError =>
      new UserError(`Cannot tell what ${id} was like at ${ref}: ${cause}`, { hint });
    if (fingerprint) {
      if (inputs.some((file) => !/\.(?:json|md)$/.test(file) && earlier.has(file))) continue;
      throw failure(
        "Its files are not in that commit either. Check it out, and run: dsx index --out old.json",
      );
    }
    const name = packageNameOf(id) ?? id;
    const range = new RegExp(`"${RegExp.escape(name)}"\\s*:\\s*"([^"]*)"`);
    const [was, is] = [earlier, filesOnDisk(root)].map((files) =>
      range.exec(files.read(posix.join(usedIn, "package.json")) ?? "")?.[1]
    );
    if (was !== is || typed.every((other) => !other.fingerprint)) {
      throw failure(
        `Install that version too: npm install --no-save old@npm:${name}@${
          was ?? "VERSION"
        } && dsx diff old`,
      );
    }
    listener.warn(`${id} is not compared: ${cause} at ${ref}.`);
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
  const folder = isFolder(path) ? path : packageNameOf(name) === name && findInstalled(name, cwd);
  let commit: string | undefined;
  try {
    // `next` may be a branch and a package at once; a path such as ./next is never a branch.
    if (!/^\.{0,2}\//.test(name) && repositoryAround(cwd)) commit = new Git(cwd, name).commit();
  } catch (error) {
    if (!folder && !/no such commit/.test(messageOf(error))) throw error;
  }
  if (commit) return await commitVersion(name, commit, context);
  if (folder) return await folderVersion(folder, specifiers, context);
  throw unknownVersion(name);
}

/** The project's catalog. Where a package has been upgraded since, it is indexed again in memory. */
export async function projectVersion(
  project: OpenProject,
  { listener }: Context,
): Promise<Version> {
  let { catalog } = project;
  if (project.stale.length > 0) {
    const { sources, modules, components } = catalog;
    const ids = sources.filter(({ implied }) => !implied).map(({ id }) => id);
    catalog = await (await indexers()).fromSources(ids, project.settings, {
      root: project.root,
      progress: listener.progress,
      withProjectTheme: true,
      borrowed: sources.flatMap(({ id, borrowed }) => borrowed ? id : []),
      usageOf: (id) => ({
        ...sources.find((one) => one.id === id),
        names: components.map(({ name }) => name),
        specifiers: Object.keys(modules),
      }),
    });
  }
  return { label: labelOf(catalog, "this project"), catalog };
}
