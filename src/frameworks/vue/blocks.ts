import type { ElementNode, RootNode } from "@vue/compiler-core";
// The main entry would load Babel, which parsing a template does not need.
import * as compiler from "@vue/compiler-core/dist/compiler-core.esm-bundler.js";
import { isVoidTag } from "@vue/shared";
import type { Span } from "../../syntax/lines.ts";
import type { Script } from "../../syntax/script.ts";

/** The values of Vue's `NodeTypes`. */
export const [ELEMENT, TEXT, COMMENT, INTERPOLATION, ATTRIBUTE] = [1, 2, 3, 5, 6] as const;

/** A `<template>`, `<script>` or `<style>`. Its span is what it holds. */
export interface Block extends Span {
  node: ElementNode;
  attributes: Map<string, string>;
}

export interface Blocks {
  root: RootNode;
  template?: Block;
  scripts: Block[];
  styles: Block[];
  language: "ts" | "tsx" | "js";
  error?: Script["error"];
}

const { baseParse, errorMessages, ErrorCodes } = compiler as typeof import("@vue/compiler-core");

/** The blocks of a single-file component, by Vue's own parser. */
export function blocksOf(text: string): Blocks {
  let error: Script["error"];
  const root = baseParse(text, {
    parseMode: "sfc",
    isVoidTag,
    comments: true,
    // Left as written, so that a value's offsets hold.
    decodeEntities: (written) => written,
    onError({ code, loc }) {
      if (code === ErrorCodes.DUPLICATE_ATTRIBUTE) return;
      const message = errorMessages[code as keyof typeof errorMessages];
      error ??= { message, offset: loc?.start.offset ?? 0 };
    },
  });
  const all = root.children.flatMap((node): Block[] => {
    if (node.type !== ELEMENT) return [];
    const { start, end } = node.innerLoc ?? { start: node.loc.end, end: node.loc.end };
    const attributes = new Map(
      node.props.flatMap((prop) =>
        prop.type === ATTRIBUTE ? [[prop.name, prop.value?.content ?? ""] as const] : []
      ),
    );
    return [{ node, attributes, start: start.offset, end: Math.max(start.offset, end.offset) }];
  });
  const named = (tag: string): Block[] => all.filter(({ node }) => node.tag === tag);
  const scripts = named("script");
  const languages = scripts.map(({ attributes }) => attributes.get("lang"));
  const language = languages.includes("tsx") ? "tsx" : languages.includes("ts") ? "ts" : "js";
  return { root, template: named("template")[0], scripts, styles: named("style"), language, error };
}
