import { existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { changesSince, hasItsFiles } from "../../catalog/changes/freshness.ts";
import type { Catalog } from "../../model/catalog.ts";
import { dependenciesOf, findInstalled, readPackageJson } from "../../project/packages.ts";
import { UserError } from "../../system/errors.ts";
import { placesOf } from "../../system/files/places.ts";
import { withScratchFolder } from "../../system/files/scratch.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { isProjectPath, type Layer, writeLayer } from "../files/layer.ts";
import type { Template } from "../files/template.ts";

export const packagePath = (name: string): string => `node_modules/${name}/`;

/** A template's files, with its packed packages where an install would put them. */
export function installedFiles({ files, packages }: Template): Layer {
  return new Map([
    ...files,
    ...[...packages?.values() ?? []].flatMap(({ name, files }) =>
      [...files].map(([path, content]) => [packagePath(name) + path, content] as const)
    ),
  ]);
}

/** Runs `use` on the template as if it were installed. Other packages are links to the user's own. */
export function withStagedProject<T>(
  template: Template,
  use: (root: string) => Promise<T>,
): Promise<T> {
  return withScratchFolder("staged", (root) => {
    writeLayer(
      root,
      new Map([...installedFiles(template)].filter(([path]) => !path.endsWith(".map"))),
    );
    const sources = [...template.packages?.values() ?? []].map(({ source }) =>
      realpathSync(source)
    );
    for (const folder of [...template.folders.toReversed(), ...sources]) {
      for (
        const name of [...dependenciesOf(readPackageJson(folder)), "@types/react"].filter(
          isProjectPath,
        )
      ) {
        const [found, link] = [findInstalled(name, folder), join(root, "node_modules", name)];
        if (!found || existsSync(link)) continue;
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(realpathSync(found), link, "junction");
      }
    }
    return use(root);
  });
}

/** The components that the project in `root` really has, from where `catalog` says that they come. */
export async function indexStaged(root: string, catalog: Catalog, arm: string): Promise<Catalog> {
  const isCurrent =
    catalog.sources.every((source) => source.fingerprint && hasItsFiles(source, root)) &&
    changesSince(catalog, root).edited.length === 0;
  if (isCurrent) return catalog;
  const { fromSources } = await import("../../engine/catalogs.ts");
  const own = catalog.sources.filter(({ kind, id }) =>
    kind === "local" &&
    placesOf(id).some((place) => isProjectPath(place) && existsSync(join(root, place)))
  ).map(({ id }) => id);
  const others = catalog.components.filter(({ sources, icon }) =>
    !icon && !own.includes(sources[0])
  );
  const names = [...new Set(others.map((one) => packageNameOf(one.import) ?? one.import))];
  const absent = names.find((name) => !findInstalled(name, root));
  if (absent) {
    throw new UserError(
      `Cannot hold the catalog of the arm "${arm}" against ${absent}, which it lacks`,
      {
        hint:
          "Install the template's dependencies, or give the arm the package's folder as `library`.",
      },
    );
  }
  return fromSources([...own, ...names], { folder: root, sections: {} }, { root });
}
