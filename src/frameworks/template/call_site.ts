import type { ElementFact, FileFacts } from "../../model/facts.ts";
import { applyEdits, type TextEdit } from "../../system/text/text_edits.ts";
import type { UseWriter } from "../framework.ts";

const MAX_LENGTH = 700;
/** Attributes that tie an element to its place in a page. */
const OF_ITS_PLACE =
  /\s+(?:v-(?:if|else-if|for|show)|:?key|ref|:?class|:?style|data-test[\w-]*)="[^"]*"|\s+v-else\b/g;

const withAllInside = (element: ElementFact): ElementFact[] => [
  element,
  ...element.children.flatMap(withAllInside),
];

/** Writes a use in a template as its own markup. The variables that it reads are left to the reader. */
export function useWriter({ text, imports }: FileFacts): UseWriter {
  return (element) => {
    const { start, end } = element.template.node!;
    const all = withAllInside(element).filter(({ kind }) => kind === "component");
    if (end - start > 3 * MAX_LENGTH || all.some(({ target, hasSpread }) => !target || hasSpread)) {
      return undefined;
    }
    // Tags are written as the catalog names them, but for the parts of a module that is imported whole.
    const wholes = imports.filter(({ name, local }) =>
      name === "*" && all.some(({ tag }) => tag.startsWith(`${local}.`))
    );
    const renames = all.filter(({ tag, target }) =>
      !tag.includes(".") && !target!.component.selector
    ).flatMap((one): TextEdit[] => {
      const closing = text.lastIndexOf(`</${one.tag}`, one.template.node!.end - 1) + 2;
      const isClosed = text.slice(closing + one.tag.length, one.template.node!.end).trim() === ">";
      return [one.start, ...isClosed && closing > one.start ? [closing] : []].map((at) => (
        { start: at - start, end: at - start + one.tag.length, text: one.target!.api.name }
      ));
    });
    const written = applyEdits(text.slice(start, end), renames.sort((a, b) => a.start - b.start));
    const opening = element.openingEnd - start +
      (renames[0]?.start === 1 ? renames[0].text : element.tag).length - element.tag.length;
    const markup = written.slice(0, opening).replace(OF_ITS_PLACE, "") + written.slice(opening);
    const margin = /[ \t]*$/.exec(text.slice(text.lastIndexOf("\n", start) + 1, start))![0];
    const header = wholes.map(({ local, specifier }) =>
      `  import * as ${local} from "${specifier}";\n`
    );
    const code = (header.length > 0 ? `<script>\n${header.join("")}</script>\n` : "") +
      markup.replaceAll(`\n${margin}`, "\n").replaceAll("\t", "  ");
    return code.length <= MAX_LENGTH ? { code, edits: Number(markup !== written) } : undefined;
  };
}
