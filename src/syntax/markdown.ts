import { codeBlocks } from "../system/text/code_fences.ts";
import { oneLine } from "../system/text/plain_text.ts";

/** Whole lines, with their line ends. A piece of code includes its fences. */
export interface Piece {
  text: string;
  isCode: boolean;
  /** Its first line, counted from 0. */
  line: number;
}

export interface Heading {
  title: string;
  level: number;
  /** Counted from 0. */
  line: number;
}

/** Prose and fenced code in turn, prose first and last. Joined, they are `markdown` again. */
export function splitAtCode(markdown: string): Piece[] {
  const blocks = codeBlocks(markdown);
  if (blocks.length === 0) return [{ text: markdown, isCode: false, line: 0 }];
  const lines = markdown.split(/(?<=\n)/);
  const starts = [0, ...blocks.flatMap(({ start, end }) => [start, end])];
  return starts.map((line, i) => ({
    text: lines.slice(line, starts[i + 1]).join(""),
    isCode: i % 2 === 1,
    line,
  }));
}

/** Markdown with a blank line in place of each fenced block. */
export const withoutCode = (markdown: string): string =>
  splitAtCode(markdown).map(({ text, isCode }) => isCode ? "\n\n" : text).join("");

/** The `#` headings outside code. */
export function headingsOf(markdown: string): Heading[] {
  return splitAtCode(markdown).filter(({ isCode }) => !isCode).flatMap((piece) =>
    piece.text.split("\n").flatMap((text, i) => {
      const [, marks, title] = text.match(/^(#{1,6}) (.+)/) ?? [];
      return marks ? [{ title: oneLine(title), level: marks.length, line: piece.line + i }] : [];
    })
  );
}

/** The paragraphs, each on one line, without code, tables, headings, images and link targets. */
export function paragraphsOf(markdown: string): string[] {
  return withoutCode(markdown).replace(/<!--[\s\S]*?-->/g, "")
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)/g, "").replace(/\[([^\]\n]*)\]\([^)\n]*\)/g, "$1")
    .replace(/^\s*(?:#{1,6} .*|\|.*|[-=*]{3,}\s*|\[[^\]\n]+\]: .*)$/gm, "")
    .replace(/^\s*> ?(?:\[!\w+\])?/gm, "").replace(/\*\*([^*\n]+)\*\*/g, "$1")
    .split(/\n\s*\n/).map((paragraph) => oneLine(paragraph))
    .filter((paragraph) => /\p{L}{2}/u.test(paragraph.replace(/https?:\S+/g, "")));
}
