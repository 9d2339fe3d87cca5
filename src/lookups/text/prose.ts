import { withoutCode } from "../../syntax/markdown.ts";
import { withoutInlineFences } from "../../system/text/code_fences.ts";
import { oneLine } from "../../system/text/plain_text.ts";

/** The opening paragraph on one line, without code blocks or link targets. */
function opening(text: string): string {
  const paragraphs = withoutInlineFences(withoutCode(text.slice(0, 2000))).split(/\n\s*\n/);
  const first = paragraphs.find((paragraph) => /^\s*[^\s#]/.test(paragraph)) ?? "";
  return oneLine(first.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/\{@link ([^}]*)\}/g, "$1"));
}

/** `text` on one line, cut between words. */
export function clip(text: string, maxLength: number): string {
  const line = oneLine(text);
  if (line.length <= maxLength) return line;
  const space = line.lastIndexOf(" ", maxLength - 1);
  return `${
    line.slice(0, space > maxLength / 2 ? space : maxLength - 1).replace(/[,;:| ]+$/, "")
  }…`;
}

/** As many whole opening sentences as fit, or else the start of the first. */
export function summary(text: string, maxLength: number): string {
  // A last sentence that ends in a colon led up to code, which is not there.
  const line = opening(text).replace(/(?<=[.!?]) [^.!?]*:$/, "");
  if (line.length <= maxLength) return line;
  const ends = [...line.slice(0, maxLength + 1).matchAll(/(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?= )/g)];
  return ends.length > 0 ? line.slice(0, ends.at(-1)!.index + 1) : clip(line, maxLength);
}

/** The leading `items` whose lengths, with a separator each, add up to `budget` at most. */
export function fitting(items: string[], budget: number): string[] {
  let used = 0;
  const over = items.findIndex((item) => (used += item.length + 2) > budget);
  return over < 0 ? items : items.slice(0, over);
}

/** `a, b, c, +4 more` within about `budget` characters. */
export function someOf(items: string[], budget: number): string {
  const kept = fitting(items.map((item) => oneLine(item)), budget);
  const rest = items.length - kept.length;
  return [...kept, ...(rest > 0 ? [`+${rest} more`] : [])].join(", ");
}

export type Line = string | false | undefined;

export function joinLines(lines: Line[]): string {
  return lines.filter((line) => !!line).join("\n");
}

/** The whole lines at the start of `text` that fit in `maxLength`, or else the start of one. */
export function leadingLines(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const end = text.lastIndexOf("\n", maxLength);
  return text.slice(0, end > maxLength / 2 ? end : maxLength);
}
