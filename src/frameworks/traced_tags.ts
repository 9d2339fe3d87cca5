import type { Node } from "oxc-parser";
import type { Component } from "../model/catalog.ts";
import type { CatalogIndex } from "../model/catalog_index.ts";
import type { Forward } from "../model/facts.ts";
import type { ClassReader } from "../syntax/class_reader.ts";
import type { Script } from "../syntax/script.ts";
import type { TemplateElement } from "../syntax/template.ts";
import { Tracer } from "../syntax/tracer.ts";
import type { Code, Value } from "../syntax/values.ts";
import { remember } from "../system/collections/remember.ts";
import type { Identity, TagContext, Tags } from "./framework.ts";

/** For a framework in which a tag is an expression, and a component's props its first parameter. */
export abstract class TracedTags implements Tags {
  readonly #forwards = new WeakMap<Node, Map<string, Forward | undefined>>();
  readonly #classProps = new WeakMap<Node, string[]>();
  /** To this one every import is external, so it stops at the file's own import. */
  protected readonly inFile: Tracer = new Tracer();
  protected readonly tracer: Tracer;
  protected readonly classes: ClassReader;
  protected readonly index: CatalogIndex;

  constructor({ tracer, classes, index }: TagContext, private readonly classProp: string) {
    this.tracer = tracer;
    this.classes = classes;
    this.index = index;
  }

  /** The elements that a component of the project's own renders. */
  protected abstract elementsOf(component: Code): TemplateElement[];

  /** What a tag is whose value is written in the project. */
  protected abstract identifyCode(code: Code): Identity;

  identify(node: Node, script: Script): Identity {
    const values = this.tracer.values(node, script);
    if (values.length === 1) return this.identifyValue(values[0]);
    // A tag that is one of several things has no one API, but its classes still land on each.
    const listed = values.find(({ kind }) => kind === "listed");
    return listed ? { decorates: this.identifyValue(listed).target } : {};
  }

  importBehind(node: Node, script: Script): ReturnType<Tags["importBehind"]> {
    const [value, other] = this.inFile.values(node, script);
    if (value?.kind !== "external" || other) return undefined;
    return { specifier: value.specifier, name: value.path[0] };
  }

  receiver(identity: Identity, name: string): Forward | undefined {
    if (identity.target) return { target: identity.target, name };
    if (identity.decorates) {
      // A prop that the styles name may have values of their own.
      const isPassedOn = identity.ownCode?.includes(name) === false;
      return isPassedOn || name === this.classProp || /^(style|sx|css)$/.test(name)
        ? { target: identity.decorates, name }
        : undefined;
    }
    const { local } = identity;
    if (!local) return undefined;
    const known = remember(this.#forwards, local.node, () => new Map());
    return remember(known, name, () => {
      // A wrapper may render itself.
      known.set(name, undefined);
      for (const element of this.elementsOf(local)) {
        if (!element.reference) continue;
        const passedAs = this.passedAs(element, local, name);
        const found = passedAs &&
          this.receiver(this.identify(element.reference, local.script), passedAs);
        if (found) {
          return { ...found, compared: local.script.compared.union(found.compared ?? new Set()) };
        }
      }
    });
  }

  takesClasses({ local }: Identity, name: string): boolean {
    if (!local) return false;
    return remember(
      this.#classProps,
      local.node,
      () =>
        this.elementsOf(local).flatMap(({ attributes }) => attributes)
          .flatMap(({ name, expression }) =>
            name === this.classProp && expression
              ? this.classes.parametersIn(expression, local.script)
              : []
          )
          .filter(({ of, path }) => of === local.node && path.length === 1)
          .map(({ path }) => path[0]),
    ).includes(name);
  }

  styledBy(_callee: Node, _script: Script): Identity | undefined {
    return undefined;
  }

  /** The name under which `element` gets the wrapper's prop `name`. */
  protected passedAs(element: TemplateElement, wrapper: Code, name: string): string | undefined {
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
      const passed = written === this.classProp
        ? this.classes.parametersIn(expression, wrapper.script)
        : valuesOf(expression);
      if (passed.some(isProp)) passedAs = written;
      else if (written === passedAs) passedAs = undefined;
    }
    return passedAs;
  }

  protected identifyValue(value: Value): Identity {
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
    return value.kind === "syntax" ? this.identifyCode(value) : {};
  }
}
