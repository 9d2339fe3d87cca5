import type { Node } from "oxc-parser";

export type FunctionNode = Extract<Node, { params: unknown; body: unknown }>;

export function isFunction(node: Node | undefined): node is FunctionNode {
  return node?.type === "ArrowFunctionExpression" || node?.type === "FunctionExpression" ||
    node?.type === "FunctionDeclaration";
}
