import { type Ast, parse } from "angular-html-parser";
import type { Node } from "oxc-parser";
import type { FileFacts } from "../../model/facts.ts";
import type { Span } from "../../syntax/lines.ts";
import { identifier, joined, literal, oneProperty } from "../../syntax/make_nodes.ts";
import type { Script } from "../../syntax/script.ts";
import type { Attribute } from "../../syntax/template.ts";
import { pascalCase } from "../../system/text/names.ts";
import { Expressions } from "../template/expressions.ts";
import { type Markup, roleOfProp } from "../template/markup.ts";
import { withoutPipes } from "./expressions.ts";
import type { WrittenAttribute } from "./host_bindings.ts";

type Located = { start: { offset: number }; end: { offset: number } };

const OPTIONS = {
  canSelfClose: true,
  isTagNameCaseSensitive: true,
  tokenizeAngularBlocks: true,
  tokenizeAngularLetDeclaration: true,
};
const INTERPOLATION = /\{\{([^]*?)\}\}/g;
const BINDING = /^(?:\[\((?<model>.+)\)\]|\[(?<bound>.+)\]|\((?<event>.+)\))$/;
const FOR = /^(\s*)(?:let\s+)?([\w$]+)(\s+of\s+)([^;]+)/;
const ROLES: Record<string, Pick<Attribute, "kind" | "name">> = {
  ngClass: { kind: "class", name: "class" },
  className: { kind: "class", name: "class" },
  ngStyle: { kind: "style", name: "style" },
};

/** Turns Angular templates into markup. */
export class TemplateReader {
  readonly expressions: Expressions = new Expressions();
  readonly comments: FileFacts["comments"] = [];
  error?: Script["error"];
  #offset = 0;

  constructor(private readonly text: string) {}

  /** The template that stands at `start` in the file. */
  read({ start, end }: Span): Markup[] {
    const { rootNodes, errors: [error] } = parse(this.text.slice(start, end), OPTIONS);
    this.#offset = start;
    if (error) this.error ??= { message: error.msg, offset: start + error.span.start.offset };
    return this.#all(rootNodes);
  }

  /** The component's own element, with one of its bindings. */
  host(binding: WrittenAttribute): Markup {
    return {
      type: "element",
      ...binding.key,
      tag: "host",
      kind: "html",
      attributes: [this.#attribute(binding)],
      openingEnd: binding.value!.end,
      children: [],
    };
  }

  #span({ start, end }: Located): Span {
    return { start: this.#offset + start.offset, end: this.#offset + end.offset };
  }

  #code(
    start: number,
    text: string,
    shape: "expression" | "statements" = "expression",
  ): Node | undefined {
    return text.trim() ? this.expressions[shape](start, withoutPipes(text)) : undefined;
  }

  #all(nodes: Ast.Node[]): Markup[] {
    return nodes.flatMap((node): Markup | Markup[] => {
      const at = this.#span(node.sourceSpan);
      switch (node.kind) {
        case "comment":
          this.comments.push({ ...at, value: node.value ?? "" });
          return [];
        case "text":
          return node.value.trim() ? { type: "text", words: node.value } : [];
        case "element":
          return this.#structured(node, at);
        case "block": {
          const [first, track] = node.parameters;
          const children = this.#all(node.children);
          return node.name === "for" && first
            ? this.#repeated(this.#span(first.sourceSpan), at, children, !!track)
            : { type: "if", ...at, children, otherwise: [] };
        }
        case "letDeclaration":
          return [];
        default:
          return { type: "text", words: this.text.slice(at.start, at.end) };
      }
    });
  }

  /** `head` holds `item of items`. */
  #repeated(head: Span, whole: Span, children: Markup[], isTracked: boolean): Markup[] {
    const [, before, name, of, source] = FOR.exec(this.text.slice(head.start, head.end)) ?? [];
    if (!name) return children;
    const start = head.start + before.length;
    const list = this.#code(
      start + name.length + of.length,
      source.replace(/\s(?:as|trackBy)\b[^]*/, ""),
    );
    const item = identifier(name, { start, end: start + name.length });
    return list
      ? [{
        type: "each",
        ...whole,
        list,
        names: [item],
        key: isTracked ? item : undefined,
        children,
      }]
      : children;
  }

  #valueSpan({ valueSpan }: Ast.Attribute): Span | undefined {
    if (!valueSpan) return undefined;
    const { start, end } = this.#span(valueSpan);
    return /["']/.test(this.text[start]) ? { start: start + 1, end: end - 1 } : { start, end };
  }

  #structured(node: Ast.Element, at: Span): Markup[] {
    const markup = this.#element(node, at);
    const star = node.attrs.find(({ name }) => name[0] === "*");
    const head = star?.name === "*ngFor" && this.#valueSpan(star);
    if (head) return this.#repeated(head, at, markup, true);
    return star ? [{ type: "if", ...at, children: markup, otherwise: [] }] : markup;
  }

  #element(node: Ast.Element, at: Span): Markup[] {
    const tag = node.name.replace(/^:\w+:/, "");
    const children = this.#all(node.children);
    if (tag === "ng-content") return [{ type: "slot", expressions: [], children }];
    if (tag === "ng-container" || tag === "ng-template") return children;
    const start = at.start + 1;
    const name = { start, end: start + tag.length };
    const attributes = node.attrs.map((attribute) => {
      const key = this.#span(attribute.keySpan ?? attribute.sourceSpan);
      const written = this.text.slice(key.start, key.end);
      return this.#attribute({ written, key, value: this.#valueSpan(attribute) });
    });
    const html = attributes.find((one) => /^(?:innerHTML|innerText|textContent)$/i.test(one.name));
    if (html) children.push({ type: "text", words: html.name, isHtml: /html/i.test(html.name) });
    const isComponent = tag.includes("-");
    return [{
      type: "element",
      ...name,
      tag,
      kind: isComponent ? "component" : "html",
      reference: isComponent ? identifier(pascalCase(tag), name) : undefined,
      attributes,
      openingEnd: this.#span(node.startSourceSpan).end,
      closingEnd: at.end,
      children,
    }];
  }

  #attribute({ written, key, value: span }: WrittenAttribute): Attribute {
    const value = span ? this.text.slice(span.start, span.end) : "";
    const { model, bound, event } = BINDING.exec(written)?.groups ?? {};
    const name = model ?? bound ?? event ?? written;
    const start = key.start + written.indexOf(name);
    const at = { start, end: start + name.length };
    if (/^(?:[*#@]|i18n|let-|animate\.)/.test(name)) return { ...at, kind: "directive", name };
    if (event) return { ...at, kind: "event", name: `on:${event.split(".")[0]}` };
    if (model) return { ...at, kind: "model", name };
    if (!bound) return { ...at, name, ...this.#writtenOut(name, at, span, value) };
    const expression = span && this.#code(span.start, value);
    const [, kind, member, unit] =
      /^(class|style|attr)\.([^.]+|.+(?=$))(?:\.([a-z%]+))?$/.exec(name) ?? [];
    const named = { start: start + `${kind}.`.length, end: at.end };
    if (kind === "class") {
      return { ...at, kind, name: "class.", expression: literal(name.slice(6), named) };
    }
    if (kind === "attr") return { ...at, kind: "directive", name: member };
    if (kind === "style" && expression) {
      const whole = unit ? joined([expression, { ...named, text: unit }], span) : expression;
      return { ...at, kind, name: "style.", expression: oneProperty(member, named, whole) };
    }
    return {
      ...at,
      name,
      ...Object.hasOwn(ROLES, name) ? ROLES[name] : roleOfProp(name),
      expression,
    };
  }

  #writtenOut(
    name: string,
    at: Span,
    span: Span | undefined,
    value: string,
  ): Omit<Attribute, keyof Span | "name"> {
    if (!span) return { kind: "prop", text: { ...at, verbatim: false, value: true } };
    const role = name === "ngClass" ? ROLES.ngClass : roleOfProp(name);
    const holes = [...value.matchAll(INTERPOLATION)];
    if (holes.length === 0) return { ...role, text: { ...span, verbatim: true, value } };
    let from = span.start;
    const textTo = (end: number): Span & { text: string } => ({
      start: from,
      end,
      text: this.text.slice(from, end),
    });
    const pieces = holes.flatMap(({ 0: whole, 1: inner, index }) => {
      const before = textTo(span.start + index);
      from = before.end + whole.length;
      return [before, this.#code(before.end + 2, inner) ?? identifier("undefined", before)];
    });
    return { ...role, expression: joined([...pieces, textTo(span.end)], span) };
  }
}
