import type { Framework } from "../framework.ts";
import { readAngularFile } from "./parse.ts";
import { AngularTags } from "./tags.ts";

export const framework: Framework = {
  conventions: {
    framework: "angular",
    classProp: "class",
    reservedProps: new Set(["class", "style", "class.", "style."]),
    elementProps: new Set(["innerhtml", "textcontent"]),
    renderAs: new Map(),
  },
  parse: ({ path, text }, scripts) => readAngularFile(path, text, scripts.lean),
  tags: (context) => new AngularTags(context),
  useWriter: async () => (await import("../template/call_site.ts")).useWriter,
  async measures() {
    const { templateMeasures } = await import("../template/measures.ts");
    // Routes and decorators decide what is rendered, and neither is followed.
    return { ...templateMeasures(), reachable: undefined };
  },
};
