import type { Span, Traced } from "../../model/facts.ts";
import type { Script } from "../../syntax/script.ts";
import type { Code } from "../../syntax/values.ts";

/** Where a value is used: the script being checked, and the expression in it. */
export interface Site {
  script: Script;
  span: Span;
}

/** Where to point for `text`, which is written in `code` at or after the offset `from`. */
export function placeOf(text: string, code: Code, site: Site, from = code.node.start): Traced {
  const { node, script } = code;
  if (script.path !== site.script.path) {
    return { start: site.span.start, end: site.span.end, verbatim: false, origin: script.path };
  }
  const within = text ? script.text.slice(from, node.end).indexOf(text) : -1;
  if (within < 0) return { start: node.start, end: node.end, verbatim: false };
  return { start: from + within, end: from + within + text.length, verbatim: true };
}
