import { cssProperty } from "../css/properties.ts";
import type { Reference } from "./reference.ts";

const COMMENT = /\/\*[^]*?\*\/|^[ \t]*\/\/.*/gm;
/** Also Tailwind's `bg-(--x)` and `bg-[--x]`. A name that is put together is passed over. */
const PROPERTY_READ = /(?:\bvar\(\s*|\w-[[(])(--[\w-]+)\s*([,)\]])/g;
const PROPERTY_SET = /(?<![\w-])(--[\w-]+)(?:\s*:|["'`])|@property\s+(--[\w-]+)/g;
const BUILT_NAME = /(?<![\w-]|var\(\s*)(--(?:[\w-]*-)?)(?:\$\{|["']\s*\+)/g;
const DECLARATION = /(?<![\w$@-])([a-z-]+)\s*:\s([^;{}]*(?:[#@]\{[^{}]*\}[^;{}]*)*)/g;
const VARIABLE = /[$@][a-z][\w-]*/gi;
/** A variable's own declaration, and the heads of mixins, functions and loops. */
const VARIABLE_SET =
  /[$@][\w-]+\s*:|@(?:mixin|function|each|for)\b[^{]*|^\s*\.[\w-]+\s*\([^{;]*\{/gm;

export const withoutComments = (text: string): string => text.replace(COMMENT, "");

/** The custom properties that a stylesheet, a script or a page gives a value to, or names in a string. */
export const propertiesSetIn = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(PROPERTY_SET), ([, name, registered]) => name ?? registered));

/** How the names begin that a script puts together, as a loop over a theme does. */
export const beginningsSetIn = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(BUILT_NAME), ([, start]) => start));

/** The custom properties that a file of any kind reads. One with a fallback may be meant to be unset. */
export function propertyReferences(file: string, text: string): Reference[] {
  return [...text.matchAll(PROPERTY_READ)].flatMap(({ 1: name, 2: end, index }) => {
    if (end === ",") return [];
    const before = text.slice(Math.max(0, index - 80), index + 1);
    const property = cssProperty(/([\w-]+)["']?\s*[:=][^:=;\n]*$/.exec(before)?.[1] ?? "");
    return { kind: "property", text: `var(${name})`, path: [name], file, property };
  });
}

/** The variables that a Sass or Less file takes from others as the values of its declarations. */
export function variableReferences(file: string, text: string): Reference[] {
  const own = new Set(text.match(VARIABLE_SET)?.flatMap((head) => head.match(VARIABLE) ?? []));
  const sign = file.endsWith(".less") ? "@" : "$";
  const code = file.endsWith(".sass") ? text.replaceAll("\n", ";\n") : text;
  return [...code.matchAll(DECLARATION)].flatMap(([, property, value]) =>
    (value.match(VARIABLE) ?? []).filter((name) => name[0] === sign && !own.has(name))
      .map((name): Reference => ({ kind: "variable", text: name, path: [name], file, property }))
  );
}
