import { join, resolve } from "node:path";
import type { AppLayout } from "../../frameworks/app_layout.ts";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import type { Catalog } from "../../model/catalog.ts";
import { asObject } from "../../project/folders.ts";
import { packageAround } from "../../project/locate.ts";
import { dependenciesOf, readPackageJson, textOf } from "../../project/packages.ts";
import { publishedPackage } from "../../project/published.ts";
import { workspacePackages } from "../../project/workspaces.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { entryIn } from "./app.ts";

/** The packages that a repository makes its design system of. */
export interface Library {
  /** By name. The one with the most components is first. */
  folders: Map<string, string>;
  layout: AppLayout;
}

function isImportable(folder: string): boolean {
  const { main, module, exports } = publishedPackage(folder)?.manifest ?? {};
  return !!(main ?? module ?? exports);
}

/** Whether `cwd` is in a repository that makes components for others, as far as manifests tell. */
export function looksLikeLibrary(cwd: string): boolean {
  const own = packageAround(cwd);
  return !!own &&
    [own, ...entryIn(own) ? [] : workspacePackages(own).values()].some((folder) =>
      isImportable(folder) &&
      APP_LAYOUTS.some((layout) =>
        layout.package in asObject(readPackageJson(folder)?.peerDependencies)
      )
    );
}

/** The packages whose source the catalog in `root` was made from, and that it imports by name. */
export function libraryPackages(catalog: Catalog, root: string): Map<string, string> {
  const members = workspacePackages(root);
  const counts = new Map<string, { folder: string; components: number }>();
  for (const { import: specifier, file } of catalog.components) {
    const name = packageNameOf(specifier) ?? "";
    if (!counts.has(name)) {
      const folder = members.get(name) ?? packageAround(join(resolve(root, file ?? "x"), ".."));
      if (!folder || textOf(readPackageJson(folder)?.name) !== name) continue;
      counts.set(name, { folder, components: 0 });
    }
    counts.get(name)!.components++;
  }
  return new Map(
    [...counts].sort(([, a], [, b]) => b.components - a.components)
      .filter(([, { folder }]) => isImportable(folder)).map(([name, { folder }]) => [name, folder]),
  );
}

/**
 * The library that trials should install, if the project is one. `app` is where they would build
 * otherwise: an app stays the choice if the user stands in it, or if the library is private to it.
 */
export function findLibrary(
  catalog: Catalog,
  { root, cwd, app }: { root: string; cwd: string; app: string },
): Library | undefined {
  const folders = libraryPackages(catalog, root);
  const [main] = folders.values();
  if (!main) return undefined;
  const manifest = readPackageJson(main)!;
  const isApp = !!entryIn(app) && ![...folders.values()].includes(app);
  if (isApp && (manifest.private === true || packageAround(cwd) === app)) return undefined;
  const peers = Object.keys(asObject(manifest.peerDependencies));
  const layout = [peers, dependenciesOf(manifest)]
    .map((names) => APP_LAYOUTS.find((one) => one.consumer && names.includes(one.package)))
    .find(Boolean);
  // Custom elements work in any app.
  return { folders, layout: layout ?? APP_LAYOUTS[0] };
}
