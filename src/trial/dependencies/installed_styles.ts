import { Project } from "../../check/project/project.ts";
import type { Catalog } from "../../model/catalog.ts";
import { filesOnDisk, type ProjectFiles, withChanges } from "../../project/files.ts";
import { isInstalled } from "../../project/packages.ts";
import { FROM_ROOT } from "../../project/resolver.ts";
import { isProjectPath, type Layer, textsOf } from "../files/layer.ts";

/**
 * The installed files that a template's styling is read from: stylesheets, presets, and the
 * manifests that lead to them. A run folder keeps them, as grading has no node_modules.
 */
export function installedStylesOf(
  template: Layer,
  installedIn: string,
  catalog: Catalog,
): Layer {
  const disk = filesOnDisk(installedIn);
  const found: Layer = new Map();
  const read = (path: string): string | undefined => {
    if (!isInstalled(path) || !isProjectPath(path)) return undefined;
    const text = disk.has(path) ? disk.read(path) : undefined;
    if (text !== undefined) found.set(path, text);
    return text;
  };
  const installed: ProjectFiles = {
    root: disk.root,
    has: (path) => read(path) !== undefined,
    read,
    list: () => [],
  };
  new Project(withChanges(installed, textsOf(template)), catalog).stylingOf(FROM_ROOT).readAll();
  return found;
}
