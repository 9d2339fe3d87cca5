import { withContentOf } from "../../catalog/changes/without_types.ts";
import { join, resolve } from "node:path";
import { DEFAULT_CATALOG, locateCatalog, projectRootOf } from "../../project/locate.ts";
import type { Catalog } from "../../model/catalog.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, isInside, portablePath } from "../../system/files/paths.ts";
import { loadSettings } from "../../project/settings.ts";
import { type Arm, type Experiment, experimentPath } from "../experiment/experiment.ts";
import { asList } from "../experiment/experiment_schema.ts";
import { rebased } from "../experiment/rebase.ts";
import type { Task } from "../experiment/task.ts";
import type { Template } from "../files/template.ts";
import { asInstalled } from "../library/installed_catalog.ts";
import { packLibrary } from "../library/pack.ts";
import { currentCatalog, indexPath } from "../../engine/in_memory.ts";

const NO_CATALOG: Catalog = {
  name: "no design system",
  sources: [],
  components: [],
  modules: {},
  tokens: [],
  guides: [],
};

export interface ArmCatalog {
  id: string;
  declared: Arm;
  templateFolders: string[];
  /** The file that the catalog came from. */
  path?: string;
  /** Where the template lies in the catalog's project, if below its root. */
  subfolder?: string;
  catalog: Catalog;
  /** What its `library` names, packed. */
  packages?: Template["packages"];
  /** The components that were in the catalog, and that an app cannot import from those packages. */
  leftOut?: string[];
}

type Loaded = Pick<ArmCatalog, "catalog" | "packages" | "leftOut">;

function catalogPathFor(arm: Arm, folder: string, templateFolders: string[]): string | undefined {
  if (arm.catalog) return experimentPath(folder, arm.catalog);
  return templateFolders.map((path) => join(path, DEFAULT_CATALOG)).findLast(
    isFile,
  ) ??
    locateCatalog(undefined, loadSettings(folder), folder);
}

function subfolderOf(catalogPath: string, templateFolders: string[]): string | undefined {
  const root = projectRootOf(catalogPath);
  const folder = templateFolders.findLast((path) => isInside(root, path));
  return folder && folder !== root ? portablePath(root, folder) : undefined;
}

async function catalogFor(
  arm: Arm,
  path: string | undefined,
  tasks: Task[],
): Promise<Catalog> {
  if (arm.catalog === "none") return NO_CATALOG;
  const manifests = join(tasks[0].folder, "manifests");
  if (!arm.catalog && tasks.length === 1 && isFolder(manifests)) {
    // Stored trials are known by the text of this catalog, as it was before types were read.
    return withContentOf(await indexPath(manifests), {});
  }
  if (!path || !isFile(path)) {
    const problem = path
      ? `there is no ${path}`
      : `there is no ${DEFAULT_CATALOG} in its template or above`;
    throw new UserError(`The arm "${arm.id}" has no catalog: ${problem}`, {
      hint: "Build one with `dsx index`, or for plain HTML set the catalog to `none`.",
    });
  }
  return await currentCatalog(path);
}

async function load(
  declared: Arm,
  { folder, path, templateFolders }: { folder: string; path?: string; templateFolders: string[] },
  tasks: Task[],
): Promise<Loaded> {
  const whole = await catalogFor(declared, path, tasks);
  const libraries = asList(declared.library).map((one) => experimentPath(folder, one));
  const packages = libraries.length > 0 && path ? packLibrary(libraries) : undefined;
  const isOutside = (file: string): boolean =>
    !templateFolders.some((one) => isInside(one, resolve(projectRootOf(path!), file)));
  const { catalog, leftOut } = packages
    ? asInstalled(whole, packages, isOutside)
    : { catalog: whole, leftOut: undefined };
  const moved = rebased(
    catalog,
    path && isFile(path) ? subfolderOf(path, templateFolders) : undefined,
  );
  const added = declared.ontology && await indexPath(experimentPath(folder, declared.ontology));
  return { catalog: added ? { ...moved, ontology: added.ontology } : moved, packages, leftOut };
}

/** Each arm with its catalog. It reads no template and asks no agent. */
export async function armCatalogs(
  { arms, folder }: Experiment,
  tasks: Task[],
): Promise<ArmCatalog[]> {
  const loaded = new Map<string, Loaded>();
  const result: ArmCatalog[] = [];
  for (const declared of arms) {
    const templateFolders = asList(declared.template).map((path) => experimentPath(folder, path));
    const path = declared.catalog === "none"
      ? undefined
      : catalogPathFor(declared, folder, templateFolders);
    const key = JSON.stringify([
      declared.catalog,
      declared.ontology,
      declared.library,
      templateFolders,
    ]);
    if (!loaded.has(key)) {
      loaded.set(key, await load(declared, { folder, path, templateFolders }, tasks));
    }
    result.push({
      id: declared.id,
      declared,
      templateFolders,
      path,
      subfolder: path && subfolderOf(path, templateFolders),
      ...loaded.get(key)!,
    });
  }
  return result;
}
