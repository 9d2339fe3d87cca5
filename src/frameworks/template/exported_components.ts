import ts from "typescript";
import type { Api, Component } from "../../model/catalog.ts";
import { describeFrom, examplesOfDoc } from "../../model/prose.ts";
import { isComponentName, statusOfDoc } from "../../model/status.ts";
import type { DocComment } from "../../syntax/doc_comment.ts";
import { remember } from "../../system/collections/remember.ts";
import { declarationsBehind, docOfComponent } from "../typescript/component_doc.ts";
import { fileBehind, scriptOf } from "../typescript/component_files.ts";
import { entryModules, exportsAreKnown, valueBehind, valueExports } from "../typescript/exports.ts";
import {
  asParts,
  type Described,
  type ExportReader,
  type ReadComponents,
  readModules,
  type ReadRequest,
} from "../typescript/modules.ts";
import { MissingTypes } from "../typescript/missing_types.ts";
import { NamedTypes } from "../typescript/named_types.ts";
import { isPlatform, resolveAlias } from "../typescript/nodes.ts";
import type { Compiled } from "../typescript/program.ts";

/** What a framework tells of one component. `doc` is for prose that is no comment on a declaration. */
export type ComponentFacts =
  & Omit<Api, "name" | "description" | "status">
  & Pick<Component, "roles" | "selector" | "directive" | "aliases" | "providedBy">
  & Pick<Component, "needsModule" | "formControl">
  & { doc?: DocComment };

const MAX_PART_DEPTH = 2;

/** Prose without lines that only name the component or link to its page, and without emphasis. */
function withoutTitle(text: string, name: string): string {
  const [, title = "", rest = ""] = /^(.*)\n\s*\n([^]+)/.exec(text) ?? [];
  const isTitle = title.includes(name) && title.split(" ").length <= 3;
  return (isTitle ? rest : text).replace(/^_(.+)_$/m, "$1")
    .replace(/^[\s-]*(?:\[[^\]\n]*\]\([^)\n]*\))?[ -]*$/gm, "");
}

/** Reads the exports of a framework whose components are files, or values of a certain type. */
export abstract class ExportedComponents implements ExportReader {
  readonly partNames: Map<ts.Symbol, string> = new Map();
  readonly types: NamedTypes;
  protected readonly checker: ts.TypeChecker;
  protected readonly missing: MissingTypes;
  readonly #request: ReadRequest;
  readonly #facts = new Map<ts.Symbol, ComponentFacts | undefined>();

  /** `framework` is what the catalog calls it, and the extension of its files. */
  constructor(
    protected readonly compiled: Compiled,
    request: ReadRequest,
    readonly framework: string,
  ) {
    const entries = request.entries.map((entry) => ({ ...entry, file: scriptOf(entry.file) }));
    this.#request = { ...request, entries };
    this.checker = compiled.checker;
    this.missing = new MissingTypes(compiled.checker);
    this.types = new NamedTypes(compiled.checker, entryModules(compiled, entries));
  }

  /** The component in a file of the framework's own, whose code is `script`. */
  protected abstract fromSource(script: ts.SourceFile): ComponentFacts;

  /** Undefined for a type that is no component's. */
  protected abstract fromType(type: ts.Type, symbol: ts.Symbol): ComponentFacts | undefined;

  readAll(): ReadComponents {
    const result = readModules(this.compiled, this, this.#request);
    for (const [callable, file] of result.functions ?? []) {
      result.functions!.set(callable, fileBehind(file));
    }
    for (const [component, file] of result.declaredIn) {
      component.framework = this.framework;
      result.declaredIn.set(component, fileBehind(file));
    }
    return result;
  }

  read(name: string, exported: ts.Symbol, depth = 0): Described | undefined {
    const { checker } = this;
    const symbol = valueBehind(checker, exported);
    if (!symbol) return undefined;
    const facts = this.factsOf(symbol);
    const members = this.#members(name, checker.getTypeOfSymbol(symbol), depth);
    if (!facts && members.found.length === 0) return undefined;
    const { doc: written, ...api } = facts ?? { propsComplete: false, namespace: true };
    const doc = written ?? docOfComponent(checker, exported, declarationsBehind(checker, symbol));
    const root = members.found.find((part) => part.name === `${name}.Root`);
    const { description, docs } = describeFrom(withoutTitle(doc.text, name));
    return {
      name,
      description: description || root?.description || "",
      ...statusOfDoc(doc),
      ...api,
      parts: members.found.flatMap(asParts),
      partsComplete: members.complete,
      examples: examplesOfDoc(doc),
      docs,
    };
  }

  protected factsOf(symbol: ts.Symbol): ComponentFacts | undefined {
    return remember(this.#facts, symbol, () => {
      // A component may render itself.
      this.#facts.set(symbol, undefined);
      const node = symbol.valueDeclaration;
      const script = node && ts.isExportAssignment(node) ? node.getSourceFile() : undefined;
      if (script?.fileName.endsWith(`.${this.framework}.tsx`)) return this.fromSource(script);
      const type = this.checker.getTypeOfSymbol(symbol);
      return type.flags & ts.TypeFlags.Any ? this.behind(symbol) : this.fromType(type, symbol);
    });
  }

  /** `const Button = withInstall(_Button)`, where `_Button` is a component's file. */
  protected behind(symbol: ts.Symbol): ComponentFacts | undefined {
    const inner = declarationsBehind(this.checker, symbol).find((node) =>
      ts.isExportAssignment(node) && node !== symbol.valueDeclaration &&
      node.getSourceFile().fileName.endsWith(`.${this.framework}.tsx`)
    );
    return inner && this.fromSource(inner.getSourceFile());
  }

  #members(name: string, type: ts.Type, depth: number): { found: Described[]; complete: boolean } {
    const { checker } = this;
    if (!(type.flags & ts.TypeFlags.StructuredType)) return { found: [], complete: true };
    const isModule = !!type.symbol?.declarations?.some(ts.isSourceFile);
    // The framework's own share of a component's type is large, and holds no parts.
    const pieces = (type.isIntersection() ? type.types : [type])
      .filter((piece) => !(piece.aliasSymbol ?? piece.symbol)?.declarations?.every(isPlatform));
    const properties = pieces
      .flatMap((piece) => isModule ? valueExports(checker, type.symbol) : piece.getProperties())
      .filter((one) => isComponentName(one.name) && !one.declarations?.every(isPlatform));
    if (depth >= MAX_PART_DEPTH) return { found: [], complete: properties.length === 0 };
    let complete = !pieces.some((piece) => piece.getStringIndexType()) &&
      (!isModule || exportsAreKnown(checker, type.symbol));
    const found = properties.flatMap((property) => {
      const part = this.read(`${name}.${property.name}`, property, depth + 1);
      const target = resolveAlias(checker, property);
      if (part && !this.partNames.has(target)) this.partNames.set(target, part.name);
      // What has no type may be a component all the same.
      if (!part && checker.getTypeOfSymbol(target).flags & ts.TypeFlags.Any) complete = false;
      return part ?? [];
    });
    return { found, complete };
  }
}
