import ts from "typescript";
import { type DocComment, NO_DOC, tagText } from "../../syntax/doc_comment.ts";
import { describeFrom, isInformative } from "../../model/prose.ts";
import { declarationsAt, docOfNode, resolveAlias, typeNodeOf } from "./nodes.ts";

const MAX_HOPS = 8;

/** The name that a declaration only passes on, as in `Item: typeof TabsItem` or `memo(Inner)`. */
function nameBehind(declaration: ts.Node): ts.Node | undefined {
  if (ts.isShorthandPropertyAssignment(declaration)) return declaration.name;
  let node: ts.Node | undefined = typeNodeOf(declaration) ??
    (declaration as ts.VariableDeclaration).initializer;
  if (!node || ts.isFunctionLike(declaration)) return undefined;
  if (ts.isIntersectionTypeNode(node)) node = node.types[0];
  if (ts.isCallExpression(node)) node = node.arguments[0] ?? node;
  if (ts.isTypeQueryNode(node)) node = node.exprName;
  return ts.isEntityName(node) ? node : undefined;
}

/** The declarations of a value, then those that they point at. */
export function declarationsBehind(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Node[] {
  const isType = (node: ts.Node): boolean =>
    ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  const all: ts.Node[] = (symbol.declarations ?? []).filter((node) => !isType(node));
  for (let i = 0; i < all.length && i < MAX_HOPS; i++) {
    const name = nameBehind(all[i]);
    if (name) all.push(...declarationsAt(checker, name).filter((node) => !all.includes(node)));
  }
  return all;
}

/** The exports that a name goes through. The comment of a long export list describes none of them. */
function exportsOnTheWay(
  checker: ts.TypeChecker,
  alias: ts.Symbol | undefined,
  hops = 0,
): ts.Node[] {
  if (!alias || !(alias.flags & ts.SymbolFlags.Alias) || hops > MAX_HOPS) return [];
  const nodes = (alias.declarations ?? []).flatMap((node): ts.Node[] => {
    if (ts.isNamespaceExport(node)) return [node, node.parent];
    return ts.isExportSpecifier(node) && node.parent.elements.length <= 2
      ? [node, node.parent.parent]
      : [node];
  });
  return [
    ...nodes,
    ...exportsOnTheWay(checker, checker.getImmediateAliasedSymbol(alias), hops + 1),
  ];
}

/** The note with which an export statement on the way to a value calls that export deprecated. */
export function routeDeprecation(checker: ts.TypeChecker, exported: ts.Symbol): string | undefined {
  const doc = exportsOnTheWay(checker, exported).map(docOfNode).find(({ tags }) =>
    tags.has("deprecated")
  );
  return doc && (tagText(doc, "deprecated") ?? "");
}

/** Many packages describe a component only on its signature, or on its `NameProps` type. */
function textOfSignatureOrProps(
  checker: ts.TypeChecker,
  name: string,
  declarations: ts.Node[],
  signature?: ts.Signature,
): string {
  const call = signature?.declaration;
  const isOwnCall = call && ts.isFunctionTypeNode(call) &&
    call.getSourceFile() === declarations[0]?.getSourceFile();
  const meaning = ts.SymbolFlags.Type | ts.SymbolFlags.Alias;
  const propsTypes = declarations.slice(0, 2)
    .flatMap((node) => checker.resolveName(`${name}Props`, node, meaning, true) ?? [])
    .flatMap((symbol) => resolveAlias(checker, symbol).declarations ?? []);
  const texts = [...isOwnCall ? [call] : [], ...propsTypes].map((node) => docOfNode(node).text);
  return texts.find((text) => text && !/^.{0,60}\b(props|properties)\b/i.test(text)) ?? "";
}

/** The nearest prose, with the tags of every export and declaration on the way to it. */
export function docOfComponent(
  checker: ts.TypeChecker,
  exported: ts.Symbol,
  declarations: ts.Node[],
  signature?: ts.Signature,
): DocComment {
  const docs = [...exportsOnTheWay(checker, exported), ...declarations].map(docOfNode).filter((
    doc,
  ) => doc !== NO_DOC);
  const tags = new Map(docs.toReversed().flatMap((doc) => [...doc.tags]));
  const overloads = declarations.filter(ts.isFunctionDeclaration).filter(({ body }) => !body);
  const hasCurrentOverload = overloads.some((node) => !docOfNode(node).tags.has("deprecated"));
  if (overloads.length > 1 && hasCurrentOverload) tags.delete("deprecated");
  const informative = docs.find(({ text }) =>
    isInformative(describeFrom(text).description, exported.name)
  );
  return {
    text: informative?.text ??
      textOfSignatureOrProps(checker, exported.name, declarations, signature),
    tags,
  };
}
