import type { Node } from "oxc-parser";
import type { Found } from "./lookup.ts";
import type { Script } from "../syntax/script.ts";
import type { Attribute, Conventions, TemplateElement } from "../syntax/template.ts";
import type { Position, Span } from "../syntax/lines.ts";

export type { Position, Span };

/** Where a value is written; for one in another file, the expression here that leads to it. */
export interface Traced extends Span {
  /** The span is exactly the text in question, so a fix may replace it. */
  verbatim: boolean;
  /** The file that it is written in, where that is another. */
  origin?: string;
}

export interface PropValue extends Traced {
  value: string | number | boolean;
  /** The code compares something with this value, so it may be ruled out before it gets here. */
  guarded?: boolean;
}

/** Its span is the prop's name. */
export interface PropFact extends Omit<Attribute, "text" | "expression"> {
  /** The literals that it can be, through ternaries, constants, tables and imports. */
  values: PropValue[];
  /** It can be nothing but `values`. */
  complete: boolean;
  /** It comes from a spread object. */
  spread?: boolean;
  /** The value as written, in a script. */
  node?: Node;
  /** For a prop of a local wrapper: the catalog prop that it is passed on to. */
  forwardedTo?: Forward;
  /** Something on the element other than its component takes it, such as a directive. */
  taken?: "certainly" | "possibly";
}

export interface Forward {
  target: Found;
  name: string;
  /** The literals that the wrappers on the way compare something with, and so may not pass on. */
  compared?: Set<unknown>;
}

/** Its span is the tag's name. */
export interface ElementFact extends Span {
  /** As written: `div`, `Tabs.Item`, `sl-button`. */
  tag: string;
  kind: "html" | "custom" | "component";
  /** The catalog component or part that it is, by whatever alias or barrel. */
  target?: Found;
  /** It is a member of this catalog component that the catalog does not list. */
  missingPart?: { owner: Found; name: string };
  /** The catalog component that its styling lands on: `target`, or one behind a wrapper or a slot. */
  styles?: Found;
  /** The HTML tag behind a `styled.button` or `motion.div`. */
  host?: string;
  /** Where a component that is not in the catalog or the project comes from. */
  external?: { specifier: string; name: string };
  /** For a component of the project's own: the file that defines it, where that can be told. */
  definedIn?: string;
  /** For a component that is not in the catalog: the import that this file has it from. */
  imported?: { specifier: string; name: string; local: string };
  /** It needs no import: the framework or the app supplies it. */
  global?: boolean;
  /** The file does not import it, and nothing can have registered it. */
  unregistered?: boolean;
  /** What a prop such as `as` makes of it; `{}` where that cannot be told. */
  as?: { tag?: string; byFactory?: boolean; target?: Found };
  /** Its tag is a constant that is written with `as any`. */
  isCastToAny?: boolean;
  /** It is what its parent renders as: see `Conventions.renderAs`. */
  slotted?: boolean;
  props: PropFact[];
  hasSpread: boolean;
  hasChildren: boolean;
  /** Where its opening tag ends. */
  openingEnd: number;
  /** The nearest element that it is written inside. */
  parent?: ElementFact;
  children: ElementFact[];
  template: TemplateElement;
  /** Those of the framework that it is written in. */
  conventions: Conventions;
}

/** One imported or re-exported name; its span is that name. */
export interface ImportFact extends Span {
  specifier: string;
  /** `default`, `*` for a namespace, or the exported name. */
  name: string;
  local: string;
  typeOnly: boolean;
  /** It is exported again at once, by `export … from`. */
  isPassedOn?: boolean;
  /** The specifier with its quotes. Absent for a member of a namespace. */
  source?: Span;
  /** The whole statement, and how many names it imports. */
  statement?: Span & { names: number };
  target?: Found;
}

export const CATEGORIES = [
  "color",
  "typography",
  "spacing",
  "shape",
  "effects",
  "motion",
  "layout",
] as const;

/** `spacing` is padding and gap; margin, size and position are `layout`. `other` changes nothing visible. */
export type Category = (typeof CATEGORIES)[number] | "other";

/** Where a styling decision is written. */
export type Medium =
  | "class"
  | "inline" // a key of `style`
  | "css-in-js" // sx, css, StyleX, styled-components, Emotion
  | "stylesheet" // a global stylesheet or <style>
  | "css-module" // also <style scoped>
  | "prop"; // SVG paint, or a component's style or variant prop

/** What decides how a token is written. `themed` is a style prop or `sx`, which take a token's bare name. */
export type StyleSyntax = "css" | "sass" | "less" | "script" | "themed" | "sheetless";

/** What draws a file, where that is no browser and so has no stylesheets. */
export type Renderer = "mail" | "image" | "native";

/** A value that is written out instead of named. */
export interface RawValue {
  /** A token's kind: `color`, `spacing`, `size`, `radius`, `text`, `shadow` and so on. */
  kind: string;
  /** `#ff5500`, `13px`, `red-500`. */
  text: string;
}

/** One class, style key, CSS declaration or styling prop, for one value that it can take. */
export interface StyleDecision extends Traced {
  medium: Medium;
  syntax: StyleSyntax;
  /** The class, or `property: value`. */
  text: string;
  /** In CSS spelling. For a class, the main property that it sets, where known. */
  property?: string;
  value?: string;
  category: Category;
  /** `keyword` is neither token nor raw (`flex`, `0`, `100%`); `unknown` could not be told. */
  source: "token" | "raw" | "keyword" | "unknown";
  raw: RawValue[];
  /** Custom properties that it reads with no fallback. */
  variables: string[];
  /** It applies in dark mode only. */
  dark: boolean;
  /** The element whose opening tag it is on. */
  element?: ElementFact;
  /** The catalog component that it lands on. */
  styles?: Found;
  /** Its selector picks out something inside that component. */
  inside?: boolean;
  /** The rule that it is in, for a stylesheet. */
  rule?: Span & { selector: string };
  /** For a class that the project's own CSS defines: where, and what it sets. */
  defined?: { file: string; module: boolean; declarations: StyleDecision[] };
  /** A class that is put together from pieces; `text` has `${…}` for each hole. */
  partial?: boolean;
  /** It is checked where it is written, in `origin`. */
  checkedAtOrigin?: boolean;
}

/** A design token that the file declares; its span is the name. */
export interface TokenFact extends Span {
  name: string;
  value: string;
}

/** Styling that could not be read. */
export interface Unread extends Span {
  reason: string;
}

/** Markup in a language that dsx does not read. */
export interface UnreadMarkup {
  title: string;
  /** The text by which a file chooses that language, where its project does not. */
  mark?: string;
}

/** All that one parse of a file tells. Shared with caches: read it, never change it. */
export interface FileFacts {
  path: string;
  text: string;
  /** The framework's name, where the path alone does not tell it. */
  framework?: string;
  language: "script" | "stylesheet" | "markup";
  script?: Script;
  renderer?: Renderer;
  unreadMarkup?: UnreadMarkup;
  comments: (Span & { value: string })[];
  imports: ImportFact[];
  /** In source order. */
  elements: ElementFact[];
  styles: StyleDecision[];
  tokens: TokenFact[];
  unread: Unread[];
  locate(offset: number): Position;
}
