import type {
  CallExpression,
  ConditionalExpression,
  LogicalExpression,
  MemberExpression,
  Node,
  ObjectExpression,
} from "oxc-parser";
import { isInstalled } from "../../project/packages.ts";
import { UNREADABLE } from "../plain_data.ts";
import type { Script } from "../script.ts";
import { calledName } from "../values.ts";
import { Bindings, type Frame } from "./bindings.ts";
import { GLOBALS, MAX_LENGTH, methodResult, operate } from "./built_ins.ts";
import { compilerHelper } from "./compiler_helpers.ts";
import { type Data, dataAt, dataOf, isData, isUnreadable, memberOf } from "./data.ts";
import type { FoldedSources } from "./sources.ts";
import { applyAssignment, applyEffect } from "./effects.ts";
import { resultOf } from "./statements.ts";

export type Mode = "light" | "dark";

/** What a call gives, for one that the caller knows, such as a library's `createTheme`. */
export type KnownCall = (
  call: CallExpression,
  args: unknown[],
  script: Script,
  folding: Folding,
) => unknown;

const MAX_STEPS = 300_000;
const KEPT_BACK = 0.05;
const MAX_DEPTH = 250;

const modeIn = (value: unknown): string | undefined =>
  typeof value === "string" ? /^(?:light|dark)$/.exec(value.toLowerCase())?.[0] : undefined;

/**
 * Folds constants into plain data, as a compiler would: through imports, spreads, arithmetic and
 * helpers that only return a value. Where `Tracer` lists all that an expression could be, this
 * gives the one value that it has in one colour mode, with `UNREADABLE` for the parts it cannot tell.
 */
export class Folding {
  readonly bindings: Bindings = new Bindings(this);
  /** How often the project's code depended on something unknown, and its usual way was assumed. */
  guesses = 0;
  #steps = 0;
  #limit = MAX_STEPS;
  #depth = 0;

  constructor(
    readonly sources: FoldedSources,
    readonly mode: Mode,
    private readonly knownCall: KnownCall,
  ) {}

  /** An expression anywhere in a script. The parameters of the functions around it are unknown. */
  fold(node: Node, script: Script): unknown {
    return this.value(node, this.bindings.moduleFrame(script));
  }

  value(node: Node, frame: Frame): unknown {
    if (this.#depth === 0) this.#steps = 0;
    if (this.#depth > MAX_DEPTH) return UNREADABLE;
    this.#steps++;
    this.#depth++;
    const value = this.#value(node, frame);
    this.#depth--;
    return value;
  }

  /** Gives `work` most of the steps that are left, so that one costly part does not lose the others. */
  withinLimit<Result>(work: () => Result): Result {
    if (this.#depth++ === 0) this.#steps = 0;
    const limit = this.#limit;
    this.#limit -= Math.max(0, limit - this.#steps) * KEPT_BACK;
    const result = work();
    this.#limit = limit;
    this.#depth--;
    return result;
  }

  /** No more calls or loops are followed. What needs neither is still folded. */
  get isSpent(): boolean {
    return this.#depth > 0 && this.#steps > this.#limit;
  }

  /** Counts work that is no expression against the limit. */
  spend(steps: number): void {
    this.#steps += steps;
  }

  /** Notes that `usual` is assumed. A default that names a mode gives way to the mode being read. */
  guess<Value>(usual: Value, { script }: Frame): Value | Mode {
    if (modeIn(usual)) return this.mode;
    // Another colour would change no name in a theme.
    const isColor = typeof usual === "string" && /^(?:#|rgb|hsl)/.test(usual);
    if (!isInstalled(script.path) && !isColor) this.guesses++;
    return usual;
  }

  /** Whether a condition holds; undefined if that cannot be told. */
  holds(test: Node, frame: Frame): boolean | undefined {
    const value = this.value(test, frame);
    if (!isUnreadable(value)) return !!value;
    const name = calledName(test.type === "ChainExpression" ? test.expression : test) ?? "";
    return /dark|light/i.test(name) ? name.toLowerCase().includes(this.mode) : undefined;
  }

  /** What is unknown and is compared with "light" or "dark" is taken to be the mode. */
  compare(operator: string, left: unknown, right: unknown): unknown {
    const named = isUnreadable(left) ? modeIn(right) : isUnreadable(right) && modeIn(left);
    return named ? operate(operator, named, this.mode) : operate(operator, left, right);
  }

  keyOf(key: Node, computed: boolean, frame: Frame): string {
    if (!computed && key.type === "Identifier") return key.name;
    return String(operate("+", "", this.value(key, frame)));
  }

  list(items: readonly (Node | null)[], frame: Frame): unknown[] {
    return items.flatMap((item) => {
      if (item?.type !== "SpreadElement") return [item ? this.value(item, frame) : undefined];
      const spread = this.value(item.argument, frame);
      return Array.isArray(spread) && spread.length < MAX_LENGTH ? spread : [UNREADABLE];
    });
  }

  #value(node: Node, frame: Frame): unknown {
    const value = (inner: Node): unknown => this.value(inner, frame);
    switch (node.type) {
      case "Literal":
        return "regex" in node || "bigint" in node ? UNREADABLE : node.value;
      case "Identifier": {
        const binding = frame.script.scope.lookUp(node.name, node.start);
        if (binding) return this.bindings.valueOf(binding, frame);
        if (node.name === "arguments") return frame.call?.args ?? UNREADABLE;
        return node.name === "undefined" ? undefined : UNREADABLE;
      }
      case "SequenceExpression":
        for (const effect of node.expressions.slice(0, -1)) applyEffect(effect, frame, this);
        return value(node.expressions.at(-1)!);
      case "AssignmentExpression":
        return applyAssignment(node, frame, this);
      case "ChainExpression":
      case "TSAsExpression":
      case "TSSatisfiesExpression":
      case "TSNonNullExpression":
      case "TSTypeAssertion":
        return value(node.expression);
      case "TemplateLiteral":
        return node.expressions.reduce<unknown>(
          (text, hole, i) =>
            operate("+", operate("+", text, value(hole)), node.quasis[i + 1].value.cooked),
          node.quasis[0].value.cooked,
        );
      case "BinaryExpression":
        return this.compare(node.operator, value(node.left), value(node.right));
      case "UnaryExpression":
        return this.#unary(node.operator, node.argument, frame);
      case "LogicalExpression":
        return this.#logical(node, frame);
      case "ConditionalExpression":
        return this.#conditional(node, frame);
      case "MemberExpression":
        return this.#member(node, frame);
      case "ArrayExpression":
        return this.list(node.elements, frame);
      case "ObjectExpression":
        return this.#object(node, frame);
      case "TSEnumDeclaration":
        return dataOf(node.body.members.map(({ id, initializer }) => [
          this.keyOf(id, false, frame),
          initializer ? value(initializer) : UNREADABLE,
        ]));
      case "ClassDeclaration":
        return dataOf(
          node.body.body.flatMap((member): [string, unknown][] =>
            member.type === "PropertyDefinition" && member.static && member.value
              ? [[this.keyOf(member.key, member.computed, frame), value(member.value)]]
              : []
          ),
        );
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return (...args: unknown[]): unknown => {
          const call = { of: node, args, outer: frame };
          const inner = { script: frame.script, values: new Map(), call };
          const { body } = node;
          if (!body || this.isSpent) return UNREADABLE;
          return this.withinLimit(() => resultOf(body, inner, this));
        };
      case "NewExpression":
        // Babel gathers the rest of a function's arguments in such a list.
        return calledName(node.callee) === "Array" && node.arguments.length < 2 ? [] : UNREADABLE;
      case "CallExpression":
        return this.#call(node, frame);
    }
    return UNREADABLE;
  }

  #unary(operator: string, argument: Node, frame: Frame): unknown {
    if (operator === "!") {
      const holds = this.holds(argument, frame);
      return holds === undefined ? UNREADABLE : !holds;
    }
    const value = this.value(argument, frame);
    if (operator === "void") return undefined;
    if (operator !== "typeof") return operate(operator, 0, operate("*", 1, value));
    const types = ["string", "number", "boolean", "undefined", "function", "object"];
    return isUnreadable(value) ? UNREADABLE : types.find((type) => type === `${typeof value}`);
  }

  #logical({ operator, left, right }: LogicalExpression, frame: Frame): unknown {
    if (operator === "&&") {
      const holds = this.holds(left, frame);
      return holds === undefined ? UNREADABLE : holds && this.value(right, frame);
    }
    const first = this.value(left, frame);
    if (isUnreadable(first)) return this.guess(this.value(right, frame), frame);
    return (operator === "||" ? !first : first === undefined || first === null)
      ? this.value(right, frame)
      : first;
  }

  #conditional({ test, consequent, alternate }: ConditionalExpression, frame: Frame): unknown {
    const holds = this.holds(test, frame);
    if (holds !== undefined) return this.value(holds ? consequent : alternate, frame);
    const options = [this.value(alternate, frame), this.value(consequent, frame)];
    if (options[0] === options[1]) return options[0];
    if (options.every(modeIn)) return this.mode;
    // Two objects are told apart by their names, where one is named after the mode.
    const named = [alternate, consequent].findIndex((node) => /dark/i.test(calledName(node) ?? ""));
    if (named >= 0) return options[this.mode === "dark" ? named : 1 - named];
    // An empty object says less than the other choice, which could not be read.
    const usual = options.filter(isData).find((one) =>
      Object.keys(one).length > 0 || !options.some(isUnreadable)
    );
    return usual ? this.guess(usual, frame) : UNREADABLE;
  }

  #member({ object, property, computed }: MemberExpression, frame: Frame): unknown {
    const { scope, path } = frame.script;
    const key = this.keyOf(property, computed, frame);
    const { imported } = object.type === "Identifier" && scope.lookUp(object.name, object.start) ||
      {};
    if (imported?.name === "*" && !isUnreadable(key)) {
      return this.bindings.imported(imported.specifier, key, path);
    }
    const holder = this.value(object, frame);
    if (!isUnreadable(key)) return memberOf(holder, key);
    const options = dataAt(holder);
    if ("light" in options && "dark" in options) return options[this.mode];
    return this.guess(options.default ?? Object.values(options).find(isData) ?? UNREADABLE, frame);
  }

  #object({ properties }: ObjectExpression, frame: Frame): Data {
    return dataOf(properties.flatMap((property): [string, unknown][] => {
      if (property.type === "SpreadElement") {
        const spread = this.value(property.argument, frame);
        return Object.entries(Array.isArray(spread) ? spread : dataAt(spread));
      }
      const value = property.kind === "init" ? this.value(property.value, frame) : UNREADABLE;
      return [[this.keyOf(property.key, property.computed, frame), value]];
    }));
  }

  #call(call: CallExpression, frame: Frame): unknown {
    const { callee } = call;
    const { script } = frame;
    const args = this.list(call.arguments, frame);
    const known = this.knownCall(call, args, script, this);
    if (known !== undefined) return known;
    const written = script.text.slice(callee.start, Math.min(callee.end, callee.start + 40));
    if (written === "require") return this.bindings.imported(String(args[0]), "*", script.path);
    const global = GLOBALS.get(written) ?? compilerHelper(calledName(callee) ?? "");
    if (global) return global(...args);
    const formula = this.value(callee, frame);
    if (typeof formula === "function") return formula(...args);
    if (callee.type !== "MemberExpression" || formula !== undefined) return UNREADABLE;
    return methodResult(this.value(callee.object, frame), calledName(callee) ?? "", args);
  }
}
