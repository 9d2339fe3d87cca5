import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";

// jsonc-parser's own `modify` reformats the lines around a change and drops comments beside a
// removal. These two edits touch nothing else, and one undoes the other byte for byte.

export function nodeAt(text: string, path: string[]): Node | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return root && findNodeAtLocation(root, path);
}

const endOf = (node: Node): number => node.offset + node.length;

export const sourceOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

export function replaceNode(text: string, node: Node, source: string): string {
  return text.slice(0, node.offset) + source + text.slice(endOf(node));
}

/** True for an object or array with neither values nor comments. */
export const isBlank = (text: string, node: Node): boolean =>
  /^[[{]\s*[\]}]$/.test(sourceOf(text, node));

function commaAfter(text: string, node: Node): number | undefined {
  const gap = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
  gap.lastIndex = endOf(node);
  gap.test(text);
  return text[gap.lastIndex] === "," ? gap.lastIndex : undefined;
}

function indentAt(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset) + 1).match(/^[ \t]*/)![0];
}

/** Adds `value` at the end of an array, or under `key` at the end of an object. */
export function insertInto(
  text: string,
  container: Node,
  key: string | undefined,
  value: unknown,
): string {
  const blank = isBlank(text, container);
  const unit = text.match(/^[ \t]+(?=")/m)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const entry = blank || sourceOf(text, container).includes("\n")
    ? `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll("\n", `\n${outer}${unit}`)
    : ` ${label}${JSON.stringify(value)}`;
  const close = endOf(container) - 1;
  if (blank) return `${text.slice(0, container.offset + 1)}${entry}\n${outer}${text.slice(close)}`;

  const place = text.slice(0, close).trimEnd().length;
  const last = container.children?.at(-1);
  if (!last) return text.slice(0, place) + entry + text.slice(place);
  if (commaAfter(text, last) !== undefined) {
    return `${text.slice(0, place)}${entry},${text.slice(place)}`;
  }
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), place)}${entry}${
    text.slice(place)
  }`;
}

/** Removes a value, with its key and one comma. */
export function removeNode(text: string, value: Node): string {
  const entry = value.parent!.type === "property" ? value.parent! : value;
  const siblings = entry.parent!.children!;
  const previous = siblings[siblings.indexOf(entry) - 1];
  const comma = commaAfter(text, entry) ?? (previous && commaAfter(text, previous));
  const sides = [text.slice(0, entry.offset), text.slice(endOf(entry))];
  if (comma !== undefined) {
    const [side, at] = comma < entry.offset ? [0, comma] : [1, comma - endOf(entry)];
    sides[side] = sides[side].slice(0, at) + sides[side].slice(at + 1);
  }
  const [before, after] = sides;
  // What follows on the same line must not end up inside a line comment above.
  const gap = text.slice(previous ? endOf(previous) : entry.parent!.offset, entry.offset);
  const lastToken = gap.match(/\/\/.*|\/\*[^]*?\*\/|,/g)?.at(-1) ?? "";
  const needsItsLine = lastToken.startsWith("//") && !/^[ \t]*\r?\n/.test(after);
  return (needsItsLine ? before : before.trimEnd()) + after;
}
