import type { Framework } from "../framework.ts";
import { parse } from "./parse.ts";
import { ReactTags } from "./tags.ts";

export const framework: Framework = {
  conventions: {
    classProp: "className",
    contentProp: "children",
    reservedProps: new Set(["key", "ref", "children", "css", "tw"]),
    elementProps: new Set([
      "classname",
      "dangerouslysetinnerhtml",
      "defaultchecked",
      "defaultvalue",
      "suppresscontenteditablewarning",
      "suppresshydrationwarning",
    ]),
    renderAs: new Map([
      ["as", "tag"],
      ["component", "tag"],
      ["elementType", "tag"],
      ["forwardedAs", "tag"],
      ["render", "element"],
      ["renderRoot", "element"],
      ["asChild", "child"],
    ]),
  },
  parse,
  measures: async () => (await import("./measures/measures.ts")).measures,
  useWriter: async () => (await import("./examples/call_site.ts")).useWriter,
  tags: (context) => new ReactTags(context),
};
