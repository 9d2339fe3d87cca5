import type { CallExpression, Node, ObjectExpression } from "oxc-parser";
import { isFunction } from "./function_node.ts";
import { remember } from "../system/collections/remember.ts";
import { keyOf } from "./scope.ts";
import type { Script } from "./script.ts";
import type { Tracer } from "./tracer.ts";
import {
  calledName,
  type Code,
  isJoinedString,
  type Parameter,
  piecesOf,
  type Value,
} from "./values.ts";

/** What a class expression is made of. */
export type ClassPiece =
  /** Whole classes, separated by spaces. `inHelper` if a call of cn, cva or the like encloses them. */
  | Code & { kind: "classes"; text: string; inHelper: boolean }
  /** One class with a hole in it. */
  | Code & { kind: "partial"; text: string; inHelper: boolean }
  | { kind: "module"; file: string; name: string }
  | Parameter
  | { kind: "unknown" };

/** The usual names of functions that join classes, and of those that make a recipe of variants. */
export const JOINERS: ReadonlySet<string> = new Set([
  "cn",
  "clsx",
  "cx",
  "classnames",
  "classNames",
  "twMerge",
  "twJoin",
  "cls",
]);
export const RECIPES: ReadonlySet<string> = new Set(["cva", "tv"]);
const JOINER_PACKAGES = /^(?:clsx|classnames|classcat|tailwind-merge)(?:$|\/)/;
const STRING_METHODS = new Set(["join", "trim", "toString", "concat", "flat"]);
export const HOLE = "${…}";

interface Walk {
  pieces: ClassPiece[];
  seen: Set<Value>;
  /** The calls of helpers that are being read. */
  helpers: Code[];
}

/** Reads class names out of expressions, knowing the shape of each helper's arguments. */
export class ClassReader {
  readonly #parameters = new WeakMap<Node, Parameter[]>();

  constructor(private readonly tracer: Tracer, private readonly extraHelpers: string[] = []) {}

  /** With `slots`, an object maps parts to classes; otherwise its keys are classes, as in clsx. */
  read(node: Node, script: Script, slots = false, seen: Set<Value> = new Set()): ClassPiece[] {
    const walk: Walk = { pieces: [], seen, helpers: [] };
    this.#readAll(this.tracer.values(node, script), walk, slots);
    return walk.pieces;
  }

  parametersIn(node: Node, script: Script): Parameter[] {
    return remember(
      this.#parameters,
      node,
      () => this.read(node, script).filter((piece) => piece.kind === "parameter"),
    );
  }

  /** Which kind of class helper is called, by its name or by where it was imported from. */
  helperKind({ callee }: CallExpression, script: Script): "joiner" | "recipe" | undefined {
    const written = calledName(callee);
    if (!written) return undefined;
    const imported = callee.type === "Identifier"
      ? script.scope.lookUp(written, callee.start)?.imported
      : undefined;
    const name = imported && imported.name !== "default" ? imported.name : written;
    if (RECIPES.has(name)) return "recipe";
    const joins = JOINERS.has(name) || this.extraHelpers.includes(name) ||
      (imported?.name === "default" && JOINER_PACKAGES.test(imported.specifier));
    return joins ? "joiner" : undefined;
  }

  #readAll(values: readonly Value[], walk: Walk, slots = false): void {
    for (const value of values) {
      if (walk.seen.has(value)) continue;
      walk.seen.add(value);
      if (value.kind === "literal") {
        if (typeof value.value === "string") this.#add("classes", value.value, value, walk);
      } else if (value.kind === "syntax") this.#readSyntax(value, walk, slots);
      else if (value.kind === "parameter") walk.pieces.push(value);
      else if (value.kind === "css-module" && value.name) {
        walk.pieces.push({ kind: "module", file: value.file, name: value.name });
      } else walk.pieces.push({ kind: "unknown" });
    }
  }

  #readNode(node: Node, script: Script, walk: Walk, slots = false): void {
    const inner = node.type === "SpreadElement" ? node.argument : node;
    this.#readAll(this.tracer.values(inner, script), walk, slots);
  }

  #add(kind: "classes" | "partial", text: string, { node, script }: Code, walk: Walk): void {
    const inHelper = walk.helpers.some((call) =>
      call.script === script && call.node.start <= node.start && node.end <= call.node.end
    );
    walk.pieces.push({ kind, text, node, script, inHelper });
  }

  #readSyntax({ node, script }: Code, walk: Walk, slots: boolean): void {
    if (node.type === "CallExpression") this.#readCall(node, script, walk);
    else if (node.type === "ArrayExpression") {
      for (const item of node.elements) if (item) this.#readNode(item, script, walk, slots);
    } else if (node.type === "ObjectExpression") this.#readObject(node, script, walk, slots);
    else if (isJoinedString(node)) this.#readJoined({ node, script }, walk);
    else if (isFunction(node)) this.#readAll(this.tracer.returned(node, script), walk, slots);
    else if (node.type !== "TaggedTemplateExpression") walk.pieces.push({ kind: "unknown" });
    else if (/^(?:tw|cn|clsx)$/.test(calledName(node.tag) ?? "")) {
      this.#readNode(node.quasi, script, walk);
    }
  }

  #readObject({ properties }: ObjectExpression, script: Script, walk: Walk, slots: boolean): void {
    for (const property of properties) {
      if (property.type === "SpreadElement") this.#readNode(property, script, walk, slots);
      else if (slots) this.#readNode(property.value, script, walk);
      else if (property.computed) this.#readNode(property.key, script, walk);
      else this.#add("classes", keyOf(property) ?? "", { node: property.key, script }, walk);
    }
  }

  #readCall(node: CallExpression, script: Script, walk: Walk): void {
    const { callee, arguments: args } = node;
    const kind = this.helperKind(node, script);
    if (kind) {
      walk.helpers.push({ node, script });
      if (kind === "recipe") this.#readRecipe(node, script, walk);
      else for (const argument of args) this.#readNode(argument, script, walk);
      walk.helpers.pop();
    } else if (callee.type === "MemberExpression" && STRING_METHODS.has(calledName(callee) ?? "")) {
      const [glue] = calledName(callee) === "join" ? args : [];
      if (glue?.type === "Literal" && /^\S+$/.test(String(glue.value))) {
        this.#readGlued(callee.object, String(glue.value), script, walk);
      } else this.#readNode(callee.object, script, walk);
    } else {
      for (const called of this.tracer.values(callee, script)) {
        this.#readResult(called, node, script, walk);
      }
    }
  }

  /** `["bg", hue].join("-")` is one class in pieces. */
  #readGlued(list: Node, glue: string, script: Script, walk: Walk): void {
    if (list.type !== "ArrayExpression") return void walk.pieces.push({ kind: "unknown" });
    const words = list.elements.map((item) => item?.type === "Literal" ? String(item.value) : HOLE);
    this.#add("partial", words.join(glue), { node: list, script }, walk);
  }

  /** What comes of calling a recipe's function, or a function of the project's own. */
  #readResult(called: Value, call: CallExpression, script: Script, walk: Walk): void {
    if (called.kind !== "syntax") return void walk.pieces.push({ kind: "unknown" });
    const { node } = called;
    if (node.type === "CallExpression" && this.helperKind(node, called.script) === "recipe") {
      this.#readAll([called], walk);
      const [options] = call.arguments;
      if (options) {
        this.#readAll(
          this.#members(this.tracer.values(options, script), "class", "className"),
          walk,
        );
      }
    } else if (isFunction(node) && "params" in node && Array.isArray(node.params)) {
      // A function with a rest parameter is taken to join its arguments, as `cn` does.
      const joins = node.params[0]?.type === "RestElement";
      if (joins) { for (const argument of call.arguments) this.#readNode(argument, script, walk); }
      else this.#readAll([called], walk);
    } else if (
      !/^(?:css|style)$/.test(node.type === "CallExpression" ? calledName(node.callee) ?? "" : "")
    ) {
      walk.pieces.push({ kind: "unknown" });
    }
  }

  #members(values: readonly Value[], ...keys: string[]): Value[] {
    return keys.flatMap((key) => this.tracer.member(values, key)).filter(({ kind }) =>
      kind !== "unknown"
    );
  }

  /** `cva(base, config)`, `cva(config)` and `tv(config)`. Only some of a config's strings are classes. */
  #readRecipe({ arguments: args }: CallExpression, script: Script, walk: Walk): void {
    const { tracer } = this;
    const isObject = (value: Value): boolean =>
      value.kind === "syntax" && value.node.type === "ObjectExpression";
    const given = args.flatMap((argument) => tracer.values(argument, script));
    const config = given.filter(isObject);
    const compounds = tracer.member(this.#members(config, "compoundVariants", "compoundSlots"));
    const options = tracer.member(tracer.member(this.#members(config, "variants")));
    this.#readAll(given.filter((value) => !isObject(value)), walk);
    this.#readAll(this.#members(config, "base", "slots"), walk, true);
    this.#readAll(options.filter(({ kind }) => kind !== "unknown"), walk, true);
    this.#readAll(this.#members(compounds, "class", "className"), walk, true);
  }

  /** In a template or a sum, a hole that touches text makes one class of both. */
  #readJoined({ node, script }: Code, walk: Walk): void {
    const pieces = piecesOf(node).filter((piece) => !("at" in piece) || piece.text);
    const edge = (index: number, pattern: RegExp): boolean => {
      const piece = pieces[index];
      if (!piece) return false;
      if ("at" in piece) return pattern.test(piece.text);
      // A hole joins its neighbour only where one of its known values has no space at that edge.
      return this.tracer.values(piece, script).some((value) =>
        value.kind === "literal" && pattern.test(String(value.value ?? ""))
      );
    };
    const isOpen = (index: number): boolean =>
      !!pieces[index] && !("at" in pieces[index]) &&
      this.tracer.values(pieces[index] as Node, script).some(({ kind }) => kind !== "literal");
    const touchesNext = (index: number): boolean => {
      const [ends, starts] = [edge(index, /\S$/), edge(index + 1, /^\S/)];
      return (ends && starts) || (edge(index, /[-:[(/_]$/) && isOpen(index + 1)) ||
        (isOpen(index) && starts);
    };
    let partial = "";
    pieces.forEach((piece, index) => {
      const [before, after] = [index > 0 && touchesNext(index - 1), touchesNext(index)];
      if (!("at" in piece)) {
        if (before || after) partial += HOLE;
        else this.#readNode(piece, script, walk);
      } else {
        const words = piece.text.split(/\s+/);
        if (before) partial += words.shift();
        if (partial && words.length > 0) this.#add("partial", partial, { node, script }, walk);
        if (words.length > 0) partial = after ? words.pop()! : "";
        this.#add("classes", words.join(" "), { node: piece.at, script }, walk);
      }
      if (after || !partial) return;
      this.#add("partial", partial, { node, script }, walk);
      partial = "";
    });
  }
}
