import type { Framework } from "../framework.ts";
import { readSvelteFile } from "./parse.ts";
import { SvelteTags } from "./tags.ts";

export const framework: Framework = {
  conventions: {
    framework: "svelte",
    classProp: "class",
    contentProp: "children",
    reservedProps: new Set(["slot", "children"]),
    elementProps: new Set(["defaultchecked", "defaultvalue"]),
    renderAs: new Map([["as", "tag"], ["child", "child"], ["asChild", "child"]]),
  },
  parse: ({ path, text }, scripts) => readSvelteFile(path, text, scripts.lean),
  tags: (context) => new SvelteTags(context),
  useWriter: async () => (await import("../template/call_site.ts")).useWriter,
  measures: async () => (await import("./measures.ts")).measures,
};
