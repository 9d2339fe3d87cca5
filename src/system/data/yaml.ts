import { type Document, isNode, isScalar, parseDocument, type Scalar, visit } from "yaml";
import { messageOf, UserError } from "../errors.ts";
import { limitNesting, tooDeep } from "./json.ts";
import { LIMITS } from "../limits.ts";
import { withoutFence } from "../text/code_fences.ts";
import { oddSpaceHint } from "./pasted.ts";
import { readText, tooLarge } from "../files/read.ts";

/** The parser's own check takes time that grows with the square of a map's size. */
function requireUniqueKeys(document: Document, text: string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        // A merge key's value is a symbol, and may repeat.
        if (!isScalar(key) || typeof key.value === "symbol") continue;
        if (seen.has(key.value)) {
          const line = text.slice(0, key.range?.[0]).split("\n").length;
          throw new Error(`the key "${key.value}" appears twice, again at line ${line}`);
        }
        seen.add(key.value);
      }
    },
  });
}

/** YAML would quietly read [£1,200] as two texts, and `Order #12` as a text and a comment. */
function requireWhole(node: Scalar, text: string): void {
  if (node.type !== "PLAIN" || !node.source || !node.range) return;
  const [start, end] = node.range;
  const lost = /^(?:\d(,\d{3})(?!\d)|.( #\d+))/.exec(text.slice(end - 1, end + 20));
  if (!lost) return;
  const line = text.slice(0, start).split("\n").length;
  throw new Error(`${node.source}${lost[1] ?? lost[2]} at line ${line} needs quotes to stay whole`);
}

/** Under these top-level keys 007 stays "007", and 12.50 "12.50". An empty value stays null. */
function keepAsWritten(document: Document, keys: string[], text: string): void {
  for (const key of keys) {
    const part = document.get(key, true);
    if (!isNode(part)) continue;
    visit(part, {
      Scalar(_, node) {
        requireWhole(node, text);
        if (node.source && typeof node.value !== "symbol") node.value = node.source;
      },
    });
  }
}

/** `textKeys` are top-level keys whose numbers and booleans are read as the text that was typed. */
export function parseYaml(given: string, name: string, textKeys: string[] = []): unknown {
  if (given.length > LIMITS.yamlBytes) throw tooLarge(name, LIMITS.yamlBytes);
  const text = withoutFence(given);
  let data: unknown;
  try {
    const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: "error" });
    if (document.errors.length > 0) throw document.errors[0];
    keepAsWritten(document, textKeys, text);
    requireUniqueKeys(document, text);
    data = document.toJS();
  } catch (error) {
    const problem = messageOf(error).split("\n")[0].replace(/:$/, "");
    if (/call stack/i.test(problem)) throw tooDeep(name);
    throw new UserError(`Cannot read ${name}: it is not valid YAML (${problem})`, {
      hint: oddSpaceHint(text) ??
        "Correct the file there. Indent with spaces, and quote text that holds a colon or starts with *.",
    });
  }
  return limitNesting(data, name);
}

export function readYaml(path: string, textKeys?: string[]): unknown {
  return parseYaml(readText(path, LIMITS.documentBytes), path, textKeys);
}
