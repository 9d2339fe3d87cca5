import { pascalCase } from "../../system/text/names.ts";
import type { ExampleWriter } from "../indexer.ts";

const IN_STORY = /\btemplate:\s*(?:\/\*.*?\*\/\s*)?(["'`])([^]*?)(?<!\\)\1/;

/** Tags as the catalog names them, and nothing that only a story gives a meaning. */
const tidied = (markup: string): string =>
  markup.replace(/(?<=<\/?)[a-z]\w*(?:-\w+)+/g, pascalCase)
    .replace(/\s+v-bind="(?:args|\$props)"/g, "").trim();

/** A story that has only args is written as JSX, whose simple props have a spelling in Vue. */
const fromJsx = (markup: string): string =>
  markup.replace(
    /(?<=\s)(\w+)=\{([^{}\n]*)\}/g,
    (_, name, value) => `:${name}="${value.replaceAll('"', "'")}"`,
  );

export const examples: ExampleWriter = {
  framework: "vue",
  builtInTags: /^(?:Transition(?:Group)?|KeepAlive|Teleport|Suspense|(?:Router|Nuxt)Link)$/,
  excerpts(snippet) {
    const template = /^<template>([^]*)<\/template>/m.exec(snippet)?.[1];
    if (template) return [...snippet.includes("<script") ? [snippet] : [], template].map(tidied);
    const markup = snippet.startsWith("<") ? fromJsx(snippet) : IN_STORY.exec(snippet)?.[2];
    return markup && !/=\{|\$\{/.test(markup) ? [tidied(markup)] : [];
  },
};
