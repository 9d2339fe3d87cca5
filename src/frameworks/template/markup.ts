import type { Node } from "oxc-parser";
import type { Span } from "../../syntax/lines.ts";
import type { Attribute, TemplateElement } from "../../syntax/template.ts";

/** What the parser of a template language gives. `componentFile` turns it into facts. */
export type Markup =
  | MarkupElement
  /** Words, or an expression that gives some. */
  | { type: "text"; words?: string; expression?: Node; isHtml?: boolean; nested?: Nested[] }
  /** Code that runs, and puts nothing on the page. */
  | { type: "code"; expressions: Node[] }
  /** Without `test`, either branch may be taken. */
  | Span & { type: "if"; test?: Node; children: Markup[]; otherwise: Markup[] }
  | MarkupList
  /** Names that hold for `children` only, such as a slot's props. */
  | Span & { type: "scope"; names: Declared[]; children: Markup[] }
  /** Whatever the component's user puts here, or else `children`. */
  | { type: "slot"; name?: string; expressions: Node[]; children: Markup[] };

/** Its span is the tag's name. */
export interface MarkupElement
  extends Pick<TemplateElement, "type" | "start" | "end" | "tag" | "kind" | "reference"> {
  attributes: Attribute[];
  openingEnd: number;
  /** Where its closing tag ends. Without this, its uses give no examples. */
  closingEnd?: number;
  children: Markup[];
  /** Other code in its opening tag, such as a directive's name. */
  expressions?: Node[];
}

/** Its span covers all that can name an item. */
export interface MarkupList extends Span {
  type: "each";
  list: Node;
  /** The pattern for an item, then those for its index and the like. */
  names: Node[];
  key?: Node;
  children: Markup[];
}

/** Markup inside an expression, in which an empty list of the same span stands for it. */
export interface Nested extends Span {
  markup: Markup[];
}

export interface Declared {
  pattern: Node;
  /** Absent where the value comes from outside the file. */
  value?: Node;
}

export const identifier = (name: string, { start, end }: Span): Node => (
  { type: "Identifier", start, end, name }
);

export const literal = (value: string, { start, end }: Span): Node => (
  { type: "Literal", start, end, value, raw: null }
);

/** The expression for a tag such as `Tabs.Item`, whose name starts at `start`. */
export function referenceTo(tag: string, start: number): Node {
  const [head, ...members] = tag.split(".");
  return members.reduce((object, name) => {
    const end = object.end + 1 + name.length;
    const property = identifier(name, { start: object.end + 1, end });
    return { type: "MemberExpression", start, end, object, property, computed: false } as Node;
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

const PART_CLASSES = /[a-z](?:-class(?:-name)?|Class(?:Name)?)$/;

/** What a prop's name says of it, in any template language. */
export function roleOfProp(name: string): Pick<Attribute, "kind" | "styles"> {
  if (name === "class" || name === "style") return { kind: name };
  if (name === "ui" || name === "classes") return { kind: "class", styles: "parts" };
  return PART_CLASSES.test(name) ? { kind: "class", styles: "part" } : { kind: "prop" };
}
