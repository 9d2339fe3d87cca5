import type { Node } from "oxc-parser";
import { nameOf } from "./collect_syntax.ts";
import type { Span } from "./lines.ts";
import type { Binding } from "./scope.ts";
import type { Script } from "./script.ts";
import { eachChild } from "./walk.ts";

/** Stands for every export of a file, as it does in a binding's `imported`. */
export const ALL_EXPORTS = "*";

/** Called when reachable code imports a module, with the export that it uses, if any. */
export type OnImport = (specifier: string, name?: string) => void;

const TOP_LEVEL = -1;
const DEEPEST_CONDITION = 20;
const LEAVES_BLOCK = new Set(["ReturnStatement", "ThrowStatement"]);
const DECLARES_ONE_NAME = new Set([
  "FunctionDeclaration",
  "ClassDeclaration",
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSEnumDeclaration",
]);

function declaredName(node: Node): string | undefined {
  if (!DECLARES_ONE_NAME.has(node.type) && node.type !== "VariableDeclarator") return undefined;
  const { id } = node as { id?: Node | null };
  return id?.type === "Identifier" ? id.name : undefined;
}

function withoutExport(statement: Node): Node {
  const exported = statement.type === "ExportNamedDeclaration" ||
    statement.type === "ExportDefaultDeclaration";
  return exported && statement.declaration || statement;
}

/** The modules that a script imports or re-exports from, other than with `import()`. */
export function importedSpecifiers({ program }: Script): string[] {
  return program.body.flatMap((statement) =>
    "source" in statement && statement.source ? [statement.source.value] : []
  );
}

/**
 * Finds the code of a script that can run, starting from the exports that are used. A declaration is
 * reachable once reachable code names it. A framework extends `visit` for its own syntax.
 */
export class ReachableCode {
  /** The identifiers and strings in reachable code. */
  readonly phrases: string[] = [];
  /** `use` has been called, so the file's top level runs. */
  isImported = false;

  /** A type and a value may share a name, so a binding can have several declarations. */
  readonly #declarations = new Map<Binding, { name: string; nodes: Node[] }>();
  readonly #used = new Set<Binding>();
  readonly #usedExports = new Set<string>();
  readonly #skipped: Span[] = [];
  readonly #visitChild = (child: Node): void => this.visit(child);

  constructor(protected readonly script: Script, private readonly onImport: OnImport) {
    this.#declare(script.program.body, TOP_LEVEL);
    for (const link of script.moduleStatements) {
      if (link.type !== "ImportDeclaration") continue;
      for (const { local } of link.specifiers) this.#addDeclaration(local.name, TOP_LEVEL);
    }
  }

  hasExport(name: string): boolean {
    return this.script.exports.has(name);
  }

  get exportCount(): number {
    return this.script.exports.size;
  }

  /** Marks the file as imported, and its export `name` as used if one is given. */
  use(name?: string): void {
    const { program, exports, starExports } = this.script;
    if (!this.isImported) {
      this.isImported = true;
      this.#visitStatements(program.body);
    }
    if (name === undefined || this.#usedExports.has(name)) return;
    this.#usedExports.add(name);
    const binding = exports.get(name);
    if (binding) return this.#useExport(binding);
    if (name === ALL_EXPORTS) exports.forEach((each) => this.#useExport(each));
    for (const specifier of starExports) this.onImport(specifier, name);
  }

  /** Imports and declarations that no reachable code names. An import has no `declarations`. */
  unused(): { name: string; declarations: Span[] }[] {
    const unused = [];
    for (const [binding, { name, nodes }] of this.#declarations) {
      if (!this.#used.has(binding)) unused.push({ name, declarations: nodes });
    }
    return unused;
  }

  /** Code that never runs. Ask only after every `use`. */
  unreachable(): Span[] {
    if (!this.isImported) return [this.script.program];
    return [...this.#skipped, ...this.unused().flatMap(({ declarations }) => declarations)];
  }

  /** Records that reachable code names `name` at `offset`. False if nothing declares it. */
  protected refer(name: string, offset: number): boolean {
    this.phrases.push(name);
    const binding = this.script.scope.lookUp(name, offset);
    if (binding) this.#useBinding(binding);
    return !!binding;
  }

  protected visitIf(runs: boolean, node: Node | null): void {
    if (!node) return;
    if (runs) this.visit(node);
    else this.#skipped.push(node);
  }

  protected visit(node: Node): void {
    switch (node.type) {
      case "Identifier":
        this.refer(node.name, node.start);
        return void (node.typeAnnotation && this.visit(node.typeAnnotation));
      case "Literal":
        return void (typeof node.value === "string" && this.phrases.push(node.value));
      case "BlockStatement":
        this.#declare(node.body, node.start);
        return this.#visitStatements(node.body);
      case "SwitchCase":
        if (node.test) this.visit(node.test);
        this.#declare(node.consequent, node.start);
        return this.#visitStatements(node.consequent);
      case "IfStatement":
      case "ConditionalExpression": {
        const truth = this.#truthOf(node.test);
        this.visit(node.test);
        this.visitIf(truth !== false, node.consequent);
        return this.visitIf(truth !== true, node.alternate);
      }
      case "LogicalExpression":
        this.visit(node.left);
        return this.visitIf(this.#truthOf(node.left) !== (node.operator !== "&&"), node.right);
      case "MemberExpression":
      case "Property":
      case "TSPropertySignature":
      case "MethodDefinition":
        return eachChild(node, (child, key) => {
          if (node.computed || (key !== "key" && key !== "property")) this.visit(child);
          else this.phrases.push(String(nameOf(child as { name: string } | { value: string })));
        });
      case "ImportExpression":
        if (node.source.type === "Literal") this.onImport(String(node.source.value), ALL_EXPORTS);
        break;
    }
    eachChild(node, this.#visitChild);
  }

  /** `offset` is a place in the block that is outside all of its statements. */
  #declare(statements: readonly Node[], offset: number): void {
    for (const written of statements) {
      const statement = withoutExport(written);
      const nodes = statement.type === "VariableDeclaration" ? statement.declarations : [statement];
      for (const node of nodes) {
        const name = declaredName(node);
        if (name) this.#addDeclaration(name, offset, node);
      }
    }
  }

  #addDeclaration(name: string, offset: number, node?: Node): void {
    const binding = this.script.scope.lookUp(name, offset);
    if (!binding) return;
    const declaration = this.#declarations.get(binding) ?? { name, nodes: [] };
    this.#declarations.set(binding, declaration);
    if (!node) return;
    declaration.nodes.push(node);
    // A `var` can be named before the block that declares it is reached.
    if (this.#used.has(binding)) this.visit(node);
  }

  #useBinding(binding: Binding): void {
    if (this.#used.has(binding)) return;
    this.#used.add(binding);
    if (binding.imported) this.onImport(binding.imported.specifier, binding.imported.name);
    else this.#declarations.get(binding)?.nodes.forEach(this.#visitChild);
  }

  #useExport(binding: Binding): void {
    const { init, steps } = binding;
    const isDefault = init && steps.length === 0 && !this.#declarations.has(binding);
    if (!isDefault) return this.#useBinding(binding);
    if (this.#used.has(binding)) return;
    this.#used.add(binding);
    const name = declaredName(init);
    if (name) this.refer(name, TOP_LEVEL);
    else this.visit(init);
  }

  #visitStatements(statements: readonly Node[]): void {
    let left = false;
    for (const written of statements) {
      const statement = withoutExport(written);
      if (DECLARES_ONE_NAME.has(statement.type)) continue;
      if (left) this.#skipped.push(statement);
      else if (written.type === "ImportDeclaration") {
        if (written.specifiers.length === 0) this.onImport(written.source.value);
      } else if (statement.type === "VariableDeclaration") {
        for (const item of statement.declarations) if (!declaredName(item)) this.visit(item);
      } else if (!written.type.startsWith("Export")) this.visit(statement);
      left ||= LEAVES_BLOCK.has(statement.type);
    }
  }

  /**
   * Whether a condition always or never holds. The tracer's values would not prove that: it lists
   * what a value may be, and does not see `count++` or a change to a member.
   */
  #truthOf(node: Node, depth = 0): boolean | undefined {
    if (node.type === "Literal") return "regex" in node || Boolean(node.value);
    if (depth > DEEPEST_CONDITION) return undefined;
    if (node.type === "UnaryExpression" && node.operator === "!") {
      const inner = this.#truthOf(node.argument, depth + 1);
      return inner === undefined ? undefined : !inner;
    }
    if (node.type === "LogicalExpression" && node.operator === "&&") {
      const sides = [node.left, node.right].map((side) => this.#truthOf(side, depth + 4));
      return sides.includes(false) ? false : undefined;
    }
    if (node.type !== "Identifier") return undefined;
    const binding = this.script.scope.lookUp(node.name, node.start);
    if (!binding) return node.name === "undefined" ? false : undefined;
    const { constant, init, steps } = binding;
    return constant && init && steps.length === 0 ? this.#truthOf(init, depth + 1) : undefined;
  }
}
