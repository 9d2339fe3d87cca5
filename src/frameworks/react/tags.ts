import type { Node } from "oxc-parser";
import type { Component } from "../../model/catalog.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { Forward } from "../../model/facts.ts";
import type { ClassReader } from "../../syntax/class_reader.ts";
import { isFunction } from "../../syntax/function_node.ts";
import type { Script } from "../../syntax/script.ts";
import type { TemplateElement } from "../../syntax/template.ts";
import { Tracer } from "../../syntax/tracer.ts";
import type { Code, Value } from "../../syntax/values.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Identity, TagContext, Tags } from "../framework.ts";
import { elementsIn } from "./elements.ts";
import { styledBase } from "./styled.ts";
import { wrappedBy } from "./wrappers.ts";

/** In React a tag is an expression, and a component a function of its props. */
export class ReactTags implements Tags {
  readonly #forwards = new WeakMap<Node, Map<string, Forward | undefined>>();
  readonly #classProps = new WeakMap<Node, string[]>();
  readonly #elements = new WeakMap<Node, TemplateElement[]>();
  readonly #entered = new Set<Node>();
  /** To this one every import is external, so it stops at the file's own import. */
  readonly #inFile = new Tracer();
  private readonly tracer: Tracer;
  private readonly classes: ClassReader;
  private readonly index: CatalogIndex;

  constructor({ tracer, classes, index }: TagContext) {
    this.tracer = tracer;
    this.classes = classes;
    this.index = index;
    tracer.seeThrough(wrappedBy);
    this.#inFile.seeThrough(wrappedBy);
  }

  identify(node: Node, script: Script): Identity {
    const values = this.tracer.values(node, script);
    if (values.length === 1) return this.#identifyValue(values[0]);
    // A tag that is one of several things has no one API, but its classes still land on each.
    const listed = values.find(({ kind }) => kind === "listed");
    return listed ? { decorates: this.#identifyValue(listed).target } : {};
  }

  importBehind(node: Node, script: Script): ReturnType<Tags["importBehind"]> {
    const [value, other] = this.#inFile.values(node, script);
    if (value?.kind !== "external" || other) return undefined;
    return { specifier: value.specifier, name: value.path[0] };
  }

  receiver(identity: Identity, name: string): Forward | undefined {
    if (identity.target) return { target: identity.target, name };
    if (identity.decorates) {
      return /^(className|style|sx|css)$/.test(name)
        ? { target: identity.decorates, name }
        : undefined;
    }
    if (!identity.local) return undefined;
    const { node, script } = identity.local;
    const known = remember(this.#forwards, node, () => new Map());
    return remember(known, name, () => {
      // A wrapper may render itself.
      known.set(name, undefined);
      for (const element of this.#elementsOf({ node, script })) {
        if (!element.reference) continue;
        const passedAs = this.#passedAs(element, { node, script }, name);
        const found = passedAs && this.receiver(this.identify(element.reference, script), passedAs);
        if (found) return found;
      }
    });
  }

  takesClasses({ local }: Identity, name: string): boolean {
    if (!local) return false;
    return remember(
      this.#classProps,
      local.node,
      () =>
        this.#elementsOf(local).flatMap(({ attributes }) => attributes)
          .flatMap(({ name, expression }) =>
            name === "className" && expression
              ? this.classes.parametersIn(expression, local.script)
              : []
          )
          .filter(({ of, path }) => of === local.node && path.length === 1)
          .map(({ path }) => path[0]),
    ).includes(name);
  }

  styledBy(callee: Node, script: Script): Identity | undefined {
    const base = styledBase(callee, script, this.tracer);
    if (base === undefined) return undefined;
    return typeof base === "string" ? { host: base } : this.identify(base, script);
  }

  #elementsOf({ node, script }: Code): TemplateElement[] {
    return remember(this.#elements, node, () => elementsIn(script, node.start, node.end));
  }

  /** The name under which `element` gets the wrapper's prop `name`. */
  #passedAs(element: TemplateElement, wrapper: Code, name: string): string | undefined {
    const valuesOf = (node: Node): readonly Value[] => this.tracer.values(node, wrapper.script);
    const isProp = (value: Value): boolean =>
      value.kind === "parameter" && value.of === wrapper.node && value.index === 0 &&
      value.path.length === 1 && value.path[0] === name;
    let passedAs: string | undefined;
    for (const { kind, name: written, expression } of element.attributes) {
      if (!expression) continue;
      if (kind === "spread") {
        if (this.tracer.member(valuesOf(expression), name).some(isProp)) passedAs = name;
        continue;
      }
      const passed = written === "className"
        ? this.classes.parametersIn(expression, wrapper.script)
        : valuesOf(expression);
      if (passed.some(isProp)) passedAs = written;
      else if (written === passedAs) passedAs = undefined;
    }
    return passedAs;
  }

  #identifyValue(value: Value): Identity {
    if (value.kind === "listed") {
      const { path } = value;
      const component = value.entry as Component;
      const target = this.index.part(component, path);
      if (target) return { target };
      for (let depth = path.length - 1; depth >= 0; depth--) {
        const owner = this.index.part(component, path.slice(0, depth));
        if (owner) return { missingPart: { owner, name: path[depth] } };
      }
    }
    if (value.kind === "external") {
      const { specifier, path } = value;
      const animated = /^(motion|m|animated)$/.test(path[0]) && path.length === 2;
      return {
        external: { specifier, name: path.join(".") },
        host: animated ? path[1] : undefined,
      };
    }
    if (value.kind !== "syntax") return {};
    if (isFunction(value.node)) return { local: value };
    if (this.#entered.has(value.node)) return {};
    this.#entered.add(value.node);
    try {
      return this.#decorated(value);
    } finally {
      this.#entered.delete(value.node);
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
    return { decorates: target ?? decorates, host, local };
  }
}
