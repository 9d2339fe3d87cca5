import { withContentOf } from "../../catalog/changes/without_types.ts";
import { join } from "node:path";
import { DEFAULT_CATALOG, locateCatalog, projectRootOf } from "../../project/locate.ts";
import type { Catalog } from "../../model/catalog.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, isInside, portablePath } from "../../system/files/paths.ts";
import { loadSettings } from "../../project/settings.ts";
import { type Arm, type Experiment, experimentPath } from "../experiment/experiment.ts";
import { asList } from "../experiment/experiment_schema.ts";
import { rebased } from "../experiment/rebase.ts";
import type { Task } from "../experiment/task.ts";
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
}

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
  templateFolders: string[],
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
  return rebased(await currentCatalog(path), subfolderOf(path, templateFolders));
}

/** Each arm with its catalog. It reads no template and asks no agent. */
export async function armCatalogs(
  { arms, folder }: Experiment,
  tasks: Task[],
): Promise<ArmCatalog[]> {
  const loaded = new Map<string, Catalog>();
  const result: ArmCatalog[] = [];
  for (const declared of arms) {
    const templateFolders = asList(declared.template).map((path) => experimentPath(folder, path));
    const path = declared.catalog === "none"
      ? undefined
      : catalogPathFor(declared, folder, templateFolders);
    const key = JSON.stringify([declared.catalog, declared.ontology, templateFolders]);
    if (!loaded.has(key)) {
      const catalog = await catalogFor(declared, path, templateFolders, tasks);
      const added = declared.ontology && await indexPath(experimentPath(folder, declared.ontology));
      loaded.set(key, added ? { ...catalog, ontology: added.ontology } : catalog);
    }
    result.push({
      id: declared.id,
      declared,
      templateFolders,
      path,
      subfolder: path && subfolderOf(path, templateFolders),
      catalog: loaded.get(key)!,
    });
  }
  return result;
}
