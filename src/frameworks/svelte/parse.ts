import { type AST, parse } from "svelte/compiler";
import type { Span } from "../../syntax/lines.ts";
import type { Script } from "../../syntax/script.ts";
import { rememberFiles } from "../../syntax/scripts.ts";
import type { StyleBlock } from "../../syntax/template.ts";
import { type ComponentFile, componentFile, declarePassed } from "../template/component_file.ts";
import { TemplateReader } from "./template.ts";

const BLOCK =
  /<!--[^]*?-->|(<(script|style)(?:\s(?:[^>"']|"[^"]*"|'[^']*')*)?(?<!\/)>)([^]*?)(?=<\/\2\s*>)/g;

export interface SvelteFile extends ComponentFile {
  scripts: Span[];
  /** The attribute of that name. */
  generics?: string;
}

const attributeIn = (opening: string, name: string): string | undefined =>
  new RegExp(`\\s${name}=(["'])([^]*?)\\1`).exec(opening)?.[2];

function rootOf(text: string): { root?: AST.Root; error?: Script["error"] } {
  try {
    return { root: parse(text, { modern: true }) };
  } catch (error) {
    const { message, position } = error as Error & { position?: number[] };
    if (error instanceof RangeError) throw error;
    return { error: { message: message.split("\n")[0], offset: position?.[0] ?? 0 } };
  }
}

export const readSvelteFile: (path: string, text: string, lean: boolean) => SvelteFile =
  rememberFiles(
    (path, text, lean) => {
      const blocks: (Span & { tag: string; opening: string })[] = [];
      // Scripts and styles have faster parsers, and Svelte's would stop at Sass.
      const markupOnly = text.replace(BLOCK, (all, opening, tag, content, index) => {
        if (!tag) return all;
        blocks.push({ tag, opening, start: index + opening.length, end: index + all.length });
        return opening + " ".repeat(content.length);
      });
      const { root, error } = rootOf(markupOnly);
      const reader = new TemplateReader(text);
      const scripts = blocks.filter(({ start, opening }) =>
        [root?.instance?.start, root?.module?.start].includes(start - opening.length)
      );
      const isOwnStyle = (start: number, opening: string): boolean =>
        root?.css?.start === start - opening.length;
      // Another block that holds `${` stands in a template literal, and is no CSS as it is written.
      const styleBlocks = blocks.filter(({ tag, start, end, opening }) =>
        tag === "style" && (isOwnStyle(start, opening) || !text.slice(start, end).includes("${"))
      )
        .map(({ start, end, opening }): StyleBlock => ({
          start,
          end,
          scoped: isOwnStyle(start, opening) && !/\sglobal\b/.test(opening),
          css: text.slice(start, end),
          language: attributeIn(opening, "lang"),
        }));
      const isTyped = scripts.some(({ opening }) => /^t/.test(attributeIn(opening, "lang") ?? ""));
      const file = componentFile({
        path,
        text,
        scripts,
        language: isTyped ? "ts" : "js",
        markup: reader.read(root?.fragment),
        styleBlocks,
        comments: reader.comments,
        unread: [],
        error,
      }, lean);
      for (const name of ["$$props", "$$restProps"]) declarePassed(file, name);
      const generics = scripts.map(({ opening }) => attributeIn(opening, "generics")).find(Boolean);
      return Object.assign(file, { scripts, generics });
    },
  );
