import type { Attribute } from "../../syntax/template.ts";

/** One of a selector's alternatives, such as `button[matButton]:not([disabled])`. */
export interface Selector {
  tag?: string;
  attributes: [name: string, value?: string][];
  classes: string[];
  not: Selector[];
}

const NOT = /:not\(([^()]*)\)/g;
const ATTRIBUTE = /\[\s*([^\]=\s]+)\s*(?:=\s*["']?([^\]"']*)["']?)?\s*\]/g;

export function parseSelector(list: string): Selector[] {
  return list.split(/,(?![^(]*\))/).map((one) => one.trim()).filter(Boolean).map((written) => {
    const own = written.replace(NOT, "");
    return {
      tag: /^[\w-]+/.exec(own)?.[0],
      attributes: [...own.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value]),
      classes: own.replace(ATTRIBUTE, "").match(/(?<=\.)[\w-]+/g) ?? [],
      not: [...written.matchAll(NOT)].flatMap(([, inner]) => parseSelector(inner)),
    };
  });
}

export function matches(selector: Selector, tag: string, attributes: Attribute[]): boolean {
  const written = (name: string): Attribute | undefined =>
    attributes.find((one) => one.name === name || one.name === `on:${name}`);
  const classes = (): string[] => String(written("class")?.text?.value).split(/\s+/);
  return (!selector.tag || selector.tag === tag) &&
    selector.attributes.every(([name, value]) =>
      value ? written(name)?.text?.value === value : written(name)
    ) &&
    selector.classes.every((name) => classes().includes(name)) &&
    !selector.not.some((other) => matches(other, tag, attributes));
}
