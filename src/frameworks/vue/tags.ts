import type { CallExpression, Node } from "oxc-parser";
import type { Component } from "../../model/catalog.ts";
import type { Folders } from "../../project/folders.ts";
import { isFunction } from "../../syntax/function_node.ts";
import type { Importer, Tracer } from "../../syntax/tracer.ts";
import type { Binding } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import type { TemplateElement } from "../../syntax/template.ts";
import { calledName, type Code, ONLY_UNKNOWN, union, type Value } from "../../syntax/values.ts";
import { remember } from "../../system/collections/remember.ts";
import { kebabCase, packageNameOf, pascalCase } from "../../system/text/names.ts";
import type { Identity, TagContext } from "../framework.ts";
import { componentFileOf } from "../template/component_file.ts";
import { TemplateTags } from "../template/tags.ts";
import { builtInOwner } from "./built_ins.ts";
import { readVueFile } from "./parse.ts";
import { type Registration, Registrations } from "./registrations.ts";

const VUE_FILE = /\.vue$/i;
/** Calls whose result stands for their first argument, in a template. */
const PASSES_ON =
  /^(?:withDefaults|markRaw|toRefs|unref|useForwardProps(?:Emits)?|reactiveOmit|reactivePick)$/;
/** With fewer components under it, a first word is no library's prefix. */
const FEWEST_WITH_PREFIX = 8;

/** What Vue's own calls give. */
function reactive(call: CallExpression, script: Script, tracer: Tracer): readonly Value[] | void {
  const file = componentFileOf(script);
  if (!file || !VUE_FILE.test(script.path)) return;
  const { callee, arguments: [first] } = call;
  const name = calledName(callee)!;
  if (name === "defineProps" || name === "useAttrs") {
    return [{ kind: "parameter", of: file.component, index: 0, path: [] }];
  }
  if (!first) return;
  if (name === "computed" && isFunction(first)) return tracer.boxed(tracer.returned(first, script));
  if (/^(?:ref|shallowRef)$/.test(name)) {
    return tracer.boxed(union([tracer.values(first, script), ONLY_UNKNOWN]));
  }
  if (name === "defineAsyncComponent" && isFunction(first)) {
    const modules = tracer.returned(first, script);
    if (modules.every(({ kind }) => kind === "namespace")) return tracer.member(modules, "default");
  }
  if (PASSES_ON.test(name)) return tracer.values(first, script);
}

/** The registered component that a script asks for by name. */
function askedFor({ init, imported }: Binding): string | undefined {
  if (imported?.specifier === "#components") return imported.name;
  if (init?.type !== "CallExpression" || calledName(init.callee) !== "resolveComponent") return;
  const [name] = init.arguments;
  return name?.type === "Literal" ? pascalCase(String(name.value)) : undefined;
}

const prefixOf = (name: string): string => /^[A-Z][a-z]*(?=[A-Z])/.exec(name)?.[0] ?? "";

/** In Vue, a tag that the file does not declare may be registered for the whole app. */
export class VueTags extends TemplateTags {
  readonly #folders: Folders;
  readonly #modules: Importer;
  readonly #byTag = new Map<string, Component>();
  readonly #known = new Map<Registrations, Map<string, Identity>>();
  readonly #homes = new WeakMap<Script, Registrations>();

  constructor(context: TagContext) {
    super(context, VUE_FILE, readVueFile);
    this.#folders = context.folders;
    this.#modules = context.modules;
    this.tracer.seeThrough(reactive, { withoutArguments: true });
    for (const component of this.index.catalog.components) {
      if (component.framework !== "vue") continue;
      for (const tag of [component.name, ...component.aliases ?? []]) {
        const [best = component] = this.index.named(tag).filter((one) => one.framework === "vue");
        if (!this.#byTag.has(tag)) this.#byTag.set(tag, best);
      }
    }
  }

  override identify(node: Node, script: Script): Identity {
    const binding = node.type === "Identifier" && script.scope.lookUp(node.name, node.start);
    const asked = binding && askedFor(binding);
    if (node.type !== "Identifier" || binding && !asked) return super.identify(node, script);
    // `:is="view"` may name data of the options API.
    if (!asked && script.text[node.start - 1] !== "<") return { global: true };
    const name = asked || node.name;
    const file = componentFileOf(script);
    const isItself = script.path.endsWith(`/${name}.vue`) && !this.#byTag.has(name);
    if (file && isItself) return { global: true };
    const registrations = remember(
      this.#homes,
      script,
      () => Registrations.around(script.path, this.#folders),
    );
    const known = remember(this.#known, registrations, () => new Map());
    const identity = remember(known, name, () => this.#registered(name, registrations));
    // Mixins, spreads and a component's own `name` register tags too.
    const mayDeclare = identity.unregistered &&
      (file?.component.options || script.text.includes("defineOptions") ||
        script.path.endsWith(`/${name}.vue`));
    return mayDeclare ? { ...identity, unregistered: undefined } : identity;
  }

  /** A class or style that a component does not take as a prop lands on its one root element. */
  protected override passedAs(
    element: TemplateElement,
    wrapper: Code,
    name: string,
  ): string | undefined {
    const { text } = wrapper.script;
    const fallsThrough = (name === "class" || name === "style") && element.parent < 0 &&
      this.elementsOf(wrapper).every((other) => other === element || other.parent >= 0) &&
      !/inheritAttrs\s*:\s*false|\bclass\??\s*:/.test(text);
    return fallsThrough ? name : super.passedAs(element, wrapper, name);
  }

  #registered(tag: string, registrations: Registrations): Identity {
    const owner = builtInOwner(tag);
    if (owner) return { global: true, external: { specifier: owner, name: tag } };
    const custom = kebabCase(tag).replace(/^([a-z])(?=[a-z])/, tag[1] < "a" ? "$1-" : "$1");
    if (this.index.customElements.has(custom)) return { isCustomElement: true };
    const listed = this.#byTag.get(tag) ?? this.#byTag.get(tag.replace(/^Lazy(?=[A-Z])/, ""));
    const found = registrations.find(tag);
    const identity = found && this.#imported(found, listed);
    if (identity?.target && !this.#mayBeGlobal(identity.target.component, tag, registrations)) {
      return { ...identity, unregistered: true };
    }
    if (identity || registrations.has(tag)) return { ...identity, global: true };
    if (listed) {
      const unregistered = !this.#mayBeGlobal(listed, tag, registrations) || undefined;
      return { target: { component: listed, api: listed }, global: true, unregistered };
    }
    const namesake = registrations.namesake(tag);
    if (namesake) return { ...this.#imported(namesake), global: true };
    if (this.index.customElementsLike(custom).length > 0) return { isCustomElement: true };
    return { unregistered: this.#isInvented(tag, registrations) || undefined };
  }

  /** `listed` is the catalog's component of the same name. */
  #imported({ specifier, name, importer }: Registration, listed?: Component): Identity {
    const installed = /.*node_modules\/(.*)/.exec(specifier)?.[1];
    const [value] = this.#modules.importOf(installed ?? specifier, name, importer);
    const identity = value ? this.identifyValue(value) : {};
    const from = identity.external && packageNameOf(identity.external.specifier);
    // Tools import a library's components by paths of their own.
    return listed && from && from === packageNameOf(listed.import)
      ? { target: { component: listed, api: listed } }
      : identity;
  }

  #mayBeGlobal(component: Component, tag: string, registrations: Registrations): boolean {
    const { autoImports, isDynamic, hasApp, plugins } = registrations;
    if (autoImports || isDynamic || registrations.has(tag) || !hasApp) return true;
    if (component.file) return registrations.mentions(tag) || !!component.global;
    // Any plugin may install the library.
    return plugins.size > 0 || registrations.mentions(packageNameOf(component.import) ?? tag);
  }

  /** Whether nothing that the app is seen to install can supply a tag that the catalog lacks. */
  #isInvented(tag: string, registrations: Registrations): boolean {
    const { autoImports, isDynamic, hasApp, plugins } = registrations;
    if (registrations.mentions(tag)) return false;
    const others = [...plugins].filter((name) => !this.index.packages.has(name));
    const prefix = prefixOf(tag);
    const family = [...this.#byTag].filter(([name, { file }]) =>
      !file && prefixOf(name) === prefix
    );
    if (!prefix || family.length < Math.max(FEWEST_WITH_PREFIX, this.#byTag.size / 4)) {
      return hasApp && !autoImports && !isDynamic && plugins.size === 0;
    }
    const [word] = kebabCase(tag.slice(prefix.length)).split("-");
    const library = packageNameOf(family[0][1].import)!;
    // Icons and add-ons borrow a library's prefix.
    return word !== "icon" &&
      !others.some((name) =>
        name.startsWith(`${prefix.toLowerCase()}-`) || name.includes(word) || name.includes(library)
      );
  }
}
