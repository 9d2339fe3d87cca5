import type { Node } from "oxc-parser";
import type { ReportProblem } from "../../../syntax/code_problems.ts";
import { type FunctionNode, isFunction } from "../../../syntax/function_node.ts";
import { eachChild } from "../../../syntax/walk.ts";

function resultsOf(node: Node | null): Node[] {
  switch (node?.type) {
    case undefined:
      return [];
    case "BlockStatement":
      return node.body.flatMap((item) =>
        item.type === "ReturnStatement" ? resultsOf(item.argument) : []
      );
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(resultsOf);
    case "LogicalExpression":
      return resultsOf(node.right);
    default:
      return [node!];
  }
}

function constantIn({ body }: FunctionNode, name: string): Node | undefined {
  const statements = body?.type === "BlockStatement" ? body.body : [];
  return statements.flatMap((item) => item.type === "VariableDeclaration" ? item.declarations : [])
    .find(({ id }) => id.type === "Identifier" && id.name === name)?.init ?? undefined;
}

/** The names that a value is made from, with the callback's own constants opened up. */
function namesBehind(node: Node, callback: FunctionNode, seen = new Set<string>()): string[] {
  if (node.type === "MemberExpression") return ["."];
  if (node.type === "Identifier") {
    const constant = seen.has(node.name) ? undefined : constantIn(callback, node.name);
    seen.add(node.name);
    if (constant) return namesBehind(constant, callback, seen);
    return node.name === "String" ? [] : [node.name];
  }
  const names: string[] = [];
  eachChild(node, (child) => names.push(...namesBehind(child, callback, seen)));
  return names;
}

function keyProblem(item: Node, callback: FunctionNode): "missing-key" | "index-key" | undefined {
  if (item.type === "JSXFragment") return "missing-key";
  if (item.type !== "JSXElement") return undefined;
  const { attributes } = item.openingElement;
  const key = attributes.find((one) => one.type === "JSXAttribute" && one.name.name === "key");
  if (key?.type !== "JSXAttribute" || !key.value) {
    return attributes.some(({ type }) => type === "JSXSpreadAttribute") ? undefined : "missing-key";
  }
  const [entry, index] = callback.params as Node[];
  // Placeholders made by counting have nothing else to go by.
  if (index?.type !== "Identifier" || (entry.type === "Identifier" && /^_/.test(entry.name))) {
    return;
  }
  const names = namesBehind(key.value, callback);
  return names.length > 0 && names.every((name) => name === index.name) ? "index-key" : undefined;
}

/** If `node` is a call of `map`, reports the items that it renders with no key or a poor one. */
export function reportListKeys(node: Node, report: ReportProblem): void {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return;
  const { callee: { property }, arguments: [callback] } = node;
  if (property.type !== "Identifier" || property.name !== "map" || !isFunction(callback)) return;
  for (const written of resultsOf(callback.body)) {
    const item = written.type === "Identifier" && constantIn(callback, written.name) || written;
    const kind = keyProblem(item, callback);
    if (kind === "missing-key") report(item, kind, "moderate", "An item of a list has no key");
    if (kind === "index-key") {
      report(item, kind, "minor", "An item of a list is keyed by its index");
    }
  }
}
