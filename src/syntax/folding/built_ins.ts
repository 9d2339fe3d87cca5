import { UNREADABLE } from "../plain_data.ts";
import { dataAt, dataOf, type Formula, isData, isUnreadable, spreadOf } from "./data.ts";

/** The longest string or list that is folded. */
export const MAX_LENGTH = 4000;

type Primitive = string | number | boolean | null | undefined;

const isKnown = (value: unknown): value is Primitive =>
  Object(value) !== value && !isUnreadable(value);

export function operate(operator: string, left: unknown, right: unknown): unknown {
  if (isUnreadable(left) || isUnreadable(right)) return UNREADABLE;
  if (/^[=!]=/.test(operator)) {
    const isSame = operator.length === 3 ? left === right : (left ?? null) === (right ?? null);
    return isSame === (operator[0] === "=");
  }
  if (operator === "in" && isKnown(left)) return String(left) in dataAt(right);
  if (!isKnown(left) || !isKnown(right)) return UNREADABLE;
  if (operator === "+" && (typeof left === "string" || typeof right === "string")) {
    const text = `${left}${right}`;
    return text.length > MAX_LENGTH ? UNREADABLE : text;
  }
  const [a, b] = [Number(left), Number(right)];
  const results: Record<string, unknown> = {
    "+": a + b,
    "-": a - b,
    "*": a * b,
    "/": a / b,
    "%": a % b,
    "**": a ** b,
    "<": a < b,
    "<=": a <= b,
    ">": a > b,
    ">=": a >= b,
  };
  return results[operator] ?? UNREADABLE;
}

const ofNumbers = (compute: (...numbers: number[]) => unknown): Formula => (...args) =>
  args.every(isKnown) ? compute(...args.map(Number)) : UNREADABLE;

const ofEntries = (pick: (entry: [string, unknown]) => unknown): Formula => (value) =>
  isData(value) && !(UNREADABLE in value) ? Object.entries(value).map(pick) : UNREADABLE;

/** The global functions that are folded, by their name as written. */
export const GLOBALS: ReadonlyMap<string, Formula> = new Map<string, Formula>([
  ...(["round", "floor", "ceil", "abs", "min", "max", "pow"] as const)
    .map((name): [string, Formula] => [`Math.${name}`, ofNumbers(Math[name])]),
  ["Number", ofNumbers(Number)],
  ["Number.isNaN", ofNumbers(Number.isNaN)],
  ["parseFloat", (text) => isKnown(text) ? parseFloat(String(text)) : UNREADABLE],
  [
    "parseInt",
    (text, base) =>
      isKnown(text) && isKnown(base) ? parseInt(String(text), Number(base ?? 0)) : UNREADABLE,
  ],
  ["Boolean", (value) => isUnreadable(value) ? UNREADABLE : !!value],
  ["String", (text) => operate("+", "", text)],
  ["Array.isArray", (value) => isUnreadable(value) ? UNREADABLE : Array.isArray(value)],
  ["Object.freeze", (value) => value],
  ["Object.isFrozen", () => false],
  ["Platform.select", (choices) => dataAt(choices).default ?? dataAt(choices).ios ?? UNREADABLE],
  ["StyleSheet.create", (styles) => styles],
  ["structuredClone", (value) => value],
  ["Object.keys", ofEntries(([key]) => key)],
  ["Object.values", ofEntries(([, value]) => value)],
  ["Object.entries", ofEntries((entry) => entry)],
  ["Object.assign", (...parts) => spreadOf(parts)],
  ["Object.fromEntries", (list) => {
    const isEntry = (entry: unknown): boolean => Array.isArray(entry) && isKnown(entry[0]);
    return Array.isArray(list) && list.every(isEntry) ? dataOf(list) : UNREADABLE;
  }],
]);

const withinLimit = (list: unknown[]): unknown => list.length > MAX_LENGTH ? UNREADABLE : list;

function listMethod(list: unknown[], name: string, args: unknown[]): unknown {
  const [first, second] = args;
  if (name === "join" && list.every(isKnown) && isKnown(first)) {
    return operate("+", "", list.join(String(first ?? ",")));
  }
  if (name === "slice" && isKnown(first) && isKnown(second)) {
    return list.slice(Number(first ?? 0), Number(second ?? Infinity));
  }
  if (name === "reverse" || name === "toReversed") return list.toReversed();
  if (name === "concat") return withinLimit(list.concat(...args));
  if ((name === "includes" || name === "indexOf") && isKnown(first) && list.every(isKnown)) {
    return list[name](first);
  }
  if (typeof first !== "function") return UNREADABLE;
  if (/^(?:map|flatMap|forEach|filter|find)$/.test(name)) {
    const results = list.map((item, index) => first(item, index));
    if (name !== "filter" && name !== "find") {
      return name === "flatMap" ? withinLimit(results.flat()) : results;
    }
    return results.some(isUnreadable) ? UNREADABLE : list[name]((_, i) => results[i]);
  }
  if (name !== "reduce" || second === undefined) return UNREADABLE;
  return list.reduce((sum, item, index) => first(sum, item, index), second);
}

/** What a method of a list, a string or a number gives. */
export function methodResult(value: unknown, name: string, args: unknown[]): unknown {
  if (Array.isArray(value)) return listMethod(value, name, args);
  if (!isKnown(value) || !args.every(isKnown)) return UNREADABLE;
  const [text, first] = [String(value), String(args[0])];
  if (name === "toString" && args.length === 0) return text;
  if (name === "toString" && typeof value === "number" && first === "16") return value.toString(16);
  if (name === "padStart" && Number(first) <= MAX_LENGTH) {
    return text.padStart(Number(first), String(args[1] ?? " "));
  }
  if (name === "trim" || name === "toLowerCase" || name === "toUpperCase") return text[name]();
  if (name === "slice" || name === "substring") {
    return text[name](Number(args[0]), Number(args[1] ?? Infinity));
  }
  if (name === "charAt") return text.charAt(Number(first));
  if (name === "split") return text.split(first);
  if (name === "concat") return operate("+", text, args.join(""));
  if (name === "toFixed") return Number(value).toFixed(Math.min(Math.abs(Number(first) || 0), 20));
  if (name === "includes" || name === "startsWith" || name === "endsWith") return text[name](first);
  return name === "replace"
    ? operate("+", "", text.replace(first, () => `${args[1]}`))
    : UNREADABLE;
}
