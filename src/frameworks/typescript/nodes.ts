import ts from "typescript";
import { type DocComment, lastDocComment, NO_DOC } from "../../syntax/doc_comment.ts";

export function docOfNode(node: ts.Node): DocComment {
  const owner = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  if (owner.pos < 0 || ts.isSourceFile(owner)) return NO_DOC;
  const file = owner.getSourceFile();
  const trivia = file.text.slice(owner.pos, owner.getStart(file));
  return trivia.includes("/**") ? lastDocComment(trivia) : NO_DOC;
}

export function resolveAlias(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** Where the name at `node` is declared, through any imports. */
export function declarationsAt(checker: ts.TypeChecker, node: ts.Node): ts.Declaration[] {
  const symbol = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  return symbol && resolveAlias(checker, symbol).declarations || [];
}

const PLATFORM_FILE =
  /\/(?:@types\/react|typescript\/lib|preact\/src|solid-js\/types|@vue\/runtime-\w+|svelte\/types)\/|\/svelte\/elements\.d\.ts$/;
const platformFiles = new WeakMap<ts.Node, boolean>();

/** Whether a framework or the DOM declares `node`, rather than a design system. */
export function isPlatform(node: ts.Node): boolean {
  let known = platformFiles.get(node);
  if (known === undefined) {
    platformFiles.set(node, known = PLATFORM_FILE.test(node.getSourceFile().fileName));
  }
  return known;
}

/** An expression without its parentheses and type assertions. */
export function unwrapped(node: ts.Expression): ts.Expression {
  const isWrapped = ts.isParenthesizedExpression(node) || ts.isAsExpression(node) ||
    ts.isSatisfiesExpression(node) || ts.isNonNullExpression(node);
  return isWrapped ? unwrapped(node.expression) : node;
}

export function nameText(name: ts.Node | undefined): string | undefined {
  const isPlain = name &&
    (ts.isIdentifier(name) || ts.isStringLiteralLike(name) || ts.isNumericLiteral(name));
  return isPlain ? name.text : undefined;
}

export function typeNodeOf(declaration: ts.Node | undefined): ts.TypeNode | undefined {
  return (declaration as { type?: ts.TypeNode } | undefined)?.type;
}

export const membersOf = (type: ts.Type): readonly ts.Type[] =>
  type.isUnion() ? type.types : [type];

/** The types of no value. */
export const ABSENT: ts.TypeFlags = ts.TypeFlags.Undefined | ts.TypeFlags.Void | ts.TypeFlags.Never;
const NULLISH = ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.Void;

/** The members besides null and undefined. `getNonNullableType` would work out all their properties. */
export const presentMembers = (type: ts.Type): ts.Type[] =>
  membersOf(type).filter((member) => !(member.flags & NULLISH));

export function isTypeParameterNode(checker: ts.TypeChecker, node: ts.TypeNode): boolean {
  const symbol = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
  return !!symbol && !!(symbol.flags & ts.SymbolFlags.TypeParameter);
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** The argument that a wrapping call wraps: the first, unless settings come before it, as in `named("a", Modal)`. */
export function wrappedArgument({ arguments: all }: ts.CallExpression): ts.Expression | undefined {
  const isSetting = (node: ts.Expression): boolean =>
    ts.isLiteralExpression(node) || ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node) ||
    ts.isPropertyAccessExpression(node) && /^[A-Z_]+$/.test(node.name.text);
  return all.find((node) => !isSetting(node)) ?? all[0];
}
