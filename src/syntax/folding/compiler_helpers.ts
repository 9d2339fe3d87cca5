import { UNREADABLE } from "../plain_data.ts";
import { dataAt, dataOf, type Formula, spreadOf, withMember } from "./data.ts";

const without: Formula = (value, keys) =>
  Array.isArray(keys)
    ? dataOf(Object.entries(dataAt(value)).filter(([key]) => !keys.includes(key)))
    : UNREADABLE;

/** What Babel, TypeScript and esbuild turn spreads, rests and computed keys into. */
const HELPERS: [RegExp, Formula][] = [
  [/^(?:extends|objectSpread|assign|spreadValues|spreadProps)$/, (...parts) => spreadOf(parts)],
  [/^(?:objectWithoutProperties(?:Loose)?|rest|objRest)$/, without],
  [/^(?:slicedToArray|toConsumableArray|read)$/, (list) => list],
  [/^defineProperty$/, (value, key, member) => withMember(value, [String(key)], member)],
];

/** The helper of this name, to which a bundler may have added a number. */
export function compilerHelper(name: string): Formula | undefined {
  const plain = /^_+([a-zA-Z]+)[\d$]*$/.exec(name)?.[1];
  return plain ? HELPERS.find(([pattern]) => pattern.test(plain))?.[1] : undefined;
}
