import { oneLine } from "../../system/text/plain_text.ts";
import { SIGNATURE } from "../../trial/files/own_files.ts";
import { splitCode } from "../text/phrases.ts";
import { type Cell, rich, type Table } from "../text/tables.ts";
import type { Renderer } from "../renderer.ts";
import { type Block, type Item, outline } from "./outline.ts";

/** GitHub would turn these into links or notifications even when they are escaped. */
const LINKABLE = /((?:@|#(?=\d)|\b[a-z]{2,12}:\/\/|\bwww\.)[^\s`]*[^\s`.,:;)])/i;

const escaped = (prose: string): string =>
  prose.replace(/[\\*_[\]<>&|~!#$]/g, "\\$&").replaceAll("`", "&#96;");

const withCode = (pieces: string[], prose: (text: string) => string): string =>
  pieces.map((piece, index) => index % 2 ? `\`${piece}\`` : prose(piece)).join("");

function inline(text: string): string {
  return withCode(splitCode(oneLine(text)), (prose) => withCode(prose.split(LINKABLE), escaped))
    // Two spans that touch would read as one with a longer fence.
    .replaceAll("``", "` `");
}

function cell(content: Cell): string {
  const { text, aside, tone } = rich(content);
  const shown = tone === "good" || tone === "bad" ? `**${inline(text)}**` : inline(text);
  // A table is split at its bars before code spans are read.
  return (aside ? `${shown} (${inline(aside)})` : shown).replace(/\\*\|/g, "\\|");
}

function table({ head, rows }: Table): string {
  return [head.map(cell), head.map(() => "---"), ...rows.map((row) => row.map(cell))]
    .map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function item({ text, details = [], aside }: Item, marker: string): string {
  const first = details.length > 0 ? `**${inline(text)}**` : inline(text);
  const lines = [first, ...details.map(inline), ...aside ? [`_${inline(aside)}_`] : []];
  return marker + lines.join(`\\\n${" ".repeat(marker.length)}`);
}

function block(content: Block): string {
  switch (content.type) {
    case "title":
      return `# ${inline(content.text)}\n\n${inline(content.aside)}`;
    case "heading":
      return `## ${inline(content.text)}`;
    case "text":
      return inline(content.text);
    case "table":
      return table(content);
    case "list":
      return content.items
        .map((entry, index) => item(entry, content.numbered ? `${index + 1}. ` : "- ")).join("\n");
  }
}

export const render: Renderer = (report, { all }) =>
  `${outline(report, all).map(block).join("\n\n")}\n\n${SIGNATURE}\n`;
