import type colors from "picocolors";
import { oneLine } from "../../system/text/plain_text.ts";
import { alignColumns } from "../../system/text/columns.ts";
import { splitCode } from "../text/phrases.ts";
import type { Report } from "../report.ts";
import { type Cell, rich, type Table, type Tone } from "../text/tables.ts";
import { type Block, type Item, outline } from "./outline.ts";

export interface Terminal {
  paint: ReturnType<typeof colors.createColors>;
  columns: number;
  /** Leave nothing out. */
  all: boolean;
}

const WIDEST = 100;
const WIDEST_CELL = 60;

function toned(text: string, tone: Tone | undefined, { paint }: Terminal): string {
  return tone ? { good: paint.green, bad: paint.red, quiet: paint.dim }[tone](text) : text;
}

/** Lines of at most `width`. Code stays on one line, so that it can be copied. */
function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const word of oneLine(text).match(/(?:`[^`]+`|\S)+/g) ?? []) {
    const last = lines.length - 1;
    if (lines[last] && lines[last].length + word.length >= width) lines.push(word);
    else lines[last] += lines[last] ? ` ${word}` : word;
  }
  return lines;
}

function paragraph(text: string, indent: number, terminal: Terminal, tone?: Tone): string {
  const { paint, columns } = terminal;
  const coloured = (line: string): string =>
    splitCode(line).map((piece, index) => index % 2 ? paint.cyan(piece) : piece).join("");
  return wrap(text, Math.min(columns, WIDEST) - indent)
    .map((line) => toned(paint.isColorSupported ? coloured(line) : line, tone, terminal))
    .join(`\n${" ".repeat(indent)}`);
}

function item(
  { text, tone, details = [], aside }: Item,
  marker: string,
  terminal: Terminal,
): string {
  const indent = marker.length;
  return marker + [
    paragraph(text, indent, terminal, tone),
    ...details.map((detail) => paragraph(detail, indent, terminal)),
    ...aside ? [paragraph(aside, indent, terminal, "quiet")] : [],
  ].join(`\n${" ".repeat(indent)}`);
}

function table({ head, rows }: Table, terminal: Terminal): string {
  const shown = (cell: Cell, column: number): string => {
    const content = rich(cell);
    const text = oneLine(content.text, column === head.length - 1 ? Infinity : WIDEST_CELL);
    const aside = content.aside ? ` (${content.aside})` : "";
    return toned(text, content.tone, terminal) + (aside && terminal.paint.dim(aside));
  };
  const [first, ...rest] = alignColumns([head, ...rows].map((row) => row.map(shown)));
  return [terminal.paint.bold(first), ...rest].join("\n");
}

function block(content: Block, terminal: Terminal): string {
  const { paint } = terminal;
  switch (content.type) {
    case "title":
      return `${paint.bold(oneLine(content.text))}\n${paint.dim(content.aside)}`;
    case "heading":
      return paint.bold(paragraph(content.text, 0, terminal, content.tone));
    case "text":
      return paragraph(content.text, 0, terminal, content.tone);
    case "table":
      return table(content, terminal);
    case "list": {
      const digits = String(content.items.length).length;
      const marker = (index: number): string =>
        content.numbered ? `${String(index + 1).padStart(digits)}. ` : "- ";
      return content.items.map((entry, index) => item(entry, marker(index), terminal)).join("\n");
    }
  }
}

export function renderTerminal(report: Report, terminal: Terminal): string {
  const blocks = outline(report, terminal.all);
  return blocks.map((content, index) => {
    const follows = blocks[index - 1]?.type === "heading" && content.type !== "table";
    return (index === 0 ? "" : follows ? "\n" : "\n\n") + block(content, terminal);
  }).join("");
}
