import type { CallExpression, Node, ObjectExpression } from "oxc-parser";
import { remember } from "../system/collections/remember.ts";
import { type Binding, keyOf, type Step } from "./scope.ts";
import type { Script } from "./script.ts";
import {
  calledName,
  type Code,
  isJoinedString,
  ONLY_UNKNOWN,
  piecesOf,
  union,
  UNKNOWN,
  type Value,
  type Values,
} from "./values.ts";

const SAME_ITEMS = new Set(["filter", "slice", "sort", "toSorted", "reverse", "toReversed"]);
const MAX_JOINED = 32;

export interface Importer {
  /** What `name` of the module is, as seen from the file `importer`. */
  importOf(specifier: string, name: string, importer: string): Values;
}

/** What a call gives, for one that a framework knows, such as a wrapper of components. */
type CallRule = (call: CallExpression, script: Script, tracer: Tracer) => Values | undefined | void;

const NO_FILES: Importer = {
  importOf: (specifier, name, importer) => [
    name === "*"
      ? { kind: "namespace", specifier, importer }
      : { kind: "external", specifier, path: [name] },
  ],
};

/** Works out, without running anything, every value that an expression can have. */
export class Tracer {
  readonly #known = new WeakMap<Node | Binding, Values>();
  readonly #members = new WeakMap<Node, Map<string | undefined, Values>>();
  readonly #callRules = new Map<CallRule, { withoutArguments?: boolean }>();
  readonly #boxes = new WeakSet<Values>();

  /** Without `modules`, every import counts as a package's. */
  constructor(private readonly modules: Importer = NO_FILES) {}

  /** `rule` is asked of every call that has arguments, and with `withoutArguments` of all. */
  seeThrough(rule: CallRule, options: { withoutArguments?: boolean } = {}): void {
    this.#callRules.set(rule, options);
  }

  /** `values` for a reactive box, which code reads as `box.value` and a template as `box`. */
  boxed(values: Values): Values {
    const box = [...values];
    this.#boxes.add(box);
    return box;
  }

  values(node: Node, script: Script): Values {
    let values = this.#known.get(node);
    if (!values) {
      // Set first, so that a definition that refers to itself ends as unknown instead of looping.
      this.#known.set(node, ONLY_UNKNOWN);
      this.#known.set(node, values = this.#evaluate(node, script));
    }
    return values;
  }

  binding(binding: Binding, script: Script): Values {
    let values = this.#known.get(binding);
    if (values) return values;
    this.#known.set(binding, ONLY_UNKNOWN);
    values = this.#source(binding, script);
    for (const step of binding.steps) values = this.#step(values, step, script);
    if (binding.later) {
      values = union([values, ...binding.later.map((node) => this.values(node, script))]);
    }
    this.#known.set(binding, values);
    return values;
  }

  /** The member `key` of each value; with no key, any member. */
  member(values: Values, key?: string): Values {
    return union(values.map((value) => this.#memberOf(value, key)));
  }

  /** The fields of the object literals among `values`, with those that they spread, as written. */
  fields(values: Values, seen: Set<Node> = new Set()): Map<string, Code> {
    const fields = new Map<string, Code>();
    for (const value of values) {
      if (value.kind !== "syntax" || value.node.type !== "ObjectExpression") continue;
      if (seen.has(value.node)) continue;
      seen.add(value.node);
      const { script } = value;
      for (const property of value.node.properties) {
        if (property.type === "SpreadElement") {
          const spread = this.fields(this.values(property.argument, script), seen);
          for (const [key, field] of spread) fields.set(key, field);
        } else {
          const key = keyOf(property) ?? this.#computedKey(property.key, script);
          if (key !== undefined) fields.set(key, { node: property.value, script });
        }
      }
      for (const key of value.without ?? []) fields.delete(key);
    }
    return fields;
  }

  /** What a function can return. */
  returned(node: Node, script: Script): Values {
    return union((script.returns.get(node) ?? []).map((result) => this.values(result, script)));
  }

  /** Each string that a value can be, with `hole` for what cannot be told. */
  strings(value: Value, hole: string): string[] {
    if (value.kind === "literal") return [String(value.value)];
    if (value.kind !== "syntax" || !isJoinedString(value.node)) return [hole];
    let joined = [""];
    for (const piece of piecesOf(value.node)) {
      const options = "at" in piece ? [piece.text] : [
        ...new Set(
          this.values(piece, value.script)
            .map((inner) => inner.kind === "literal" ? String(inner.value) : hole),
        ),
      ];
      const fitting = options.length && joined.length * options.length <= MAX_JOINED;
      joined = joined.flatMap((head) => (fitting ? options : [hole]).map((tail) => head + tail));
    }
    return joined;
  }

  #source({ imported, parameter, init, later }: Binding, script: Script): Values {
    if (imported) return this.modules.importOf(imported.specifier, imported.name, script.path);
    if (!parameter) return init ? this.values(init, script) : later ? [] : ONLY_UNKNOWN;
    const { of, index, fallback } = parameter;
    const list = index === 0 && script.iterated.get(of);
    if (list) return this.member(this.values(list, script));
    const passed: Values = [{ kind: "parameter", of, index, path: [] }];
    return fallback ? union([passed, this.values(fallback, script)]) : passed;
  }

  #step(values: Values, { key, without, fallback }: Step, script: Script): Values {
    if (without) {
      return values.map((value) =>
        value.kind === "parameter" || value.kind === "syntax"
          ? { ...value, without: [...value.without ?? [], ...without] }
          : UNKNOWN
      );
    }
    const members = this.member(values, key);
    return fallback ? union([members, this.values(fallback, script)]) : members;
  }

  #evaluate(node: Node, script: Script): Values {
    const literal = (value: string | number | boolean | null): Values => [
      { kind: "literal", value, node, script },
    ];
    switch (node.type) {
      case "Literal":
        return "regex" in node || "bigint" in node ? ONLY_UNKNOWN : literal(node.value);
      case "Identifier": {
        const binding = script.scope.lookUp(node.name, node.start);
        if (binding) return this.binding(binding, script);
        return node.name === "undefined" ? literal(null) : ONLY_UNKNOWN;
      }
      case "MemberExpression": {
        const object = this.values(node.object, script);
        if (!node.computed) {
          const key = calledName(node.property);
          return key === "value" && this.#boxes.has(object)
            ? [...object]
            : this.member(object, key);
        }
        const keys = this.values(node.property, script);
        if (!keys.length || keys.some((key) => key.kind !== "literal")) return this.member(object);
        return union(keys.map((key) => this.member(object, this.strings(key, "")[0])));
      }
      case "ChainExpression":
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSNonNullExpression":
      case "TSTypeAssertion":
      case "TSInstantiationExpression":
        return this.values(node.expression, script);
      case "AwaitExpression":
        return this.values(node.argument, script);
      case "ImportExpression":
        return this.#wholeModule(node.source, script);
      case "ConditionalExpression":
        return union([this.values(node.consequent, script), this.values(node.alternate, script)]);
      case "LogicalExpression": {
        const right = this.values(node.right, script);
        if (node.operator === "&&") return right;
        const passes = (value: Value): boolean =>
          value.kind !== "literal" ||
          (node.operator === "||" ? !!value.value : value.value !== null);
        return union([this.values(node.left, script).filter(passes), right]);
      }
      case "UnaryExpression": {
        const { operator, argument } = node;
        const negative = operator === "-" && argument.type === "Literal";
        return negative ? literal(-Number(argument.value)) : ONLY_UNKNOWN;
      }
      case "TemplateLiteral":
        if (node.expressions.length === 0) return literal(node.quasis[0].value.cooked ?? "");
        break;
      case "BinaryExpression":
        if (node.operator !== "+") return ONLY_UNKNOWN;
        break;
      case "CallExpression":
        return this.#call(node, script) ?? [{ kind: "syntax", node, script }];
    }
    return [{ kind: "syntax", node, script }];
  }

  #wholeModule(source: Node, script: Script): Values {
    if (source.type !== "Literal") return ONLY_UNKNOWN;
    return this.modules.importOf(String(source.value), "*", script.path);
  }

  /** Sees through the calls whose result is one of their arguments. */
  #call(call: CallExpression, script: Script): Values | undefined {
    const { callee, arguments: args } = call;
    const name = calledName(callee);
    if (callee.type === "MemberExpression" && SAME_ITEMS.has(name!)) {
      return this.values(callee.object, script);
    }
    if (!name) return undefined;
    for (const [rule, { withoutArguments }] of this.#callRules) {
      const values = (args[0] || withoutArguments) && rule(call, script, this);
      if (values) return values;
    }
    if (!args[0]) return undefined;
    if (name === "require") return this.#wholeModule(args[0], script);
    if (name === "freeze" && script.text.startsWith("Object.", callee.start)) {
      return this.values(args[0], script);
    }
    if (name !== "create") return undefined;
    const [origin] = this.values(callee, script);
    const isStylex = origin?.kind === "external" && origin.specifier.includes("stylex");
    return isStylex ? this.values(args[0], script) : undefined;
  }

  #memberOf(value: Value, key?: string): Values {
    switch (value.kind) {
      case "literal":
        return value.value === null ? [] : ONLY_UNKNOWN;
      case "unknown":
        return ONLY_UNKNOWN;
      case "syntax":
        return value.without?.includes(key!) ? [] : this.#writtenMember(value, key);
    }
    if (key === undefined) return ONLY_UNKNOWN;
    if (value.kind === "namespace") {
      return this.modules.importOf(value.specifier, key, value.importer);
    }
    if (value.kind === "css-module") return value.name ? ONLY_UNKNOWN : [{ ...value, name: key }];
    if (value.kind === "parameter" && value.without?.includes(key)) return [];
    return [{ ...value, path: [...value.path, key] }];
  }

  #writtenMember({ node, script }: Code, key?: string): Values {
    const known = remember(this.#members, node, () => new Map());
    return remember(known, key, () => {
      // Set first, so that `state = { ...state }` does not loop.
      known.set(key, []);
      return this.#syntaxMember(node, script, key);
    });
  }

  #syntaxMember(node: Node, script: Script, key?: string): Values {
    if (node.type === "ObjectExpression") return this.#objectMember(node, script, key);
    if (node.type === "ArrayExpression") {
      if (key !== undefined && !/^\d+$/.test(key)) return ONLY_UNKNOWN;
      const spreads = node.elements.some((item) => item?.type === "SpreadElement");
      const items = key === undefined || spreads ? node.elements : [node.elements[Number(key)]];
      if (node.elements.length === 0) return ONLY_UNKNOWN;
      return union(items.map((item) => {
        if (item?.type === "SpreadElement") return this.member(this.values(item.argument, script));
        return item ? this.values(item, script) : [];
      }));
    }
    if (node.type === "TSEnumDeclaration") {
      const members = node.body.members.filter(({ id }) => !key || calledName(id) === key);
      return union(
        members.map(({ initializer }) =>
          initializer ? this.values(initializer, script) : ONLY_UNKNOWN
        ),
      );
    }
    if (node.type !== "CallExpression") return ONLY_UNKNOWN;
    if (script.text.slice(node.callee.start, node.callee.end) === "Object.assign") {
      return union(
        node.arguments.slice(1).map((part) => this.member(this.values(part, script), key)),
      );
    }
    return ONLY_UNKNOWN;
  }

  #objectMember({ properties }: ObjectExpression, script: Script, key?: string): Values {
    // An empty object is usually filled later, so its members are unknown.
    if (properties.length === 0) return ONLY_UNKNOWN;
    const found: Values[] = [];
    for (const property of properties.toReversed()) {
      if (property.type === "SpreadElement") {
        found.push(this.member(this.values(property.argument, script), key));
        continue;
      }
      const name = keyOf(property) ?? this.#computedKey(property.key, script);
      if (key !== undefined && name !== undefined && name !== key) continue;
      found.push(property.kind === "init" ? this.values(property.value, script) : ONLY_UNKNOWN);
      if (key !== undefined && name === key) break;
    }
    return union(found.reverse());
  }

  #computedKey(key: Node, script: Script): string | undefined {
    const [value, other] = this.values(key, script);
    return value?.kind === "literal" && !other ? String(value.value) : undefined;
  }
}
