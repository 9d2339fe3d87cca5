// twrnc turns Tailwind's classes into React Native's styles, by tw`p-2` or `tw.style("p-2")`.
import type { Node } from "oxc-parser";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";

/** Whether `node` is twrnc's default export, or what its `create` gives. */
function isTwrnc(node: Node, script: Script, tracer: Tracer): boolean {
  return tracer.values(node, script).some((value) =>
    value.kind === "external" ? value.specifier === "twrnc" : value.kind === "syntax" &&
      value.node.type === "CallExpression" && isTwrnc(value.node.callee, value.script, tracer)
  );
}

/** The expressions of `script` that hold classes for twrnc. An object may hold styles as well. */
export const twrncClassesIn = (script: Script, tracer: Tracer): Node[] => [
  ...script.templates.filter(({ tag }) => isTwrnc(tag, script, tracer)).map(({ quasi }) => quasi),
  ...script.calls.filter(({ callee }) =>
    callee.type === "MemberExpression" && script.text.endsWith(".style", callee.end) &&
    isTwrnc(callee.object, script, tracer)
  ).flatMap((call) => call.arguments).filter(({ type }) => type !== "ObjectExpression"),
];
