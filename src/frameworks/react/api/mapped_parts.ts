import ts from "typescript";
import { isComponentName } from "../../../model/status.ts";
import type { Described } from "../../typescript/modules.ts";
import { walk } from "../../typescript/nodes.ts";
import { componentSignatures } from "./signatures.ts";

const MAKES_OBJECT = /(?:^|\.)(?:mapValues|fromEntries|reduce)$/;
const TAKES_KEYS = /(?:^|\.)mapValues$|^Object\.(?:entries|keys)$/;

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
  ).map((member) => ({
    name: `${name}.${member.name}`,
    description: "",
    status: "current",
    propsComplete: false,
    parts: [],
    partsComplete: false,
    examples: [],
  }));
}
