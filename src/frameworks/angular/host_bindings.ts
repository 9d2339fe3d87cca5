import type { Span } from "../../syntax/lines.ts";

/** An attribute as a template would have it. `written` is its name, with any brackets. */
export interface WrittenAttribute {
  written: string;
  key: Span;
  value?: Span;
}

export const STRING: string = String
  .raw`${"`"}(?:\\[^]|[^${"`"}\\])*${"`"}|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"`;

const STYLING = String.raw`(?:class|style)(?:\.[^"'\s]+?)?`;
/** Any other string is passed over whole, as it may hold code. */
const ENTRY = new RegExp(
  String.raw`(?<![\w$])["']?(\[${STYLING}\]|class|style)["']?\s*:\s*(${STRING})|${STRING}|//.*`,
  "dg",
);
const MEMBER = new RegExp(
  String
    .raw`^\s*@HostBinding\(\s*["'](${STYLING})["']\s*\)\s*(?:\w+ +)*([\w$]+)(?:[^=;({\n]*=\s*(${STRING})(?=\s*[;\n}]))?`,
  "dgm",
);

/** `group` is the place of a group that took part in a match. */
function spanOf(group: [number, number] | undefined, offset = 0, inset = 0): Span {
  const [start, end] = group!;
  return { start: offset + start + inset, end: offset + end - inset };
}

/** The classes and styles that the `host` objects at `hosts`, and `@HostBinding`, give a component's own element. */
export function hostBindings(text: string, hosts: Span[]): WrittenAttribute[] {
  const entries = hosts.flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(ENTRY)].flatMap(({ 1: written, indices }) =>
      written
        ? { written, key: spanOf(indices![1], start), value: spanOf(indices![2], start, 1) }
        : []
    )
  );
  const members = text.includes("@HostBinding") ? [...text.matchAll(MEMBER)] : [];
  return [
    ...entries,
    ...members.map(({ 1: name, indices }): WrittenAttribute => {
      const [, key, member, literal] = indices!;
      // The key's quotes stand where a binding's brackets would.
      return literal && !name.includes(".")
        ? { written: name, key: spanOf(key), value: spanOf(literal, 0, 1) }
        : { written: `[${name}]`, key: spanOf(key, 0, -1), value: spanOf(literal ?? member) };
    }),
  ];
}
