import ts from "typescript";
import { declarationsAt, nameText, unwrapped } from "../typescript/nodes.ts";

/** What the compiler, or the decorators that it reads, say of one class. */
export interface Declared {
  selector?: string;
  isComponent: boolean;
  /** Each by its member's name; `alias` is what a template writes. */
  inputs: Map<string, { alias: string; required: boolean }>;
  outputs: Map<string, string>;
  /** The selectors of its `<ng-content>` elements. */
  content: string[];
  /** Its host directives, mixins or decorator hold more than could be read. */
  isPartial: boolean;
}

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

function fromDeclarations(parts: readonly ts.TypeNode[], isComponent: boolean): Declared {
  const [, selector, , inputs, outputs, , content, , hosts] = parts;
  const declared: Declared = {
    selector: textOf(selector),
    isComponent,
    inputs: new Map([...fieldsOf(inputs)].map(([member, node]) => {
      const fields = fieldsOf(node);
      const alias = textOf(fields.get("alias") ?? node) ?? member;
      return [member, { alias, required: fields.get("required")?.getText() === "true" }];
    })),
    outputs: new Map(
      [...fieldsOf(outputs)].map(([member, node]) => [member, textOf(node) ?? member]),
    ),
    content: itemsOf(content).flatMap((one) => textOf(one) ?? []),
    isPartial: false,
  };
  for (const host of itemsOf(hosts).map(fieldsOf)) {
    const exposed = (key: string): string[] =>
      [...fieldsOf(host.get(key)).values()].flatMap((one) => textOf(one) ?? []);
    for (const alias of exposed("inputs")) {
      declared.inputs.set(`host ${alias}`, { alias, required: false });
    }
    for (const alias of exposed("outputs")) declared.outputs.set(`host ${alias}`, alias);
  }
  return declared;
}

function fromDecorators(node: ts.ClassLikeDeclaration): Declared | undefined {
  const call = decorator(node, "Component") ?? decorator(node, "Directive");
  if (!call) return undefined;
  const options = fieldsOf(call.arguments[0]);
  const declared: Declared = {
    selector: textOf(options.get("selector")),
    isComponent: call.expression.getText() === "Component",
    inputs: new Map(),
    outputs: new Map(),
    content: [
      ...options.get("template")?.getText().matchAll(/<ng-content(?:\s+select="([^"]*)")?/g) ?? [],
    ]
      .map(([, select = "*"]) => select),
    isPartial: options.has("inputs") || options.has("outputs") ||
      /puts\b/.test(options.get("hostDirectives")?.getText() ?? ""),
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
      declared.inputs.set(name, { alias, required });
    }
    if (/^(?:Output|output(?:FromObservable)?)$/.test(callee)) declared.outputs.set(name, alias);
    if (/^model\b/.test(callee)) declared.outputs.set(name, `${alias}Change`);
  }
  return declared;
}

function ownDeclaration(node: ts.ClassLikeDeclaration): Declared | undefined {
  const component = compiledAs(node, "ɵcmp");
  const parts = component ?? compiledAs(node, "ɵdir");
  return parts ? fromDeclarations(parts, !!component) : fromDecorators(node);
}

/** A component or directive, with the inputs and outputs that it inherits. */
export function declaredBy(
  checker: ts.TypeChecker,
  node: ts.ClassLikeDeclaration,
): Declared | undefined {
  const declared = ownDeclaration(node);
  const seen = new Set<ts.Node>();
  for (let current = node; declared && !seen.has(current);) {
    seen.add(current);
    const clause = current.heritageClauses?.find(({ token }) =>
      token === ts.SyntaxKind.ExtendsKeyword
    );
    const base = clause && declarationsAt(checker, clause.types[0].expression).find(ts.isClassLike);
    if (!base) return { ...declared, isPartial: declared.isPartial || !!clause };
    const inherited = ownDeclaration(base);
    for (const [name, input] of inherited?.inputs ?? []) {
      if (!declared.inputs.has(name)) declared.inputs.set(name, input);
    }
    for (const [name, alias] of inherited?.outputs ?? []) {
      if (!declared.outputs.has(name)) declared.outputs.set(name, alias);
    }
    declared.isPartial ||= !!inherited?.isPartial;
    current = base;
  }
  return declared;
}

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
