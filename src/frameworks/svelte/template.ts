import type { Node } from "oxc-parser";
import type { AST } from "svelte/compiler";
import type { FileFacts } from "../../model/facts.ts";
import type { Span } from "../../syntax/lines.ts";
import { identifier, joined, literal, oneProperty, referenceTo } from "../../syntax/make_nodes.ts";
import type { Attribute } from "../../syntax/template.ts";
import { type Declared, type Markup, type MarkupElement, roleOfProp } from "../template/markup.ts";

type Child = AST.Fragment["nodes"][number];
type Element = Extract<Child, { attributes: unknown }>;
type Value = AST.Attribute["value"];

/** Svelte's parser gives ESTree too, at the file's own offsets. */
const code = (node: unknown): Node => node as Node;
const spanOf = ({ start, end }: Span): Span => ({ start, end });

function scoped(names: Declared[], { nodes }: AST.Fragment, children: Markup[]): Markup[] {
  if (names.length === 0 || nodes.length === 0) return children;
  return [{ type: "scope", start: nodes[0].start, end: nodes.at(-1)!.end, names, children }];
}

const given = (...patterns: unknown[]): Declared[] =>
  patterns.flatMap((pattern) => pattern ? { pattern: code(pattern) } : []);

/** Code that runs, and puts nothing on the page. */
const running = (...nodes: Node[]): Markup => ({ type: "code", expressions: nodes });

function valueOf(value: Value, name: Span): Pick<Attribute, "text" | "expression"> {
  if (value === true) return { text: { ...name, verbatim: false, value: true } };
  const pieces = [value].flat();
  const [first] = pieces;
  if (!first) return { text: { ...name, verbatim: false, value: "" } };
  if (pieces.length === 1) {
    return first.type === "Text"
      ? { text: { ...spanOf(first), verbatim: true, value: first.raw } }
      : { expression: code(first.expression) };
  }
  const parts = pieces.map((piece) =>
    piece.type === "Text" ? { ...spanOf(piece), text: piece.raw } : code(piece.expression)
  );
  return { expression: joined(parts, { start: first.start, end: pieces.at(-1)!.end }) };
}

/** The slot of its parent that an element fills, as before snippets. */
function filledSlot({ attributes }: Pick<Element, "attributes">): Attribute[] {
  return attributes.flatMap((one) => {
    const [name] = one.type === "Attribute" && one.name === "slot" && Array.isArray(one.value)
      ? one.value
      : [];
    return name?.type === "Text"
      ? { ...spanOf(name), kind: "slot", name: `slot:${name.data}` }
      : [];
  });
}

/** Turns the tree of Svelte's parser into markup. */
export class TemplateReader {
  readonly comments: FileFacts["comments"] = [];

  constructor(private readonly text: string) {}

  /** A snippet directly in the fragment is a prop of `owner`, and a `slot` attribute one of its slots. */
  read(fragment: AST.Fragment | null | undefined, owner?: MarkupElement): Markup[] {
    if (!fragment) return [];
    const names = fragment.nodes.flatMap((node) =>
      "declaration" in node
        ? node.declaration.declarations.map(({ id, init }) => (
          { pattern: code(id), value: init ? code(init) : undefined }
        ))
        : []
    );
    return scoped(names, fragment, fragment.nodes.flatMap((node) => this.#node(node, owner)));
  }

  #within(fragment: AST.Fragment | null, names: Declared[]): Markup[] {
    return fragment ? scoped(names, fragment, this.read(fragment)) : [];
  }

  #node(node: Child, owner?: MarkupElement): Markup | Markup[] {
    const at = spanOf(node);
    if (owner && "attributes" in node) owner.attributes.push(...filledSlot(node));
    switch (node.type) {
      case "Comment":
        this.comments.push({ ...at, value: node.data });
        return [];
      case "Text":
        return node.data.trim() ? { type: "text", words: node.data } : [];
      case "ExpressionTag":
      case "HtmlTag":
        return { type: "text", expression: code(node.expression), isHtml: node.type === "HtmlTag" };
      case "RenderTag":
        return { type: "slot", expressions: [code(node.expression)], children: [] };
      case "IfBlock": {
        const [children, otherwise] = [this.read(node.consequent), this.read(node.alternate)];
        return { type: "if", ...at, test: code(node.test), children, otherwise };
      }
      case "EachBlock": {
        const { context, index, key, expression, body, fallback } = node;
        const names = [context ? code(context) : identifier("_", at)];
        if (index) names.push(identifier(index, at));
        const list = code(expression);
        // The list is read outside the names that it gives.
        const span = { start: list.end, end: body.nodes.at(-1)?.end ?? at.end };
        return [
          { type: "each", ...span, list, names, key: key && code(key), children: this.read(body) },
          ...fallback
            ? [{ type: "if" as const, ...at, children: this.read(fallback), otherwise: [] }]
            : [],
        ];
      }
      case "AwaitBlock":
        return [running(code(node.expression)), {
          type: "if",
          ...at,
          children: [...this.read(node.pending), ...this.#within(node.then, given(node.value))],
          otherwise: this.#within(node.catch, given(node.error)),
        }];
      case "KeyBlock":
        return [running(code(node.expression)), ...this.read(node.fragment)];
      case "SnippetBlock": {
        const name = code(node.expression) as Node & { name: string };
        owner?.attributes.push({ ...spanOf(name), kind: "prop", name: name.name });
        const patterns = node.parameters.map((one) =>
          one.type === "AssignmentPattern" ? one.left : one
        );
        return this.#within(node.body, given(...patterns));
      }
      default:
        return "attributes" in node ? this.#element(node) : [];
    }
  }

  #element(node: Element): Markup | Markup[] {
    const { name: tag, fragment } = node;
    const start = node.start + 1;
    const end = start + tag.length;
    const expressions: Node[] = [];
    const attributes = node.attributes.flatMap((one) => this.#attribute(one, expressions));
    const values = attributes.flatMap(({ expression }) => expression ?? []);
    const passed = given(
      ...node.attributes.map((one) =>
        one.type === "LetDirective" && (patternOf(one.expression) ?? identifier(one.name, one))
      ),
    );
    if (node.type === "SlotElement") {
      const name = String(attributes.find((one) => one.name === "name")?.text?.value ?? "default");
      return { type: "slot", name, expressions: values, children: this.read(fragment) };
    }
    const isComponent = /^(?:Component|SvelteComponent|SvelteSelf)$/.test(node.type);
    if (!isComponent && !/^(?:Regular|Svelte|Title)Element$/.test(node.type)) {
      const children = this.#within(fragment, passed);
      return [running(...expressions, ...values), ...children];
    }
    if (node.type === "SvelteElement") expressions.push(code(node.tag));
    const element: MarkupElement = {
      type: "element",
      start,
      end,
      tag,
      kind: isComponent ? "component" : tag.includes("-") ? "custom" : "html",
      reference: node.type === "Component"
        ? referenceTo(tag, start)
        : node.type === "SvelteComponent"
        ? code(node.expression)
        : undefined,
      attributes,
      openingEnd: this.text.indexOf(">", node.attributes.at(-1)?.end ?? end) + 1,
      closingEnd: node.end,
      children: [],
      expressions,
    };
    element.children = scoped(
      passed,
      fragment,
      this.read(fragment, isComponent ? element : undefined),
    );
    return element;
  }

  /** Code that is no attribute's value is added to `others`. */
  #attribute(node: Element["attributes"][number], others: Node[]): Attribute | [] {
    if (node.type === "SpreadAttribute") {
      const expression = code(node.expression);
      return { ...spanOf(expression), kind: "spread", name: "", expression };
    }
    if (node.type === "AttachTag") return (others.push(code(node.expression)), []);
    const { name } = node;
    const after = node.type === "Attribute" ? node.start : this.text.indexOf(":", node.start);
    const start = this.text.indexOf(name, after);
    const at = { start, end: start + name.length };
    switch (node.type) {
      case "Attribute": {
        const role = name.startsWith("--")
          ? { kind: "directive" as const }
          : /^on[a-zA-Z]/.test(name)
          ? { kind: "event" as const }
          : node.value === true
          ? { kind: "prop" as const }
          : roleOfProp(name);
        return { ...at, ...role, name, ...valueOf(node.value, at) };
      }
      case "BindDirective": {
        const expression = code(node.expression);
        return name === "this"
          ? { ...at, kind: "directive", name: "bind:this", expression }
          : { ...at, kind: "model", name, expression };
      }
      case "OnDirective":
        return {
          ...at,
          kind: "event",
          name: `on:${name}`,
          expression: code(node.expression ?? undefined),
        };
      case "ClassDirective":
        others.push(code(node.expression));
        return { ...at, kind: "class", name: "class:", expression: literal(name, at) };
      case "StyleDirective": {
        const { text, expression } = valueOf(node.value, at);
        const value = expression ??
          (node.value === true ? identifier(name, at) : literal(String(text!.value), text!));
        return { ...at, kind: "style", name: "style:", expression: oneProperty(name, at, value) };
      }
      case "LetDirective":
        return [];
      default:
        others.push(referenceTo(name, start), ...node.expression ? [code(node.expression)] : []);
        return [];
    }
  }
}

/** The value of `let:item={{ id }}` is parsed as an expression, and stands for a pattern. */
function patternOf(node: unknown): unknown {
  const { type } = (node ?? {}) as Partial<Node>;
  return type && { ...code(node), type: type.replace("Expression", "Pattern") };
}
