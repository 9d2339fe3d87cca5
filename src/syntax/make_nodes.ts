// Expressions that stand for markup, and so come from no parser.
import type { Node } from "oxc-parser";
import type { Span } from "./lines.ts";

export const identifier = (name: string, { start, end }: Span): Node => (
  { type: "Identifier", start, end, name }
);

export const literal = (value: string, { start, end }: Span): Node => (
  { type: "Literal", start, end, value, raw: null }
);

/** `object.property` */
export const memberAccess = (object: Node, property: Node, { start, end }: Span): Node =>
  ({ type: "MemberExpression", start, end, object, property, computed: false }) as Node;

/** The expression for a tag such as `Tabs.Item`, whose name starts at `start`. */
export function referenceTo(tag: string, start: number): Node {
  const [head, ...members] = tag.split(".");
  return members.reduce((object, name) => {
    const end = object.end + 1 + name.length;
    const property = identifier(name, { start: object.end + 1, end });
    return memberAccess(object, property, { start, end });
  }, identifier(head, { start, end: start + head.length }));
}

/** An attribute's value of text and expressions in turn, as a template literal. */
export function joined(pieces: (Node | Span & { text: string })[], { start, end }: Span): Node {
  const quasi = (text: string, at: Span): object => (
    { type: "TemplateElement", start: at.start, end: at.end, value: { raw: text, cooked: text } }
  );
  const quasis: object[] = [];
  const expressions: Node[] = [];
  for (const piece of pieces) {
    if ("text" in piece) quasis.push(quasi(piece.text, piece));
    else {
      if (quasis.length === expressions.length) quasis.push(quasi("", { start, end: start }));
      expressions.push(piece);
    }
  }
  if (quasis.length === expressions.length) quasis.push(quasi("", { start: end, end }));
  return { type: "TemplateLiteral", start, end, quasis, expressions } as Node;
}

/** `{ [key]: value }`, for a binding of one style property. */
export function oneProperty(key: string, at: Span, value: Node): Node {
  const span = { start: at.start, end: Math.max(at.end, value.end) };
  const property = { type: "Property", ...span, kind: "init", key: literal(key, at), value };
  return { type: "ObjectExpression", ...span, properties: [property] } as Node;
}
