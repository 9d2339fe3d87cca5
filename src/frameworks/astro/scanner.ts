import type { Node } from "oxc-parser";
import type { FileFacts } from "../../model/facts.ts";
import { referenceTo } from "../../syntax/make_nodes.ts";
import type { Attribute, StyleBlock } from "../../syntax/template.ts";
import { Expressions } from "../template/expressions.ts";
import { type Markup, type MarkupElement, type Nested, roleOfProp } from "../template/markup.ts";

// Astro's own parser is five megabytes of WebAssembly, so its markup is scanned here.

const VOID = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
const OPENING = /<([A-Za-z][\w$.:-]*|(?=>))/y;
const CLOSING = /<\/([\w$.:-]*)\s*>/y;
const COMMENT = /<!--([^]*?)-->|<![^>]*>/y;
const WORDS = /[^][^<{]*/y;
const NAME = /[^\s=>/{]+/y;
const EQUALS = /\s*=\s*/y;
const PLAIN_VALUE = /"([^"]*)"|'([^']*)'|[^\s>]+/y;
const SKIPPED_CODE = /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//y;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y;
/** What comes before a value, so that a `<` or `/` after it is no operator. */
const BEFORE_VALUE = /(?:^|[(,=?:&|{[;!]|=>|\breturn)$/;

export class UnclosedError extends Error {
  constructor(what: string, readonly offset: number) {
    super(`This ${what} is not closed`);
  }
}

/** Reads the markup of an Astro file, from the offset `at`. */
export class Scanner {
  readonly expressions: Expressions = new Expressions();
  readonly comments: FileFacts["comments"] = [];
  readonly styleBlocks: StyleBlock[] = [];
  readonly #open: string[] = [];

  constructor(private readonly text: string, private at: number) {}

  /** Up to the closing tag of an element that is open, or the end of the file. */
  children(): Markup[] {
    const markup: Markup[] = [];
    while (this.at < this.text.length) {
      const start = this.at;
      const closing = this.#take(CLOSING);
      if (closing && this.#open.includes(closing[1])) {
        // HTML lets an outer closing tag end the elements inside it.
        if (closing[1] !== this.#open.at(-1)) this.at = start;
        break;
      }
      if (!closing) { for (const item of this.#child()) markup.push(item); }
    }
    return markup;
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  #child(): Markup[] {
    const start = this.at;
    const comment = this.#take(COMMENT);
    if (comment) {
      this.comments.push({ start, end: this.at, value: comment[1] ?? "" });
      return [];
    }
    if (this.text[start] === "{") {
      const { expression, nested } = this.#braced();
      return expression ? [{ type: "text", expression, nested }] : [];
    }
    const element = this.#element();
    if (element) return element;
    const [words] = this.#take(WORDS)!;
    return words.trim() ? [{ type: "text", words }] : [];
  }

  #element(): Markup[] | undefined {
    const start = this.at + 1;
    const tag = this.#take(OPENING)?.[1];
    if (tag === undefined) return undefined;
    const isComponent = /^[A-Z]|\./.test(tag);
    const element: MarkupElement = {
      type: "element",
      start,
      end: this.at,
      tag,
      kind: isComponent ? "component" : tag.includes("-") ? "custom" : "html",
      reference: isComponent ? referenceTo(tag, start) : undefined,
      attributes: [],
      openingEnd: 0,
      children: [],
    };
    let end: RegExpExecArray | null;
    while (!(end = this.#take(/\s*(\/?)>/y))) {
      this.#take(/[\s/=]*/y);
      if (this.at >= this.text.length) throw new UnclosedError("tag", start);
      if (this.text[this.at] !== ">") element.attributes.push(...this.#attribute());
    }
    element.openingEnd = this.at;
    if (!end[1] && !VOID.test(tag)) this.#content(element);
    const html = element.attributes.find(({ name }) => /^set:(?:html|text)$/.test(name));
    if (html) {
      // On a script or a style, it is the usual way to give the element its code.
      const isHtml = html.name === "set:html" && tag !== "script" && tag !== "style";
      element.children.push({ type: "text", words: html.name, isHtml });
    }
    if (tag === "slot") return [{ type: "slot", expressions: [], children: element.children }];
    return tag === "" || tag === "Fragment" ? element.children : [element];
  }

  #content(element: MarkupElement): void {
    const { tag, attributes } = element;
    const attribute = (wanted: string): Attribute | undefined =>
      attributes.find(({ name }) => name === wanted);
    if (tag !== "script" && tag !== "style" && !attribute("is:raw")) {
      this.#open.push(tag);
      element.children = this.children();
      return void this.#open.pop();
    }
    const start = this.at;
    const end = this.text.indexOf(`</${tag}`, start);
    if (end < 0) throw new UnclosedError(`<${tag}>`, element.start);
    this.at = end;
    this.#take(CLOSING);
    if (tag !== "style") return;
    const language = attribute("lang")?.text?.value.toString();
    const scoped = !attribute("is:global") && !attribute("is:inline");
    this.styleBlocks.push({ start, end, scoped, css: this.text.slice(start, end), language });
  }

  #attribute(): Attribute[] {
    const start = this.at;
    if (this.text[start] === "{") {
      const isSpread = /^\{\s*\.\.\./.test(this.text.slice(start, start + 20));
      const { expression } = this.#braced(isSpread);
      const name = this.text.slice(start + 1, this.at - 1).trim();
      const role = isSpread ? { kind: "spread" as const, name: "" } : { ...roleOf(name), name };
      return expression ? [{ start: start + 1, end: this.at - 1, ...role, expression }] : [];
    }
    const [name] = this.#take(NAME)!;
    const at = { start, end: this.at };
    if (!this.#take(EQUALS)) {
      return [{ ...at, kind: "prop", name, text: { ...at, verbatim: false, value: true } }];
    }
    const from = this.at;
    const named = { ...at, ...roleOf(name), name };
    if (this.text[from] === "{") return [{ ...named, expression: this.#braced().expression }];
    if (this.text[from] === "`") {
      this.#templateLiteral();
      return [{
        ...named,
        expression: this.expressions.expression(from, this.text.slice(from, this.at)),
      }];
    }
    const [whole = "", double, single] = this.#take(PLAIN_VALUE) ?? [];
    const value = double ?? single ?? whole;
    const first = value === whole ? from : from + 1;
    return [{ ...named, text: { start: first, end: first + value.length, verbatim: true, value } }];
  }

  /** The code in braces. Markup inside it is given to the parser as an empty list of its length. */
  #braced(isSpread = false): { expression?: Node; nested: Nested[] } {
    const start = this.at + 1;
    const nested: Nested[] = [];
    this.#skipBraces(nested);
    let source = "";
    for (const one of nested) {
      source += `${this.text.slice(start + source.length, one.start)}${
        "[".padEnd(one.end - one.start - 1)
      }]`;
    }
    source += this.text.slice(start + source.length, this.at - 1);
    if (isSpread) source = source.replace("...", "   ");
    if (source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").trim()) {
      return { expression: this.expressions.expression(start, source), nested };
    }
    this.comments.push({ start, end: this.at, value: source.replace(/^\s*\/[/*]|\*\/\s*$/g, "") });
    return { nested };
  }

  #skipBraces(nested: Nested[]): void {
    const open = this.at++;
    let before = "";
    while (this.text[this.at] !== "}") {
      const start = this.at;
      const character = this.text[start];
      if (character === undefined) throw new UnclosedError("brace", open);
      const expectsValue = (character === "<" || character === "/") && BEFORE_VALUE.test(before);
      const skipped = this.#take(SKIPPED_CODE) ?? (expectsValue && this.#take(PATTERN));
      if (skipped) before = /^\/[/*]/.test(skipped[0]) ? before : "a";
      else if (character === "<" && expectsValue && this.#siblings(nested)) before = "a";
      else {
        if (character === "{") this.#skipBraces(nested);
        else if (character === "`") this.#templateLiteral();
        else this.at++;
        if (/\S/.test(character)) before = (before + this.text[this.at - 1]).slice(-8);
      }
    }
    this.at++;
  }

  /** Astro lets several elements stand side by side in an expression. */
  #siblings(nested: Nested[]): boolean {
    const start = this.at;
    const markup: Markup[] = [];
    let end = start;
    for (;;) {
      const found = this.#take(COMMENT) ? [] : this.#element();
      if (!found) break;
      markup.push(...found);
      end = this.at;
      this.#take(/\s*/y);
    }
    this.at = end;
    if (end > start) nested.push({ start, end, markup });
    return end > start;
  }

  #templateLiteral(): void {
    const open = this.at++;
    while (this.text[this.at] !== "`") {
      if (this.at >= this.text.length) throw new UnclosedError("string", open);
      if (this.text.startsWith("${", this.at)) {
        this.at++;
        this.#skipBraces([]);
      } else this.at += this.text[this.at] === "\\" ? 2 : 1;
    }
    this.at++;
  }
}

function roleOf(name: string): Pick<Attribute, "kind" | "styles"> {
  return name === "class:list" || name === "className" ? { kind: "class" } : roleOfProp(name);
}
