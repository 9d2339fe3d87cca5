import type { Node } from "oxc-parser";
import type { PropFact, PropValue } from "../../model/facts.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import type { Attribute } from "../../syntax/template.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import type { Value } from "../../syntax/values.ts";
import { placeOf } from "./places.ts";

/** A model's first value says little of what it will hold, and a directive's is no prop's. */
const isUntraced = (kind: Attribute["kind"], { type }: Node): boolean =>
  type === "ArrowFunctionExpression" || kind === "model" || kind === "directive";

export function writtenProp(
  { start, end, kind, name, binds, styles, library, text, expression: node }: Attribute,
  script: Script | undefined,
  tracer: Tracer,
): PropFact {
  // Most props are written out or are handlers, and need no tracing.
  const { values, complete } = !text && node && script && !isUntraced(kind, node)
    ? literalsOf(tracer.values(node, script), node, script)
    : { values: text ? [text] : [], complete: !!text };
  return { start, end, kind, name, binds, styles, library, values, complete, node };
}

/** The props that the objects behind a spread are seen to hold. */
export function spreadProps(argument: Node, script: Script, tracer: Tracer): PropFact[] {
  const objects = tracer.values(argument, script);
  const names = new Set<string>();
  for (const object of objects) {
    if (object.kind !== "syntax" || object.node.type !== "ObjectExpression") continue;
    for (const property of object.node.properties) {
      const key = property.type === "Property" ? keyOf(property) : undefined;
      if (key !== undefined && !object.without?.includes(key)) names.add(key);
    }
  }
  const { start, end } = argument;
  return [...names].map((name) => {
    const literals = literalsOf(tracer.member(objects, name), argument, script);
    return { start, end, kind: "prop", name, ...literals, spread: true };
  });
}

/** The literals among what the expression `node` can be. */
export function literalsOf(
  traced: readonly Value[],
  node: Node,
  script: Script,
): Pick<PropFact, "values" | "complete"> {
  const values: PropValue[] = [];
  let complete = true;
  for (const found of traced) {
    if (found.kind !== "literal") complete = false;
    else if (found.value !== null) {
      const { value } = found;
      const { start, end, verbatim, origin } = placeOf(String(value), found, {
        script,
        span: node,
      });
      const inPlace = !origin && start >= node.start && end <= node.end;
      const guarded = !inPlace && (script.compared.has(value) || value === "");
      // A constant may have other uses, which a fix would break.
      values.push({ start, end, verbatim: verbatim && inPlace, origin, value, guarded });
    }
  }
  return { values, complete };
}
