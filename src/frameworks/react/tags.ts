import type { Node } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import type { Script } from "../../syntax/script.ts";
import type { TemplateElement } from "../../syntax/template.ts";
import type { Code, Value } from "../../syntax/values.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Identity, TagContext } from "../framework.ts";
import { TracedTags } from "../traced_tags.ts";
import { elementsIn } from "./elements.ts";
import { styledBase } from "./styled.ts";
import { wrappedBy } from "./wrappers.ts";

/** A mixin, or a function that is given all the props: `${mixin}`, `(Button)(styles)`, `look(props)`. */
const USES_HELPER = /\$\{\s*[\w.]+\s*\}|[)>]\(\s*[\w.]+\s*[,)]|\w\((?:p|props)\)|\.\.\.|\.attrs\b/;

/** In React a component is a function of its props. */
export class ReactTags extends TracedTags {
  readonly #elements = new WeakMap<Node, TemplateElement[]>();
  readonly #entered = new Set<Node>();

  constructor(context: TagContext) {
    super(context, "className");
    this.tracer.seeThrough(wrappedBy);
    this.inFile.seeThrough(wrappedBy);
  }

  override styledBy(callee: Node, script: Script): Identity | undefined {
    const base = styledBase(callee, script, this.tracer);
    if (base === undefined) return undefined;
    return typeof base === "string" ? { host: base } : this.identify(base, script);
  }

  /** A factory that is named for its library, as in `chakra.span`, makes that library's `Box`. */
  protected override identifyValue(value: Value): Identity {
    if (value.kind !== "external" || value.path.length !== 2) return super.identifyValue(value);
    const { specifier, path: [factory, tag] } = value;
    const isFactory = /^[a-z][a-z\d]*$/.test(tag) && specifier.split(/[@/-]/).includes(factory) &&
      this.index.exports(specifier, factory);
    const box = isFactory && this.index.exportedBy(specifier, "Box");
    return box ? { target: { component: box, api: box }, asTag: tag } : super.identifyValue(value);
  }

  protected elementsOf({ node, script }: Code): TemplateElement[] {
    return remember(this.#elements, node, () => elementsIn(script, node.start, node.end));
  }

  protected identifyCode(code: Code): Identity {
    if (isFunction(code.node)) return { local: code };
    if (this.#entered.has(code.node)) return {};
    this.#entered.add(code.node);
    try {
      return this.#decorated(code);
    } finally {
      this.#entered.delete(code.node);
    }
  }

  #decorated({ node, script }: Code): Identity {
    let base: string | Node | undefined;
    if (node.type === "TaggedTemplateExpression") base = styledBase(node.tag, script, this.tracer);
    else if (node.type === "CallExpression") {
      const written = script.text.slice(node.callee.start, node.callee.end);
      base = /^(motion(\.create)?|animated|Object\.assign)$/.test(written)
        ? node.arguments[0]
        : styledBase(node.callee, script, this.tracer);
    }
    if (typeof base !== "object") return { host: base };
    const { target, decorates, host, local } = this.identify(base, script);
    const code = script.text.slice(node.start, node.end);
    const ownCode = target && !USES_HELPER.test(code) ? code : undefined;
    return { decorates: target ?? decorates, ownCode, host, local };
  }
}
