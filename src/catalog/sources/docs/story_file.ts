import { basename } from "node:path";
import type { Node } from "oxc-parser";
import { isFunction } from "../../../syntax/function_node.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import type { Indexer, Story } from "../../../frameworks/indexer.ts";
import { readScript, type Script } from "../../../syntax/script.ts";
import { Tracer } from "../../../syntax/tracer.ts";
import { calledName, type Value } from "../../../syntax/values.ts";
import { lastDocComment } from "../../../syntax/doc_comment.ts";
import { pascalCase } from "../../../system/text/names.ts";
import { paragraphsOf } from "../../../syntax/markdown.ts";
import { describeFrom, joinDocs } from "../../../model/prose.ts";
import { statusOfPath, statusOfWord } from "../../../model/status.ts";
import type { Example } from "../../../model/catalog.ts";
import type { Entry } from "../../../model/entry.ts";

type Values = readonly Value[];

/** The syntax behind a value, where it can be only one thing. */
const nodeOf = ([value, other]: Values): Node | undefined =>
  value?.kind === "syntax" && !other ? value.node : undefined;

/** One file of Component Story Format, read without running it. */
class StoryFile {
  readonly meta: Values;
  /** Each top-level name with the comments before it; `default` for the default export. */
  readonly comments = new Map<string, string>();
  readonly storyNames: string[] = [];
  /** From the older `Story.args = {…}`. */
  readonly #assignedArgs = new Map<string, Values>();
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
      if (id?.type === "Identifier" && isExport) this.storyNames.push(id.name);
      if (
        statement.type === "ExpressionStatement" &&
        statement.expression.type === "AssignmentExpression"
      ) {
        const { left, right } = statement.expression;
        const story = this.text(left).match(/^(\w+)\.args$/)?.[1];
        if (story) this.#assignedArgs.set(story, this.#values(right));
      }
    });
  }

  text(node: Node): string {
    return this.#script.text.slice(node.start, node.end);
  }

  /** The story or meta that a top-level name stands for. */
  named(name: string): Values {
    const binding = this.#script.scope.lookUp(name, -1);
    return binding ? this.#unwrap(this.#tracer.binding(binding, this.#script)) : [];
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
    const story = this.named(name);
    const args = [this.at(this.meta, "args"), this.at(story, "args"), this.#assignedArgs.get(name)]
      .flatMap((object) => [...this.#tracer.fields(object ?? [])]);
    const written = this.field(story, "render") ?? this.field(this.meta, "render");
    return {
      script: this.#script,
      component,
      args: new Map(args.map(([key, { node }]) => [key, node])),
      render: [story, this.#unwrap(this.#values(written))].map(nodeOf).find(isFunction),
    };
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

function writeStory(story: Story, indexers: Indexer[]): string {
  for (const { examples } of indexers) {
    const code = examples.writeStory?.(story);
    if (code !== undefined) return code;
  }
  return "";
}

/** What a stories file says of its component, under each name that the component may have. */
export function readStoryFile(
  path: string,
  code: string,
  indexers: Indexer[],
): { names: string[]; note: Omit<Entry, "name"> } {
  const file = new StoryFile(path, code);
  const { meta } = file;
  const textAt = (object: Values, ...keys: string[]): string | undefined =>
    file.texts(file.at(object, ...keys))[0];
  const title = textAt(meta, "title") ?? "";
  const component = file.field(meta, "component");
  const names = [
    ...component ? [file.text(component).split(/[\s<]/)[0]] : [],
    ...[title.split("/").at(-1)!.replace(/\(.*\)/, ""), basename(path).split(".")[0]].map(
      pascalCase,
    ),
  ];

  const parameters = file.at(meta, "parameters");
  const stated = file.at(
    parameters,
    file.field(parameters, "componentStatus") ? "componentStatus" : "status",
  );
  const words = [
    textAt(stated),
    textAt(stated, "status"),
    textAt(stated, "type"),
    ...file.texts(file.at(meta, "tags")).map((tag) => tag.replace(/^status[-:]/, "")),
  ];
  const byPlace = statusOfPath(
    `${title.split("/").slice(0, -1).join("/")}/${title.match(/\((\w+)\)/)?.[1]}`,
  );
  const status = byPlace === "deprecated"
    ? byPlace
    : words.map((word) => statusOfWord(word ?? "")).find(Boolean) ??
      (byPlace === "current" ? undefined : byPlace);
  const advice = paragraphsOf(textAt(stated, "notes") ?? "").join(" ");

  const proseOf = (object: Values, kind: string, ...declared: string[]): string =>
    textAt(object, "parameters", "docs", "description", kind) ??
      declared.map((name) => lastDocComment(file.comments.get(name) ?? "").text).join("");
  const { description, docs } = describeFrom(proseOf(meta, "component", "meta", "default"));
  const stories = file.storyNames.map((id) => {
    const story = file.named(id);
    const example: Example = {
      name: oneLine(textAt(story, "name") ?? id.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
      code: writeStory(file.story(id, names[0]), indexers),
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
