import { oneLine } from "../system/text/plain_text.ts";
import { type DocComment, tagText } from "../syntax/doc_comment.ts";
import { paragraphsOf } from "../syntax/markdown.ts";
import { codeBlocks, withoutInlineFences } from "../system/text/code_fences.ts";
import { wordsOf } from "../system/text/names.ts";
import type { Example, Prop } from "./catalog.ts";

const DESCRIPTION_LENGTH = 400;
const DOCS_LENGTH = 2500;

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

function markupExamples(blocks: { language: string; code: string }[]): Example[] {
  return blocks.filter(({ language, code }) =>
    /^(|[jt]sx?|html|vue|vue-html|svelte|javascript|typescript)$/.test(language) && /<\w/.test(code)
  ).map(({ code }) => ({ name: "Usage", code }));
}

/** The fenced blocks of Markdown that show markup. */
export function fencedExamples(markdown: string): Example[] {
  return markupExamples(codeBlocks(markdown));
}

export function examplesOfDoc(doc: DocComment): Example[] {
  const tagged = (doc.tags.get("example") ?? []).flatMap((text) => {
    const blocks = codeBlocks(text);
    const unfenced = { language: "", code: withoutInlineFences(text) };
    return markupExamples(blocks.length > 0 ? blocks : [unfenced]);
  });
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
export function isInformative(
  description: string | undefined,
  name: string,
): description is string {
  const own = wordsOf(name);
  const isNew = (word: string): boolean => !FILLER.has(word) && !own.includes(word);
  return !!description && (wordsOf(description).some(isNew) || /\p{Lo}/u.test(description));
}
