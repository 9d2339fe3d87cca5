import type { CallExpression } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import { calledName, ONLY_UNKNOWN, union, type Values } from "../../syntax/values.ts";

/** Calls whose result behaves as their first argument does. */
const WRAPPERS = /^(?:(?:React\.)?(?:memo|forwardRef|useCallback)|observer|StyleSheet\.create)$/;
/** React's, Next's and those of libraries like them. */
const LOADERS = /^(?:lazy|dynamic|loadable)$/;

/** The component that a loader's promise gives: a module's default export, or the value itself. */
function loaded(values: Values, tracer: Tracer, depth = 0): Values {
  return union(values.map((value): Values => {
    if (value.kind === "namespace") return tracer.member([value], "default");
    if (value.kind !== "syntax" || isFunction(value.node)) return [value];
    const { node, script } = value;
    if (node.type === "ObjectExpression") return tracer.member([value], "default");
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression" || depth > 4) {
      return [value];
    }
    const [callback] = node.arguments;
    if (calledName(node.callee) !== "then" || !callback || !isFunction(callback)) {
      return ONLY_UNKNOWN;
    }
    const module = tracer.values(node.callee.object, script);
    const picked = loaded(tracer.returned(callback, script), tracer, depth + 1).map((result) =>
      result.kind === "parameter" && result.of === callback
        ? result.path.reduce((object, key) => tracer.member(object, key), module)
        : [result]
    );
    return loaded(union(picked), tracer, depth + 1);
  }));
}

/** What a call gives, for one that wraps or loads a component, or wraps styles. */
export function wrappedBy(
  call: CallExpression,
  script: Script,
  tracer: Tracer,
): Values | undefined {
  const { callee, arguments: [first] } = call;
  const name = calledName(callee)!;
  if (name === "useMemo" && isFunction(first)) return tracer.returned(first, script);
  if (LOADERS.test(name) && isFunction(first)) {
    return loaded(tracer.returned(first, script), tracer);
  }
  const wraps = WRAPPERS.test(script.text.slice(callee.start, callee.end));
  return wraps ? tracer.values(first, script) : undefined;
}
