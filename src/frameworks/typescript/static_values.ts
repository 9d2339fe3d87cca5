import ts from "typescript";
import { declarationsAt, nameText, unwrapped } from "./nodes.ts";

const MAX_DEPTH = 12;
/** `Object.assign`, and the helpers that compilers write for a spread. */
const MERGES = /^(?:Object\.assign|_+(?:extends|assign|objectSpread)\d*)$/;

/** What could be read of an object or a list. Where it is not `whole`, running it gives more. */
export interface Read<Items> {
  items: Items;
  whole: boolean;
}

/** The expression that `node` stands for, through constants, imports, members and `Object.freeze`. */
export function staticValue(
  checker: ts.TypeChecker,
  node: ts.Expression,
  depth = 0,
): ts.Expression {
  const value = unwrapped(node);
  if (depth > MAX_DEPTH) return value;
  const next = (one: ts.Expression | undefined): ts.Expression =>
    one ? staticValue(checker, one, depth + 1) : value;
  if (ts.isCallExpression(value) && value.expression.getText() === "Object.freeze") {
    return next(value.arguments[0]);
  }
  if (!ts.isIdentifier(value) && !ts.isPropertyAccessExpression(value)) return value;
  const declarations = declarationsAt(checker, value);
  const written = declarations.map(initializerOf).find(Boolean);
  if (written || ts.isIdentifier(value)) return next(written);
  const name = value.name.text;
  return next(
    assignedMember(declarationsAt(checker, value.expression), name) ??
      staticEntries(checker, value.expression, depth + 1).items.get(name),
  );
}

/** A declaration file holds no code, and what a parameter's default says may be overruled. */
function initializerOf(node: ts.Node): ts.Expression | undefined {
  if (node.getSourceFile().isDeclarationFile) return undefined;
  if (ts.isExportAssignment(node)) return node.expression;
  if (ts.isShorthandPropertyAssignment(node)) return node.name;
  const hasValue = ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node) ||
    ts.isPropertyDeclaration(node) || ts.isEnumMember(node);
  return hasValue ? node.initializer : undefined;
}

/** A static member of a class, or the value of `Name.member = …` beside the declaration of `Name`. */
export function assignedMember(
  declarations: readonly ts.Node[],
  member: string,
): ts.Expression | undefined {
  for (const node of declarations) {
    const file = node.getSourceFile();
    if (file.isDeclarationFile || !file.text.includes(member)) continue;
    const field = ts.isClassLike(node) &&
      node.members.find(({ name }) => nameText(name) === member);
    if (field && ts.isPropertyDeclaration(field)) return field.initializer;
    if (field && ts.isGetAccessor(field)) {
      return field.body?.statements.find(ts.isReturnStatement)?.expression;
    }
    const target = `${nameText(ts.getNameOfDeclaration(node as ts.Declaration))}.${member}`;
    // Libraries assign these only outside production.
    const assignment = file.statements.flatMap(
      function expressions(this: void, one): ts.Expression[] {
        if (ts.isIfStatement(one)) return expressions(one.thenStatement);
        if (ts.isBlock(one)) return one.statements.flatMap(expressions);
        if (!ts.isExpressionStatement(one)) return [];
        return [
          ts.isConditionalExpression(one.expression) ? one.expression.whenTrue : one.expression,
        ];
      },
    ).filter(ts.isBinaryExpression).findLast(({ left }) => left.getText() === target);
    if (assignment) return assignment.right;
  }
  return undefined;
}

/** The entries of an object literal, with those of spreads and of `Object.assign`. */
export function staticEntries(
  checker: ts.TypeChecker,
  node: ts.Expression,
  depth = 0,
): Read<Map<string, ts.Expression>> {
  const read = { items: new Map<string, ts.Expression>(), whole: true };
  if (depth > MAX_DEPTH) return { ...read, whole: false };
  const merge = (part: ts.Expression): void => {
    const { items, whole } = staticEntries(checker, part, depth + 2);
    for (const [name, value] of items) read.items.set(name, value);
    read.whole &&= whole;
  };
  const object = staticValue(checker, node, depth + 1);
  if (ts.isCallExpression(object) && MERGES.test(object.expression.getText())) {
    object.arguments.forEach(merge);
  } else if (ts.isObjectLiteralExpression(object)) {
    for (const property of object.properties) {
      const key = property.name && ts.isComputedPropertyName(property.name)
        ? literalOf(checker, property.name.expression, depth + 1)?.toString()
        : nameText(property.name);
      if (ts.isSpreadAssignment(property)) merge(property.expression);
      else if (key === undefined) read.whole = false;
      else read.items.set(key, initializerOf(property) ?? property.name as ts.Expression);
    }
  } else {
    const members = declarationsAt(checker, object).find(ts.isEnumDeclaration)?.members;
    read.whole = !!members?.every(({ initializer }) => initializer);
    for (const { name, initializer } of members ?? []) {
      if (initializer) read.items.set(nameText(name) ?? "", initializer);
    }
  }
  return read;
}

export type Literal = string | number | boolean | null;

function literalOf(
  checker: ts.TypeChecker,
  node: ts.Expression,
  depth: number,
): Literal | undefined {
  const value = staticValue(checker, node, depth);
  if (ts.isStringLiteralLike(value)) return value.text;
  const text = value.getText();
  if (text === "undefined") return null;
  return /^(?:-?\d+(?:\.\d+)?|true|false|null)$/.test(text) && !/^-?0\d/.test(text)
    ? JSON.parse(text)
    : undefined;
}

/** The literals of an array, with spreads, `concat`, `Object.keys` and `Object.values`. */
export function staticList(
  checker: ts.TypeChecker,
  node: ts.Expression,
  depth = 0,
): Read<Literal[]> {
  const join = (parts: Read<Literal[]>[]): Read<Literal[]> => ({
    items: parts.flatMap(({ items }) => items),
    whole: parts.every(({ whole }) => whole),
  });
  const one = (item: ts.Expression): Read<Literal[]> => {
    if (ts.isSpreadElement(item)) return staticList(checker, item.expression, depth + 2);
    const literal = literalOf(checker, item, depth + 1);
    return literal === undefined ? { items: [], whole: false } : { items: [literal], whole: true };
  };
  const list = depth > MAX_DEPTH ? undefined : staticValue(checker, node, depth + 1);
  if (list && ts.isArrayLiteralExpression(list)) return join(list.elements.map(one));
  if (!list || !ts.isCallExpression(list) || list.arguments.length === 0) {
    return { items: [], whole: false };
  }
  const callee = list.expression;
  const method = callee.getText().match(/^(?:Object\.|_\.)?(keys|values)$/)?.[1];
  if (method) {
    const { items, whole } = staticEntries(checker, list.arguments[0], depth + 1);
    return method === "keys"
      ? { items: [...items.keys()], whole }
      : join([...[...items.values()].map(one), { items: [], whole }]);
  }
  if (!ts.isPropertyAccessExpression(callee) || callee.name.text !== "concat") {
    return { items: [], whole: false };
  }
  return join([callee.expression, ...list.arguments].map((part) => {
    const single = one(part);
    return single.whole ? single : staticList(checker, part, depth + 2);
  }));
}
