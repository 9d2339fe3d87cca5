import ts from "typescript";
import { isHookName } from "../../model/callables.ts";
import type { Call, Callable, Component } from "../../model/catalog.ts";
import { describeFrom, propNotes } from "../../model/prose.ts";
import { statusOfDoc, statusOfPath, worse } from "../../model/status.ts";
import { codeBlocks, withoutInlineFences } from "../../system/text/code_fences.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { DocComment } from "../../syntax/doc_comment.ts";
import { declarationsBehind, docOfComponent } from "./component_doc.ts";
import { type EntryModule, valueBehind } from "./exports.ts";
import type { NamedTypes } from "./named_types.ts";
import { docOfNode, nameText, presentMembers, resolveAlias } from "./nodes.ts";
import { isPlatformSymbol, ownProperties } from "./type_printer.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";

const MAX_OVERLOADS = 3;
/** An object with more members is a table, as of icons or tags, and no API. */
const MAX_METHODS = 30;
const MAX_NOTE = 120;
const MAX_EXAMPLE = 600;

/** Members that the framework calls, and that users do not. */
const LIFECYCLE =
  /^(?:getDerived\w+|propTypes|defaultProps|contextTypes?|render|extend|withProps|\w+Resolver|beforeRoute\w+)$/;

function examplesOf(doc: DocComment, name: string): Callable["examples"] {
  const blocks = [doc.text, ...doc.tags.get("example") ?? []].flatMap((text, i) => {
    const fenced = codeBlocks(text).map(({ code }) => code);
    return fenced.length > 0 || i === 0 ? fenced : [withoutInlineFences(text)];
  });
  return blocks.filter((code) => code.includes(name) && code.length <= MAX_EXAMPLE).slice(0, 1)
    .map((code) => ({ name: "Usage", code: code.trim() }));
}

/** Reads the hooks, functions and objects of functions among a source's exports. */
class CallableReader {
  constructor(private readonly checker: ts.TypeChecker, private readonly types: NamedTypes) {}

  #calls(signatures: readonly ts.Signature[], prefix = ""): Call[] {
    return signatures.slice(0, MAX_OVERLOADS).map((one) => {
      const { text, refs } = this.types.printed((printer) => printer.signature(one));
      return { signature: prefix + text, refs };
    });
  }

  #signaturesOf(symbol: ts.Symbol): readonly ts.Signature[] {
    const [type, ...others] = presentMembers(this.checker.getTypeOfSymbol(symbol));
    return type && others.length === 0 ? type.getCallSignatures() : [];
  }

  /** The members in lower case that can be called. */
  methodsOf(symbol: ts.Symbol): ts.Symbol[] {
    const type = this.checker.getTypeOfSymbol(symbol);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [];
    const members = ownProperties(type).filter(({ name }) =>
      /^[a-z]/.test(name) && !LIFECYCLE.test(name)
    );
    if (members.length > MAX_METHODS) return [];
    return members.filter((one) => this.#signaturesOf(one).length > 0);
  }

  /** Undefined where the types may not tell all: in JavaScript, or with a base that is not installed. */
  #otherMembers(symbol: ts.Symbol, methods: Call[]): string[] | undefined {
    const type = this.checker.getTypeOfSymbol(symbol);
    const pieces = type.isIntersection() ? type.types : [type];
    const nodes = [symbol, ...pieces.map((one) => one.symbol)].flatMap((one) =>
      one?.declarations ?? []
    );
    const isOpen = type.getStringIndexType() ||
      nodes.some((node) =>
        ts.isSourceFile(node) || JAVASCRIPT_FILE.test(node.getSourceFile().fileName) ||
        (node as ts.InterfaceDeclaration).heritageClauses?.length
      );
    const names = type.getProperties().map(({ name }) => name);
    if (isOpen || names.length > 2 * MAX_METHODS) return undefined;
    return names.filter((name) =>
      !name.startsWith("__@") && !methods.some(({ method }) => method === name)
    );
  }

  read(
    name: string,
    exported: ts.Symbol,
  ): Omit<Callable, "import" | "sources"> | undefined {
    const { checker } = this;
    const symbol = resolveAlias(checker, exported);
    const isClass = !!(symbol.flags & ts.SymbolFlags.Class);
    const own = isClass
      ? this.#calls(checker.getTypeOfSymbol(symbol).getConstructSignatures(), "new ")
      : this.#calls(this.#signaturesOf(symbol));
    const methods = this.methodsOf(symbol).flatMap((method) => {
      const signatures = this.#signaturesOf(method);
      return this.#calls(signatures).map((call, i): Call => {
        const { declaration } = signatures[i];
        const node = method.declarations?.find((one) => one === declaration) ??
          method.declarations?.[0];
        const { description, deprecated } = node ? propNotes(docOfNode(node)) : {} as Call;
        const note = i === 0 && description ? oneLine(description, MAX_NOTE) : undefined;
        return { method: method.name, ...call, deprecated, description: note };
      });
    });
    if (own.length + methods.length === 0) return undefined;
    const doc = docOfComponent(checker, exported, declarationsBehind(checker, symbol));
    return {
      name,
      kind: isHookName(name) ? "hook" : "function",
      description: describeFrom(doc.text).description,
      ...statusOfDoc(doc),
      calls: [...own, ...methods],
      otherMembers: methods.length > 0 ? this.#otherMembers(symbol, methods) : undefined,
      examples: examplesOf(doc, name),
    };
  }
}

/** A default export goes by the name that it was declared with, unless a compiler made that up. */
function nameOfDefault({ valueDeclaration }: ts.Symbol): string | undefined {
  const name = valueDeclaration && nameText(ts.getNameOfDeclaration(valueDeclaration));
  return name && /^[a-z]/i.test(name) && name !== "default" ? name : undefined;
}

/** The functions that `modules` export, and those that are members of their components. */
export function readCallables(
  checker: ts.TypeChecker,
  modules: EntryModule[],
  types: NamedTypes,
  { components, source }: { components: Component[]; source: string },
): Map<Callable, string> {
  const reader = new CallableReader(checker, types);
  const componentNames = new Set(components.map(({ name }) => name));
  const byImport = new Map(components.map((one) => [`${one.import} ${one.name}`, one]));
  const defaults = new Map(
    components.filter((one) => one.defaultExport).map((one) => [one.import, one]),
  );
  const declaredIn = new Map<Callable, string>();
  const read = new Map<ts.Symbol, Callable | undefined>();
  const seen = new Set<string>();
  for (const { entry, exports } of modules) {
    // A named export comes first, so that the default does not take its place.
    const ordered = exports.toSorted((a, b) =>
      Number(a.name === "default") - Number(b.name === "default")
    );
    for (const exported of ordered) {
      const symbol = valueBehind(checker, exported);
      if (!symbol?.declarations || isPlatformSymbol(symbol)) continue;
      const isDefault = exported.name === "default";
      if (read.has(symbol)) {
        const first = read.get(symbol);
        if (first?.name === exported.name && first.import !== entry.specifier) {
          (first.alsoFrom ??= []).push(entry.specifier);
        }
        if (!first || isDefault || first.name === exported.name) continue;
      }
      const add = (name: string, one: ts.Symbol, owner?: Component): Callable | undefined => {
        const described = reader.read(name, one);
        if (!described) return undefined;
        const callable: Callable = {
          ...described,
          status: worse(described.status, owner?.status ?? statusOfPath(entry.subpath)),
          import: entry.specifier,
          defaultExport: isDefault || undefined,
          parent: owner?.name,
          sources: [source],
        };
        declaredIn.set(callable, symbol.declarations![0].getSourceFile().fileName);
        return callable;
      };
      const owner = isDefault
        ? defaults.get(entry.specifier)
        : byImport.get(`${entry.specifier} ${exported.name}`);
      const name = owner?.name ?? (isDefault ? nameOfDefault(symbol) : exported.name);
      if (owner) {
        read.set(symbol, undefined);
        for (const method of reader.methodsOf(symbol)) add(`${name}.${method.name}`, method, owner);
      } else if (name && !/^_|_$/.test(name) && !componentNames.has(name)) {
        // A second build of a package declares every function again.
        const key = `${name} ${statusOfPath(entry.subpath)}`;
        const isInstalled = entry.file.includes("/node_modules/");
        if (isInstalled && seen.has(key)) continue;
        seen.add(key);
        read.set(symbol, add(name, exported));
      }
    }
  }
  return declaredIn;
}
