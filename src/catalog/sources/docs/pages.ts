import { plainText } from "../../../system/text/plain_text.ts";
import { splitAtCode } from "../../../syntax/markdown.ts";
import { describeFrom, fencedExamples } from "../../../model/prose.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Guide } from "../../../model/catalog.ts";

const GUIDE_LENGTH = 30_000;
const HTML_TAG =
  /<\/?(?:[A-Z][\w.]*|div|p|span|br|hr|img|a|h\d|details|summary|picture|source|kbd|b|i|em|strong|ul|li|table|t[rdh]|thead|tbody)(?:\s(?:[^<>{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*)?\/?>/g;

function withoutMarkup(prose: string): string {
  const code: string[] = [];
  return prose
    .replace(/^import\s(?:[^"';]*?\sfrom\s+)?["'][^"'\n]+["'];?[ \t]*$/gm, "")
    .replace(/^export\s+(?:const|function|default)\b[\s\S]*?(?:\n\s*\n|(?![\s\S]))/gm, "")
    .replace(/<!--[\s\S]*?-->|\{\/\*[\s\S]*?\*\/\}|<style\b[\s\S]*?<\/style>/g, "")
    .replace(/<(p|div) class="callout[\s\S]*?<\/\1>/g, "")
    .replace(/\[?!\[[^\]\n]*\]\([^)\n]*\)(?:\]\([^)\n]*\))?/g, "")
    .replace(/`[^`\n]+`/g, (span) => `\0${code.push(span) - 1}\0`)
    .replace(HTML_TAG, "")
    .split("\0").map((piece, i) => i % 2 ? code[Number(piece)] : piece).join("");
}

/** Markdown or unevaluated MDX as a reader should see it: no front matter, imports or tags. */
function readableMarkdown(source: string): string {
  const text = plainText(source);
  const front = text.match(/^---\n([\s\S]*?)\n---\n/);
  const summary = front?.[1].match(/^description:\s*["']?(.{3,}?)["']?\s*$/m)?.[1];
  const body = splitAtCode(text.slice(front?.[0].length))
    .map((piece) => piece.isCode ? piece.text : withoutMarkup(piece.text)).join("");
  return `${summary ?? ""}\n\n${body}`.replace(/[ \t]+$/gm, "").replace(/\n{3,}/g, "\n\n").trim();
}

/** The title of a page, which stands before any code. */
export const headingOf = (markdown: string): string | undefined =>
  splitAtCode(markdown)[0].text.match(/^# +(.+)$/m)?.[1].replace(/[`*<]|\/?>/g, "").trim();

/** What a page about one component says of it. */
export function notesFromPage(source: string): Pick<Entry, "description" | "docs" | "examples"> {
  const text = readableMarkdown(source);
  // Props come from types and manifests, and how to install describes no component.
  const prose =
    text.split(/^(?=#{2,3} )/m).filter((section) =>
      !/^#+ +(install|import|table of contents|licen[cs]e|contribut)/i.test(section)
    )
      .join("").split(/^#{2,4} +(?:props|properties|api)\b/im)[0];
  return { ...describeFrom(prose), examples: fencedExamples(text) };
}

export function guideFrom(name: string, source: string, markdown: string): Guide[] {
  const text = readableMarkdown(markdown);
  if (!/\p{L}{2}/u.test(text.replace(/^#.*$/gm, ""))) return [];
  const end = text.length > GUIDE_LENGTH ? text.lastIndexOf("\n\n", GUIDE_LENGTH) : -1;
  const kept = text.length > GUIDE_LENGTH
    ? `${text.slice(0, end > 0 ? end : GUIDE_LENGTH)}\n\n(The rest is left out.)`
    : text;
  return [{ name, source, text: kept }];
}
