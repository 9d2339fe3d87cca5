import type ts from "typescript";
import type { Component } from "../../model/catalog.ts";
import { pascalCase } from "../../system/text/names.ts";
import { type ComponentFacts, ExportedComponents } from "../template/exported_components.ts";
import { declarationsBehind, docOfComponent } from "../typescript/component_doc.ts";
import { fileBehind, scriptOf } from "../typescript/component_files.ts";
import { DeclaredProps } from "../typescript/declared_props.ts";
import { readFile } from "../typescript/host.ts";
import type { ReadComponents, ReadRequest } from "../typescript/modules.ts";
import type { Compiled, Compiler, FrameworkTypes } from "../typescript/program.ts";
import { declaredApi, defaultsIn, isProp } from "./declared_api.ts";
import { readSvelteFile } from "./parse.ts";
import { sourceApi, translate } from "./source_api.ts";

const SVELTE_TYPES: FrameworkTypes<void> = {
  globalModules: ["svelte"],
  shipped: new Map(),
  addsProps: /Attributes$/,
  declarations: () => "",
  prepare() {},
  translate,
};

class SvelteComponents extends ExportedComponents {
  readonly #declared: DeclaredProps;

  constructor(compiled: Compiled, request: ReadRequest) {
    super(compiled, request, "svelte");
    this.#declared = new DeclaredProps(compiled.checker, isProp, this.types);
  }

  protected fromType(type: ts.Type, symbol: ts.Symbol): ComponentFacts | undefined {
    const { checker } = this;
    const facts = declaredApi(checker, this.#declared, type);
    if (!facts) return undefined;
    const inSource = this.behind(symbol);
    if (inSource) return inSource;
    const declarations = declarationsBehind(checker, symbol);
    const doc = docOfComponent(checker, symbol, declarations);
    const defaults = defaultsIn(doc);
    const isPartial = this.compiled.unresolved.size > 0 &&
      declarations.some((node) => this.missing.affect(node));
    return {
      ...facts,
      propsComplete: facts.propsComplete && !isPartial,
      props: facts.props?.map((prop) =>
        defaults.has(prop.name)
          ? { ...prop, default: prop.default ?? defaults.get(prop.name) }
          : prop
      ),
    };
  }

  protected fromSource(script: ts.SourceFile): ComponentFacts {
    const path = fileBehind(script.fileName);
    const context = { checker: this.checker, declared: this.#declared, missing: this.missing };
    return sourceApi(readSvelteFile(path, readFile(path) ?? "", true), script, context);
  }
}

/**
 * A module that is made to be imported whole exports each file twice: as `Header` for
 * `Card.Header`, and as `CardHeader`. The full name is kept, and the other becomes an alias.
 */
function withoutShortNames({ components, declaredIn }: ReadComponents): Component[] {
  const short = new Set<Component>();
  for (
    const twins of Map.groupBy(components, (one) => `${one.import} ${declaredIn.get(one)}`).values()
  ) {
    if (!/\.svelte(?:\.d\.ts)?$/.test(declaredIn.get(twins[0])!)) continue;
    const [full, ...others] = twins.toSorted((a, b) =>
      Number(a.name === "Root") - Number(b.name === "Root") || b.name.length - a.name.length
    );
    const module = pascalCase(full.import.replace(/\/index(?:\.\w+)?$/, "").split("/").at(-1)!);
    for (const one of others.filter(({ name }) => name === "Root" || full.name.endsWith(name))) {
      short.add(one);
      declaredIn.delete(one);
      full.aliases = [...full.aliases ?? [], `${module}.${one.name}`];
    }
  }
  return components.filter((one) => !short.has(one));
}

export function readComponents(compiler: Compiler, request: ReadRequest): ReadComponents {
  const { entries, readsScripts, augmentations: project } = request;
  const files = entries.map(({ file }) => scriptOf(file));
  const compiled = compiler.compile(files, SVELTE_TYPES, { readsScripts, project });
  const result = new SvelteComponents(compiled, request).readAll();
  return { ...result, components: withoutShortNames(result) };
}
