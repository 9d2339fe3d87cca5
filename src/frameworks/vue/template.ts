import type {
  AttributeNode,
  DirectiveNode,
  ElementNode,
  SimpleExpressionNode,
  SourceLocation,
  TemplateChildNode,
} from "@vue/compiler-core";
import { camelize, capitalize, isHTMLTag, isMathMLTag, isSVGTag } from "@vue/shared";
import type { Node } from "oxc-parser";
import type { FileFacts } from "../../model/facts.ts";
import type { Span } from "../../syntax/lines.ts";
import { identifier, referenceTo } from "../../syntax/make_nodes.ts";
import type { Attribute } from "../../syntax/template.ts";
import { Expressions } from "../template/expressions.ts";
import { type Markup, type MarkupElement, roleOfProp } from "../template/markup.ts";
import { ATTRIBUTE, COMMENT, ELEMENT, INTERPOLATION, TEXT } from "./blocks.ts";

type Condition = Extract<Markup, { type: "if" }>;

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
/** Tags that Vue 3 does not know as HTML's, and that no component would be given. */
const OTHER_HTML = /^(?:center|font|marquee|strike|big|tt|nobr|search|selectedcontent|webview)$/;
/** The directives that give markup its structure, and are no attributes of the element. */
const STRUCTURAL = /^(?:if|else-if|else|for|slot|html|text)$/;

const spanOf = ({ start, end }: SourceLocation): Span => ({ start: start.offset, end: end.offset });

const directive = ({ props }: ElementNode, name: string): DirectiveNode | undefined =>
  props.find((prop): prop is DirectiveNode => prop.type !== ATTRIBUTE && prop.name === name);

/** `size` in `:size`, unless it is worked out at run time. */
function argumentOf({ arg }: DirectiveNode): (Span & { name: string }) | undefined {
  const { isStatic, content, loc } = (arg ?? {}) as Partial<SimpleExpressionNode>;
  return isStatic ? { ...spanOf(loc!), name: content! } : undefined;
}

/** Turns the tree of Vue's parser into markup. */
export class TemplateReader {
  readonly expressions: Expressions = new Expressions();
  readonly comments: FileFacts["comments"] = [];

  constructor(private readonly text: string) {}

  /** The slots that `nodes` fill are added to the attributes of `owner`. */
  read(nodes: TemplateChildNode[], owner?: MarkupElement): Markup[] {
    const markup: Markup[] = [];
    let open: Condition | undefined;
    for (const node of nodes) {
      if (node.type === COMMENT) this.comments.push({ ...spanOf(node.loc), value: node.content });
      else if (node.type === TEXT) {
        if (node.content.trim()) markup.push({ type: "text", words: node.content });
      } else if (node.type === INTERPOLATION) {
        markup.push({ type: "text", expression: this.#code(node.content) });
      } else if (node.type === ELEMENT) {
        const children = this.#repeated(node, owner);
        const test = directive(node, "if") ?? directive(node, "else-if");
        const continues = open && (directive(node, "else-if") || directive(node, "else"));
        const into = continues ? open!.otherwise : markup;
        open = test &&
          { type: "if", ...spanOf(node.loc), test: this.#code(test.exp), children, otherwise: [] };
        for (const item of open ? [open] : children) into.push(item);
      }
    }
    return markup;
  }

  #code(
    node: DirectiveNode["exp"],
    shape: "expression" | "statements" | "pattern" = "expression",
  ): Node | undefined {
    const written = (node as SimpleExpressionNode | undefined)?.content;
    if (!written?.trim()) return undefined;
    const text = written.includes("&")
      ? written.replace(
        /(?:&(?:amp|lt|gt|quot|#39);)+/g,
        (run) => run.replace(/&(#?\w+);/g, (_, name) => ENTITIES[name]).padEnd(run.length),
      )
      : written;
    return this.expressions[shape](node!.loc.start.offset, text);
  }

  #repeated(node: ElementNode, owner?: MarkupElement): Markup[] {
    const children = this.#content(node, owner);
    const loop = directive(node, "for")?.forParseResult;
    const list = loop && this.#code(loop.source);
    if (!list) return children;
    const names = [loop.value, loop.key, loop.index].flatMap((one) =>
      this.#code(one, "pattern") ?? []
    );
    const key = node.props.find((prop): prop is DirectiveNode =>
      prop.type !== ATTRIBUTE && prop.name === "bind" && argumentOf(prop)?.name === "key"
    );
    const keyedBy = key && (this.#code(key.exp) ?? identifier("key", spanOf(key.loc)));
    return [{ type: "each", ...spanOf(node.loc), list, names, key: keyedBy, children }];
  }

  #content(node: ElementNode, owner?: MarkupElement): Markup[] {
    if (node.tag === "slot") {
      const attributes = node.props.flatMap((prop) => this.#attribute(prop, []));
      const named = attributes.find(({ name }) => name === "name");
      return [{
        type: "slot",
        name: named ? named.text && String(named.text.value) : "default",
        expressions: attributes.flatMap(({ expression }) => expression ?? []),
        children: this.read(node.children),
      }];
    }
    if (node.tag === "template") return this.#children(node, owner);
    const element = this.#element(node);
    element.children = this.#children(node, element);
    for (const name of ["html", "text"]) {
      const expression = this.#code(directive(node, name)?.exp);
      if (expression) element.children.push({ type: "text", expression, isHtml: name === "html" });
    }
    return [element];
  }

  #children(node: ElementNode, owner?: MarkupElement): Markup[] {
    const slot = directive(node, "slot");
    const named = slot && argumentOf(slot);
    if (named) owner?.attributes.push({ ...named, kind: "slot", name: `slot:${named.name}` });
    // A `<template v-if>` inside a slot fills no other slot of the same owner.
    const children = this.read(node.children, slot && node.tag === "template" ? undefined : owner);
    const computed = slot && !named && this.#code(slot.arg && inBrackets(slot.arg));
    if (computed) owner?.expressions?.push(computed);
    const pattern = this.#code(slot?.exp, "pattern");
    if (!pattern) return children;
    const start = node.children[0]?.loc.start.offset ?? node.loc.end.offset;
    return [{ type: "scope", start, end: node.loc.end.offset, names: [{ pattern }], children }];
  }

  #element(node: ElementNode): MarkupElement {
    const { tag, props, loc } = node;
    const start = loc.start.offset + 1;
    const end = start + tag.length;
    const expressions: Node[] = [];
    const attributes = props.flatMap((prop) => this.#attribute(prop, expressions));
    const isHtml = isHTMLTag(tag) || isSVGTag(tag) || isMathMLTag(tag) || OTHER_HTML.test(tag);
    let reference = isHtml ? undefined : referenceTo(tag, start);
    if (/^[Cc]omponent$/.test(tag)) {
      const index = attributes.findIndex(({ name }) => name === "is");
      const [is] = index < 0 ? [] : attributes.splice(index, 1);
      reference = is?.expression ?? reference;
    }
    return {
      type: "element",
      start,
      end,
      tag,
      kind: isHtml ? "html" : "component",
      reference,
      attributes,
      openingEnd: this.text.indexOf(">", props.at(-1)?.loc.end.offset ?? end) + 1,
      closingEnd: loc.end.offset,
      children: [],
      expressions,
    };
  }

  /** Code that is no attribute's value is added to `others`. */
  #attribute(prop: AttributeNode | DirectiveNode, others: Node[]): Attribute | [] {
    if (prop.type === ATTRIBUTE) {
      // A template ref names a variable of the script.
      if (prop.name === "ref" && prop.value) {
        others.push(identifier(prop.value.content, spanOf(prop.value.loc)));
      }
      return writtenOut(prop);
    }
    if (STRUCTURAL.test(prop.name)) return [];
    const argument = argumentOf(prop);
    const start = prop.loc.start.offset;
    const at = argument ?? { start, end: start + (prop.rawName?.length ?? 0) };
    if (prop.name === "on") {
      const isFunction = /^\s*(?:async\s+)?function\b/.test(prop.exp?.loc.source ?? "");
      const expression = this.#code(prop.exp, prop.arg && !isFunction ? "statements" : undefined);
      return argument
        ? { ...at, kind: "event", name: `on:${argument.name}`, expression }
        : { ...at, kind: "directive", name: "v-on", expression };
    }
    const expression = this.#code(prop.exp);
    if (prop.name !== "bind" && prop.name !== "model") {
      others.push(identifier(`v${capitalize(camelize(prop.name))}`, at));
      return { ...at, kind: "directive", name: `v-${prop.name}`, expression };
    }
    if (prop.arg && !argument) {
      others.push(...[this.#code(inBrackets(prop.arg)) ?? [], expression ?? []].flat());
      return { ...at, kind: "spread", name: "" };
    }
    if (prop.name === "model") {
      return { ...at, kind: "model", name: argument?.name ?? "modelValue", expression };
    }
    if (!argument) return { ...at, kind: "spread", name: "", expression };
    const isForced = prop.modifiers.some(({ content }) => content === "attr" || content === "prop");
    return {
      ...argument,
      ...isForced ? { kind: "directive" } : roleOfProp(argument.name),
      expression: expression ?? identifier(camelize(argument.name), at),
    };
  }
}

/** The expression inside a `[dynamic]` argument. */
function inBrackets(argument: NonNullable<DirectiveNode["arg"]>): DirectiveNode["exp"] {
  const { start } = argument.loc;
  return { ...argument, loc: { ...argument.loc, start: { ...start, offset: start.offset + 1 } } };
}

function writtenOut({ name, nameLoc, value }: AttributeNode): Attribute {
  const at = spanOf(nameLoc);
  if (!value) return { ...at, kind: "prop", name, text: { ...at, verbatim: false, value: true } };
  const { start, end } = spanOf(value.loc);
  const quote = /^["']/.test(value.loc.source) ? 1 : 0;
  // The parser tidies the spaces in a class, which would move its words.
  const written = value.loc.source.slice(quote, end - start - quote);
  const text = { start: start + quote, end: end - quote, verbatim: true, value: written };
  return { ...at, ...roleOfProp(name), name, text };
}
