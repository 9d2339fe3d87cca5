import { join } from "node:path";
import type ts from "typescript";
import type { Component } from "../../model/catalog.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";
import { type ComponentFacts, ExportedComponents } from "../template/exported_components.ts";
import { fileBehind, scriptOf } from "../typescript/component_files.ts";
import { DeclaredProps } from "../typescript/declared_props.ts";
import { entryModules } from "../typescript/exports.ts";
import { readFile } from "../typescript/host.ts";
import type { ReadComponents, ReadRequest } from "../typescript/modules.ts";
import type { Compiled, Compiler, FrameworkTypes } from "../typescript/program.ts";
import { declaredApi, isProp } from "./declared_api.ts";
import { libraryTags } from "./library_tags.ts";
import { readVueFile } from "./parse.ts";
import { pluginIn } from "./plugin.ts";
import { SourceApi, translate } from "./source_api.ts";
import { addWebTypes, webTagsIn } from "./web_types.ts";

/** Where Nuxt, and its modules in a plain Vite app, write the files that `#build` stands for. */
const BUILD_FOLDERS = [".nuxt", "node_modules/.nuxt-ui"];
/** The generated types through which an app's config adds to a module's variants. */
const APP_CONFIG = ".nuxt/types/app.config.d.ts";

class VueComponents extends ExportedComponents {
  readonly #declared: DeclaredProps;

  constructor(compiled: Compiled, request: ReadRequest) {
    super(compiled, request, "vue");
    this.#declared = new DeclaredProps(compiled.checker, isProp, this.types);
  }

  protected fromType(type: ts.Type): ComponentFacts | undefined {
    const facts = declaredApi(this.checker, this.#declared, type);
    // A base type from a package that is not installed takes its props with it, unnoticed.
    return facts && this.#lacksTypes ? { ...facts, propsComplete: false } : facts;
  }

  protected fromSource(script: ts.SourceFile): ComponentFacts {
    const path = fileBehind(script.fileName);
    return new SourceApi(readVueFile(path, readFile(path) ?? "", true), script, {
      checker: this.checker,
      declared: this.#declared,
      missing: this.missing,
      factsOf: (symbol) => this.factsOf(symbol),
    }).read();
  }

  get #lacksTypes(): boolean {
    return ["vue", "reka-ui", "radix-vue"].some((name) => this.compiled.unresolved.has(name));
  }
}

/** Adds the tags that a package registers, and what its `web-types.json` says. */
function addPackageNotes({ components, declaredIn }: ReadComponents, folder: string): void {
  const folders = foldersOnDisk(folder);
  const { declared, byFile, webTypes } = libraryTags(folders, ".");
  const tagsOf = Map.groupBy(declared.keys(), (tag) => declared.get(tag)!);
  const web = webTagsIn(webTypes && folders.json(webTypes));
  const fileOf = (component: Component): string =>
    portablePath(folder, declaredIn.get(component)!).replace(/\.d\.vue\.ts$|\.vue\.d\.ts$/, ".vue");
  for (const component of components) {
    const registered = byFile.get(fileOf(component));
    if (registered && component.defaultExport) {
      Object.assign(component, { name: registered, global: true });
    }
    const others = tagsOf.get(component.name)?.filter((tag) => tag !== component.name) ?? [];
    if (others.length > 0) component.aliases = [...component.aliases ?? [], ...others];
    const notes = [component.name, ...others].map((tag) => web.get(tag)).find(Boolean);
    if (notes) addWebTypes(component, notes);
  }
}

export function readComponents(compiler: Compiler, request: ReadRequest): ReadComponents {
  const { entries, readsScripts, packageFolder, reporter, source } = request;
  const inApp = (path: string): string => join(compiler.root, path);
  const types: FrameworkTypes<void> = {
    globalModules: [],
    shipped: new Map(),
    addsProps: /^ComponentCustomProps$/,
    declarations: () => "",
    prepare() {},
    translate,
    generated: (specifier) =>
      BUILD_FOLDERS.map((folder) => inApp(specifier.replace(/^#build(?=\/)/, folder) + ".ts"))
        .find(isFile),
  };
  const usesConfig = entries.some(({ file }) => file.includes("/runtime/")) &&
    isFile(inApp(APP_CONFIG));
  const files = [
    ...entries.map(({ file }) => scriptOf(file)),
    ...usesConfig ? [inApp(APP_CONFIG)] : [],
  ];
  const compiled = compiler.compile(files, types, { readsScripts, project: request.augmentations });
  const lacksBuild = [...compiled.unresolved].some((name) => name.startsWith("#build/"));
  if (packageFolder && lacksBuild && !BUILD_FOLDERS.map(inApp).some(isFolder)) {
    reporter.warn(
      `${source}: the values of its variants come from files that the app generates, which are not ` +
        "there. Run `nuxt prepare`, or start the app once, and index again.",
    );
  }
  const result = new VueComponents(compiled, request).readAll();
  if (!packageFolder) return result;
  addPackageNotes(result, packageFolder);
  const modules = entryModules(compiled, entries.filter(({ file }) => scriptOf(file) === file));
  return { ...result, plugin: pluginIn(compiled.checker, modules, source) };
}
