import ts from "typescript";
import type { Outlet, Prop } from "../../model/catalog.ts";
import { defaultText, propNotes } from "../../model/prose.ts";
import { type PropType, typeFromText } from "../../model/type_text.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { remember } from "../../system/collections/remember.ts";
import { type ComponentFacts, ExportedComponents } from "../template/exported_components.ts";
import { docOfMember, typeOfNode } from "../typescript/declared_props.ts";
import type { ReadComponents, ReadRequest } from "../typescript/modules.ts";
import { resolveAlias, typeNodeOf } from "../typescript/nodes.ts";
import type { Compiled, Compiler, FrameworkTypes } from "../typescript/program.ts";
import { describeTypes } from "../typescript/prop_values.ts";
import {
  type Binding,
  declaredBy,
  isInjectable,
  listedClasses,
  moduleExports,
} from "./class_api.ts";
import { parseSelector } from "./selectors.ts";
import { markAsService } from "./services.ts";

const ANGULAR_TYPES: FrameworkTypes<void> = {
  globalModules: [],
  shipped: new Map(),
  addsProps: /$^/,
  declarations: () => "",
  prepare() {},
};
const SIGNAL = /(?:Input|Model)Signal(?:WithTransform)?$/;

/** What `input<T>(…)` or `model<T>(…)` is called with, where a member is one of them. */
function signalCall(node: ts.Node | undefined): ts.CallExpression | undefined {
  const value = node && ts.isPropertyDeclaration(node) ? node.initializer : undefined;
  return value && ts.isCallExpression(value) && /^(?:input|model)\b/.test(value.getText())
    ? value
    : undefined;
}

class AngularComponents extends ExportedComponents {
  /** For each class: the exported modules and lists that give it to a template. */
  readonly #modules = new Map<ts.Node, Set<string>>();
  readonly services = new Set<string>();
  /** For each component that shows something: the names of its members' types. */
  readonly memberTypes = new Map<string, string[]>();

  constructor(compiled: Compiled, request: ReadRequest) {
    super(compiled, request, "angular");
    const { checker, program } = compiled;
    const exported = request.entries.flatMap(({ file }) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      return module ? checker.getExportsOfModule(module) : [];
    });
    for (const symbol of exported) {
      const target = resolveAlias(checker, symbol);
      const listed = listedClasses(checker, target);
      for (const node of listed) remember(this.#modules, node, () => new Set()).add(symbol.name);
      const classes = new Set([...target.declarations?.filter(ts.isClassLike) ?? [], ...listed]);
      if (target.declarations?.filter(ts.isClassLike).some(isInjectable)) {
        this.services.add(symbol.name);
      }
      for (const node of classes) {
        for (const inner of moduleExports(checker, node) ?? []) {
          classes.add(inner);
          remember(this.#modules, inner, () => new Set()).add(symbol.name);
        }
      }
    }
  }

  protected fromSource(): ComponentFacts {
    return { propsComplete: false };
  }

  protected fromType(type: ts.Type): ComponentFacts | undefined {
    // A class may be exported under a second name, as `const Anchor = Button`.
    const symbol = type.getConstructSignatures().length > 0 ? type.symbol : undefined;
    const node = symbol?.declarations?.find(ts.isClassLike);
    const declared = node && declaredBy(this.checker, node);
    if (!symbol || !declared?.selector) return undefined;
    const { checker } = this;
    if (/(?:Toast|Dialog|Snackbar)$/.test(symbol.name)) {
      const held = node!.members.flatMap((one): readonly ts.Declaration[] =>
        ts.isConstructorDeclaration(one) ? one.parameters : [one]
      );
      this.memberTypes.set(symbol.name, held.flatMap((one) => typeNodeOf(one)?.getText() ?? []));
    }
    const memberOf = ({ host = node!, member }: Binding): ts.Symbol | undefined =>
      checker.getTypeAtLocation(host).getProperty(member);
    // A class's own binding comes before those of its base and its hosts.
    const firsts = (all: Binding[]): Binding[] => firstOfEach(all, ({ alias }) => alias);
    const events = firsts(declared.outputs).map((output): Outlet => {
      const property = memberOf(output);
      const { description, deprecated } = property
        ? propNotes(docOfMember(property))
        : {} as Outlet;
      return { name: output.alias, description, deprecated };
    });
    const props = firsts(declared.inputs).map((input): Prop => {
      const statics = input.host
        ? checker.getTypeOfSymbol(checker.getTypeAtLocation(input.host).symbol)
        : type;
      return {
        name: input.alias,
        ...this.#input(memberOf(input), statics.getProperty(`ngAcceptInputType_${input.member}`)),
        required: input.required || undefined,
        bindable: events.some(({ name }) => name === `${input.alias}Change`) || undefined,
      };
    });
    const selectors = parseSelector(declared.selector);
    const tag = selectors[0]?.tag;
    const tags = selectors.flatMap(({ tag, attributes }) =>
      tag?.includes("-") && attributes.length === 0 ? tag : []
    );
    const isNamesake = (module: string): number =>
      Number(symbol.name.startsWith(module.replace(/(?:Module|Imports)$/, "")));
    const modules = [...this.#modules.get(node!) ?? []].sort((a, b) =>
      isNamesake(b) - isNamesake(a) || a.length - b.length
    );
    return {
      selector: declared.selector.trim().replace(/\s+/g, " "),
      directive: !declared.isComponent || undefined,
      aliases: tags.length > 0 ? [...new Set(tags)] : undefined,
      providedBy: modules.length > 0 ? modules : undefined,
      needsModule: modules.length > 0 && declared.needsModule || undefined,
      formControl: !!checker.getTypeAtLocation(node!).getProperty("writeValue") || undefined,
      element: tag && !tag.includes("-") ? tag : undefined,
      props,
      propsComplete: !declared.isPartial,
      fallthrough: true,
      events,
      slots: declared.content.length > 0
        ? [...new Set(declared.content)].map((select) => ({
          name: select === "*" ? "default" : select,
        }))
        : undefined,
    };
  }

  /** `accepted` is the static member that tells what a transform takes. */
  #input(member: ts.Symbol | undefined, accepted: ts.Symbol | undefined): Omit<Prop, "name"> {
    if (!member) return { type: "unknown" };
    const notes = propNotes(docOfMember(member));
    const node = member.valueDeclaration;
    const call = signalCall(node);
    const first = call
      ? !call.expression.getText().endsWith("required") && call.arguments[0]
      : (node as ts.PropertyDeclaration | undefined)?.initializer;
    const typed = this.#typeOf(member, call);
    const isTransformed = accepted ||
      !node?.getSourceFile().isDeclarationFile && /\btransform\b/.test(node?.getText() ?? "");
    return {
      ...typed,
      ...isTransformed && typed.values &&
        { open: true, openToNumbersOnly: undefined, patterns: undefined },
      ...notes,
      default: notes.default ??
        (first && !/^this\b/.test(first.getText()) ? defaultText(first.getText()) : undefined),
    };
  }

  #typeOf(member: ts.Symbol, call: ts.CallExpression | undefined): PropType {
    const { checker } = this;
    const setter = member.declarations?.find(ts.isSetAccessor);
    const written = typeNodeOf(setter?.parameters[0] ?? member.valueDeclaration);
    const isSignal = written && (ts.isTypeReferenceNode(written) || ts.isImportTypeNode(written)) &&
      SIGNAL.test(written.getText().split("<")[0]);
    const node = isSignal ? written.typeArguments?.at(-1) : call?.typeArguments?.at(-1) ?? written;
    // What a transform takes is often `unknown`, and what it gives says more.
    if (isSignal && node?.kind === ts.SyntaxKind.UnknownKeyword) {
      return { type: typeFromText(written.typeArguments![0].getText()).type };
    }
    if (node) return typeOfNode(checker, node);
    const type = call?.arguments[0]
      ? checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(call.arguments[0]))
      : checker.getTypeOfSymbol(member);
    return describeTypes(checker, [type], [], false);
  }
}

export function readComponents(compiler: Compiler, request: ReadRequest): ReadComponents {
  const compiled = compiler.compile(request.entries.map(({ file }) => file), ANGULAR_TYPES, {});
  const reader = new AngularComponents(compiled, request);
  const result = reader.readAll();
  for (const callable of result.functions?.keys() ?? []) {
    if (!reader.services.has(callable.name)) continue;
    markAsService(callable, request.packageFolder);
    // A service of another module that a toast holds shows nothing without that toast.
    const host = result.components.find((one) =>
      one.import !== callable.import && reader.memberTypes.get(one.name)?.includes(callable.name)
    );
    if (host && callable.providedBy?.length === 0) callable.needs = [host.name];
  }
  // An object that only holds classes cannot stand in a template.
  const components = result.components.filter(({ selector }) => selector);
  return { ...result, components };
}
