// Reads and writes Markdown's code fences. It lies below syntax/markdown.ts because the JSON and
// YAML readers need it too.
import type { default as Library, MarkdownIt } from "markdown-it";
import loadLibrary from "./markdown_library.cjs";
import { plainText } from "./plain_text.ts";

export interface CodeBlock {
  /** The first word after the opening fence, or empty. */
  language: string;
  code: string;
  /** The line of its opening fence, counted from 0. */
  start: number;
  /** The line after its closing fence. */
  end: number;
}

const FENCE = "(?:`{3,}|~{3,})";
const FENCE_LINE = new RegExp(`^[ \\t>*+\\d.)-]*${FENCE}`, "m");
/** MDX and doc comments indent fences at will, where CommonMark stops at three spaces. */
const DEEP_INDENT = new RegExp(`^(?: {4}| {0,3}\\t)[ \\t]*(?=${FENCE})`, "gm");
const OPENING = new RegExp(`^(\\s*)(${FENCE})[\\w-]*[ \\t]*(?=\\r?\\n)`);

let parser: MarkdownIt | undefined;

function loadParser(): MarkdownIt {
  const Parser: typeof Library = loadLibrary();
  // In MDX, a fence may follow a tag directly, and indented text is no code.
  return new Parser("commonmark").disable(["code", "html_block", "inline"]);
}

/** The fenced blocks of Markdown or MDX. The parser is loaded only for a text that has a fence. */
export function codeBlocks(markdown: string): CodeBlock[] {
  if (!FENCE_LINE.test(markdown)) return [];
  // The parser would count a lone carriage return as a line, and callers do not.
  const text = markdown.replaceAll("\r", "").replace(DEEP_INDENT, "");
  return (parser ??= loadParser()).parse(text, {}).filter(({ type }) => type === "fence").map(
    ({ info, content, map }) => ({
      language: info.trim().match(/^\w*/)![0],
      code: content,
      start: map![0],
      end: map![1],
    }),
  );
}

/** Text without the fenced code that was run into a line, as in a description. */
export const withoutInlineFences = (text: string): string =>
  text.replace(/```[\s\S]*?(?:```|$)/g, "\n\n");

/**
 * Text copied from a chat or a page with its fence. Its lines keep their numbers. Only the two ends
 * are looked at, because a pasted file may hold fences of the same length.
 */
export function withoutFence(text: string): string {
  const [opening, before, fence] = OPENING.exec(text) ?? [];
  if (!opening) return text;
  const trimmed = text.trimEnd();
  if (!trimmed.endsWith(`\n${fence}`)) return text;
  return before + trimmed.slice(opening.length, -fence.length);
}

/** A code block that nothing in `text` can close. */
export function fenced(text: string, language = ""): string {
  const body = plainText(text).replace(/^\n+/, "").trimEnd();
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}
