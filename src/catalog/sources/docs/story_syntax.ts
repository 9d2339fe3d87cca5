import type { Node } from "oxc-parser";
import { isFunction } from "../../../syntax/function_node.ts";
import { readScript, type Script } from "../../../syntax/script.ts";
import { Tracer } from "../../../syntax/tracer.ts";
import { calledName, type Values } from "../../../syntax/values.ts";
import type { Story } from "../../../frameworks/indexer.ts";

const MAX_DEPTH = 8;

/** The syntax behind a value, where it can be only one thing. */
const nodeOf = ([value, other]: Values): Node | undefined =>
  value?.kind === "syntax" && !other ? value.node : undefined;

/** One file of Component Story Format, read without running it. */
export class StoryFile {
  readonly meta: Values;
  /** Each top-level name with the comments before it; `default` for the default export. */
  readonly comments = new Map<string, string>();
  readonly #exported: string[] = [];
  /** From the older `Story.args = {…}`, by the text before the equals sign. */
  readonly #assigned = new Map<string, Node>();
  readonly #script: Script;
  readonly #tracer = new Tracer();

  constructor(path: string, code: string) {
    const script = this.#script = readScript(path, code);
    const exported = script.exports.get("default");
    this.meta = exported
      ? this.#unwrap(this.#tracer.binding(exported, script))
      : this.named("meta");
    script.program.body.forEach((statement, i, body) => {
      const comments = code.slice(body[i - 1]?.end ?? 0, statement.start);
      const isExport = statement.type === "ExportNamedDeclaration";
      const declaration = isExport ? statement.declaration : statement;
      const id = declaration?.type === "VariableDeclaration"
        ? declaration.declarations[0].id
        : declaration?.type === "FunctionDeclaration"
        ? declaration.id
        : undefined;
      if (statement.type === "ExportDefaultDeclaration") this.comments.set("default", comments);
      if (id?.type === "Identifier") this.comments.set(id.name, comments);
      if (id?.type === "Identifier" && isExport) this.#exported.push(id.name);
      if (isExport && !statement.source && statement.exportKind !== "type") {
        const names = statement.specifiers.filter(({ exported }) =>
          this.text(exported) !== "default"
        );
        this.#exported.push(...names.map(({ local }) => this.text(local)));
      }
      if (
        statement.type === "ExpressionStatement" &&
        statement.expression.type === "AssignmentExpression"
      ) {
        const { left, right } = statement.expression;
        this.#assigned.set(this.text(left), right);
      }
    });
  }

  text(node: Node): string {
    return this.#script.text.slice(node.start, node.end);
  }

  /** The exports that Storybook takes as stories, less those that are kept out of its manifest. */
  storyNames(): string[] {
    const matches = (key: string, name: string): boolean | undefined => {
      const node = this.field(this.meta, key);
      if (node?.type === "Literal" && "regex" in node) {
        return new RegExp(node.regex.pattern, node.regex.flags).test(name);
      }
      const values = this.at(this.meta, key);
      const texts = this.texts(values);
      if (nodeOf(values)?.type === "ArrayExpression") return texts.includes(name);
      return texts.length > 0 ? new RegExp(texts[0]).test(name) : undefined;
    };
    const isOffered = (name: string): boolean =>
      [this.meta, ...this.#lineage(name)].flatMap((one) => this.texts(this.at(one, "tags")))
        .findLast((tag) => /^!?manifest$/.test(tag)) !== "!manifest";
    return this.#exported.filter((name) =>
      !name.startsWith("__") && matches("includeStories", name) !== false &&
      !matches("excludeStories", name) && isOffered(name)
    );
  }

  /** The story or meta that a top-level name stands for. */
  named(name: string): Values {
    return this.#unwrap(this.#bound(name));
  }

  /** A story's name in the sidebar, if it is given one. */
  titleOf(name: string): string | undefined {
    const assigned = this.#values(this.#assigned.get(`${name}.storyName`));
    return this.texts(this.at(this.named(name), "name"))[0] ?? this.texts(assigned)[0];
  }

  /** A field of an object, as it is written. */
  field(object: Values, key: string): Node | undefined {
    return this.#tracer.fields(object).get(key)?.node;
  }

  at(object: Values, ...path: string[]): Values {
    return path.reduce((parent, key) => this.#values(this.field(parent, key)), object);
  }

  /** A string or number as text, or each of a list of them. */
  texts(values: Values): string[] {
    const isList = nodeOf(values)?.type === "ArrayExpression";
    const items = isList ? this.#tracer.member(values) : values.length === 1 ? values : [];
    return items.flatMap((item) =>
      item.kind === "literal" && item.value !== null ? String(item.value) : []
    );
  }

  story(name: string, component: string): Story {
    const renders = this.#lineage(name).toReversed().concat([this.meta])
      .flatMap((one) => [one, this.#unwrap(this.at(one, "render"))]);
    return {
      script: this.#script,
      component,
      args: new Map([...this.#argsIn(this.field(this.meta, "args")), ...this.#argsOf(name)]),
      render: renders.map(nodeOf).find(isFunction),
    };
  }

  /** The stories that `Base.extend({…})` leads through, the first base first. */
  #lineage(name: string, depth = 0): Values[] {
    const call = nodeOf(this.#bound(name));
    const base = call?.type === "CallExpression" && depth < MAX_DEPTH &&
      this.text(call.callee).match(/^([\w$]+)\.extend$/)?.[1];
    return [...base ? this.#lineage(base, depth + 1) : [], this.named(name)];
  }

  #argsOf(name: string, open: string[] = []): [string, Node][] {
    if (open.includes(name) || open.length > MAX_DEPTH) return [];
    const written = this.#lineage(name).map((one) => this.field(one, "args"));
    return [...written, this.#assigned.get(`${name}.args`)]
      .flatMap((node) => this.#argsIn(node, [...open, name]));
  }

  /** An object of args, which may spread those of other stories. `open` are the stories being read. */
  #argsIn(node: Node | undefined, open: string[] = []): [string, Node][] {
    if (!node) return [];
    const other = this.text(node).match(/^([\w$]+)(?:\.input|\.composed)?\??\.args!?$/)?.[1];
    if (other) return this.#argsOf(other, open);
    const fields = [...this.#tracer.fields(this.#values(node))]
      .map(([key, field]): [string, Node] => [key, field.node]);
    if (node.type !== "ObjectExpression") return fields;
    return node.properties.flatMap((property) =>
      property.type === "SpreadElement"
        ? this.#argsIn(property.argument, open)
        : fields.filter(([, value]) => value === property.value)
    );
  }

  #bound(name: string): Values {
    const binding = this.#script.scope.lookUp(name, -1);
    return binding ? this.#tracer.binding(binding, this.#script) : [];
  }

  #values(node: Node | undefined): Values {
    return node ? this.#tracer.values(node, this.#script) : [];
  }

  /** Through `Template.bind({})`, `preview.meta({…})` and `meta.story({…})`. */
  #unwrap(values: Values): Values {
    const call = nodeOf(values);
    if (call?.type !== "CallExpression" || call.callee.type !== "MemberExpression") return values;
    return this.#values(
      calledName(call.callee) === "bind" ? call.callee.object : call.arguments[0],
    );
  }
}
