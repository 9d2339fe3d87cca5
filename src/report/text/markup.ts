import { plainText } from "../../system/text/plain_text.ts";

/** HTML or XML that is already safe. Anything else in a template is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that needs no escaping. Nearly all of a page is such, so testing for it first saves time. */
const HARMLESS = /^[ !#-%(-;=?-~]*$/;

function sourceOf(content: Content): string {
  if (typeof content === "string" && HARMLESS.test(content)) return content;
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null || content === undefined) return "";
  // XML forbids the last two code points of the plane, even as entities.
  return plainText(String(content)).replace(/[&<>"'\ufffe\uffff]/g, (sign) => ENTITIES[sign] ?? "");
}

const trimmed = new WeakMap<TemplateStringsArray, string[]>();

/** A template whose values are escaped. Its own line breaks and indentation become one space. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  let parts = trimmed.get(template);
  if (!parts) trimmed.set(template, parts = template.map((part) => part.replace(/\s*\n\s*/g, " ")));
  return new Markup(parts.reduce((source, part, i) => source + sourceOf(values[i - 1]) + part));
}
