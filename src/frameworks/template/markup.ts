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

const PART_CLASSES = /[a-z](?:-class(?:-name)?|Class(?:Name)?)$/;

/** What a prop's name says of it, in any template language. */
export function roleOfProp(name: string): Pick<Attribute, "kind" | "styles"> {
  if (name === "class" || name === "style") return { kind: name };
  if (name === "ui" || name === "classes") return { kind: "class", styles: "parts" };
  return PART_CLASSES.test(name) ? { kind: "class", styles: "part" } : { kind: "prop" };
}
