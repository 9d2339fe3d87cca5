import type { Framework } from "../framework.ts";
import { readVueFile } from "./parse.ts";
import { VueTags } from "./tags.ts";

export const framework: Framework = {
  conventions: {
    framework: "vue",
    classProp: "class",
    reservedProps: new Set(["key", "ref", "ref_for", "ref_key", "is", "class", "style"]),
    elementProps: new Set(["innerhtml", "textcontent"]),
    renderAs: new Map([["as", "tag"], ["tag", "tag"], ["asChild", "child"], ["as-child", "child"]]),
    kebabProps: true,
  },
  parse: ({ path, text }, scripts) => readVueFile(path, text, scripts.lean),
  tags: (context) => new VueTags(context),
  useWriter: async () => (await import("../template/call_site.ts")).useWriter,
  measures: async () => (await import("./measures.ts")).measures,
};
