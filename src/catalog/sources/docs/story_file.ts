import { basename } from "node:path";
import type { Node } from "oxc-parser";
import { isFunction } from "../../../syntax/function_node.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import { parseScript } from "../../../syntax/script_parser.ts";
import { lastDocComment } from "../../../syntax/doc_comment.ts";
import { StaticModule, walkTree } from "../../estree.ts";
import { pascalCase } from "../../../system/text/names.ts";
import { paragraphsOf } from "../../../syntax/markdown.ts";
import { describeFrom, joinDocs } from "../../../model/prose.ts";
import { statusOfPath, statusOfWord } from "../../../model/status.ts";
import type { Example } from "../../../model/catalog.ts";
import type { Entry } from "../../source.ts";

/** Reads one file of Component Story Format. */
class StoryFile {
  readonly module: StaticModule;
  readonly meta?: Node;
  /** Each top-level name with the comments before it; `default` for the default export. */
  readonly leading = new Map<string, string>();
  readonly storyNames: string[] = [];
  /** From the older `Story.args = {…}`. */
  readonly #assignedArgs = new Map<string, Node>();

  constructor(path: string, readonly code: string) {
    const { program } = parseScript(path, code);
    this.module = new StaticModule(program);
    this.meta = this.unwrap(this.module.defaultExport ?? this.module.constants.get("meta"));
    program.body.forEach((statement, i) => {
      const leading = code.slice(program.body[i - 1]?.end ?? 0, statement.start);
      const isExport = statement.type === "ExportNamedDeclaration";
      const declaration = isExport ? statement.declaration : statement;
      const id = declaration?.type === "VariableDeclaration"
        ? declaration.declarations[0].id
        : declaration?.type === "FunctionDeclaration"
        ? declaration.id
        : undefined;
      if (statement.type === "ExportDefaultDeclaration") this.leading.set("default", leading);
      if (id?.type === "Identifier") this.leading.set(id.name, leading);
      if (id?.type === "Identifier" && isExport) this.storyNames.push(id.name);
      if (
        statement.type === "ExpressionStatement" &&
        statement.expression.type === "AssignmentExpression"
      ) {
        const story = this.text(statement.expression.left).match(/^(\w+)\.args$/)?.[1];
        if (story) this.#assignedArgs.set(story, statement.expression.right);
      }
    });
  }

  text(node: Node): string {
    return this.code.slice(node.start, node.end);
  }

  /** Through `Template.bind({})`, `preview.meta({…})` and `meta.story({…})`. */
  unwrap(node: Node | undefined): Node | undefined {
    const value = this.module.resolve(node);
    if (value?.type !== "CallExpression" || value.callee.type !== "MemberExpression") return value;
    return this.module.resolve(
      this.text(value.callee.property) === "bind" ? value.callee.object : value.arguments[0],
    );
  }

  #attributes(args: Map<string, Node>): string {
    return [...args].filter(([name]) => name !== "children").map(([name, value]) => {
      const text = this.text(value);
      if (text === "true") return ` ${name}`;
      if (/^(fn\(|action\(|undefined$)/.test(text)) return "";
      return value.type === "Literal" && typeof value.value === "string" &&
          !value.value.includes('"')
        ? ` ${name}="${value.value}"`
        : ` ${name}={${text}}`;
    }).join("");
  }

  #children(node: Node | null | undefined): string {
    if (!node) return "";
    if (node.type === "ArrayExpression") {
      return node.elements.map((one) => this.#children(one)).join("\n");
    }
    if (node.type === "JSXFragment") {
      return this.code.slice(node.openingFragment.end, node.closingFragment.start).trim();
    }
    if (node.type === "JSXElement") return this.text(node);
    return node.type === "Literal" && !/[<>{}]/.test(String(node.value))
      ? String(node.value)
      : `{${this.text(node)}}`;
  }

  /** The story as code that stands alone: its args written into its markup. */
  codeOf(name: string, component: string): string {
    const { module } = this;
    const story = this.unwrap(module.constants.get(name));
    const args = new Map(
      [module.at(this.meta, "args"), module.at(story, "args"), this.#assignedArgs.get(name)]
        .flatMap((one) => [...module.fields(one)]),
    );
    const render = isFunction(story)
      ? story
      : this.unwrap(module.at(story, "render") ?? module.at(this.meta, "render"));
    const children = this.#children(args.get("children"));
    const closed = (tag: string): string =>
      children.includes("\n") || children.startsWith("<")
        ? `>\n${reindent(children, "  ")}\n</${tag}>`
        : children
        ? `>${children}</${tag}>`
        : " />";
    if (!render || !isFunction(render)) {
      return `<${component}${this.#attributes(args)}${closed(component)}`;
    }

    const edits: [start: number, end: number, text: string][] = [];
    walkTree(render, (node) => {
      if (node.type !== "JSXOpeningElement") return;
      const spread = node.attributes.find((one) =>
        one.type === "JSXSpreadAttribute" && /^(args|props|rest)$/.test(this.text(one.argument))
      );
      if (!spread) return;
      const written = node.attributes.flatMap((one) =>
        one.type === "JSXAttribute" ? this.text(one.name) : []
      );
      const before = this.code.slice(0, spread.start).trimEnd().length;
      edits.push([
        before,
        spread.end,
        this.#attributes(new Map([...args].filter(([key]) => !written.includes(key)))),
      ]);
      if (node.selfClosing && children) {
        edits.push([
          this.code.slice(0, node.end - 2).trimEnd().length,
          node.end,
          closed(this.text(node.name)),
        ]);
      }
    });
    return edits.sort((a, b) => b[0] - a[0]).reduce(
      (text, [start, end, replacement]) =>
        text.slice(0, start - render.start) + replacement + text.slice(end - render.start),
      this.text(render),
    );
  }
}

/** For a piece of a file, whose first line has lost its indentation and whose last has not. */
function reindent(code: string, indent: string): string {
  const margin = code.match(/\n([ \t]*)[^\n]*$/)?.[1] ?? "";
  return code.split("\n").map((line) =>
    indent + (line.startsWith(margin) ? line.slice(margin.length) : line)
  ).join("\n");
}

/** What a stories file says of its component, under each name that the component may have. */
export function readStoryFile(
  path: string,
  code: string,
): { names: string[]; note: Omit<Entry, "name"> } {
  const file = new StoryFile(path, code);
  const { module, meta } = file;
  const textAt = (node: Node | undefined, ...keys: string[]): string | undefined =>
    module.texts(module.at(node, ...keys))[0];
  const title = textAt(meta, "title") ?? "";
  const component = module.fields(meta).get("component");
  const names = [
    ...component ? [file.text(component).split(/[\s<]/)[0]] : [],
    ...[title.split("/").at(-1)!.replace(/\(.*\)/, ""), basename(path).split(".")[0]].map(
      pascalCase,
    ),
  ];

  const parameters = module.fields(module.at(meta, "parameters"));
  const stated = parameters.get("componentStatus") ?? parameters.get("status");
  const words = [
    textAt(stated),
    textAt(stated, "status"),
    textAt(stated, "type"),
    ...module.texts(module.at(meta, "tags")).map((tag) => tag.replace(/^status[-:]/, "")),
  ];
  const byPlace = statusOfPath(
    `${title.split("/").slice(0, -1).join("/")}/${title.match(/\((\w+)\)/)?.[1]}`,
  );
  const status = byPlace === "deprecated"
    ? byPlace
    : words.map((word) => statusOfWord(word ?? "")).find(Boolean) ??
      (byPlace === "current" ? undefined : byPlace);
  const advice = paragraphsOf(textAt(stated, "notes") ?? "").join(" ");

  const proseOf = (node: Node | undefined, kind: string, ...declared: string[]): string =>
    textAt(node, "parameters", "docs", "description", kind) ??
      declared.map((name) => lastDocComment(file.leading.get(name) ?? "").text).join("");
  const { description, docs } = describeFrom(proseOf(meta, "component", "meta", "default"));
  const stories = file.storyNames.map((id) => {
    const story = file.unwrap(module.constants.get(id));
    const example: Example = {
      name: oneLine(textAt(story, "name") ?? id.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
      code: file.codeOf(id, names[0]),
    };
    return { example, prose: paragraphsOf(proseOf(story, "story", id)).join(" ") };
  });
  return {
    names,
    note: {
      description,
      docs: joinDocs(docs, ...stories.map(({ prose }) => prose)),
      status,
      replacement: status && status !== "current" && oneLine(advice, 240) || undefined,
      stories: stories.map(({ example }) => example.name),
      examples: stories.map(({ example }) => example),
    },
  };
}
