import type { Node } from "oxc-parser";
import type { Span } from "./lines.ts";

/** Markup in no framework's syntax. Its expressions are ESTree, read in the file's script. */
export type TemplateNode =
  | TemplateElement
  /** Words, or an expression that may give some. */
  | { type: "text" }
  /** What is rendered in some states only. */
  | { type: "if"; children: TemplateNode[] }
  /** What is rendered for each item of a list. Its elements are among the file's. */
  | { type: "each" }
  /** Whatever the component's user puts here. */
  | { type: "slot" };

/** Its span is the tag's name. */
export interface TemplateElement extends Span {
  type: "element";
  /** As written: `div`, `Tabs.Item`, `sl-button`. */
  tag: string;
  kind: "html" | "custom" | "component";
  /** For a component: its tag as an expression. */
  reference?: Node;
  attributes: Attribute[];
  /** Where its opening tag ends. */
  openingEnd: number;
  /** The index, among the file's elements, of the one that it is written inside; else -1. */
  parent: number;
  /** Something other than spaces stands between its tags. */
  hasChildren: boolean;
  readonly children: TemplateNode[];
  /** The expression that it is, where markup is part of a script. */
  node?: Node;
}

/** Its span is the name. With neither `text` nor `expression`, its value cannot be told. */
export interface Attribute extends Span {
  kind: "prop" | "event" | "model" | "class" | "style" | "spread" | "slot" | "directive";
  /**
   * As written, and empty for a spread that has none. A template language leaves out its marks: a
   * model goes by its prop, an event by `on:NAME`, and a slot that is filled by `slot:NAME`.
   */
  name: string;
  /** The prop that it sets, where the name has marks round it, as `:size` and `[size]` do. */
  binds?: string;
  /** The value where it is written out; `verbatim` if the span holds just that. */
  text?: Span & { value: string | boolean; verbatim: boolean };
  expression?: Node;
  /** Classes or styles that are not for the element itself: for one part, or a map of parts. */
  styles?: "part" | "parts";
  /** Styles for a CSS-in-JS library. In `themed` ones, numbers and dotted names are tokens. */
  library?: "plain" | "themed";
}

/** The CSS of a `<style>`: written out from `start`, or the values of expressions. */
export type StyleBlock =
  & Span
  & { scoped: boolean }
  & ({ css: string; language?: string } | { expressions: Node[] });

/** The names that mean something to a framework, or to most libraries written for it. */
export interface Conventions {
  /** What the catalog's components must be made for, to be of use here. Absent for React and HTML. */
  framework?: string;
  /** A prop `modelValue` may be written `model-value`. */
  kebabProps?: boolean;
  /** The prop by which a component takes classes. */
  classProp: string;
  /** The prop that what stands between the tags is passed as. */
  contentProp?: string;
  /** Props that the framework or a transform takes before the component sees them. */
  reservedProps: ReadonlySet<string>;
  /** Props beyond HTML's attributes that it accepts on any HTML element, in lower case. */
  elementProps: ReadonlySet<string>;
  /** Props that make a component render as a given tag, a given element or its child. */
  renderAs: ReadonlyMap<string, "tag" | "element" | "child">;
  /** Custom elements are the only components of a catalog that can be used. */
  customElementsOnly?: boolean;
}

/** Whether text may stand directly among `nodes`, outside their elements. A list's items may be text. */
export function mayHoldText(nodes: TemplateNode[]): boolean {
  return nodes.some((node) =>
    node.type === "if" ? mayHoldText(node.children) : node.type !== "element"
  );
}
