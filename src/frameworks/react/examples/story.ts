import type { Node } from "oxc-parser";
import { walkTree } from "../../../syntax/walk.ts";
import type { Story } from "../../indexer.ts";

type Edit = [start: number, end: number, text: string];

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

/** The story as JSX, with its args written out where it spreads them. */
export function writeStory({ script: { text: code }, component, args, render }: Story): string {
  const children = childrenText(args.get("children"), code);
  if (!render) {
    return `<${component}${attributesText(args, code)}${afterAttributes(component, children)}`;
  }
  const endOfTextBefore = (offset: number): number => code.slice(0, offset).trimEnd().length;
  const edits: Edit[] = [];
  walkTree(render, (node) => {
    if (node.type !== "JSXElement") return;
    const { attributes, name, selfClosing, end } = node.openingElement;
    const spread = attributes.find((one) =>
      one.type === "JSXSpreadAttribute" && /^(args|props|rest)$/.test(textOf(one.argument, code))
    );
    if (!spread) return;
    const written = attributes.flatMap((one) =>
      one.type === "JSXAttribute" ? textOf(one.name, code) : []
    );
    const unwritten = [...args].filter(([key]) => !written.includes(key));
    edits.push([endOfTextBefore(spread.start), spread.end, attributesText(unwritten, code)]);
    if (selfClosing && children) {
      edits.push([endOfTextBefore(end - 2), end, afterAttributes(textOf(name, code), children)]);
    }
  });
  return edits.sort((a, b) => b[0] - a[0]).reduce(
    (text, [start, end, replacement]) =>
      text.slice(0, start - render.start) + replacement + text.slice(end - render.start),
    textOf(render, code),
  );
}
