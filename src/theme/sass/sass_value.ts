import valueParser, { type Node } from "postcss-value-parser";
import { calculated } from "../css/arithmetic.ts";
import { channelsOf, mixed, withAlpha, withLightness } from "../css/color_changes.ts";
import { COMPUTED } from "../token_kind.ts";

/** A value of Sass or Less: CSS, or a map. */
export type SassValue = string | Map<string, SassValue>;

/** What a variable holds, given its name and the module that it is reached through. */
export type LookUp = (name: string, module?: string) => SassValue | undefined;

const MAX_LENGTH = 400;
const MAX_NESTING = 24;
const VARIABLE = /(?:([a-z][\w-]*)\.)?([$@]\w+(?:-+\w+)*)/gi;
const CSS_FUNCTION =
  /^(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|var|env|calc|min|max|clamp|url|cubic-bezier|steps|[\w-]+-gradient|blur|(?:scale|translate|rotate)\w*)$/i;

const shareOf = (text = "50%"): number => parseFloat(text) / (text.endsWith("%") ? 100 : 1);

/** The functions that themes are made with. */
function called(name: string, args: SassValue[]): SassValue | undefined {
  const [first, ...rest] = args;
  if (first instanceof Map) {
    if (/^map[.-]merge$/.test(name) && rest[0] instanceof Map) {
      return new Map([...first, ...rest[0]]);
    }
    if (!/^map[.-]get$/.test(name)) return undefined;
    return rest.reduce<SassValue | undefined>(
      (map, key) => map instanceof Map ? map.get(unquoted(String(key))) : undefined,
      first,
    );
  }
  const [a = "", b, c] = args.map(String);
  if (/^(?:rgba?|fade)$/.test(name) && args.length === 2) return withAlpha(a, shareOf(b));
  if (/^(?:color\.)?mix$/.test(name)) return mixed(a, b ?? "", shareOf(c));
  // Themes define their own tint and shade too, which count in levels of an unknown size.
  if (/^(?:tint|shade|shift)/.test(name) && /^-?\d+$/.test(b)) return undefined;
  if (/^tint(?:-color)?$/.test(name)) return mixed("white", a, shareOf(b));
  if (/^shade(?:-color)?$/.test(name)) return mixed("black", a, shareOf(b));
  if (name === "shift-color") {
    return mixed(shareOf(b) > 0 ? "black" : "white", a, Math.abs(shareOf(b)));
  }
  if (name === "lighten" || name === "darken") {
    return withLightness(a, (l) => l + (name === "lighten" ? 1 : -1) * parseFloat(b) / 100);
  }
  if (/^(?:string\.)?unquote$|^(?:meta\.)?inspect$/.test(name)) {
    return name.endsWith("e") ? unquoted(a) : a;
  }
  if (name === "to-rgb") {
    const rgb = channelsOf(a);
    return rgb && [rgb.r, rgb.g, rgb.b].map((one) => Math.round(one * 255)).join(", ");
  }
}

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/, "$2");

/** The parts of `nodes` between the dividers `by`. */
function split(nodes: Node[], by: string): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === "div" && node.value === by) parts.push([]);
    else parts.at(-1)!.push(node);
  }
  return parts.filter((part) => part.some(({ type }) => type !== "space"));
}

function functionValue(name: string, nodes: Node[], lookUp: LookUp, depth: number): SassValue {
  const read = (part: Node[]): SassValue => valueOf(part, lookUp, depth + 1);
  if (name === "url") return `url(${valueParser.stringify(nodes)})`;
  const items = split(nodes, ",");
  const entries = items.map((item) => split(item, ":"));
  if (!name && entries.every((entry) => entry.length === 2)) {
    // A key is its text, even where it is a colour's name or a variable that is being configured.
    const keyOf = (key: Node[]): string => unquoted(valueParser.stringify(key).trim());
    return new Map(entries.map(([key, value]) => [keyOf(key), read(value)]));
  }
  const args = items.map(read);
  const text = `${name}(${args.join(", ")})`;
  return called(name, args) ?? calculated(text) ??
    (!name ? args.join(", ") : CSS_FUNCTION.test(name) ? text : COMPUTED);
}

function valueOf(nodes: Node[], lookUp: LookUp, depth: number): SassValue {
  if (depth > MAX_NESTING) return COMPUTED;
  const parts = nodes.filter(({ type }) => type !== "comment").map((node): SassValue => {
    if (node.type === "function") return functionValue(node.value, node.nodes, lookUp, depth);
    if (node.type !== "word") return valueParser.stringify(node);
    const [whole] = node.value.matchAll(VARIABLE);
    if (whole?.[0] === node.value) return lookUp(whole[2], whole[1]) ?? COMPUTED;
    return node.value.replace(VARIABLE, (_, module, name) => `${lookUp(name, module) ?? COMPUTED}`);
  });
  const [only, other] = parts.filter((part) => part instanceof Map || part.trim());
  if (only instanceof Map) return other ? COMPUTED : only;
  const text = parts.join("").trim().replace(/\s+/g, " ");
  const isUnknown = text.includes(COMPUTED) || text.includes("[object Map]");
  if (isUnknown || text.length > MAX_LENGTH) return COMPUTED;
  // In `16px/1.5` the slash divides nothing.
  const isSum = /[*+]|\s-\s|^-|\s\/\s/.test(text) && !/\w\/\w/.test(text);
  return isSum ? calculated(text) ?? text : text;
}

/** `text` with each `#{…}` or `@{…}` worked out. */
export const interpolated = (text: string, lookUp: LookUp): string =>
  text.replace(/([#@])\{([^{}]*)\}/g, (_, sign, inner) => {
    const value = sassValue(sign === "@" ? `@${inner}` : inner, lookUp);
    return typeof value === "string" ? unquoted(value) : COMPUTED;
  });

/** Works a value out as far as plain arithmetic, maps and the usual colour functions go. */
export function sassValue(text: string, lookUp: LookUp): SassValue {
  const plain = interpolated(text.replace(/\s*!(?:default|global)/g, ""), lookUp)
    .replace(/^~(["'])(.*)\1$/, "$2");
  return valueOf(valueParser(plain).nodes, lookUp, 0);
}
