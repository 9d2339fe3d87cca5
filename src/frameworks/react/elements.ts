import type { JSXAttributeItem, JSXChild, JSXElement, JSXElementName, Node } from "oxc-parser";
import { identifier, memberAccess } from "../../syntax/make_nodes.ts";
import type { Script } from "../../syntax/script.ts";
import type { Attribute, TemplateElement, TemplateNode } from "../../syntax/template.ts";
import { calledName } from "../../syntax/values.ts";
import { partitionPoint } from "../../system/collections/partition_point.ts";

type Role = Pick<Attribute, "kind" | "styles" | "library">;

const PROP: Role = { kind: "prop" };
const EVENT: Role = { kind: "event" };
const PART_CLASSES: Role = { kind: "class", styles: "part" };
const ROLES = new Map<string, Role>([
  ["class", { kind: "class" }],
  ["className", { kind: "class" }],
  ["classNames", { kind: "class", styles: "parts" }],
  ["classes", { kind: "class", styles: "parts" }],
  ["style", { kind: "style" }],
  ["styles", { kind: "style", styles: "parts", library: "plain" }],
  ["sx", { kind: "style", library: "themed" }],
  ["css", { kind: "style", library: "plain" }],
  ["xstyle", { kind: "style", library: "plain" }],
]);

function roleOf(name: string): Role {
  return ROLES.get(name) ??
    (name.endsWith("ClassName") ? PART_CLASSES : /^on[A-Z]/.test(name) ? EVENT : PROP);
}

function attributeOf(item: JSXAttributeItem, script: Script): Attribute {
  if (item.type === "JSXSpreadAttribute") {
    const { argument } = item;
    const { start, end } = argument;
    return { start, end, kind: "spread", name: "", expression: argument };
  }
  const { name: written, value } = item;
  const { start, end } = written;
  const name = written.type === "JSXIdentifier" ? written.name : script.text.slice(start, end);
  const { kind, styles, library } = value ? roleOf(name) : PROP;
  let text: Attribute["text"];
  if (!value) text = { start, end, verbatim: false, value: true };
  else if (value.type === "Literal") {
    const verbatim = value.end - value.start - 2 === value.value.length;
    text = { start: value.start + 1, end: value.end - 1, verbatim, value: value.value };
  }
  const expression = value ? withoutBraces(value) : undefined;
  return { start, end, kind, name, expression, text, styles, library };
}

export function withoutBraces(node: Node): Node {
  return node.type === "JSXExpressionContainer" ? node.expression : node;
}

/** The plain expression that a tag's name stands for. */
function referenceOf(name: JSXElementName): Node {
  if (name.type === "JSXNamespacedName") return name;
  if (name.type === "JSXIdentifier") return identifier(name.name, name);
  return memberAccess(referenceOf(name.object), referenceOf(name.property), name);
}

class ReactElement implements TemplateElement {
  readonly type = "element";
  readonly start: number;
  readonly end: number;
  readonly tag: string;
  readonly kind: TemplateElement["kind"];
  readonly reference?: Node;
  readonly attributes: Attribute[];
  readonly openingEnd: number;
  readonly hasChildren: boolean;
  readonly #script: Script;

  constructor(readonly node: JSXElement, readonly parent: number, script: Script) {
    const { name, attributes, end } = node.openingElement;
    this.#script = script;
    this.start = name.start;
    this.end = name.end;
    this.tag = script.text.slice(name.start, name.end);
    const intrinsic = name.type !== "JSXMemberExpression" && /^[a-z]/.test(this.tag);
    this.kind = !intrinsic ? "component" : this.tag.includes("-") ? "custom" : "html";
    this.reference = intrinsic ? undefined : referenceOf(name);
    this.attributes = attributes.map((item) => attributeOf(item, script));
    this.openingEnd = end;
    this.hasChildren = node.children.some(isChild);
  }

  /** Worked out when asked for, since checking has no use for it. */
  get children(): TemplateNode[] {
    return this.node.children.flatMap((child) => renderedBy(child, this.#script));
  }
}

/** JSX drops comments, and white space only where it has a line break. */
const isChild = (node: JSXChild): boolean =>
  node.type === "JSXText"
    ? !/^[ \t]*[\r\n][ \t\r\n]*$/.test(node.value)
    : node.type !== "JSXExpressionContainer" || node.expression.type !== "JSXEmptyExpression";

function renderedBy(node: Node, script: Script): TemplateNode[] {
  const all = (nodes: Node[]): TemplateNode[] => nodes.flatMap((one) => renderedBy(one, script));
  switch (node.type) {
    case "JSXElement":
      return elementsIn(script, node.start, node.start + 1);
    case "JSXEmptyExpression":
      return [];
    case "JSXExpressionContainer":
      return renderedBy(node.expression, script);
    case "JSXFragment":
      return all(node.children);
    case "JSXText":
    case "Literal": {
      const { value } = node;
      const shows = typeof value === "string" ? value.trim() !== "" : typeof value === "number";
      return shows ? [{ type: "text" }] : [];
    }
    case "ConditionalExpression":
      return [{ type: "if", children: all([node.consequent, node.alternate]) }];
    case "LogicalExpression": {
      const sides = node.operator === "&&" ? [node.right] : [node.left, node.right];
      return [{ type: "if", children: all(sides) }];
    }
    case "CallExpression":
      return [{ type: script.iterated.has(node.arguments[0]) ? "each" : "text" }];
  }
  if (node.type === "Identifier" && node.name === "undefined") return [];
  return [{ type: calledName(node) === "children" ? "slot" : "text" }];
}

/** The JSX elements that start between two offsets, in source order. */
export function elementsIn(script: Script, start = 0, end = Infinity): TemplateElement[] {
  const countBefore = (offset: number): number =>
    partitionPoint(script.elements, ({ node }) => node.start < offset);
  return script.elements.slice(countBefore(start), countBefore(end))
    .map(({ node, parent }) => new ReactElement(node, parent, script));
}
