import { extname } from "node:path";
import { structuredPatch } from "diff";
import { parse, type TokenType } from "sugar-high/core";
import { lang, languages } from "sugar-high/lang";
import type { Finding } from "../../../check/finding.ts";
import { count } from "../../../system/text/plain_text.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";

const MOST_LINES = 2000;
const LONGEST_LINE = 500;
/** The highlighter takes quadratic time on unclosed tags, so larger files stay plain. */
const LONGEST_COLOURED = 32_000;
const MOST_EDITS = 2000;
const DEEPEST_INDENT = 16;

const TOKEN_CLASSES: Partial<Record<TokenType, string>> = {
  keyword: "k",
  string: "s",
  class: "t",
  entity: "t",
  property: "p",
  comment: "c",
};

/** The part of a file that the page shows. */
function shownLines(text: string): string[] {
  return text.replace(/\n$/, "").split("\n", MOST_LINES)
    .map((line) => line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
}

const indentOf = (line: string): number => Math.min(DEEPEST_INDENT, line.search(/[^ ]|$/));

function coloured(path: string, lines: string[]): Content[] {
  const name = lang(extname(path).slice(1));
  const language = languages.find(({ id }) => id === name);
  const text = lines.join("\n");
  if (!language || text.length > LONGEST_COLOURED) return lines;
  const parsed = parse(text, language.config).lines;
  return lines.map((line, index) => {
    const tokens = parsed[index]?.tokens ?? [];
    // The highlighter's result is used only if its text is still exactly the agent's.
    if (tokens.map(({ value }) => value).join("") !== line) return line;
    return tokens.map(({ type, value }) =>
      TOKEN_CLASSES[type] ? markup`<span class="${TOKEN_CLASSES[type]}">${value}</span>` : value
    );
  });
}

let latest: { path: string; text: string; lines: Line[] } | undefined;

/** A trial's last diff and its code are the same text, so the last result is kept. */
function linesOf(path: string, text: string): Line[] {
  if (latest?.path === path && latest.text === text) return latest.lines;
  const shown = shownLines(text);
  const lines = coloured(path, shown)
    .map((content, index) => ({ number: index + 1, content, indent: indentOf(shown[index]) }));
  latest = { path, text, lines };
  return lines;
}

function findingNote({ severity, rule, message }: Finding, place = ""): Markup {
  return markup`<p class="finding ${severity}"><b>${rule}${place}</b> ${message}</p>`;
}

/** One line of a listing. `number` is its place in the new text, so a removed line has none. */
interface Line {
  number?: number;
  change?: "added" | "removed" | "gap";
  content: Content;
  /** Leading spaces, under which a wrapped line continues. */
  indent?: number;
}

function listing(path: string, caption: string, lines: Line[], findings: Finding[]): Markup {
  const byLine = Map.groupBy(findings.filter(({ file }) => file === path), ({ line }) => line);
  const rows = lines.map(({ number, change, content, indent }) => {
    const own = byLine.get(number!) ?? [];
    byLine.delete(number!);
    const tag = change === "added" ? "ins" : change === "removed" ? "del" : "span";
    const classes = ["line", change, own.length > 0 && "flagged"].filter(Boolean).join(" ");
    return markup`<div class="${classes}" data-line="${number}"><${tag}${
      !!indent && markup` style="--indent:${indent}ch"`
    }>${content}</${tag}></div>${own.map((finding) => findingNote(finding))}`;
  });
  const elsewhere = [...byLine.values()].flat().map((finding) =>
    findingNote(finding, `, line ${finding.line}`)
  );
  return markup`<div class="file" data-file="${path}">
    <p class="path"><code>${path}</code> <small>${caption}</small></p>
    <div class="listing">${rows}${elsewhere}</div>
  </div>`;
}

/** A whole file, with each finding under its line. */
export function codeListing(path: string, text: string | null, findings: Finding[]): Markup {
  if (text === null) return listing(path, "deleted", [], []);
  const lines = linesOf(path, text);
  const caption = lines.length === MOST_LINES
    ? `the first ${MOST_LINES} lines`
    : count(lines.length, "line");
  return listing(path, caption, lines, findings);
}

export function diffListing(
  path: string,
  before: string,
  after: string,
  findings: Finding[],
): Markup {
  const shown = (text: string): string => text && `${shownLines(text).join("\n")}\n`;
  const patch = structuredPatch(path, path, shown(before), shown(after), "", "", {
    context: 2,
    maxEditLength: before && after ? MOST_EDITS : Infinity,
  });
  if (!patch) return codeListing(path, after, findings);
  const newLines = linesOf(path, after);
  const lines = patch.hunks.flatMap((hunk, index): Line[] => {
    let number = hunk.newStart;
    const own = hunk.lines.map((line): Line => {
      const content = line.slice(1);
      if (line.startsWith("-")) return { change: "removed", content, indent: indentOf(content) };
      return { ...newLines[number++ - 1], change: line.startsWith("+") ? "added" : undefined };
    });
    return index > 0 ? [{ change: "gap", content: "" }, ...own] : own;
  });
  const total = (change: Line["change"]): number =>
    lines.filter((line) => line.change === change).length;
  return listing(path, `+${total("added")} −${total("removed")}`, lines, findings);
}
