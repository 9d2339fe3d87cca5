import { posix } from "node:path";
import type { CallExpression, Node } from "oxc-parser";
import type { Folders } from "../../project/folders.ts";
import { dependenciesAround } from "../../project/packages.ts";
import { isFunction } from "../../syntax/function_node.ts";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import { ONLY_UNKNOWN, union, type Value } from "../../syntax/values.ts";
import type { Identity, TagContext } from "../framework.ts";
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

/** A file without the plain words between its tags. */
const withoutWords = (text: string): string => text.replace(/>[^<>{};=]+</g, "><");

const AUTO_IMPORTER = /auto-?import|^unplugin-svelte-components$/;

export class SvelteTags extends TemplateTags {
  readonly #folders: Folders;

  constructor(context: TagContext) {
    super(context, /\.svelte$/i, readSvelteFile);
    this.tracer.seeThrough(rune, { withoutArguments: true });
    this.#folders = context.folders;
  }

  /** Svelte has no global components, so a tag that the file does not declare fails when it is rendered. */
  override identify(node: Node, script: Script): Identity {
    const isUndeclared = node.type === "Identifier" && script.text[node.start - 1] === "<" &&
      !script.error && !script.scope.lookUp(node.name, node.start) &&
      // Markup declares names in more ways than are followed, as with `let:Item`.
      !new RegExp(`(?<![</\\w$])${RegExp.escape(node.name)}(?![\\w$])`).test(
        withoutWords(script.text),
      ) &&
      !dependenciesAround(this.#folders, posix.dirname(script.path)).some((name) =>
        AUTO_IMPORTER.test(name)
      );
    if (!isUndeclared) return super.identify(node, script);
    const [component] = this.index.named(node.name).filter(({ framework }) =>
      framework === "svelte"
    );
    return { unregistered: true, target: component && { component, api: component } };
  }
}
