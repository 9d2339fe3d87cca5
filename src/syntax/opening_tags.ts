import type { Span } from "./lines.ts";

/** Its span is the attribute's name. */
export interface TagAttribute extends Span {
  name: string;
  /** The quoted strings in its value. Their spans are without the quotes. */
  strings: (Span & { text: string })[];
}

export interface OpeningTag {
  name: string;
  attributes: TagAttribute[];
}

const LONGEST_TAG = 20_000;

/** Where the value that starts at `start` ends: a quoted string, or balanced braces. */
function endOfValue(text: string, start: number): number {
  if (text[start] !== "{") return text.indexOf(text[start], start + 1) + 1;
  for (let [i, depth] = [start, 0]; i < Math.min(text.length, start + LONGEST_TAG); i++) {
    if (text[i] === "{") depth++;
    else if (text[i] === "}" && --depth === 0) return i + 1;
  }
  return 0;
}

function attributesAt(text: string, start: number): TagAttribute[] | undefined {
  const attributes: TagAttribute[] = [];
  const next = /\s*(?:(\/?>)|(?=\{)|([A-Za-z_][\w:-]*)(\s*=\s*(?=["'{]))?)/y;
  for (next.lastIndex = start;;) {
    const match = next.exec(text);
    if (!match) return undefined;
    const [, close, name, equals = ""] = match;
    if (close) return attributes;
    const from = next.lastIndex;
    const to = equals || !name ? endOfValue(text, from) : from;
    if (to === 0) return undefined;
    next.lastIndex = to;
    if (!name) continue;
    const strings = [...text.slice(from, to).matchAll(/(["'])([^"'\n]*)\1/g)].map((found) => ({
      text: found[2],
      start: from + found.index + 1,
      end: from + found.index + 1 + found[2].length,
    }));
    const end = from - equals.length;
    attributes.push({ name, start: end - name.length, end, strings });
  }
}

/**
 * The opening tags with one of these names, in any text: a snippet, a manual, half a file. It is for
 * text that no parser would take, and knows nothing of imports or comments.
 */
export function openingTags(text: string, names: ReadonlySet<string>): OpeningTag[] {
  return [...text.matchAll(/<([A-Za-z][\w.-]*)/g)].flatMap(({ 0: { length }, 1: name, index }) => {
    const attributes = names.has(name) ? attributesAt(text, index + length) : undefined;
    return attributes ? [{ name, attributes }] : [];
  });
}
