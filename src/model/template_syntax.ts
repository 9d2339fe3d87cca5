import { kebabCase } from "../system/text/names.ts";

/** How a framework's templates write what a component takes. */
export interface TemplateSyntax {
  /** A component's file of a snippet, which may be markup alone and then needs `imports`. */
  file(snippet: string, imports?: string[]): { extension: string; text: string };
  event(name: string): string;
  slot(name: string): string;
  /** A prop that is bound both ways. */
  model(name: string): string;
  /** An attribute, such as a prop's name or a model, whose value is the variable `value`. */
  bound(attribute: string, value: string, isModel: boolean): string;
}

const SYNTAXES: Record<string, TemplateSyntax> = {
  vue: {
    // Its tags need no import.
    file: (snippet) => ({
      extension: "vue",
      text: /^<(?:script|template(?: lang.*)?>)/m.test(snippet)
        ? snippet
        : `<template>${snippet}</template>`,
    }),
    event: (name) => `@${name}`,
    slot: (name) => `#${name}`,
    model: (name) => name === "modelValue" ? "v-model" : `v-model:${kebabCase(name)}`,
    bound: (name, value, isModel) => `${isModel ? name : `:${kebabCase(name)}`}="${value}"`,
  },
  angular: {
    file: (text) => ({ extension: text.includes("@Component(") ? "ts" : "component.html", text }),
    event: (name) => `(${name})`,
    slot: (name) => name,
    model: (name) => `[(${name})]`,
    bound: (name, value, isModel) => `${isModel ? name : `[${name}]`}="${value}"`,
  },
  svelte: {
    file: (snippet, imports = []) => ({
      extension: "svelte",
      text: snippet.includes("<script")
        ? snippet
        : `<script>${imports.join("")}</script>${snippet}`,
    }),
    event: (name) => `on:${name}`,
    slot: (name) => `slot="${name}"`,
    model: (name) => `bind:${name}`,
    bound: (name, value) => `${name}={${value}}`,
  },
};

export const syntaxOf = (framework: string | undefined): TemplateSyntax | undefined =>
  framework && Object.hasOwn(SYNTAXES, framework) ? SYNTAXES[framework] : undefined;
