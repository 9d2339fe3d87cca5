import type { Node } from "oxc-parser";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import { calledName } from "../../syntax/values.ts";

/** `styled.div`, `styled(Button).attrs(…)`: what is being styled, as a tag or as an expression. */
export function styledBase(node: Node, script: Script, tracer: Tracer): string | Node | undefined {
  const isStyled = (callee: Node): boolean =>
    callee.type === "Identifier" && (callee.name === "styled" ||
      tracer.values(callee, script).some((value) =>
        value.kind === "external" && value.path.length === 1 &&
        (value.path[0] === "styled" ||
          (value.path[0] === "default" && /styled/.test(value.specifier)))
      ));
  if (node.type === "TSInstantiationExpression") return styledBase(node.expression, script, tracer);
  if (node.type === "MemberExpression") {
    return isStyled(node.object) ? calledName(node.property) : undefined;
  }
  if (node.type !== "CallExpression") return undefined;
  const { callee, arguments: [first] } = node;
  if (callee.type === "MemberExpression" && /^(attrs|withConfig)$/.test(calledName(callee) ?? "")) {
    return styledBase(callee.object, script, tracer);
  }
  if (!first || !isStyled(callee)) return undefined;
  return first.type === "Literal" ? String(first.value) : first;
}
