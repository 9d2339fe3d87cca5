import type { Guide } from "../../../model/catalog.ts";
import type { Entry } from "../../../model/entry.ts";
import { fenced } from "../../../system/text/code_fences.ts";
import { oneLine } from "../../../system/text/plain_text.ts";

/** A piece of a page that a registry offers, built from its components. */
export interface Block {
  name: string;
  description?: string;
  files: { path: string; content?: string }[];
}

/** In characters of code. */
const BUDGET = { block: 8000, all: 300_000 };
const BLOCKS_FOR_EACH = 4;

/** A guide for each block, with as many of its files as fit. */
export function blockGuides(blocks: Block[], source: string): Guide[] {
  let left = BUDGET.all;
  return blocks.map(({ name, description = "", files }) => {
    let room = Math.min(left, BUDGET.block);
    const sections = files.map(({ path, content = "" }) => {
      const isShown = content !== "" && content.length <= room &&
        /\.[jt]sx$|\.vue$|\.svelte$/.test(path);
      if (!isShown) return `Also has ${oneLine(path)}.`;
      room -= content.length;
      left -= content.length;
      return `## ${oneLine(path)}\n\n${fenced(content)}`;
    });
    const opening = `${oneLine(description)} It is the item ${name} of the registry ${source}.`
      .trim();
    return { name: `Block ${name}`, source, text: [opening, ...sections].join("\n\n") };
  });
}

/** The shortest files of blocks that render each component, as examples of it. */
export function blockNotes(blocks: Block[], entries: Entry[]): Entry[] {
  const files = blocks.flatMap(({ name, files }) =>
    files.flatMap(({ content }) => content ? [{ name, code: content }] : [])
  ).sort((a, b) => a.code.length - b.code.length);
  return entries.flatMap(({ name, import: specifier }) => {
    const examples = files.filter(({ code }) =>
      code.includes(`<${name} `) || code.includes(`<${name}>`)
    )
      .slice(0, BLOCKS_FOR_EACH);
    return examples.length > 0 ? [{ name, import: specifier, noteOnly: true, examples }] : [];
  });
}
