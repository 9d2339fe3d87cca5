import { BoundedMap, remember } from "../collections/remember.ts";

const compiled = new BoundedMap<string, RegExp>();

/** Whether `name` fits a pattern in which `*` is anything. */
export function fitsPattern(pattern: string, name: string): boolean {
  return remember(compiled, pattern, () => {
    const pieces = pattern.split(/\*+/).map(RegExp.escape);
    return new RegExp(`^${pieces.join(".*")}$`);
  }).test(name);
}
