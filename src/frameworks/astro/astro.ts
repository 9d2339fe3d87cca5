import type { Script } from "../../syntax/script.ts";
import { rememberFiles } from "../../syntax/scripts.ts";
import type { Framework } from "../framework.ts";
import { componentFile, declarePassed } from "../template/component_file.ts";
import type { Markup } from "../template/markup.ts";
import { type ReadFile, TemplateTags } from "../template/tags.ts";
import { Scanner, UnclosedError } from "./scanner.ts";

const FRONTMATTER = /^(\s*(?:<!--[^]*?-->\s*)?---)([^]*?)^[ \t]*---/m;

const readAstroFile: ReadFile = rememberFiles((path, text, lean) => {
  const found = FRONTMATTER.exec(text);
  const [whole = "", fence = "", code = ""] = found?.index === 0 ? found : [];
  const scanner = new Scanner(text, whole.length);
  let markup: Markup[] = [];
  let error: Script["error"];
  try {
    markup = scanner.children();
  } catch (thrown) {
    if (!(thrown instanceof UnclosedError)) throw thrown;
    error = { message: thrown.message, offset: thrown.offset };
  }
  const { expressions, styleBlocks, comments } = scanner;
  const scripts = [{ start: fence.length, end: fence.length + code.length }];
  const file = componentFile(
    {
      path,
      text,
      scripts,
      language: "ts",
      markup,
      expressions,
      styleBlocks,
      comments,
      unread: [],
      error,
    },
    lean,
  );
  declarePassed(file, "Astro");
  return file;
});

/** An Astro file renders the components of any framework, which it imports. */
export const framework: Framework = {
  conventions: {
    framework: "astro",
    classProp: "class",
    contentProp: "children",
    reservedProps: new Set(["slot", "key", "class", "children"]),
    elementProps: new Set(["classname"]),
    renderAs: new Map([["as", "tag"], ["asChild", "child"]]),
  },
  parse: ({ path, text }, scripts) => readAstroFile(path, text, scripts.lean),
  tags: (context) => new TemplateTags(context, /\.astro$/i, readAstroFile),
  measures: async () =>
    (await import("../template/measures.ts")).templateMeasures({ needsKeys: false }),
};
