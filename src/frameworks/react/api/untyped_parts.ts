// The parts that a component has while it runs, and that its type does not show.
import ts from "typescript";
import { isComponentName } from "../../../model/status.ts";
import { declarationsBehind } from "../../typescript/component_doc.ts";
import type { Described } from "../../typescript/modules.ts";
import { nameText, walk } from "../../typescript/nodes.ts";
import { layersOf } from "./prop_types.ts";
import { componentSignatures } from "./signatures.ts";
import { JAVASCRIPT_FILE } from "../../../syntax/script.ts";

const MAKES_OBJECT = /(?:^|\.)(?:mapValues|fromEntries|reduce)$/;
const TAKES_KEYS = /(?:^|\.)mapValues$|^Object\.(?:entries|keys)$/;

export const unknownPart = (name: string): Described => ({
  name,
  description: "",
  status: "current",
  propsComplete: false,
  parts: [],
  partsComplete: false,
  examples: [],
});

function assignedValue(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) return node.right;
  if (ts.isPropertyAccessExpression(node)) return assignedValue(node.parent);
  return (node as ts.VariableDeclaration).initializer;
}

/**
 * The parts of an object that is made by wrapping each member of another, as in
 * `mapValues(fields, withLabel)`. Its type has lost the names, and their props are unknown.
 */
export function mappedParts(checker: ts.TypeChecker, name: string, symbol: ts.Symbol): Described[] {
  const value = symbol.valueDeclaration && assignedValue(symbol.valueDeclaration);
  if (!value || !ts.isCallExpression(value) || !MAKES_OBJECT.test(value.expression.getText())) {
    return [];
  }
  let original: ts.Expression | undefined;
  walk(value, (node) => {
    if (ts.isCallExpression(node) && TAKES_KEYS.test(node.expression.getText())) {
      original ??= node.arguments[0];
    }
  });
  const members = original ? checker.getTypeAtLocation(original).getProperties() : [];
  return members.filter((member) =>
    isComponentName(member.name) &&
    componentSignatures(checker, checker.getTypeOfSymbol(member)).length > 0
  ).map((member) => unknownPart(`${name}.${member.name}`));
}

/**
 * What `Table.Row = Row` gives a component in JavaScript. The compiler sees that only on a plain
 * function, and not on what `memo` or `forwardRef` returns.
 */
export function assignedParts(
  checker: ts.TypeChecker,
  symbol: ts.Symbol,
): Map<string, ts.Symbol | undefined> {
  const parts = new Map<string, ts.Symbol | undefined>();
  const { layers } = layersOf(checker, declarationsBehind(checker, symbol));
  for (const declaration of layers.filter(ts.isVariableDeclaration)) {
    const { fileName, statements } = declaration.getSourceFile();
    if (!JAVASCRIPT_FILE.test(fileName)) continue;
    for (const { expression } of statements.filter(ts.isExpressionStatement)) {
      if (!ts.isBinaryExpression(expression)) continue;
      const { left, right } = expression;
      if (!ts.isPropertyAccessExpression(left) || !isComponentName(left.name.text)) continue;
      if (left.expression.getText() !== nameText(declaration.name)) continue;
      parts.set(left.name.text, checker.getSymbolAtLocation(right));
    }
  }
  return parts;
}
