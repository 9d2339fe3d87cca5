import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import type { RenameRequest, Renaming } from "../../frameworks/renaming.ts";
import { isDeclarationFile, isScript, isTest } from "../../grade/changed_files.ts";
import type { Catalog } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import { lookUp } from "../../model/lookup.ts";
import { cannotRename, keyOf, oldNameOf, type Rename, renamed } from "../../model/renames.ts";
import { findInstalled } from "../../project/packages.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { type Content, type Layer, stack, writeLayer } from "../files/layer.ts";
import { type Template, withFiles } from "../files/template.ts";
import { packLibrary } from "../library/pack.ts";
import { apisOf, has, namesIn } from "./api_names.ts";
import { renamedEntries } from "./package_entries.ts";
import { withRenamedPaths } from "./renamed_paths.ts";
import { renamedCatalog, renamedText } from "./renamed_text.ts";
import { indexStaged, installedFiles, packagePath, withStagedProject } from "./staged_project.ts";

/** Beyond this, a declaration is the system's and not one component's. */
const MOST_SHARING = 12;

export interface Renamed {
  template: Template;
  catalog: Catalog;
  /** Those that were declared, and those of other components that share their declarations. */
  renames: Rename[];
  /** The components as the renamed types give them. */
  built: Catalog;
}

/** A package from a registry is renamed in a copy of the one that the template has installed. */
function withPackagesOf(template: Template, catalog: Catalog, renames: Rename[]): Template {
  const folders = renames.flatMap(({ component }) => {
    const { file, import: specifier } = lookUp(catalog, component)[0].component;
    const name = packageNameOf(specifier);
    if (!name || template.packages?.has(name) || (file && template.files.has(file))) return [];
    return template.folders.map((folder) => findInstalled(name, folder)).findLast(Boolean) ?? [];
  });
  if (folders.length === 0) return template;
  return { ...template, packages: new Map([...template.packages ?? [], ...packLibrary(folders)]) };
}

function requestFor(rename: Rename, catalog: Catalog): RenameRequest {
  const [{ component, api }] = lookUp(catalog, rename.component);
  return {
    ...rename,
    specifier: component.import,
    isDefaultExport: !!component.defaultExport,
    values: propOf(api, rename.prop ?? "")?.values ?? [],
    others: apisOf(catalog).map(({ name }) => name).filter((name) => name !== rename.component),
  };
}

/** Makes the renames one after the other in the project at `root`, and gives the files that changed. */
function rewriteAll(
  root: string,
  files: Layer,
  requests: RenameRequest[],
  renaming: Renaming,
): Layer {
  // A built package's JavaScript stays as it is.
  const paths = [...files.keys()].filter((path) =>
    isScript(path) && (!path.startsWith("node_modules/") || /\.[cm]?tsx?$/.test(path))
  );
  const changed: Layer = new Map();
  for (const request of requests) {
    const texts = renaming.rewrite({ root, paths }, request);
    const source = [...texts.keys()].filter((path) => !isDeclarationFile(path) && !isTest(path));
    const errors = (): string[] =>
      source.length > 0 ? renaming.errorsIn({ root, paths: source }) : [];
    const before = errors();
    writeLayer(root, texts);
    const after = errors();
    if (after.length > before.length) {
      const error = after.find((text) => !before.includes(text)) ?? after[0];
      throw cannotRename(request, `the source would no longer compile. ${oneLine(error, 200)}`);
    }
    for (const [path, text] of texts) changed.set(path, text);
  }
  return changed;
}

/** `renames`, with those that they brought about in other components, as `built` shows. */
function withShared(renames: Rename[], catalog: Catalog, built: Catalog): Rename[] {
  const names = namesIn(catalog);
  // Props go before values, which are looked for under their props' new names.
  return renames.toReversed().reduce((all, rename) => {
    const took = (one: Rename): boolean =>
      !!has(built, renamed(one, [one, ...all])) &&
      !has(built, renamed(one, all.filter((other) => keyOf(other) !== keyOf(one))));
    if (!took(rename)) {
      throw cannotRename(rename, "its types are written in a way that dsx cannot follow");
    }
    const shared = names.filter((name) =>
      rename.prop !== undefined && name.prop !== undefined &&
      oldNameOf(name) === oldNameOf(rename) &&
      (name.value === undefined) === (rename.value === undefined) &&
      !all.some((one) => keyOf(one) === keyOf(name))
    ).map((name) => ({ ...name, to: rename.to })).filter(took);
    if (shared.length > MOST_SHARING) {
      throw cannotRename(rename, `${shared.length} other components share its declaration`);
    }
    return [...shared, ...all];
  }, renames);
}

/** Manuals, and the comments of scripts, with the new names. */
function withRenamedProse(files: Layer, changed: Layer, renames: Rename[]): Layer {
  const subjects = renames.map(({ component }) => component);
  return new Map([...files].map(([path, content]): [string, Content | null] => {
    if (typeof content !== "string") return [path, content];
    const about = subjects.find((name) =>
      path.split("/").some((part) => part.split(".")[0] === name)
    );
    const inProse = (text: string): string => renamedText(text, renames, about);
    if (/\.(mdx?|txt)$/i.test(path)) return [path, inProse(content)];
    const hasComments = changed.has(path) || isDeclarationFile(path);
    return [path, hasComments ? content.replace(/\/\*\*[^]*?\*\//g, inProse) : content];
  }));
}

function templateOf(template: Template, files: Layer): Template {
  const under = (prefix: string): Layer =>
    new Map(
      [...files].flatMap(([path, content]) =>
        path.startsWith(prefix) ? [[path.slice(prefix.length), content]] : []
      ),
    );
  const packages = template.packages &&
    new Map(
      [...template.packages].map((
        [name, one],
      ) => [name, { ...one, files: under(packagePath(name)) }]),
    );
  return withFiles(
    template,
    new Map([...files].filter(([path]) => !path.startsWith("node_modules/"))),
    packages,
  );
}

/** An arm's project and catalog as they would be if the system had made these renames. */
export async function applyRenames(
  given: Template,
  catalog: Catalog,
  declared: Rename[],
  arm: string,
): Promise<Renamed> {
  const foreign = declared.find(({ component }) => {
    const { customElement, framework } = lookUp(catalog, component)[0].component;
    return customElement ||
      (framework && !APP_LAYOUTS.some((one) => one.package === framework && one.renaming));
  });
  if (foreign) throw cannotRename(foreign, "dsx cannot rename components of its framework");
  const renaming = await APP_LAYOUTS.find(({ renaming }) => renaming)!.renaming!();
  const template = withPackagesOf(given, catalog, declared);
  const original = installedFiles(template);
  const { changed, built } = await withStagedProject(template, async (root) => ({
    changed: rewriteAll(root, original, declared.map((one) => requestFor(one, catalog)), renaming),
    built: await indexStaged(root, catalog, arm),
  }));
  const renames = withShared(declared, catalog, built);
  const files = withRenamedProse(stack(original, changed), changed, renames);
  for (const packed of template.packages?.values() ?? []) {
    for (const [path, content] of renamedEntries(packed, catalog, renames, renaming)) {
      files.set(packagePath(packed.name) + path, content);
    }
  }
  const moved = renames.filter(({ component, prop }) => !prop && !component.includes("."))
    .reduce(withRenamedPaths, { files, catalog: renamedCatalog(catalog, renames) });
  return { template: templateOf(template, moved.files), catalog: moved.catalog, renames, built };
}
