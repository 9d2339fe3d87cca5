import ts from "typescript";
import type { Outlet, Prop } from "../../model/catalog.ts";
import { propNotes } from "../../model/prose.ts";
import { NO_DOC } from "../../syntax/doc_comment.ts";
import type { TemplateElement } from "../../syntax/template.ts";
import { remember } from "../../system/collections/remember.ts";
import { camelCase } from "../../system/text/names.ts";
import type { ComponentFile } from "../template/component_file.ts";
import type { ComponentFacts } from "../template/exported_components.ts";
import {
  asTypeScript,
  constantIn,
  docOfFile,
  mainElementFacts,
  slotsIn,
} from "../template/source_component.ts";
import type { Translate } from "../typescript/component_files.ts";
import { type DeclaredProps, typeOfNode } from "../typescript/declared_props.ts";
import type { MissingTypes } from "../typescript/missing_types.ts";
import { docOfNode, nameText, resolveAlias, unwrapped, walk } from "../typescript/nodes.ts";
import { staticEntries } from "../typescript/static_values.ts";
import { blocksOf } from "./blocks.ts";
import { builtInOwner } from "./built_ins.ts";
import { propsAndListeners, withEvents } from "./declared_api.ts";
import { ANY_NAME, eventsOfEmit, merged, outletOfMember, slotsOfType } from "./outlets.ts";
import { readVueFile } from "./parse.ts";
import { defaultOf, namedIn, runtimeProp } from "./runtime_props.ts";

const OPTIONS = "__dsxOptions";

export const translate: Translate = (path, text) => {
  if (!path.endsWith(".vue")) return undefined;
  const { scripts, language } = blocksOf(text);
  const code = scripts.map(({ start, end }) => text.slice(start, end)).join("\n;")
    .replace(/(?<=(?:^|[;}\n])\s{0,40})export\s+default\b/, `const ${OPTIONS} =`);
  const generics = scripts.map(({ attributes }) => attributes.get("generic")).find(Boolean);
  return {
    code: asTypeScript(readVueFile(path, text, true), code, generics),
    isJsx: language !== "ts",
  };
};

export interface SourceContext {
  checker: ts.TypeChecker;
  declared: DeclaredProps;
  missing: MissingTypes;
  factsOf(symbol: ts.Symbol): ComponentFacts | undefined;
}

/** Reads a single-file component's API from its macros, its options and its template. */
export class SourceApi {
  readonly #checker: ts.TypeChecker;
  readonly #calls = new Map<string, ts.CallExpression[]>();
  readonly #options = new Map<string, ts.Expression>();
  readonly #props = new Map<string, Prop>();
  readonly #events: Outlet[] = [];
  readonly #attributes: string[] = [];
  #isComplete: boolean;

  constructor(
    private readonly file: ComponentFile,
    private readonly script: ts.SourceFile,
    private readonly context: SourceContext,
  ) {
    this.#checker = context.checker;
    this.#isComplete = !file.script.error && !file.unreadMarkup &&
      !/<script\b[^>]*\bsrc=/.test(file.script.text);
    walk(script, (node) => {
      if (!ts.isCallExpression(node)) return;
      const name = ts.isPropertyAccessExpression(node.expression)
        ? node.expression.name.text
        : nameText(node.expression) ?? "";
      remember(this.#calls, name, () => []).push(node);
    });
  }

  read(): ComponentFacts {
    const { file, script } = this;
    const options = constantIn(script, OPTIONS);
    for (const node of [options, this.#call("defineOptions")]) if (node) this.#readOptions(node);
    this.#readProps(this.#call("defineProps"));
    this.#readEvents(this.#call("defineEmits"));
    for (const call of this.#calls.get("defineModel") ?? []) this.#readModel(call);
    for (const element of this.#receivers()) this.#inherit(element);
    const { props, events } = withEvents([...this.#props.values()], this.#events);
    const comments = [options?.parent, this.#call("defineOptions")?.parent]
      .flatMap((node) => node ? docOfNode(node) : []);
    return {
      ...mainElementFacts(file, script, this.#checker, props),
      ...this.#slots(),
      events,
      attributes: this.#attributes.length > 0 ? [...new Set(this.#attributes)].sort() : undefined,
      propsComplete: this.#isComplete,
      fallthrough: true,
      doc: comments.find((doc) => doc !== NO_DOC) ?? docOfFile(file) ?? NO_DOC,
    };
  }

  #call(name: string): ts.CallExpression | undefined {
    return this.#calls.get(name)?.[0];
  }

  #readOptions(node: ts.Expression): void {
    const value = unwrapped(node);
    const object = ts.isCallExpression(value) ? value.arguments[0] ?? value : value;
    const { items, whole } = staticEntries(this.#checker, object);
    for (const [name, option] of items) this.#options.set(name, option);
    if (!whole || items.has("mixins") || items.has("extends")) this.#isComplete = false;
  }

  /** The names that a macro's argument or else the option of that name declares. */
  #named(
    call: ts.CallExpression | undefined,
    option: string,
  ): Map<string, ts.Expression | undefined> {
    const node = call?.arguments[0] ?? this.#options.get(option);
    if (!node) return new Map();
    const { items, whole } = namedIn(this.#checker, node);
    this.#isComplete &&= whole;
    return items;
  }

  #readProps(call: ts.CallExpression | undefined): void {
    const { checker, declared, missing } = this.context;
    for (const [written, node] of this.#named(call, "props")) {
      const name = camelCase(written);
      this.#props.set(name, node ? runtimeProp(checker, name, node) : { name, type: "unknown" });
    }
    const [node] = call?.typeArguments ?? [];
    if (!call || !node) return;
    const isPartial = missing.affect(node);
    const defaults = defaultsOf(call, checker);
    for (
      const type of isPartial ? missing.knownPieces(node) : [checker.getTypeFromTypeNode(node)]
    ) {
      const { props, events, attributes = [], propsComplete } = propsAndListeners(
        checker,
        declared,
        type,
      );
      this.#isComplete &&= propsComplete;
      this.#events.push(...events);
      this.#attributes.push(...attributes);
      for (const prop of props) {
        const given = defaults.get(prop.name);
        const fallback = given && { default: defaultOf(given), required: undefined };
        this.#props.set(prop.name, { ...prop, ...fallback });
      }
    }
    if (isPartial) this.#isComplete = false;
  }

  #readEvents(call: ts.CallExpression | undefined): void {
    const checker = this.#checker;
    for (const [name, node] of this.#named(call, "emits")) {
      const { description, deprecated } = propNotes(node ? docOfNode(node.parent) : NO_DOC);
      this.#events.push({ name, description, deprecated });
    }
    const [node] = call?.typeArguments ?? [];
    if (node) {
      const type = checker.getTypeFromTypeNode(node);
      this.#events.push(
        ...eventsOfEmit(checker, type),
        ...type.getProperties().map((member) => outletOfMember(checker, member, member.name)),
      );
      if (this.context.missing.affect(node)) this.#events.push(ANY_NAME);
    }
    // An event need not be declared to be emitted.
    for (const [, name] of this.file.script.text.matchAll(/\bemit\(\s*(?:["'`]([\w:-]+)["'`])?/g)) {
      if (name || !call) this.#events.push(name ? { name } : ANY_NAME);
    }
  }

  #readModel(call: ts.CallExpression): void {
    const [first, second] = call.arguments;
    const isNamed = !!first && ts.isStringLiteralLike(first);
    const name = isNamed ? camelCase(first.text) : "modelValue";
    const options = isNamed ? second : first;
    const [type] = call.typeArguments ?? [];
    const { description, deprecated } = propNotes(docOfNode(call.parent));
    this.#props.set(name, {
      ...options ? runtimeProp(this.#checker, name, options) : { name, type: "unknown" },
      ...type && typeOfNode(this.#checker, type),
      description,
      deprecated,
    });
    this.#events.push({ name: `update:${name}` });
  }

  /** The elements that get the attributes which the component does not declare. */
  #receivers(): TemplateElement[] {
    const { elements, script: { text } } = this.file;
    const inherits = this.#options.get("inheritAttrs")?.kind !== ts.SyntaxKind.FalseKeyword;
    const isWrapper = ({ tag }: TemplateElement): boolean =>
      /^(?:transition|keep-?alive)$/i.test(tag);
    const isRoot = ({ parent }: TemplateElement): boolean =>
      parent < 0 || isWrapper(elements[parent]) && isRoot(elements[parent]);
    const spreads = elements.filter(({ attributes }) =>
      attributes.some(({ kind, expression }) =>
        kind === "spread" && expression &&
        /attrs/i.test(text.slice(expression.start, expression.end))
      )
    );
    // Code that reads the attributes may do anything with them.
    const mentions = text.match(/\$attrs\b|\buseAttrs\(|\battrs\s*[,}]/g)?.length ?? 0;
    if (mentions > spreads.length || elements.length === 0 && !text.includes("<slot")) {
      this.#isComplete = false;
    }
    return [...spreads, ...elements.filter((one) => inherits && isRoot(one) && !isWrapper(one))];
  }

  /** What falls through to another component is that one's to take. */
  #inherit({ kind, reference, tag }: TemplateElement): void {
    if (kind === "html" || /^teleport$/i.test(tag)) return;
    const checker = this.#checker;
    const name = reference?.type === "Identifier" ? reference.name : "";
    const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Alias;
    const symbol = !builtInOwner(name) && checker.resolveName(name, this.script, meaning, true);
    const inner = symbol ? this.context.factsOf(resolveAlias(checker, symbol)) : undefined;
    if (!inner?.propsComplete) this.#isComplete = false;
    for (const prop of inner?.props ?? []) {
      if (!this.#props.has(prop.name)) this.#props.set(prop.name, { ...prop, required: undefined });
    }
    this.#events.push(...inner?.events ?? []);
    this.#attributes.push(...inner?.attributes ?? []);
  }

  #slots(): Pick<ComponentFacts, "slots" | "slotsComplete"> {
    const { markup, script: { text }, unreadMarkup } = this.file;
    const checker = this.#checker;
    const [node] = this.#call("defineSlots")?.typeArguments ?? [];
    const typed = node ? slotsOfType(checker, checker.getTypeFromTypeNode(node)).slots : [];
    const read = [...text.matchAll(/\bslots\b(?:\??\.(\w+))?/g)].map(([, name]) => name);
    const names = [...slotsIn(markup), ...node ? [] : read];
    const isUnknown = unreadMarkup || this.#options.has("extends") || this.#options.has("render") ||
      markup.length === 0;
    return isUnknown ? {} : {
      slots: merged([...typed, ...names.map((name) => name ? { name } : ANY_NAME)]),
      slotsComplete: true,
    };
  }
}

/** The defaults that `withDefaults` or a destructuring gives the props of `defineProps`. */
function defaultsOf(
  { parent }: ts.CallExpression,
  checker: ts.TypeChecker,
): Map<string, ts.Expression> {
  if (ts.isCallExpression(parent) && parent.arguments[1]) {
    return staticEntries(checker, parent.arguments[1]).items;
  }
  const isPattern = ts.isVariableDeclaration(parent) && ts.isObjectBindingPattern(parent.name);
  return new Map(
    (isPattern ? (parent.name as ts.ObjectBindingPattern).elements : [] as ts.BindingElement[])
      .flatMap(({ name, propertyName = name, initializer }) =>
        initializer ? [[nameText(propertyName) ?? "", initializer] as const] : []
      ),
  );
}
