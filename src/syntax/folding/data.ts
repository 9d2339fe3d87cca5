import { UNREADABLE } from "../plain_data.ts";

/** A folded object. It has the key `UNREADABLE` if it may have members that could not be told. */
export type Data = Record<string, unknown>;

/** A folded function: what it gives for these arguments. */
export type Formula = (...args: unknown[]) => unknown;

/** The most members that one merge visits, which shared parts could otherwise multiply. */
const MAX_MERGED = 100_000;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isUnreadable = (value: unknown): boolean =>
  typeof value === "string" && value.includes(UNREADABLE);

/** No key leads anywhere but to what was written, and an object where text belongs is unreadable. */
const PROTOTYPE = Object.assign(Object.create(null), { [Symbol.toPrimitive]: () => UNREADABLE });

export const dataOf = (entries: Iterable<[string, unknown]> = []): Data =>
  Object.setPrototypeOf(Object.fromEntries(entries), PROTOTYPE);

export function memberOf(value: unknown, key: string): unknown {
  if (value === undefined || value === null) return undefined;
  if (isUnreadable(value) || typeof value === "function") return UNREADABLE;
  if (Object.hasOwn(Object(value), key)) return (value as Data)[key];
  return isData(value) && UNREADABLE in value ? UNREADABLE : undefined;
}

/** The object at a path in `value`, or an empty one. */
export function dataAt(value: unknown, ...path: string[]): Data {
  const found = path.reduce(memberOf, value);
  return isData(found) ? found : dataOf(isUnreadable(found) ? [[UNREADABLE, UNREADABLE]] : []);
}

/** The members of `parts` in one object, as a spread of each gives. */
export const spreadOf = (parts: unknown[]): Data =>
  dataOf(
    parts.flatMap((part) => Object.entries(dataAt(part))),
  );

/** A deep merge, in which later parts win. */
export function merged(parts: unknown[]): Data {
  let visits = 0;
  function merge(under: Data, over: unknown): Data {
    const result = dataOf(Object.entries(under));
    if (isUnreadable(over) || visits > MAX_MERGED) result[UNREADABLE] = UNREADABLE;
    else if (isData(over)) {
      for (const [key, value] of Object.entries(over)) {
        visits++;
        const old = result[key];
        const joins = isData(old) && (isData(value) || isUnreadable(value));
        result[key] = joins ? merge(old, value) : value ?? old;
      }
    }
    return result;
  }
  return parts.reduce<Data>(merge, dataOf());
}

/** A copy of `value` with `leaf` at `path`. */
export function withMember(value: unknown, [key, ...rest]: string[], leaf: unknown): unknown {
  if (key === undefined) return leaf;
  if (Array.isArray(value)) {
    const items = key === String(value.length) ? [...value, undefined] : value;
    return items.map((item, i) => String(i) === key ? withMember(item, rest, leaf) : item);
  }
  const data = dataAt(value);
  return dataOf([...Object.entries(data), [key, withMember(data[key], rest, leaf)]]);
}
