import type { Node } from "oxc-parser";
import { isFunction } from "./function_node.ts";
import { keyOf } from "./scope.ts";
import type { Tracer } from "./tracer.ts";
import type { Code, Value } from "./values.ts";

/** Stands for what only running the code would tell, and is the key for a spread of such a thing. */
export const UNREADABLE = "\0";
const MAX_DEPTH = 12;

/** What a package exports, or what calling that gives. */
export class Imported {
  constructor(readonly specifier: string, readonly path: string[]) {}
}

/**
 * Traced values as literals, lists and objects, with `Imported` and `UNREADABLE` for the rest.
 * A function counts as what it returns, and what can be one of several things is unreadable.
 */
export function plainData([value, other]: readonly Value[], tracer: Tracer, depth = 0): unknown {
  if (!value || other || depth > MAX_DEPTH) return UNREADABLE;
  if (value.kind === "literal") return value.value;
  if (value.kind === "external") return new Imported(value.specifier, value.path);
  if (value.kind === "namespace") {
    return plainData(tracer.member([value], "default"), tracer, depth + 1);
  }
  return value.kind === "syntax" ? writtenData(value, tracer, depth + 1) : UNREADABLE;
}

function writtenData({ node, script }: Code, tracer: Tracer, depth: number): unknown {
  const read = (inner: Node): unknown => plainData(tracer.values(inner, script), tracer, depth);
  if (isFunction(node)) return plainData(tracer.returned(node, script), tracer, depth);
  if (node.type === "ArrayExpression") return node.elements.map((item) => item && read(item));
  if (node.type === "CallExpression") {
    const callee = read(node.callee);
    return callee instanceof Imported ? callee : UNREADABLE;
  }
  if (node.type !== "ObjectExpression") return UNREADABLE;
  const object: Record<string, unknown> = Object.create(null);
  for (const property of node.properties) {
    if (property.type === "Property") object[keyOf(property) ?? UNREADABLE] = read(property.value);
    else {
      const spread = read(property.argument);
      if (typeof spread === "object" && !(spread instanceof Imported)) {
        Object.assign(object, spread);
      } else object[UNREADABLE] = UNREADABLE;
    }
  }
  return object;
}
