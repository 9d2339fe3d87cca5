import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isFile } from "../../system/files/paths.ts";
import { localPackages } from "../dependencies/local_packages.ts";
import { DEPENDENCY_FIELDS, type Manifest } from "../dependencies/package_manager.ts";
import { type Layer, textOf, writeLayer } from "../files/layer.ts";
import type { Template } from "../files/template.ts";

const MANIFEST = "package.json";

/** Undefined where it is absent, or where an agent has broken it. */
function parsed(content: ReturnType<Layer["get"]>): Manifest | undefined {
  try {
    return JSON.parse(textOf(content!)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `manifest`, with the template's packed packages named as they are in `model`. */
function withLibraryOf(model: Manifest, manifest: Manifest, { packages }: Template): Manifest {
  const result = { ...manifest };
  for (const field of DEPENDENCY_FIELDS) {
    const wanted = { ...manifest[field] };
    for (const name of packages!.keys()) {
      if (model[field]?.[name]) wanted[name] = model[field][name];
      else delete wanted[name];
    }
    if (model[field] || Object.keys(wanted).length > 0) result[field] = wanted;
    else delete result[field];
  }
  return result;
}

const json = (manifest: Manifest): string => `${JSON.stringify(manifest, null, 2)}\n`;

/**
 * Points a workspace to a copy of the packed library inside it. The template's own path leads
 * elsewhere from there, so any install that an agent ran would remove the library.
 */
export function keepLibraryInstallable(workspace: string, template: Template): void {
  const path = join(workspace, MANIFEST);
  const manifest = template.packages && isFile(path) && parsed(readFileSync(path, "utf8"));
  const model = manifest && parsed(localPackages(template, ".").get(MANIFEST));
  if (!manifest || !model) return;
  const files = localPackages(template, workspace)
    .set(MANIFEST, json(withLibraryOf(model, manifest, template)));
  // npm would otherwise link to the copy, and leave out its dependencies.
  writeLayer(workspace, files.set(".npmrc", "install-links=true\n"));
}

/** Takes out of an agent's `changes` what `keepLibraryInstallable` did to the `given` project. */
export function restoreLibraryPath(changes: Layer, given: Layer, template: Template): void {
  const [changed, original] = [changes, given].map((files) => parsed(files.get(MANIFEST)));
  if (!template.packages || !changed || !original) return;
  const restored = withLibraryOf(original, changed, template);
  if (isDeepStrictEqual(restored, original)) changes.delete(MANIFEST);
  else changes.set(MANIFEST, json(restored));
}
