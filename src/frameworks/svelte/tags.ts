import type { CallExpression } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import { ONLY_UNKNOWN, union, type Value } from "../../syntax/values.ts";
import type { TagContext } from "../framework.ts";
import { componentFileOf } from "../template/component_file.ts";
import { TemplateTags } from "../template/tags.ts";
import { readSvelteFile } from "./parse.ts";

/** What Svelte's runes give. */
function rune(call: CallExpression, script: Script, tracer: Tracer): readonly Value[] | undefined {
  const { callee, arguments: [first] } = call;
  if (script.text[callee.start] !== "$") return undefined;
  const name = script.text.slice(callee.start, callee.end);
  const file = componentFileOf(script);
  if (name === "$props" && file) {
    return [{ kind: "parameter", of: file.component, index: 0, path: [] }];
  }
  if (!first) return name === "$bindable" ? [] : undefined;
  if (name === "$derived" || name === "$bindable") return tracer.values(first, script);
  if (name === "$derived.by" && isFunction(first)) return tracer.returned(first, script);
  // A binding may give it any other value.
  if (/^\$state(?:\.raw)?$/.test(name)) return union([tracer.values(first, script), ONLY_UNKNOWN]);
}

export class SvelteTags extends TemplateTags {
  constructor(context: TagContext) {
    super(context, /\.svelte$/i, readSvelteFile);
    this.tracer.seeThrough(rune, { withoutArguments: true });
  }
}
