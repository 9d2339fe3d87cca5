import type { MemberExpression, Node } from "oxc-parser";
import { keyOf } from "../scope.ts";
import type { Script } from "../script.ts";
import { calledName } from "../values.ts";
import { walkTree } from "../walk.ts";

const isExports = (node: Node | undefined, { text }: Script): boolean =>
  !!node && /^(?:module\.)?exports$/.test(text.slice(node.start, node.end));

const memberName = ({ property, computed }: MemberExpression): string | undefined =>
  keyOf({ key: property, computed });

/** The module in `require("x")`, also inside a compiler's `_interopRequireDefault`. */
function requiredIn(node: Node | null | undefined): string | undefined {
  if (node?.type !== "CallExpression") return undefined;
  const [name = "", [first]] = [calledName(node.callee), node.arguments];
  if (name === "require") return first?.type === "Literal" ? String(first.value) : undefined;
  return /^_+(?:interopRequire|import|toESM)/.test(name) ? requiredIn(first) : undefined;
}

/** Gives a CommonJS module the imports and exports that it was compiled from. */
export function withCommonJs(script: Script): Script {
  if (!/\bexports[.,)[]/.test(script.text) || script.moduleStatements.length > 0) return script;
  const note = (name: string | undefined, init: Node | undefined): void => {
    if (name && init && init.type !== "UnaryExpression") {
      script.exports.set(name, { init, steps: [] });
    }
  };
  walkTree(script.program, (node) => {
    if (node.type === "VariableDeclarator" && node.id.type === "Identifier") {
      const specifier = requiredIn(node.init);
      const binding = specifier && script.scope.lookUp(node.id.name, -1);
      if (binding) binding.imported = { specifier, name: "*" };
      // In `const a = exports.a = {}`, what is later done to the variable holds for the export.
      const { left } = node.init?.type === "AssignmentExpression" ? node.init : {};
      if (left?.type === "MemberExpression" && isExports(left.object, script)) {
        script.exports.set(memberName(left) ?? "", script.scope.lookUp(node.id.name, -1)!);
        return false;
      }
    } else if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      if (isExports(node.left.object, script)) note(memberName(node.left), node.right);
    } else if (node.type === "CallExpression") {
      const [target, key, descriptor] = node.arguments;
      const name = calledName(node.callee) ?? "";
      if (/^_+exportStar$/.test(name)) script.starExports.push(requiredIn(target) ?? "");
      if (name !== "defineProperty" || !isExports(target, script) || key?.type !== "Literal") {
        return;
      }
      walkTree(descriptor, (inner) => note(String(key.value), script.returns.get(inner)?.[0]));
    }
    return !script.returns.has(node);
  });
  for (const [, local] of script.text.matchAll(/^Object\.keys\((\w+)\)\.forEach/gm)) {
    script.starExports.push(script.scope.lookUp(local, -1)?.imported?.specifier ?? "");
  }
  return script;
}

/** The name of the function that a call was written with: `merge` also for `(0, _merge.default)(…)`. */
export function writtenName(callee: Node): string {
  if (callee.type !== "SequenceExpression") return calledName(callee) ?? "";
  const inner = callee.expressions.at(-1)!;
  const isDefault = inner.type === "MemberExpression" && calledName(inner) === "default";
  return (calledName(isDefault ? inner.object : inner) ?? "").replace(/^_|\d+$/g, "");
}
