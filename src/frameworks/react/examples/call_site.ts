import type { JSXAttribute, JSXElement, Node } from "oxc-parser";
import { propOf } from "../../../model/catalog_index.ts";
import type { ElementFact, FileFacts } from "../../../model/facts.ts";
import { isFunction } from "../../../syntax/function_node.ts";
import type { Script } from "../../../syntax/script.ts";
import { wordsOf } from "../../../system/text/names.ts";
import type { UseContext, UseExample, UseWriter } from "../../framework.ts";
import { indented, type Markup, printMarkup } from "./markup.ts";
import { joinNeeds, type Needs, OutsideNames, textOf } from "./outside_names.ts";

/** How many levels of other components are kept inside the subject. The first that is short is used. */
const DEPTHS = [3, 1, 0];
const SHORT = 560;
const LONGEST = { example: 1100, expression: 160, text: 48 };
const SIBLINGS_KEPT = 2;
const LEFT_OUT = "{/* … */}";

const NOISE = /^(?:key|ref|style|className|data-.*)$/;
const SWITCH = /^(?:is)?(?:open|opened|visible|checked|show)$/i;
const SETS_SWITCH = /^on(?:Open|Checked|Visible)?Change$/;
const CLEARS_SWITCH = /^on(?:Close|Dismiss|Cancel|Hide|RequestClose)$/;
const CENTRAL = /^(?:value|data|dataSource|items|options|columns|rows|control|form|selected\w*)$/;
const NOT_TEXT = /^render|\b(?:children|dom|node|element|items)$/i;
const WORDS = /^(?:label|title|placeholder|description|alt|aria-label|\w+(?:Text|Label))$/;

/** Words to stand for an expression that gives some: "Save" for `t("form.save")`, "Name" for `user.name`. */
function wordsFor(node: Node): string {
  if (node.type === "ConditionalExpression") return wordsFor(node.alternate);
  if (node.type === "LogicalExpression") return wordsFor(node.right);
  if (node.type === "ChainExpression") return wordsFor(node.expression);
  if (node.type === "CallExpression") return wordsFor(node.arguments[0] ?? node.callee);
  if (node.type === "MemberExpression") return wordsFor(node.property);
  const said = node.type === "Identifier"
    ? node.name
    : node.type === "Literal"
    ? `${node.value}`
    : "";
  const text = wordsOf(/\s/.test(said) ? said : said.split(/[.:]/).at(-1)!).slice(0, 6).join(" ");
  return text ? text[0].toUpperCase() + text.slice(1) : "Text";
}

/** The markup that an expression gives in one of its states, or for one item of its list. */
function markupIn(node: Node | null | undefined, script: Script): Node | undefined {
  switch (node?.type) {
    case "JSXElement":
    case "JSXFragment":
      return node;
    case "ParenthesizedExpression":
    case "ChainExpression":
      return markupIn(node.expression, script);
    case "LogicalExpression":
      return markupIn(node.right, script);
    case "ConditionalExpression": {
      const states = [node.consequent, node.alternate].map((state) => markupIn(state, script));
      const isPassing = /(?<![!\w])\w*(?:loading|pending|error|empty)/i.test(
        textOf(script, node.test),
      );
      return (isPassing ? states.reverse() : states).find(Boolean);
    }
    case "CallExpression":
      return script.iterated.has(node.arguments[0])
        ? markupIn(script.returns.get(node.arguments[0])?.at(-1), script)
        : undefined;
  }
}

/** Nodes as the one element that an expression can be. */
function asOne(nodes: (Markup | string)[]): Markup | undefined {
  const [first] = nodes;
  if (nodes.length === 1 && typeof first === "object") return first;
  return nodes.length > 0 ? { tag: "", attributes: [], children: nodes } : undefined;
}

/** One attempt to write an element so that it stands alone. */
class Excerpt {
  /** How much of the original had to be replaced or left out. */
  edits = 0;
  readonly #needs: Needs[] = [];
  readonly #parameters = new Set<string>();
  /** The render functions that the markup being written is inside. */
  readonly #kept: Node[] = [];

  constructor(
    private readonly subject: ElementFact,
    private readonly script: Script,
    private readonly facts: Map<Node, ElementFact>,
    private readonly names: OutsideNames,
  ) {}

  write(depth: number): string | undefined {
    const [root] = this.#nodes(this.subject.template.node!, depth);
    if (!root || typeof root === "string") return undefined;
    // With all its props left out, it shows nothing.
    if (this.edits > 0 && root.attributes.length + root.children.length === 0) return undefined;
    const { imports, statements } = joinNeeds(this.#needs);
    const markup = printMarkup(root);
    const parameters = [...this.#parameters].join(", ");
    if (statements.length === 0 && !parameters) return [...imports, markup].join("\n");
    const returned = markup.includes("\n")
      ? `return (\n${indented(markup)}\n);`
      : `return ${markup};`;
    const body = indented([...statements, returned].join("\n"));
    return [...imports, `function Example(${parameters && `{ ${parameters} }`}) {`, body, "}"]
      .join("\n");
  }

  #isFamily({ target }: ElementFact): boolean {
    const { name } = this.subject.target!.component;
    return !!target && (target.component.parent === name || target.component.name.startsWith(name));
  }

  /** The text of an expression, if what it needs can be brought along. */
  #borrow(node: Node, { mayBeForeign = false, isMinor = false } = {}): string | undefined {
    const text = textOf(this.script, node);
    if (text.replace(/\s+/g, " ").length > LONGEST.expression) return undefined;
    const needs = this.names.needsOf(node, this.#kept);
    if (!needs || (needs.isForeign && !mayBeForeign)) return undefined;
    if (isMinor && needs.statements.length > 0) return undefined;
    this.#needs.push(needs);
    return text;
  }

  #nodes(node: Node, depth: number): (Markup | string)[] {
    if (node.type === "JSXText") {
      const text = textOf(this.script, node).replace(/\s+/g, " ").trim();
      const cut = text.lastIndexOf(" ", LONGEST.text);
      return text ? [text.length > LONGEST.text && cut > 0 ? `${text.slice(0, cut)}…` : text] : [];
    }
    if (node.type === "JSXFragment") return this.#children(node.children, depth);
    if (node.type === "JSXElement") return this.#element(node, depth);
    if (node.type !== "JSXExpressionContainer") return [];
    const { expression } = node;
    if (expression.type === "JSXEmptyExpression") return [];
    if (expression.type === "Literal" && !`${expression.value}`.trim()) return [];
    this.edits++;
    const markup = markupIn(expression, this.script);
    if (markup) return this.#nodes(markup, depth);
    if (!isFunction(expression)) {
      const words = wordsFor(expression);
      return [NOT_TEXT.test(words) ? LEFT_OUT : words];
    }
    const rendered = this.#renderFunction(expression, depth);
    return [rendered ? `{${rendered}}` : LEFT_OUT];
  }

  #children(nodes: Node[], depth: number): (Markup | string)[] {
    const seen: string[] = [];
    const children = nodes.flatMap((node) => {
      const tag = this.facts.get(node)?.tag;
      if (tag && seen.filter((other) => other === tag).length >= SIBLINGS_KEPT) return [];
      if (tag) seen.push(tag);
      return this.#nodes(node, depth);
    });
    return children.filter((child, i) => child !== LEFT_OUT || children.indexOf(child) === i);
  }

  /** A part of another component may throw outside it, so it needs its owner in the excerpt. */
  #lacksOwner(element: ElementFact): boolean {
    if (!element.target || this.#isFamily(element)) return false;
    const { component, api } = element.target;
    const isPart = api !== component && !api.name.endsWith(".Root") && component.namespace;
    const owner = isPart ? component.name : component.parent;
    for (let above = element.parent; above && above !== this.subject; above = above.parent) {
      if (above.target?.component.name === owner) return false;
    }
    return !!owner;
  }

  /** Whether the tag can be written. Besides the system's own, only a leaf such as an icon is worth an import. */
  #bringTag(node: JSXElement, element: ElementFact): boolean {
    if (element.target || element.kind !== "component") return !this.#lacksOwner(element);
    const openingElement = { ...node.openingElement, attributes: [], typeArguments: null };
    const needs = !element.hasChildren && this.names.needsOf({ ...node, openingElement });
    if (!needs || needs.statements.length > 0) return false;
    this.#needs.push(needs);
    return true;
  }

  #element(node: JSXElement, depth: number): (Markup | string)[] {
    const element = this.facts.get(node);
    if (!element) return [];
    const isFamily = this.#isFamily(element);
    const holdsFamily = (one: ElementFact): boolean =>
      one.children.some((child) => this.#isFamily(child) || holdsFamily(child));
    const isLeaf = !!element.target && element.children.length === 0;
    const isWanted = isFamily || depth > 0 || element.slotted || depth === 0 && isLeaf;
    const inner = isFamily ? depth : depth - 1;
    if (!isWanted || !this.#bringTag(node, element)) {
      this.edits++;
      // What a parent renders as cannot be left out.
      if (element.slotted) {
        return [{
          tag: "a",
          attributes: ['href="#"'],
          children: this.#children(node.children, inner),
        }];
      }
      return holdsFamily(element) ? this.#children(node.children, depth) : [LEFT_OUT];
    }
    const attributes = node.openingElement.attributes.flatMap((attribute) =>
      (attribute.type === "JSXAttribute"
        ? this.#attribute(attribute, element, inner)
        : this.#spread(attribute.argument, element)) ?? []
    );
    const children = this.#children(node.children, inner);
    // Without its classes, a box for layout says nothing.
    const isBox = element.tag === "div" && attributes.length === 0 && !element.slotted;
    if (isBox) return children;
    return [{ tag: element.target?.api.name ?? element.tag, attributes, children }];
  }

  #spread(node: Node, element: ElementFact): string | undefined {
    const { target, props } = element;
    const borrowed = this.#borrow(node);
    if (borrowed) return `{...${borrowed}}`;
    this.edits += 2;
    const missing = (target?.api.props ?? []).filter(({ name, required }) =>
      required && name !== "children" && !props.some((prop) => prop.name === name)
    ).map(({ name }) => name);
    if (missing.length === 0 || node.type !== "Identifier") return undefined;
    const state = missing.find((name) => SWITCH.test(name));
    const written = missing.map((name) => state && this.#withState(name, state, element));
    if (written.every(Boolean)) return written.join(" ");
    this.#parameters.add(node.name);
    return `{...${node.name}}`;
  }

  /** A prop that takes or changes the flag `state`, which the example keeps for itself. */
  #withState(name: string, state: string, element: ElementFact): string | undefined {
    const setter = `set${state[0].toUpperCase()}${state.slice(1)}`;
    if (SETS_SWITCH.test(name)) {
      const takesBoolean = /^\(+\w+: boolean\b/.test(this.#typeOf(name, element));
      return `${name}={${takesBoolean ? setter : `() => ${setter}(!${state})`}}`;
    }
    if (CLEARS_SWITCH.test(name)) return `${name}={() => ${setter}(false)}`;
    if (name !== state) return undefined;
    this.#needs.push({
      imports: ['import { useState } from "react";'],
      statements: [`const [${name}, ${setter}] = useState(false);`],
      isForeign: false,
    });
    return `${name}={${name}}`;
  }

  #renderFunction(node: Node, depth: number): string | undefined {
    const markup = markupIn(this.script.returns.get(node)?.at(-1), this.script);
    if (!markup || !isFunction(node)) return undefined;
    this.#kept.push(node);
    const inner = asOne(this.#nodes(markup, Math.max(depth, 1)));
    this.#kept.pop();
    const parameters = node.params.map((parameter: Node) => {
      const type = "typeAnnotation" in parameter ? parameter.typeAnnotation : undefined;
      return textOf(this.script, { start: parameter.start, end: type?.start ?? parameter.end });
    });
    return inner && `(${parameters.join(", ")}) => (\n${indented(printMarkup(inner))}\n)`;
  }

  #attribute(attribute: JSXAttribute, element: ElementFact, depth: number): string | undefined {
    const name = textOf(this.script, attribute.name);
    const { value } = attribute;
    // A class that hides its text is no tweak of the look.
    const hides = value?.type === "Literal" && /^(?:sr-only|visually-hidden)$/.test(value.value);
    if (NOISE.test(name) && !hides) return undefined;
    if (!value) return name;
    if (value.type === "Literal") {
      const text = value.value.includes('"') ? textOf(this.script, value) : `"${value.value}"`;
      return `${name}=${text.replace(/\s+/g, " ")}`;
    }
    const node = value.type === "JSXExpressionContainer" ? value.expression : value;
    const isMinor = !SWITCH.test(name) && !CENTRAL.test(name) && !/^(?:on[A-Z]|default)/.test(name);
    const markup = markupIn(node, this.script);
    const inner = markup && asOne(this.#nodes(markup, Math.max(depth, 1)));
    const written = markup ? inner && printMarkup(inner) : this.#renderFunction(node, depth) ??
      (WORDS.test(name) && node.type !== "Literal" ? undefined : this.#borrow(node, { isMinor }));
    if (written) return `${name}={${written}}`;
    this.edits++;
    return this.#standIn(name, node, element);
  }

  /** A prop whose value belongs to the app, with one that does not. */
  #standIn(name: string, node: Node, element: ElementFact): string | undefined {
    const literal = element.props.find((prop) => prop.name === name)?.values[0]?.value;
    if (typeof literal === "string" && /^[\w .,!?-]*$/.test(literal)) return `${name}="${literal}"`;
    if (WORDS.test(name)) return `${name}="${wordsFor(node)}"`;
    const state = element.props.find((prop) => SWITCH.test(prop.name));
    const withState = state?.node && !this.#borrow(state.node) &&
      this.#withState(name, state.name, element);
    if (withState) return withState;
    if (/^on[A-Z]/.test(name)) return `${name}={() => {}}`;
    const isRequired = element.target && propOf(element.target.api, name)?.required;
    if (!(isRequired || CENTRAL.test(name)) || !/^\w+$/.test(name)) return undefined;
    const written = textOf(this.script, node);
    if (this.#parameters.has(/^(\w+)\.\w+$/.exec(written)?.[1] ?? "")) {
      return `${name}={${written}}`;
    }
    const borrowed = this.#borrow(node, { mayBeForeign: true });
    if (borrowed) return `${name}={${borrowed}}`;
    if (name === "value" && /^string\b/.test(this.#typeOf(name, element))) return `value="value"`;
    this.#parameters.add(name);
    return `${name}={${name}}`;
  }

  #typeOf(name: string, { target }: ElementFact): string {
    const prop = target && propOf(target.api, name);
    return prop?.shape ?? prop?.type ?? "";
  }
}

/** Writes the uses of components in one file as examples that need nothing else of the app. */
export function useWriter({ script, elements }: FileFacts, context: UseContext): UseWriter {
  if (!script) return () => undefined;
  const facts = new Map(
    elements.flatMap((element) =>
      element.template.node ? [[element.template.node, element] as const] : []
    ),
  );
  const names = new OutsideNames(script, context);
  return (element) => {
    let best: UseExample | undefined;
    for (const depth of element.template.node ? DEPTHS : []) {
      const excerpt = new Excerpt(element, script, facts, names);
      const code = excerpt.write(depth);
      const length = code?.replace(/^\s+/gm, "").length ?? Infinity;
      if (code && code.length <= LONGEST.example) best = { code, edits: excerpt.edits };
      if (length <= SHORT) break;
    }
    return best;
  };
}
