import ts from "typescript";
import type { TextEdit } from "../../../system/text/text_edits.ts";
import { declarationsAt, membersOf, nameText, walk } from "../../typescript/nodes.ts";

/** What one rename covers. */
export interface Scope {
  checker: ts.TypeChecker;
  /** Whether a node is in a file that may be edited. */
  isEditable(node: ts.Node): boolean;
  /** Whether a node is in one of the component's own files. */
  isOwn(node: ts.Node): boolean;
  /** The declarations of the prop or part, which may be in other files. */
  declarations: Set<ts.Node>;
}

type Name = ts.Identifier | ts.StringLiteralLike;

const isName = (node: ts.Node): node is Name =>
  ts.isIdentifier(node) || ts.isStringLiteralLike(node);

function replace(node: Name, text: string): TextEdit {
  const quotes = ts.isIdentifier(node) ? 0 : 1;
  return { start: node.getStart() + quotes, end: node.end - quotes, text };
}

function editsOf(
  file: ts.SourceFile,
  old: string,
  edit: (node: Name) => string | undefined | false,
) {
  const edits: TextEdit[] = [];
  walk(file, (node) => {
    const text = isName(node) && node.text === old && edit(node);
    if (text && text !== old) edits.push(replace(node as Name, text));
  });
  return edits;
}

function declarationsIn(
  checker: ts.TypeChecker,
  type: ts.Type | undefined,
  name: string,
): ts.Node[] {
  return (type ? membersOf(type) : []).flatMap((member) =>
    checker.getPropertyOfType(checker.getApparentType(member), name)?.declarations ?? []
  );
}

/** Where the property that `node` names is declared, or undefined if it names none. */
function propertyAt(checker: ts.TypeChecker, node: Name): ts.Node[] | undefined {
  const { parent, text } = node;
  const inType = (holder: ts.Node): ts.Node[] =>
    declarationsIn(checker, checker.getTypeAtLocation(holder), text);
  const inContext = (holder: ts.Expression): ts.Node[] =>
    declarationsIn(checker, checker.getContextualType(holder), text);
  if (ts.isPropertySignature(parent) && parent.name === node) return [parent];
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    return inType(parent.expression);
  }
  if (ts.isJsxAttribute(parent) && parent.name === node) return inContext(parent.parent);
  if (
    ts.isObjectLiteralExpression(parent.parent) && (parent as ts.PropertyAssignment).name === node
  ) {
    const expected = inContext(parent.parent);
    return expected.length > 0 ? expected : [parent];
  }
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    return (parent.propertyName ?? parent.name) === node ? inType(parent.parent) : undefined;
  }
  if (!ts.isLiteralTypeNode(parent)) return undefined;
  // A key, as in `Props["color"]` or `Pick<Props, "color" | "size">`.
  const user = ts.isUnionTypeNode(parent.parent) ? parent.parent.parent : parent.parent;
  const object = ts.isIndexedAccessTypeNode(user)
    ? user.objectType
    : (user as ts.NodeWithTypeArguments).typeArguments?.[0];
  if (!object) return undefined;
  // A helper may take the component itself, as in `PropsWithout<typeof Flex, "direction">`.
  const ofComponent = checker.getTypeAtLocation(object).getCallSignatures()
    .filter(({ parameters }) => parameters.length > 0)
    .flatMap((signature) => declarationsIn(checker, signature.getTypeParameterAtPosition(0), text));
  return [...inType(object), ...ofComponent];
}

const covers = (scope: Scope, declarations: ts.Node[]): boolean =>
  declarations.some((one) => scope.declarations.has(one) || scope.isOwn(one));

/** `key: value`, or the shorthand where they are the same. */
const pair = (key: string, value: string): string => key === value ? key : `${key}: ${value}`;

const isShorthand = ({ parent }: Name): boolean =>
  ts.isShorthandPropertyAssignment(parent) ||
  (ts.isBindingElement(parent) && !parent.propertyName && ts.isObjectBindingPattern(parent.parent));

/** Renames a prop or a part: every property of that name which the component's files declare. */
export function propertyEdits(
  file: ts.SourceFile,
  old: string,
  to: string,
  scope: Scope,
): TextEdit[] {
  const { checker } = scope;
  // The variable that holds a prop follows it, unless the file has the new name already.
  const movesVariables = scope.isOwn(file) && /^[a-z]/.test(old) &&
    editsOf(file, to, (node) => ts.isIdentifier(node) && !propertyAt(checker, node) && old)
        .length === 0;
  const variableFor = (node: Name): string =>
    movesVariables && ts.isIdentifier(node) &&
      declarationsAt(checker, node).some((one) => ts.isBindingElement(one) && scope.isOwn(one))
      ? to
      : old;
  return editsOf(file, old, (node) => {
    const declarations = propertyAt(checker, node);
    if (!declarations) return variableFor(node);
    const key = covers(scope, declarations) ? to : old;
    return isShorthand(node) ? pair(key, variableFor(node)) : key;
  });
}

/** Renames a component or type, wherever the name leads to a declaration that may be edited. */
export function exportEdits(
  file: ts.SourceFile,
  old: string,
  to: string,
  scope: Scope,
): TextEdit[] {
  const { checker } = scope;
  return editsOf(file, old, (node) => {
    const declarations = ts.isIdentifier(node) ? declarationsAt(checker, node) : [];
    const isMember = (one: ts.Node): boolean =>
      ts.isTypeElement(one) || ts.isObjectLiteralElement(one);
    if (declarations.length === 0 || !declarations.every(scope.isEditable)) return undefined;
    if (declarations.some(isMember)) return undefined;
    return isShorthand(node) ? pair(old, to) : to;
  });
}

/** The nodes of a type, and of the aliases that it names. */
function withAliases(
  checker: ts.TypeChecker,
  root: ts.Node,
  found: Set<ts.Node>,
  scope: Scope,
): void {
  if (found.has(root) || !scope.isEditable(root)) return;
  walk(root, (node) => {
    found.add(node);
    const named = ts.isIdentifier(node) ? declarationsAt(checker, node) : [];
    for (const alias of named.filter(ts.isTypeAliasDeclaration)) {
      withAliases(checker, alias, found, scope);
    }
  });
}

/** The attribute or property whose value `node` can be. */
function holderOf(node: ts.Node): Name | undefined {
  const { parent } = node;
  const passesOn = ts.isConditionalExpression(parent) || ts.isParenthesizedExpression(parent) ||
    ts.isJsxExpression(parent) || ts.isArrayLiteralExpression(parent);
  if (passesOn) return holderOf(parent);
  const holds = ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent) ||
    ts.isPropertySignature(parent);
  if (ts.isLiteralTypeNode(parent) || ts.isUnionTypeNode(parent)) return holderOf(parent);
  return holds && parent.name !== node && isName(parent.name) ? parent.name : undefined;
}

export interface ValueRename {
  prop: string;
  old: string;
  to: string;
  values: string[];
}

/** Renames a value in the prop's type, in the component's files, and where the prop is given it. */
export function valueEdits(
  file: ts.SourceFile,
  { prop, old, to, values }: ValueRename,
  scope: Scope,
): TextEdit[] {
  const { checker } = scope;
  const inType = new Set<ts.Node>();
  for (const declaration of scope.declarations) withAliases(checker, declaration, inType, scope);
  const isTable = ({ properties }: ts.ObjectLiteralExpression): boolean =>
    properties.every(({ name }) => values.includes(nameText(name) ?? ""));
  return editsOf(file, old, (node) => {
    const { parent } = node;
    if (ts.isPropertyAssignment(parent) && parent.name === node) {
      const key = ts.isIdentifier(node) && !/^[A-Za-z_]\w*$/.test(to) ? JSON.stringify(to) : to;
      return scope.isOwn(node) && isTable(parent.parent) && key;
    }
    if (ts.isIdentifier(node)) return ts.isPropertySignature(parent) && inType.has(node) && to;
    if (inType.has(node)) return to;
    const holder = holderOf(node);
    if (holder) {
      return holder.text === prop && covers(scope, propertyAt(checker, holder) ?? []) && to;
    }
    return scope.isOwn(node) && !ts.isImportDeclaration(parent) && to;
  });
}

/** Whether a file makes a class name or a data attribute of a prop, which a stylesheet then spells out. */
export function spellsOut(file: ts.SourceFile, prop: string): boolean {
  let found = false;
  walk(file, (node) => {
    if (!ts.isIdentifier(node) || node.text !== prop) return;
    const { parent } = ts.isPropertyAccessExpression(node.parent) ? node.parent : node;
    found ||= ts.isTemplateSpan(parent) ||
      (ts.isJsxExpression(parent) && ts.isJsxAttribute(parent.parent) &&
        parent.parent.name.getText().startsWith("data-"));
  });
  return found;
}
