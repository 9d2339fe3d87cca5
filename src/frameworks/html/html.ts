import type { Framework } from "../framework.ts";
import { parse } from "./parse.ts";

/** Pages, Lit's templates, and what can be read as HTML of the files of other frameworks. */
export const framework: Framework = {
  conventions: {
    classProp: "class",
    reservedProps: new Set(["key", "ref", "css", "tw"]),
    // Astro's and Svelte's files, which are read as HTML, may hold these.
    elementProps: new Set(["classname", "defaultchecked", "defaultvalue"]),
    renderAs: new Map(),
    customElementsOnly: true,
  },
  parse,
  measures: async () => (await import("./measures.ts")).measures,
};
