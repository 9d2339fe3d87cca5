import ts from "typescript";
import { declarationsAt, membersOf, nameText, unwrapped } from "../typescript/nodes.ts";

/** An input or output. */
export interface Binding {
  /** What a template writes. */
  alias: string;
  required?: boolean;
  member: string;
  /** The host directive that has the member, where the class itself does not. */
  host?: ts.ClassLikeDeclaration;
}

type Bindings = Record<"inputs" | "outputs", Binding[]>;

/** What the compiler, or the decorators that it reads, say of one class. */
export interface Declared extends Bindings {
  selector?: string;
  isComponent: boolean;
  /** It is certainly not standalone. */
  needsModule: boolean;
  /** The selectors of its `<ng-content>` elements. */
  content: string[];
  /** Its host directives, mixins or decorator hold more than could be read. */
  isPartial: boolean;
}

/** In a host's bindings, `member` is the name that the directive itself gives one. */
type OwnDeclared = Declared & { hosts: (Bindings & { directive?: ts.Node })[] };

const KINDS = ["inputs", "outputs"] as const;
const MAX_HOST_DEPTH = 8;

const textOf = (node: ts.Node | undefined): string | undefined =>
  node && nameText(ts.isLiteralTypeNode(node) ? node.literal : node);

function fieldsOf(node: ts.Node | undefined): Map<string, ts.Node> {
  const members = !node
    ? []
    : ts.isTypeLiteralNode(node)
    ? node.members
    : ts.isObjectLiteralExpression(node)
    ? node.properties
    : [];
  return new Map(members.flatMap((member) => {
    const value = ts.isPropertySignature(member)
      ? member.type
      : ts.isPropertyAssignment(member)
      ? member.initializer
      : undefined;
    return value ? [[nameText(member.name) ?? "", value] as const] : [];
  }));
}

const itemsOf = (node: ts.Node | undefined): readonly ts.Node[] =>
  node && (ts.isTupleTypeNode(node) || ts.isArrayLiteralExpression(node)) ? node.elements : [];

/** The type arguments of `static ɵcmp` and its like. The aliases resolve to `unknown`, so they are read as syntax. */
function compiledAs(
  node: ts.ClassLikeDeclaration,
  name: string,
): readonly ts.TypeNode[] | undefined {
  const member = node.members.find((one) => nameText(one.name) === name);
  return (member as ts.PropertyDeclaration & { type?: ts.TypeReferenceNode } | undefined)?.type
    ?.typeArguments;
}

function decorator(node: ts.Node, name: string): ts.CallExpression | undefined {
  return (ts.canHaveDecorators(node) ? ts.getDecorators(node) ?? [] : []).map(({ expression }) =>
    expression
  )
    .filter(ts.isCallExpression).find(({ expression }) => nameText(expression) === name);
}

/** From `{ member: "alias" }` and `{ member: { alias, required } }`. */
const compiledBindings = (node: ts.Node | undefined): Binding[] =>
  [...fieldsOf(node)].map(([member, value]) => {
    const fields = fieldsOf(value);
    const alias = textOf(fields.get("alias") ?? value) ?? member;
    return { member, alias, required: fields.get("required")?.getText() === "true" };
  });

/** From `["member", "member: alias", { name, alias, required }]`. */
const listedBindings = (node: ts.Node | undefined): Binding[] =>
  itemsOf(node).map((item) => {
    const fields = fieldsOf(item);
    const [member, alias = textOf(fields.get("alias")) ?? member] =
      (textOf(fields.get("name") ?? item) ?? "").split(/\s*:\s*/);
    return { member, alias, required: fields.get("required")?.getText() === "true" };
  });

/** Whether a decorator's list is absent, or is written out with no name or spread among its items. */
const isWrittenOut = (node: ts.Node | undefined): boolean =>
  !node || ts.isArrayLiteralExpression(node) &&
    node.elements.every((one) => ts.isStringLiteralLike(one) || ts.isObjectLiteralExpression(one));

function fromDeclarations(parts: readonly ts.TypeNode[], isComponent: boolean): OwnDeclared {
  const [, selector, , inputs, outputs, , content, standalone, hosts] = parts;
  return {
    selector: textOf(selector),
    isComponent,
    needsModule: standalone?.getText() !== "true",
    inputs: compiledBindings(inputs),
    outputs: compiledBindings(outputs),
    content: itemsOf(content).flatMap((one) => textOf(one) ?? []),
    isPartial: false,
    hosts: itemsOf(hosts).map(fieldsOf).map((host) => ({
      directive: host.get("directive"),
      inputs: compiledBindings(host.get("inputs")),
      outputs: compiledBindings(host.get("outputs")),
    })),
  };
}

function fromDecorators(node: ts.ClassLikeDeclaration): OwnDeclared | undefined {
  const call = decorator(node, "Component") ?? decorator(node, "Directive");
  if (!call) return undefined;
  const options = fieldsOf(call.arguments[0]);
  const hostList = options.get("hostDirectives");
  const hosts = itemsOf(hostList).map((item) => new Map([["directive", item], ...fieldsOf(item)]));
  const declared: OwnDeclared = {
    selector: textOf(options.get("selector")),
    isComponent: call.expression.getText() === "Component",
    needsModule: options.get("standalone")?.getText() === "false",
    inputs: listedBindings(options.get("inputs")),
    outputs: listedBindings(options.get("outputs")),
    content: [
      ...options.get("template")?.getText().matchAll(/<ng-content(?:\s+select="([^"]*)")?/g) ?? [],
    ]
      .map(([, select = "*"]) => select),
    isPartial: !!hostList && !ts.isArrayLiteralExpression(hostList) ||
      [options, ...hosts].some((one) => KINDS.some((kind) => !isWrittenOut(one.get(kind)))),
    hosts: hosts.map((host) => ({
      directive: host.get("directive"),
      inputs: listedBindings(host.get("inputs")),
      outputs: listedBindings(host.get("outputs")),
    })),
  };
  for (const member of node.members) {
    const name = nameText(member.name);
    const value = ts.isPropertyDeclaration(member) && member.initializer &&
      unwrapped(member.initializer);
    const made = decorator(member, "Input") ?? decorator(member, "Output") ??
      (value && ts.isCallExpression(value) && value);
    if (!name || !made) continue;
    const callee = made.expression.getText();
    const settings = fieldsOf(made.arguments.at(-1));
    const alias =
      textOf(settings.get("alias") ?? (/^[IO]/.test(callee) ? made.arguments[0] : undefined)) ??
        name;
    if (/^(?:Input|(?:input|model)(?:\.required)?)$/.test(callee)) {
      const required = callee.endsWith(".required") ||
        settings.get("required")?.getText() === "true";
      declared.inputs.push({ member: name, alias, required });
    }
    if (/^(?:Output|output(?:FromObservable)?)$/.test(callee)) {
      declared.outputs.push({ member: name, alias });
    }
    if (/^model\b/.test(callee)) declared.outputs.push({ member: name, alias: `${alias}Change` });
  }
  return declared;
}

const classAt = (checker: ts.TypeChecker, node: ts.Node): ts.ClassLikeDeclaration | undefined =>
  declarationsAt(checker, ts.isTypeQueryNode(node) ? node.exprName : node).find(ts.isClassLike);

/** A class without its base. It has what it exposes of its host directives, and all that they expose of theirs. */
function ownDeclaration(
  checker: ts.TypeChecker,
  node: ts.ClassLikeDeclaration,
  depth: number,
): Declared | undefined {
  const component = compiledAs(node, "ɵcmp");
  const parts = component ?? compiledAs(node, "ɵdir");
  const declared = parts ? fromDeclarations(parts, !!component) : fromDecorators(node);
  if (!declared) return undefined;
  for (const exposed of declared.hosts) {
    const host = exposed.directive && classAt(checker, exposed.directive);
    const inner = host && depth < MAX_HOST_DEPTH ? declaredBy(checker, host, depth + 1) : undefined;
    declared.isPartial ||= !inner || inner.isPartial;
    for (const kind of KINDS) {
      declared[kind].push(
        ...exposed[kind].map(({ member, alias }) => (
          { host, member: "", ...inner?.[kind].find((one) => one.alias === member), alias }
        )),
        ...inner?.[kind].filter((one) => one.host) ?? [],
      );
    }
  }
  return declared;
}

/** A component or directive, with the inputs and outputs that it inherits. */
export function declaredBy(
  checker: ts.TypeChecker,
  node: ts.ClassLikeDeclaration,
  depth = 0,
): Declared | undefined {
  const declared = ownDeclaration(checker, node, depth);
  const seen = new Set<ts.Node>();
  for (let current = node; declared && !seen.has(current);) {
    seen.add(current);
    const clause = current.heritageClauses?.find(({ token }) =>
      token === ts.SyntaxKind.ExtendsKeyword
    );
    const base = clause && classAt(checker, clause.types[0].expression);
    if (!base) return { ...declared, isPartial: declared.isPartial || !!clause };
    const inherited = ownDeclaration(checker, base, depth);
    for (const kind of KINDS) declared[kind].push(...inherited?.[kind] ?? []);
    declared.isPartial ||= !!inherited?.isPartial;
    current = base;
  }
  return declared;
}

/** The classes in an exported list of directives, which a component imports as it would a module. */
export function listedClasses(
  checker: ts.TypeChecker,
  symbol: ts.Symbol,
): ts.ClassLikeDeclaration[] {
  const type = symbol.flags & ts.SymbolFlags.Variable ? checker.getTypeOfSymbol(symbol) : undefined;
  const within = (one: ts.Type): ts.ClassLikeDeclaration[] =>
    one.getConstructSignatures().length > 0
      ? one.symbol?.declarations?.filter(ts.isClassLike) ?? []
      : [];
  if (!type || !checker.isArrayType(type) && !checker.isTupleType(type)) return [];
  return checker.getTypeArguments(type as ts.TypeReference).flatMap(membersOf).flatMap(within);
}

export const isInjectable = (node: ts.ClassLikeDeclaration): boolean =>
  !!(compiledAs(node, "ɵprov") ?? decorator(node, "Injectable"));

/** The classes that an NgModule exports; undefined for any other class. */
export function moduleExports(
  checker: ts.TypeChecker,
  node: ts.ClassLikeDeclaration,
): ts.ClassLikeDeclaration[] | undefined {
  const call = decorator(node, "NgModule");
  const list = compiledAs(node, "ɵmod")?.[3] ??
    (call && fieldsOf(call.arguments[0]).get("exports"));
  return list &&
    itemsOf(list).flatMap((item) =>
      declarationsAt(checker, ts.isTypeQueryNode(item) ? item.exprName : item).filter(
        ts.isClassLike,
      )
    );
}
