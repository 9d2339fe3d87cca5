// A plugin that a config writes out often only lists a few classes, and so casts no doubt on the others.
import type { Node } from "oxc-parser";
import { asObject } from "../../project/folders.ts";
import { isFunction } from "../../syntax/function_node.ts";
import { Imported } from "../../syntax/plain_data.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName } from "../../syntax/values.ts";
import { walkTree } from "../../syntax/walk.ts";

/** All that a plugin adds. */
export class ListedPlugin {
  constructor(readonly classes: string[], readonly variants: string[]) {}
}

const ADDS_NO_CLASS = /^(?:addBase|theme)$/;

/** The classes in the selectors of `styles`, if each is spelt out. */
function classesIn(styles: Node | undefined): string[] | undefined {
  if (styles?.type !== "ObjectExpression") return undefined;
  const keys = styles.properties.map((one) => one.type === "Property" ? keyOf(one) : undefined);
  return keys.every((key) => key && !/[@\\]/.test(key))
    ? keys.flatMap((key) => key!.match(/(?<=\.)[\w-]+/g) ?? [])
    : undefined;
}

function listed(body: Node): ListedPlugin | undefined {
  const plugin = new ListedPlugin([], []);
  let isWhole = true;
  walkTree(body, (node) => {
    if (node.type !== "CallExpression") return;
    const [name, [first]] = [calledName(node.callee) ?? "", node.arguments];
    const classes = /^add(?:Utilities|Components)$/.test(name) && classesIn(first);
    if (classes) plugin.classes.push(...classes);
    else if (name === "addVariant" && first?.type === "Literal") {
      plugin.variants.push(`${first.value}`);
    } else isWhole &&= ADDS_NO_CLASS.test(name);
  });
  return isWhole ? plugin : undefined;
}

/** The function in `plugin(fn)`, or the bare one. With a second argument, it brings a theme too. */
function functionOf(node: Node): Node | undefined {
  const inner = node.type === "CallExpression" && node.arguments.length === 1
    ? node.arguments[0]
    : node;
  return isFunction(inner) ? inner : undefined;
}

/** The config `data`, which `script` exports, with each plugin that only lists classes and variants as those. */
export function withListedPlugins(data: unknown, script: Script | undefined): unknown {
  const { plugins } = asObject(data);
  if (!script || !Array.isArray(plugins)) return data;
  const lists: (Node | null)[][] = [];
  walkTree(script.program, (node) => {
    if (node.type !== "Property" || keyOf(node) !== "plugins") return;
    if (node.value.type === "ArrayExpression") lists.push(node.value.elements);
  });
  if (lists.length !== 1 || lists[0].length !== plugins.length) return data;
  const read = lists[0].map((node, i) => {
    const isOfPackage = plugins[i] instanceof Imported &&
      plugins[i].specifier !== "tailwindcss/plugin";
    const body = node && !isOfPackage && functionOf(node);
    return body && listed(body) || plugins[i];
  });
  return { ...asObject(data), plugins: read };
}
