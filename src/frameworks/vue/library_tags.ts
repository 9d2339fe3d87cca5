import { posix } from "node:path";
import { asObject, type Folders, type Json } from "../../project/folders.ts";
import { exportTargets, runtimeDependenciesOf, textOf } from "../../project/packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { pascalCase } from "../../system/text/names.ts";
import { globalComponentsIn } from "./global_components.ts";

/** The tags under which a library registers its components. */
export interface LibraryTags {
  /** By tag: the export that it stands for. */
  declared: Map<string, string>;
  /** By the path of a file, in a library that is a Nuxt module: its tag. */
  byFile: Map<string, string>;
  /** The path of its `web-types.json`. */
  webTypes?: string;
}

const LISTS = ["global.d.ts", "volar.d.ts", "typings/global.d.ts", "es/components.d.ts"];
const COMPONENTS_FOLDER = /addComponentsDir\(\{([^]*?)\}\)/g;

export function isForVue(manifest: Json): boolean {
  const needed = runtimeDependenciesOf(manifest);
  return needed.some((name) => /^(?:vue|vue-demi|nuxt|@nuxt\/kit)$/.test(name)) ||
    "web-types" in manifest && !manifest.customElements && /\bvue/i.test(String(manifest.keywords));
}

/** What the module in `main` passes to Nuxt's `addComponentsDir`. The deepest folder decides. */
function nuxtTags(folders: Folders, main: string): Map<string, string> {
  const text = folders.read(main) ?? "";
  const home = posix.dirname(main);
  const calls = [...text.matchAll(COMPONENTS_FOLDER)].map(([, options]) => options);
  if (calls.length === 0) return new Map();
  const chunks = [...text.matchAll(/from ["'](\.\/[^"']+)["']/g)]
    .map(([, path]) => folders.read(posix.join(home, path)) ?? "");
  const usual = /\bprefix: ["'](\w*)["']/
    .exec([text.replace(COMPONENTS_FOLDER, ""), ...chunks].join())?.[1] ?? "";
  const places = calls.flatMap((options) => {
    const path = /["'](?:\.\/)?(runtime[^"']*)["']/.exec(options)?.[1];
    const [, named, literal] = /\b(prefix)\b(?:: ["'](\w*)["'])?/.exec(options) ?? [];
    return path ? { folder: posix.join(home, path), prefix: literal ?? (named ? usual : "") } : [];
  }).sort((a, b) => a.folder.length - b.folder.length);
  return new Map(
    places.flatMap(({ folder, prefix }) =>
      filesUnder(folders, folder, (name) => name.endsWith(".vue"), WHOLE_PACKAGE)
        .map((path) => [path, prefix + pascalCase(posix.basename(path).split(".")[0])] as const)
    ),
  );
}

/** Those of the package that is installed in the folder `home`. */
export function libraryTags(folders: Folders, home: string): LibraryTags {
  const manifest = folders.manifest(home);
  const inside = (path: string | undefined): string[] =>
    path && !path.includes("..") ? [posix.join(home, path)] : [];
  const declared = new Map<string, string>();
  for (const path of [...LISTS, textOf(manifest.types)].flatMap(inside)) {
    const text = folders.read(path) ?? "";
    if (!text.includes("GlobalComponents")) continue;
    for (const [tag, { name }] of globalComponentsIn(text, path)) declared.set(tag, name);
  }
  const [main] = [...exportTargets(asObject(manifest.exports)["."]), textOf(manifest.main) ?? ""]
    .filter((path) => /\bmodule\.m?js$/.test(path)).flatMap(inside);
  return {
    declared,
    byFile: main ? nuxtTags(folders, main) : new Map(),
    webTypes: inside(textOf(manifest["web-types"]))[0],
  };
}
