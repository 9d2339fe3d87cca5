import type { Node, Program } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import { boundNames, eachChild } from "./syntax.ts";

/** Stands for every export of a file. */
export const ALL_EXPORTS = "*";

interface Binding {
  name: string;
  /** Runs, or matters, only once something live names it. */
  deferred?: Node;
  /** What a `const` holds. */
  constant?: Node;
  imported?: { specifier: string; name: string };
  scope: Scope;
  used: boolean;
}

interface Scope {
  names: Map<string, Binding>;
  outer?: Scope;
}

const LEAVES_BLOCK = new Set(["ReturnStatement", "ThrowStatement"]);
const DEFERRED_DECLARATIONS = new Set([
  "FunctionDeclaration",
  "ClassDeclaration",
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSEnumDeclaration",
]);

const nameOf = (node: Node): string =>
  node.type === "Literal" ? String(node.value) : (node as { name: string }).name;

function declaredBy(statement: Node): { name: string; deferred?: Node; constant?: Node }[] {
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.flatMap((item) => {
      if (item.id.type !== "Identifier") return boundNames(item.id).map((name) => ({ name }));
      const constant = statement.kind === "const" ? item.init ?? undefined : undefined;
      return [{ name: item.id.name, deferred: item, constant }];
    });
  }
  const id = DEFERRED_DECLARATIONS.has(statement.type) && (statement as { id?: Node }).id;
  return id ? [{ name: nameOf(id), deferred: statement }] : [];
}

function unwrapExport(statement: Node): Node {
  const exported = statement.type === "ExportNamedDeclaration" ||
    statement.type === "ExportDefaultDeclaration";
  return exported && statement.declaration || statement;
}

function lookUp(name: string, from: Scope): Binding | undefined {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    const binding = scope.names.get(name);
    if (binding) return binding;
  }
}

/** Whether a condition holds, where the code alone settles it. */
function truthOf(node: Node, scope: Scope, depth = 0): boolean | undefined {
  if (node.type === "Literal") return "regex" in node ? true : Boolean(node.value);
  if (depth > 20) return undefined;
  if (node.type === "UnaryExpression" && node.operator === "!") {
    const inner = truthOf(node.argument, scope, depth + 1);
    return inner === undefined ? undefined : !inner;
  }
  if (node.type === "LogicalExpression" && node.operator === "&&") {
    const sides = [node.left, node.right].map((side) => truthOf(side, scope, depth + 4));
    return sides.includes(false) ? false : undefined;
  }
  if (node.type !== "Identifier") return undefined;
  const binding = lookUp(node.name, scope);
  if (binding?.constant) return truthOf(binding.constant, binding.scope, depth + 1);
  return node.name === "undefined" ? false : undefined;
}

/** Follows a script from the exports that are asked for, to find the code that can run. */
export class LiveFile {
  readonly elements = new Set<Node>();
  /** Identifiers, strings and text in live code. */
  readonly phrases: string[] = [];
  /** Components in tags that nothing declares. */
  readonly undeclared: { name: string; start: number }[] = [];
  readonly exportNames: string[] = [];
  /** Live code puts text on the page, or a value that may be text, outside any element. */
  showsLooseText = false;
  started = false;

  private readonly top: Scope = { names: new Map() };
  private readonly bindings: Binding[] = [];
  private readonly exports = new Map<string, () => void>();
  private readonly reExportsAll: string[] = [];
  private readonly asked = new Set<string>();
  private readonly skipped: Node[] = [];

  constructor(
    private readonly program: Program,
    private readonly onImport: (specifier: string, name?: string) => void,
  ) {
    this.declare(program.body, this.top);
    for (const statement of program.body) this.readModuleSyntax(statement);
    this.exportNames.push(...this.exports.keys());
  }

  /** Someone imports the file, and uses the export `name` if one is given. */
  use(name?: string): void {
    if (!this.started) {
      this.started = true;
      this.runStatements(this.program.body, this.top);
    }
    if (name === undefined || this.asked.has(name)) return;
    this.asked.add(name);
    const own = name === ALL_EXPORTS ? [...this.exports.values()] : [this.exports.get(name)];
    for (const run of own) run?.();
    if (name === ALL_EXPORTS || !this.exports.has(name)) {
      for (const specifier of this.reExportsAll) this.onImport(specifier, name);
    }
  }

  /** Imports and declarations that no live code names. */
  unused(): { name: string; node?: Node; imported: boolean }[] {
    return this.bindings.filter(({ used, deferred, imported }) => !used && (deferred || imported))
      .map(({ name, deferred, imported }) => ({ name, node: deferred, imported: !!imported }));
  }

  /** Code that never runs. Ask only after every `use`. */
  deadCode(): Node[] {
    if (!this.started) return [this.program];
    return [...this.skipped, ...this.unused().flatMap(({ node }) => node ?? [])];
  }

  private bind(scope: Scope, fields: Omit<Binding, "scope" | "used">): void {
    const binding = { ...fields, scope, used: false };
    const overload = scope.names.get(fields.name);
    // A type and a value may share a name; it is the value that renders.
    if (overload && fields.deferred?.type.startsWith("TS")) return;
    if (overload) overload.used = true;
    scope.names.set(fields.name, binding);
    this.bindings.push(binding);
  }

  private declare(statements: readonly Node[], scope: Scope): void {
    for (const statement of statements) {
      for (const fields of declaredBy(unwrapExport(statement))) this.bind(scope, fields);
    }
  }

  private readModuleSyntax(statement: Node): void {
    const local = (name: string) => () => this.refer(name, this.top);
    if (statement.type === "ImportDeclaration") {
      for (const item of statement.specifiers) {
        const whole = item.type === "ImportDefaultSpecifier" ? "default" : ALL_EXPORTS;
        const name = item.type === "ImportSpecifier" ? nameOf(item.imported) : whole;
        const imported = { specifier: statement.source.value, name };
        this.bind(this.top, { name: item.local.name, imported });
      }
    } else if (statement.type === "ExportDefaultDeclaration") {
      const [named] = declaredBy(statement.declaration);
      const anonymous = () => this.run(statement.declaration, this.top);
      this.exports.set("default", named ? local(named.name) : anonymous);
    } else if (statement.type === "ExportAllDeclaration") {
      const { exported, source } = statement;
      if (!exported) this.reExportsAll.push(source.value);
      else this.exports.set(nameOf(exported), () => this.onImport(source.value, ALL_EXPORTS));
    } else if (statement.type === "ExportNamedDeclaration") {
      const { declaration, specifiers, source } = statement;
      for (const { name } of declaration ? declaredBy(declaration) : []) {
        this.exports.set(name, local(name));
      }
      for (const item of specifiers) {
        const name = nameOf(item.local);
        const run = source ? () => this.onImport(source.value, name) : local(name);
        this.exports.set(nameOf(item.exported), run);
      }
    }
  }

  private refer(name: string, scope: Scope): void {
    this.phrases.push(name);
    const binding = lookUp(name, scope);
    if (!binding || binding.used) return;
    binding.used = true;
    if (binding.imported) this.onImport(binding.imported.specifier, binding.imported.name);
    if (binding.deferred) this.run(binding.deferred, binding.scope);
  }

  private runStatements(statements: readonly Node[], scope: Scope): void {
    let left = false;
    for (const written of statements) {
      const statement = unwrapExport(written);
      if (DEFERRED_DECLARATIONS.has(statement.type)) continue;
      if (left) this.skipped.push(statement);
      else if (written.type === "ImportDeclaration") {
        if (written.specifiers.length === 0) this.onImport(written.source.value);
      } else if (statement.type === "VariableDeclaration") {
        for (const item of statement.declarations) {
          if (item.id.type !== "Identifier") this.run(item, scope);
        }
      } else if (!written.type.startsWith("Export")) this.run(statement, scope);
      left ||= LEAVES_BLOCK.has(statement.type);
    }
  }

  private runIf(runs: boolean, node: Node | null, scope: Scope): void {
    if (!node) return;
    if (runs) this.run(node, scope);
    else this.skipped.push(node);
  }

  private runChildren(node: Node, scope: Scope): void {
    eachChild(node, (child) => this.run(child, scope));
  }

  private runWith(patterns: readonly (Node | null)[], node: Node, outer: Scope): void {
    const scope: Scope = { names: new Map(), outer };
    for (const name of patterns.flatMap(boundNames)) this.bind(scope, { name });
    this.runChildren(node, scope);
  }

  private runTag(tag: Node, scope: Scope): void {
    let head = tag;
    for (; head.type === "JSXMemberExpression"; head = head.object) {
      this.phrases.push(head.property.name);
    }
    if (head.type !== "JSXIdentifier" || head.name === "this") return;
    if (head === tag && /^[a-z]/.test(head.name)) return void this.phrases.push(head.name);
    if (!lookUp(head.name, scope)) this.undeclared.push({ name: head.name, start: head.start });
    this.refer(head.name, scope);
  }

  private run(node: Node, scope: Scope): void {
    if (isFunction(node)) {
      const self = node.type === "FunctionExpression" ? node.id : null;
      return this.runWith([self, ...node.params], node, scope);
    }
    switch (node.type) {
      case "Identifier":
        this.refer(node.name, scope);
        if (node.typeAnnotation) this.run(node.typeAnnotation, scope);
        return;
      case "Literal":
      case "JSXText":
        if (typeof node.value === "string") this.phrases.push(node.value);
        return;
      case "BlockStatement":
      case "SwitchCase": {
        const inner: Scope = { names: new Map(), outer: scope };
        const statements = node.type === "SwitchCase" ? node.consequent : node.body;
        if (node.type === "SwitchCase" && node.test) this.run(node.test, scope);
        this.declare(statements, inner);
        return this.runStatements(statements, inner);
      }
      case "ForOfStatement":
      case "ForInStatement": {
        const declared = node.left.type === "VariableDeclaration" ? node.left.declarations : [];
        return this.runWith(declared.map(({ id }) => id), node, scope);
      }
      case "IfStatement":
      case "ConditionalExpression": {
        const truth = truthOf(node.test, scope);
        this.run(node.test, scope);
        this.runIf(truth !== false, node.consequent, scope);
        return this.runIf(truth !== true, node.alternate, scope);
      }
      case "LogicalExpression": {
        const truth = truthOf(node.left, scope);
        this.run(node.left, scope);
        return this.runIf(truth !== (node.operator !== "&&"), node.right, scope);
      }
      case "ExpressionStatement":
        return this.runIf(!node.expression.type.startsWith("JSX"), node.expression, scope);
      case "UnaryExpression": {
        const discarded = node.operator === "void" && node.argument.type.startsWith("JSX");
        return this.runIf(!discarded, node.argument, scope);
      }
      case "MemberExpression":
      case "Property":
      case "TSPropertySignature":
      case "MethodDefinition":
        return eachChild(node, (child, key) => {
          const isName = !node.computed && (key === "key" || key === "property");
          if (isName) this.phrases.push(nameOf(child));
          else this.run(child, scope);
        });
      case "JSXElement":
        this.elements.add(node);
        this.runTag(node.openingElement.name, scope);
        break;
      case "JSXAttribute":
        if (node.name.type === "JSXIdentifier") this.phrases.push(node.name.name);
        break;
      case "JSXFragment":
        this.showsLooseText ||= node.children.some((child) =>
          child.type === "JSXText" && child.value.trim() !== ""
        );
        break;
      case "ImportExpression":
        if (node.source.type === "Literal") this.onImport(String(node.source.value), ALL_EXPORTS);
        break;
    }
    this.runChildren(node, scope);
  }
}
