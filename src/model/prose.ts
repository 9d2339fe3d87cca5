import { oneLine } from "../system/text/plain_text.ts";
import { type DocComment, tagText } from "../syntax/doc_comment.ts";
import { wordsOf } from "../system/text/names.ts";
import type { Example, Prop } from "./catalog.ts";

const DESCRIPTION_LENGTH = 400;
const DOCS_LENGTH = 2500;
const FENCE = /^[ \t]*(`{3,}|~{3,})[ \t]*(\w*)[^\n]*\n([\s\S]*?)(?:^[ \t]*\1[ \t]*$|(?![\s\S]))/gm;

/** The paragraphs of Markdown, without code, tables, headings, images and link targets. */
export function paragraphsOf(markdown: string): string[] {
  return markdown.replace(FENCE, "\n").replace(/<!--[\s\S]*?-->/g, "")
    .replace(/!\[[^\]\n]*\]\([^)\n]*\)/g, "").replace(/\[([^\]\n]*)\]\([^)\n]*\)/g, "$1")
    .replace(/^\s*(?:#{1,6} .*|\|.*|[-=*]{3,}\s*|\[[^\]\n]+\]: .*)$/gm, "")
    .replace(/^\s*> ?(?:\[!\w+\])?/gm, "").replace(/\*\*([^*\n]+)\*\*/g, "$1")
    .split(/\n\s*\n/).map((paragraph) => oneLine(paragraph))
    .filter((paragraph) => /\p{L}{2}/u.test(paragraph.replace(/https?:\S+/g, "")));
}

/** Cuts at the end of a sentence where there is one. */
function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const end = text.lastIndexOf(". ", maxLength - 1);
  return end > maxLength / 3 ? text.slice(0, end + 1) : oneLine(text, maxLength);
}

/** A short description, and the prose after it. */
export function describeFrom(markdown: string): { description: string; docs?: string } {
  // A label such as "Demos:" and the list under it describe nothing.
  const paragraphs = paragraphsOf(markdown).filter((text) => !/^[\w ]{1,20}:$/.test(text));
  const first = paragraphs.find((text) => !/^[-*] /.test(text)) ?? "";
  const description = clip(first, DESCRIPTION_LENGTH);
  return { description, docs: joinDocs(...paragraphs.filter((text) => text !== description)) };
}

export function joinDocs(...texts: (string | undefined)[]): string | undefined {
  const paragraphs = new Set(texts.flatMap((text) => text ? text.split("\n") : []));
  return clip([...paragraphs].join("\n"), DOCS_LENGTH) || undefined;
}

/** The fenced blocks of Markdown that show markup. */
export function fencedExamples(markdown: string): Example[] {
  return [...markdown.matchAll(FENCE)]
    .filter(([, , language, code]) =>
      /^(|[jt]sx?|html|javascript|typescript)$/.test(language) && /<\w/.test(code)
    )
    .map(([, , , code]) => ({ name: "Usage", code }));
}

export function examplesOfDoc(doc: DocComment): Example[] {
  const tagged = (doc.tags.get("example") ?? []).flatMap((text) =>
    text.includes("```")
      ? fencedExamples(text)
      : /<\w/.test(text)
      ? [{ name: "Usage", code: text }]
      : []
  );
  return [...fencedExamples(doc.text), ...tagged];
}

const SAYS_DEPRECATED =
  /^\W{0,4}deprecated(?:\W{0,3}[:.,)\]!-]|\s*$|\s+(?:use|in|since)\b)|^this (?:prop(?:erty)?|component|attribute) (?:is|has been) deprecated/i;

/** True or advice where a doc comment deprecates its subject, by tag or in its opening words. */
export function deprecationOf(doc: DocComment): true | string | undefined {
  const tagged = tagText(doc, "deprecated");
  if (tagged !== undefined) {
    return oneLine(paragraphsOf(tagged).join(" ").replace(/^[-–:] */, ""), 240) || true;
  }
  return SAYS_DEPRECATED.test(doc.text) ? oneLine(doc.text, 240) : undefined;
}

/** Source text of a value, as a catalog gives it: a string has no quotes. */
export function defaultText(source: string): string | undefined {
  const text = oneLine(source.split("\n\n")[0], 80).replace(/^`(.*)`\.?$/, "$1");
  if (!text || text === "undefined") return undefined;
  return text.match(/^(["'])([^"']+)\1$/)?.[2] ?? text;
}

/** What a prop's doc comment says of it. */
export function propNotes(doc: DocComment): Pick<Prop, "description" | "default" | "deprecated"> {
  if (!doc.text && doc.tags.size === 0) return {};
  return {
    deprecated: deprecationOf(doc),
    default: defaultText(tagText(doc, "default", "defaultValue") ?? ""),
    description: clip(paragraphsOf(doc.text).join(" "), DESCRIPTION_LENGTH) || undefined,
  };
}

const FILLER = new Set(
  "a an the of for this is design system component components related collection export exports props root"
    .split(" "),
);

/** Whether a description says more than "The Button component" does. */
export function isTelling(description: string | undefined, name: string): description is string {
  const own = wordsOf(name);
  const isNew = (word: string): boolean => !FILLER.has(word) && !own.includes(word);
  return !!description && (wordsOf(description).some(isNew) || /\p{Lo}/u.test(description));
}
