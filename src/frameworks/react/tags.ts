import type { JSXElement, Node } from "oxc-parser";
import type { Component } from "../../model/catalog.ts";
import type { Found } from "../../model/lookup.ts";
import { isFunction } from "../../syntax/function_node.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { ElementFact } from "../../model/facts.ts";
import { partitionPoint } from "../../system/collections/partition_point.ts";
import { remember } from "../../system/collections/remember.ts";
import type { ClassReader } from "../../syntax/class_reader.ts";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import { calledName, type Code, type Value } from "../../syntax/values.ts";

export type Identity = Pick<ElementFact, "target" | "missingPart" | "host" | "external"> & {
  /** A function component of the project's own. */
  local?: Code;
  /** The catalog component inside a `styled(…)` or `motion(…)`. */
  decorates?: Found;
};

type Forward = { target: Found; name: string };

/** `styled.div`, `styled(Button).attrs(…)`: what is being styled, as a tag or as an expression. */
export function styledBase(node: Node, script: Script, tracer: Tracer): string | Node | undefined {
  const isStyled = (callee: Node): boolean =>
    callee.type === "Identifier" && (callee.name === "styled" ||
      tracer.values(callee, script).some((value) =>
        value.kind === "external" && value.path.length === 1 &&
        (value.path[0] === "styled" ||
          (value.path[0] === "default" && /styled/.test(value.specifier)))
      ));
  if (node.type === "TSInstantiationExpression") return styledBase(node.expression, script, tracer);
  if (node.type === "MemberExpression") {
    return isStyled(node.object) ? calledName(node.property) : undefined;
  }
  if (node.type !== "CallExpression") return undefined;
  const { callee, arguments: [first] } = node;
  if (callee.type === "MemberExpression" && /^(attrs|withConfig)$/.test(calledName(callee) ?? "")) {
    return styledBase(callee.object, script, tracer);
  }
  if (!first || !isStyled(callee)) return undefined;
  return first.type === "Literal" ? String(first.value) : first;
}

/** Tells what a tag stands for, and where a local wrapper passes its props. */
export class Components {
  readonly #forwards = new WeakMap<Node, Map<string, Forward | undefined>>();
  readonly #classProps = new WeakMap<Node, string[]>();
  readonly #entered = new Set<Node>();

  constructor(
    private readonly tracer: Tracer,
    private readonly classes: ClassReader,
    private readonly index: CatalogIndex,
  ) {}

  identify(node: Node, script: Script): Identity {
    const values = this.tracer.values(node, script);
    if (values.length === 1) return this.#identifyValue(values[0]);
    // A tag that is one of several things has no one API, but its classes still land on each.
    const listed = values.find(({ kind }) => kind === "listed");
    return listed ? { decorates: this.#identifyValue(listed).target } : {};
  }

  /** The catalog prop that receives a tag's prop `name`. */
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
      for (const element of elementsIn({ node, script })) {
        const passedAs = this.#passedAs(element, { node, script }, name);
        const inner = passedAs && this.#identifyTag(element, script);
        const found = inner && this.receiver(inner, passedAs);
        if (found) return found;
      }
    });
  }

  /** Whether a local component puts its prop `name` among some element's classes. */
  takesClasses({ node, script }: Code, name: string): boolean {
    return remember(this.#classProps, node, () => {
      const passed = elementsIn({ node, script }).flatMap((element) =>
        element.openingElement.attributes
      )
        .flatMap((attribute) =>
          attribute.type === "JSXAttribute" && attribute.name.name === "className" &&
            attribute.value
            ? this.classes.parametersIn(attribute.value, script)
            : []
        );
      return passed.filter(({ of, path }) => of === node && path.length === 1).map(({ path }) =>
        path[0]
      );
    }).includes(name);
  }

  #identifyTag({ openingElement: { name } }: JSXElement, script: Script): Identity {
    return name.type === "JSXIdentifier" && /^[a-z]/.test(name.name)
      ? {}
      : this.identify(name, script);
  }

  /** The name under which `element` gets the wrapper's prop `name`. */
  #passedAs(element: JSXElement, wrapper: Code, name: string): string | undefined {
    const valuesOf = (node: Node): readonly Value[] => this.tracer.values(node, wrapper.script);
    const isProp = (value: Value): boolean =>
      value.kind === "parameter" && value.of === wrapper.node && value.index === 0 &&
      value.path.length === 1 && value.path[0] === name;
    let passedAs: string | undefined;
    for (const attribute of element.openingElement.attributes) {
      if (attribute.type === "JSXSpreadAttribute") {
        if (this.tracer.member(valuesOf(attribute.argument), name).some(isProp)) passedAs = name;
      } else if (attribute.name.type === "JSXIdentifier" && attribute.value) {
        const passed = attribute.name.name === "className"
          ? this.classes.parametersIn(attribute.value, wrapper.script)
          : valuesOf(attribute.value);
        if (passed.some(isProp)) passedAs = attribute.name.name;
        else if (attribute.name.name === passedAs) passedAs = undefined;
      }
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

function elementsIn({ node, script: { elements } }: Code): JSXElement[] {
  const countBefore = (offset: number): number =>
    partitionPoint(elements, (element) => element.node.start < offset);
  return elements.slice(countBefore(node.start), countBefore(node.end)).map((element) =>
    element.node
  );
}
