import { remember } from "../system/collections/remember.ts";
import { plainText } from "../system/text/plain_text.ts";
import { splitAtCode } from "./markdown.ts";

export interface DocComment {
  text: string;
  /** The text of each use of a tag, by its name without the `@`. */
  tags: Map<string, string[]>;
}

export const NO_DOC: DocComment = { text: "", tags: new Map() };

const FILE_HEADER =
  /@license|source code is governed by|@file(?:overview)?\b|\bcopyright\s+(?:\(c\)|©|.*\d{4})|\blicensed under\b|SPDX-License/i;

const withoutLinks = (text: string): string =>
  text.replace(
    /\{@link(?:code|plain)?\s+([^\s|}]+)[\s|]*([^}]*)\}/g,
    (_, target: string, label: string) => label.trim() || target,
  );

/** Splits the body of a doc comment into its prose and its tags. Fenced code holds no tags. */
export function parseDocText(body: string): DocComment {
  const prose: string[] = [];
  const blocks: [name: string, lines: string[]][] = [];
  let lines = prose;
  // A fence may open on the line of its tag, as in "@example ```tsx".
  const markdown = withoutLinks(plainText(body)).replace(/^([ \t]*@example)[ \t]+/gm, "$1\n");
  for (const piece of splitAtCode(markdown)) {
    if (!piece.text) continue;
    const own = piece.text.replace(/\n$/, "");
    if (piece.isCode) {
      lines.push(own);
      continue;
    }
    for (const line of own.split(/\s(?=@(?:deprecated|default(?:Value)?)\b)|\n/)) {
      const tag = line.match(/^\s*@([a-zA-Z][\w-]*)(?:[\s:]+|$)(.*)/);
      if (tag) blocks.push([tag[1], lines = [tag[2]]]);
      else lines.push(line);
    }
  }
  const tags = new Map<string, string[]>();
  for (const [name, text] of blocks) {
    remember(tags, name, () => []).push(text.join("\n").trim());
  }
  const text = prose.join("\n").trim() || (tags.get("description") ?? tags.get("summary"))?.[0];
  return { text: text ?? "", tags };
}

/** The last doc comment in the comments and white space before a declaration. */
export function lastDocComment(trivia: string): DocComment {
  const body = [...trivia.matchAll(/\/\*\*(?!\/)([\s\S]*?)\*\//g)].at(-1)?.[1];
  if (!body || FILE_HEADER.test(body)) return NO_DOC;
  return parseDocText(body.replace(/\r/g, "").replace(/^[ \t]*\* ?/gm, ""));
}

export function tagText(doc: DocComment, ...names: string[]): string | undefined {
  return names.map((name) => doc.tags.get(name)?.[0]).find((text) => text !== undefined);
}
