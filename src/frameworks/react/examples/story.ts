import type { FunctionNode } from "../../../syntax/function_node.ts";
import type { JSXElement, Node } from "oxc-parser";
import { walkTree } from "../../../syntax/walk.ts";
import { applyEdits, type TextEdit } from "../../../system/text/text_edits.ts";
import type { Story } from "../../indexer.ts";

const textOf = (node: Node, code: string): string => code.slice(node.start, node.end);

function attributesText(args: Iterable<[string, Node]>, code: string): string {
  return [...args].filter(([name]) => name !== "children").map(([name, value]) => {
    const text = textOf(value, code);
    if (text === "true") return ` ${name}`;
    if (/^(fn\(|action\(|undefined$)/.test(text)) return "";
    return value.type === "Literal" && typeof value.value === "string" && !value.value.includes('"')
      ? ` ${name}="${value.value}"`
      : ` ${name}={${text}}`;
  }).join("");
}

function childrenText(node: Node | null | undefined, code: string): string {
  if (!node) return "";
  if (node.type === "ArrayExpression") {
    return node.elements.map((one) => childrenText(one, code)).join("\n");
  }
  if (node.type === "JSXFragment") {
    return code.slice(node.openingFragment.end, node.closingFragment.start).trim();
  }
  if (node.type === "JSXElement") return textOf(node, code);
  return node.type === "Literal" && !/[<>{}]/.test(String(node.value))
    ? String(node.value)
    : `{${textOf(node, code)}}`;
}

/** For a piece of a file, whose first line has lost its indentation and whose last has not. */
function reindent(code: string, indent: string): string {
  const margin = code.match(/\n([ \t]*)[^\n]*$/)?.[1] ?? "";
  return code.split("\n").map((line) =>
    indent + (line.startsWith(margin) ? line.slice(margin.length) : line)
  ).join("\n");
}

/** All of an element that follows its attributes. */
function afterAttributes(tag: string, children: string): string {
  if (!children) return " />";
  const isBlock = children.includes("\n") || children.startsWith("<");
  return isBlock ? `>\n${reindent(children, "  ")}\n</${tag}>` : `>${children}</${tag}>`;
}

/** How a render function names its args: all or the rest of them, and those that it takes apart. */
function parametersOf(
  [first]: FunctionNode["params"],
  code: string,
): { whole?: string; taken: Map<string, { key: string; fallback?: Node }> } {
  const taken = new Map<string, { key: string; fallback?: Node }>();
  const pattern = first?.type === "AssignmentPattern" ? first.left : first;
  if (pattern?.type === "Identifier") return { whole: pattern.name, taken };
  if (pattern?.type === "RestElement") {
    return { whole: `${textOf(pattern.argument, code)}[0]`, taken };
  }
  let whole: string | undefined;
  for (const property of pattern?.type === "ObjectPattern" ? pattern.properties : []) {
    if (property.type === "RestElement") whole = textOf(property.argument, code);
    else {
      const { key, value } = property;
      const [local, fallback] = value.type === "AssignmentPattern"
        ? [value.left, value.right]
        : [value];
      taken.set(textOf(local, code), { key: textOf(key, code).replace(/["']/g, ""), fallback });
    }
  }
  return { whole, taken };
}

/** The story as JSX, with its args written out. A use of them that cannot be is left as `args`. */
export function writeStory({ script, component, args, render }: Story): string {
  const code = script.text;
  if (!render?.body) {
    const children = childrenText(args.get("children"), code);
    return `<${component}${attributesText(args, code)}${afterAttributes(component, children)}`;
  }
  const { body } = render;
  const { whole, taken } = parametersOf(render.params, code);
  const rest = new Map(
    [...args].filter(([name]) => ![...taken.values()].some(({ key }) => key === name)),
  );
  const children = childrenText(rest.get("children"), code);
  const isParameter = (node: Node, name: string): boolean =>
    script.scope.lookUp(name, node.start) === script.scope.lookUp(name, body.start);
  /** The arg that `node` reads: null if it reads one that is not given, or all of them. */
  function argAt(node: Node): Node | null | undefined {
    if (node.type !== "Identifier" && node.type !== "MemberExpression") return undefined;
    const text = textOf(node, code);
    if (!isParameter(node, text.split(/[.[]/)[0])) return undefined;
    const own = taken.get(text);
    if (own) return args.get(own.key) ?? own.fallback ?? null;
    if (node.type === "MemberExpression" && !node.computed && textOf(node.object, code) === whole) {
      return rest.get(node.property.name) ?? null;
    }
    return text === whole || `${text}[0]` === whole ? null : undefined;
  }

  const endOfTextBefore = (offset: number): number => code.slice(0, offset).trimEnd().length;
  const edits: TextEdit[] = [];
  const edit = (start: number, end: number, text: string): void => {
    edits.push({ start: start - render.start, end: end - render.start, text });
  };
  const done = new Set<Node>();
  const replace = (node: Node, text: string, start = node.start): void => {
    done.add(node);
    edit(start, node.end, text);
  };
  function writeElement({ openingElement, children: content }: JSXElement): void {
    const { attributes, name, selfClosing, end } = openingElement;
    for (const child of content) {
      const arg = child.type === "JSXExpressionContainer" && argAt(child.expression);
      if (arg) replace(child, childrenText(arg, code));
    }
    const written = attributes.filter((one) => one.type === "JSXAttribute");
    for (const one of written) {
      const arg = one.value?.type === "JSXExpressionContainer" && argAt(one.value.expression);
      const key = textOf(one.name, code);
      if (arg && key !== "children") {
        replace(one, attributesText([[key, arg]], code), endOfTextBefore(one.start));
      }
    }
    const spread = attributes.find((one) =>
      one.type === "JSXSpreadAttribute" &&
      // The body may also take them apart itself.
      [whole, "args", "props", "rest"].includes(textOf(one.argument, code))
    );
    if (!spread) return;
    const unwritten = [...rest].filter(([key]) =>
      !written.some((one) => textOf(one.name, code) === key)
    );
    replace(spread, attributesText(unwritten, code), endOfTextBefore(spread.start));
    if (selfClosing && children) {
      edit(endOfTextBefore(end - 2), end, afterAttributes(textOf(name, code), children));
    }
  }
  // A function with state is shown whole, and a handler reads as the caller's own.
  const losesParameters = body.type !== "BlockStatement" || body.body.length < 2 ||
    render.params[0]?.type === "RestElement";
  walkTree(body, (node) => {
    if (done.has(node)) return false;
    if (node.type === "JSXElement") writeElement(node);
    if (node.type === "Property" && !node.computed && !node.shorthand) done.add(node.key);
    if (losesParameters && argAt(node) !== undefined && !/\bon[A-Z]/.test(textOf(node, code))) {
      replace(node, "args");
      return false;
    }
    if (node.type === "MemberExpression" && !node.computed) done.add(node.property);
  });
  return applyEdits(textOf(render, code), edits.sort((a, b) => a.start - b.start));
}
