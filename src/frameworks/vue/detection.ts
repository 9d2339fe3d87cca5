import { asObject, type Folders } from "../../project/folders.ts";
import { dependenciesAround } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { packageNameOf, pascalCase } from "../../system/text/names.ts";
import type { Detection } from "../indexer.ts";
import { tagNamesIn } from "../template/tag_names.ts";
import { builtInOwner } from "./built_ins.ts";
import { isForVue, libraryTags } from "./library_tags.ts";
import { Registrations } from "./registrations.ts";

const suppliersOf = new WeakMap<Folders, Map<string, Map<string, string>>>();

/** For each tag that an installed dependency of the package in `home` registers: that dependency. */
function suppliers(folders: Folders, home: string): Map<string, string> {
  const found = new Map<string, string>();
  const libraries = dependenciesAround(folders, home).flatMap((name) => {
    const folder = folders.installed(name, home);
    if (!folder || !isForVue(folders.manifest(folder))) return [];
    const { declared, byFile, webTypes } = libraryTags(folders, folder);
    const html = asObject(asObject(webTypes && folders.json(webTypes)?.contributions).html);
    const listed = [html.tags ?? [], html["vue-components"] ?? []].flat()
      .map((tag) => pascalCase(String(asObject(tag).name)));
    return { name, tags: [...declared.keys(), ...byFile.values(), ...listed] };
  });
  // Where two have a tag, it is more likely the larger library's.
  for (const { name, tags } of libraries.sort((a, b) => a.tags.length - b.tags.length)) {
    for (const tag of tags) found.set(tag, name);
  }
  return found;
}

export const detection: Detection = {
  title: "Vue",
  runtime: "vue",
  isFor: isForVue,
  componentFiles: /\.vue$/,
  renderingFiles: /\.vue$/,
  tagsIn: (text) => tagNamesIn(text).map((tag) => tag.includes("-") ? pascalCase(tag) : tag),
  ownPackages: /^(?:vue|nuxt|vitepress|@vueuse\/.*|vee-validate|@vitejs\/.*)$/,
  registered(tag, file, folders) {
    if (builtInOwner(tag)) return undefined;
    const registrations = Registrations.around(file, folders);
    const found = registrations.find(tag);
    const installed = found && /.*node_modules\/(.*)/.exec(found.specifier)?.[1];
    if (
      found && !installed &&
      !/\/(?:es|lib)\b/.test(packageNameOf(found.specifier) ? found.specifier : "")
    ) {
      return found;
    }
    const home = folders.packageOf(file);
    const known = remember(suppliersOf, folders, () => new Map());
    const library = found
      ? packageNameOf(installed ?? found.specifier)
      : remember(known, home, () => suppliers(folders, home)).get(tag);
    return library
      ? { specifier: library, name: tag, importer: file }
      : registrations.namesake(tag);
  },
};
