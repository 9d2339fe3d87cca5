import type { Node } from "oxc-parser";
import type { Script } from "./script.ts";

/** A piece of syntax, and the script that gives its names their meaning. */
export interface Code {
  node: Node;
  script: Script;
}

/** One thing that an expression can evaluate to. */
export type Value =
  | Literal
  /** An object, list, function, element, open-ended string or call that was not seen through. */
  | Code & { kind: "syntax"; without?: string[] }
  /** An entry of the listing that `Modules` was given, or a member of one. */
  | { kind: "listed"; entry: object; path: string[] }
  /** From a module that is not the project's own. */
  | { kind: "external"; specifier: string; path: string[] }
  | { kind: "namespace"; specifier: string; importer: string }
  | { kind: "css-module"; file: string; name?: string }
  | Parameter
  | { kind: "unknown" };

/** All that an expression can evaluate to. */
export type Values = readonly Value[];

/** Whatever the function's caller passes. */
export interface Parameter {
  kind: "parameter";
  of: Node;
  index: number;
  path: string[];
  without?: string[];
}

export interface Literal extends Code {
  kind: "literal";
  /** Null also stands for undefined. */
  value: string | number | boolean | null;
}

export const UNKNOWN: Value = { kind: "unknown" };
export const ONLY_UNKNOWN: readonly Value[] = [UNKNOWN];

const MAX_VALUES = 512;

/** Values are compared by identity, which keeps a chain of shared constants linear. */
export function union(lists: readonly (readonly Value[])[]): readonly Value[] {
  if (lists.length === 1) return lists[0];
  const all = new Set<Value>();
  for (const list of lists) for (const value of list) all.add(value);
  return all.size > MAX_VALUES ? [...[...all].slice(0, MAX_VALUES), UNKNOWN] : [...all];
}

/** The name that is called: `cn` in `cn(…)` and in `utils.cn(…)`. */
export function calledName(callee: Node): string | undefined {
  if (callee.type === "Identifier") return callee.name;
  if (callee.type === "MemberExpression" && !callee.computed) return calledName(callee.property);
}

/** Text and holes in turn, for a template or a chain of `+`. */
export function piecesOf(node: Node): (Node | { text: string; at: Node })[] {
  if (node.type === "BinaryExpression" && node.operator === "+") {
    return [...piecesOf(node.left), ...piecesOf(node.right)];
  }
  if (node.type === "Literal" && typeof node.value === "string") {
    return [{ text: node.value, at: node }];
  }
  if (node.type !== "TemplateLiteral") return [node];
  return node.quasis.flatMap((quasi, index) => {
    const text = { text: quasi.value.cooked ?? quasi.value.raw, at: quasi };
    return index < node.expressions.length ? [text, node.expressions[index] as Node] : [text];
  });
}

export const isJoinedString = (node: Node): boolean =>
  node.type === "TemplateLiteral" || (node.type === "BinaryExpression" && node.operator === "+");
