import type { Node } from "oxc-parser";
import { collectSyntax } from "../../syntax/collect_syntax.ts";
import type { Span } from "../../syntax/lines.ts";
import { type Script, syntaxErrorIn } from "../../syntax/script.ts";
import { parseScript } from "../../syntax/script_parser.ts";
import type { TemplateElement, TemplateNode } from "../../syntax/template.ts";
import { walkTree } from "../../syntax/walk.ts";
import type { ParsedFile } from "../framework.ts";
import type { Expressions } from "./expressions.ts";
import type { Declared, Markup, MarkupElement, MarkupList, Nested } from "./markup.ts";

/** A file that holds one component, as its framework's parser found it. */
export interface ComponentParts extends Pick<ParsedFile, "styleBlocks" | "comments" | "unread"> {
  path: string;
  text: string;
  /** Where its code stands, and the extension of a file in the same language. */
  scripts: Span[];
  language: "ts" | "tsx" | "js";
  markup: Markup[];
  /** Other code that runs when it is rendered, such as what its styles read. */
  others?: Node[];
  expressions?: Expressions;
  /** An expression that does not parse is passed over and noted, as its language is not quite JavaScript. */
  isLenient?: boolean;
  error?: Script["error"];
}

export interface ComponentFile extends ParsedFile {
  script: Script;
  markup: Markup[];
  /** The file's default export, which holds all its markup as statements. */
  component: ComponentNode;
}

/** The syntax nodes that stand for markup. Any walk goes through them as through the others. */
export type ComponentNode = Node & { options?: Node; body: Node[] };
export interface ElementNode extends Span {
  type: "MarkupElement";
  /** Its tag, and the names of its attributes. */
  words: string;
  reference?: Node;
  body: Node[];
}
export interface TextNode extends Span {
  type: "MarkupText";
  words?: string;
  expression?: Node;
  /** It stands outside any element. */
  isLoose: boolean;
}

const NOWHERE: Span = { start: 0, end: 0 };
const made = (fields: Span & { type: string } & Record<string, unknown>): Node => fields as Node;

const declaration = ({ pattern, value }: Declared): Node =>
  made({
    type: "VariableDeclaration",
    start: pattern.start,
    end: pattern.end,
    kind: "const",
    declarations: [{ type: "VariableDeclarator", ...NOWHERE, id: pattern, init: value ?? null }],
  });

/**
 * Writes markup as the statements that would render it: a condition as `if`, a list as `for … of`.
 * So scopes, the tracer and reachability treat a template as they treat any script.
 */
class Statements {
  readonly elements: TemplateElement[] = [];

  /** `nodes` collects what the parent element holds. */
  of(markup: Markup[], parent: number, nodes: TemplateNode[]): Node[] {
    return markup.flatMap((item) => this.#one(item, parent, nodes));
  }

  #one(item: Markup, parent: number, nodes: TemplateNode[]): Node | Node[] {
    switch (item.type) {
      case "element":
        return this.#element(item, parent, nodes);
      case "text": {
        const { words, expression, nested = [] } = item;
        nodes.push({ type: nested.length > 0 ? "each" : "text" });
        if (nested.length > 0) this.#fill(expression!, nested, parent);
        const { start, end } = expression ?? NOWHERE;
        return made({ type: "MarkupText", start, end, words, expression, isLoose: parent < 0 });
      }
      case "code":
        return item.expressions;
      case "slot":
        nodes.push({ type: "slot" });
        return [...item.expressions, ...this.of(item.children, parent, [])];
      case "each":
        nodes.push({ type: "each" });
        return this.#list(item, parent);
      case "scope": {
        const body = [...item.names.map(declaration), ...this.of(item.children, parent, nodes)];
        return made({ type: "BlockStatement", start: item.start, end: item.end, body });
      }
      case "if": {
        const { start, end, test } = item;
        const children: TemplateNode[] = [];
        nodes.push({ type: "if", children });
        const [consequent, alternate] = [item.children, item.otherwise].map((branch) =>
          made({ type: "MarkupBranch", ...NOWHERE, body: this.of(branch, parent, children) })
        );
        return test
          ? made({ type: "IfStatement", start, end, test, consequent, alternate })
          : [consequent, alternate];
      }
    }
  }

  #fill(expression: Node, nested: Nested[], parent: number): void {
    const byStart = new Map(nested.map(({ start, markup }) => [start, markup]));
    walkTree(expression, (node) => {
      const markup = node.type === "ArrayExpression" && byStart.get(node.start);
      if (markup) Object.assign(node, { elements: this.of(markup, parent, []) });
      return !markup;
    });
  }

  #list({ start, end, list, names, key, children }: MarkupList, parent: number): Node {
    const [item, ...others] = names.map((pattern) => declaration({ pattern }));
    const body = [...others, ...key ? [key] : [], ...this.of(children, parent, [])];
    return made({
      type: "ForOfStatement",
      start,
      end,
      left: item ? { ...item, start } : { type: "EmptyStatement", start, end },
      right: list,
      body: { type: "MarkupBranch", start, end, body },
    });
  }

  #element(item: MarkupElement, parent: number, nodes: TemplateNode[]): Node {
    const { start, end, tag, kind, reference, attributes, openingEnd } = item;
    const body = [...item.expressions ?? []];
    let words = tag;
    for (const { name, expression } of attributes) {
      words += ` ${name}`;
      if (expression) body.push(expression);
    }
    const whole = { start: start - 1, end: item.closingEnd ?? openingEnd };
    const node = made({ type: "MarkupElement", ...whole, words, reference, body });
    const children: TemplateNode[] = [];
    const element: TemplateElement = {
      type: "element",
      start,
      end,
      tag,
      kind,
      reference,
      attributes,
      openingEnd,
      parent,
      hasChildren: item.children.length > 0,
      children,
      node,
    };
    nodes.push(element);
    for (const inner of this.of(item.children, this.elements.push(element) - 1, children)) {
      body.push(inner);
    }
    return node;
  }
}

/** The file's code at its own offsets, with spaces for all else. */
function codeOf({ text, scripts }: ComponentParts): string {
  let code = "";
  for (const { start, end } of scripts) code = `${code.padEnd(start)}${text.slice(start, end)}\n;`;
  return code;
}

const files = new WeakMap<Script, ComponentFile>();

export const componentFileOf = (script: Script): ComponentFile | undefined => files.get(script);

/** Joins a file's script blocks and markup into one script, whose default export is the component. */
export function componentFile(parts: ComponentParts, lean: boolean): ComponentFile {
  const { path, text, markup, styleBlocks, unread } = parts;
  const { program, comments, errors } = parseScript(`a.${parts.language}`, codeOf(parts), { lean });
  const inMarkup = parts.expressions?.parse({ lean });
  const statements = new Statements();
  const body = program.body.filter(({ type }) => type !== "EmptyStatement") as Node[];
  const own = body.find((node) => node.type === "ExportDefaultDeclaration");
  const component = made({
    type: "MarkupComponent",
    ...NOWHERE,
    options: own?.declaration,
    body: [...statements.of(markup, -1, []), ...parts.others ?? []],
  }) as ComponentNode;
  const exported = made({ type: "ExportDefaultDeclaration", ...NOWHERE, declaration: component });
  Object.assign(program, {
    start: 0,
    end: text.length,
    body: [...body.filter((node) => node !== own), exported],
  });
  const script = collectSyntax({ path, text, program, comments });
  script.error = parts.error ?? syntaxErrorIn(errors) ?? (parts.isLenient ? undefined : inMarkup);
  if (inMarkup && parts.isLenient) {
    unread.push({
      start: inMarkup.offset,
      end: inMarkup.offset,
      reason: "an expression that dsx cannot parse",
    });
  }
  const file: ComponentFile = {
    script,
    markup,
    component,
    elements: statements.elements,
    styleBlocks,
    comments: [...comments, ...parts.comments],
    unread,
  };
  files.set(script, file);
  return file;
}

/** Declares a name that the framework gives to the component's props, or with `key` to one of them. */
export function declarePassed(
  { script, component }: ComponentFile,
  name: string,
  key?: string,
): void {
  const steps = key === undefined ? [] : [{ key }];
  script.scope.declare(name, { parameter: { of: component, index: 0 }, steps });
}
