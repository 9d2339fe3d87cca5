import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { dependenciesOf, textOf } from "../../project/packages.ts";
import { filesUnder } from "../../project/walk.ts";

const MAY_HOLD_TAGS = /(?<!\.(?:spec|test|d|min|stories))\.(?:html|vue|svelte|astro|[jt]sx?)$/;

export interface ElementUse {
  file: string;
  library: string;
  tag: string;
  elements: number;
}

/** The tags of the package in `home` that its dependencies' manifests declare. No import names these. */
export function customElementUses(home: string, folders: Folders): ElementUse[] {
  const libraries = new Map(
    dependenciesOf(folders.manifest(home)).flatMap((name) => {
      const folder = !folders.linked(name, home) && folders.installed(name, home);
      const path = folder && textOf(folders.manifest(folder).customElements);
      const manifest = folder && path ? folders.read(posix.join(folder, path)) ?? "" : "";
      return Array.from(
        manifest.matchAll(/"tagName":\s*"([^"]+)"/g),
        ([, tag]) => [tag, name] as const,
      );
    }),
  );
  if (libraries.size === 0) return [];
  return filesUnder(folders, home, (name) => MAY_HOLD_TAGS.test(name))
    .filter((file) => folders.packageOf(file) === home).flatMap((file) => {
      const tags = folders.read(file)?.match(/(?<=<)[a-z]+-[\w-]+/g) ?? [];
      return [...Map.groupBy(tags.filter((tag) => libraries.has(tag)), (tag) => tag)]
        .map(([tag, { length }]) => ({
          file,
          library: libraries.get(tag)!,
          tag,
          elements: length,
        }));
    });
}
