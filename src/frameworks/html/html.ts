import type { Framework } from "../framework.ts";
import { parse } from "./parse.ts";

/** Pages, and Lit's templates. */
export const framework: Framework = {
  conventions: {
    classProp: "class",
    reservedProps: new Set(["key", "ref", "css", "tw"]),
    elementProps: new Set(),
    renderAs: new Map(),
    customElementsOnly: true,
  },
  parse,
  measures: async () => (await import("./measures.ts")).measures,
};
