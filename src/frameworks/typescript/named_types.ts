import ts from "typescript";
import type { Api, Component, NamedType, Prop } from "../../model/catalog.ts";
import { describeFrom, isInformative, propNotes } from "../../model/prose.ts";
import { tidyType } from "../../model/type_text.ts";
import { remember } from "../../system/collections/remember.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { EntryModule } from "./exports.ts";
import {
  docOfNode,
  isPlatform,
  membersOf,
  nameText,
  resolveAlias,
  typeNodeOf,
  walk,
} from "./nodes.ts";
import { isOptional, isPlatformSymbol, ownProperties, TypePrinter } from "./type_printer.ts";

const { SymbolFlags, TypeFlags: Flag } = ts;
const DECLARES_TYPE = SymbolFlags.Interface | SymbolFlags.TypeAlias | SymbolFlags.Enum;

/** How many types deep the checker is asked. Deeper ones are given as their authors wrote them. */
const RESOLVED_DEPTH = 2;
const MAX_FIELDS = 70;
const MAX_UNION = 30;
const MAX_TEXT = 600;
const MAX_NOTE = 100;

/** Props that take styles or refs. Their types are the largest, and tell the least. */
const STYLING =
  /^(?:_.*|s?x|css|vars|mod|attributes|classes|(?:.*S|s)tyles?|(?:.*C|c)lassNames?|(?:.*R|r)ef|as|component)$/;

/** Text, and the ids of the named types in it. */
export interface Printed {
  text: string;
  refs?: string[];
}

interface Known {
  symbol: ts.Symbol;
  name: string;
  id: string;
  import?: string;
  /** How many types lie between it and a prop or function. Infinite where none leads to it. */
  depth: number;
}

const typeDeclarations = ({ declarations = [] }: ts.Symbol): ts.Declaration[] =>
  declarations.filter((node) =>
    ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node) || ts.isClassLike(node)
  );

function notesOf(node: ts.Node | undefined): Pick<Prop, "description" | "deprecated"> {
  const { description, deprecated } = node ? propNotes(docOfNode(node)) : {} as Prop;
  const [opening] = description?.split(/(?<=[.!?])(?<!e\.g\.|i\.e\.) /) ?? [];
  return { deprecated, description: opening && oneLine(opening, MAX_NOTE) };
}

function writtenField(member: ts.TypeElement): Prop[] {
  const name = nameText(member.name);
  if (!name) return [];
  const type = ts.isMethodSignature(member)
    ? `(${member.parameters.map((one) => one.getText()).join(", ")}) => ${member.type?.getText()}`
    : typeNodeOf(member)?.getText() ?? "any";
  const required = !member.questionToken || undefined;
  return [{ name, type: tidyType(type), required, ...notesOf(member) }];
}

/** A type as its author wrote it, which costs the checker nothing. */
function asWritten(nodes: ts.Declaration[]): Pick<NamedType, "definition" | "fields"> {
  const bases: string[] = [];
  const members: ts.TypeElement[] = [];
  for (const node of nodes) {
    if (ts.isInterfaceDeclaration(node)) {
      members.push(...node.members);
      bases.push(...node.heritageClauses?.[0].types.map((base) => base.getText()) ?? []);
    } else if (ts.isTypeAliasDeclaration(node)) {
      for (const piece of ts.isIntersectionTypeNode(node.type) ? node.type.types : [node.type]) {
        if (ts.isTypeLiteralNode(piece)) members.push(...piece.members);
        else bases.push(piece.getText());
      }
    } else if (ts.isEnumDeclaration(node)) {
      bases.push(`enum { ${node.members.map(({ name }) => name.getText()).join(", ")} }`);
    }
  }
  const unnamed = members.filter(({ name }) => !name).map((one) => `{ ${one.getText()} }`);
  const more = members.length > MAX_FIELDS ? ["{ … }"] : [];
  const fields = members.slice(0, MAX_FIELDS).flatMap(writtenField);
  return {
    definition: tidyType([...bases, ...unnamed, ...more].join(" & "), MAX_TEXT) || undefined,
    fields: fields.length > 0 ? fields : undefined,
  };
}

/** Of too many properties, those that do not come from a long list of style props. */
function mainProperties(all: ts.Symbol[]): ts.Symbol[] {
  const lists = Map.groupBy(all, ({ declarations }) => declarations?.[0]?.parent);
  const isOfStyles = (list: ts.Symbol[]): boolean =>
    list.length > MAX_FIELDS || list.some(({ name }) => /^(?:mt|marginTop|_hover)$/.test(name));
  return [...lists.values()].filter((list) => !isOfStyles(list)).flat().slice(0, MAX_FIELDS);
}

/** For `ButtonProps`, `Tabs.ItemProps` and `TabsItemProps`, the component that has those props. */
function propsOwners(components: Component[]): (name: string) => Api | undefined {
  const key = (name: string): string => name.replaceAll(".", "");
  const apis = components.flatMap((one): Api[] => [one, ...one.parts]).filter(({ props }) => props);
  const byName = new Map(apis.toReversed().map((api) => [`${key(api.name)}Props`, api]));
  return (name) => byName.get(key(name));
}

/** The types that a source exports, and those that its props and functions lead to. */
export class NamedTypes {
  readonly #checker: ts.TypeChecker;
  readonly #known = new Map<ts.Symbol, Known>();
  readonly #ids = new Set<string>();
  readonly #shapes = new Map<ts.Type, Printed | undefined>();

  constructor(checker: ts.TypeChecker, modules: EntryModule[]) {
    this.#checker = checker;
    for (const { entry, exports } of modules) this.#addExports(exports, entry.specifier, "");
  }

  #addExports(exports: ts.Symbol[], specifier: string, prefix: string): void {
    const namespaces: [string, ts.Symbol][] = [];
    for (const exported of exports.filter(({ name }) => name !== "default")) {
      const symbol = resolveAlias(this.#checker, exported);
      if (symbol.flags & (DECLARES_TYPE | SymbolFlags.Class) && !this.#known.has(symbol)) {
        this.#add(symbol, prefix + exported.name).import = specifier;
      }
      if (symbol.flags & SymbolFlags.Module && !prefix) namespaces.push([exported.name, symbol]);
    }
    for (const [name, symbol] of namespaces) {
      this.#addExports(this.#checker.getExportsOfModule(symbol), specifier, `${name}.`);
    }
  }

  #add(symbol: ts.Symbol, name: string): Known {
    let id = name;
    for (let n = 2; this.#ids.has(id); n++) id = `${name}~${n}`;
    const known = { symbol, name, id, depth: Infinity };
    this.#ids.add(id);
    this.#known.set(symbol, known);
    return known;
  }

  /** What `write` makes with a printer. The types that it names lie at `depth`. */
  printed(write: (printer: TypePrinter) => string, depth = 1): Printed {
    const refs = new Set<string>();
    const printer = new TypePrinter(this.#checker, (symbol) => this.#refer(symbol, depth, refs));
    const text = oneLine(write(printer), MAX_TEXT);
    return { text, refs: refs.size > 0 ? [...refs] : undefined };
  }

  /** The types that an alias names, where the checker cannot work it out without its arguments. */
  #writtenRefs(nodes: ts.Node[], depth: number): string[] | undefined {
    const refs = new Set<string>();
    for (const alias of nodes.filter(ts.isTypeAliasDeclaration)) {
      walk(alias.type, (node) => {
        const named = ts.isTypeReferenceNode(node) &&
          this.#checker.getSymbolAtLocation(node.typeName);
        const symbol = named && resolveAlias(this.#checker, named);
        if (symbol && symbol.flags & DECLARES_TYPE && !isPlatformSymbol(symbol)) {
          this.#refer(symbol, depth + 1, refs);
        }
      });
    }
    return refs.size > 0 ? [...refs] : undefined;
  }

  /** Notes that a type is met at `depth`, and gives its name. */
  #refer(symbol: ts.Symbol, depth: number, refs: Set<string>): string {
    const declared = nameText(ts.getNameOfDeclaration(typeDeclarations(symbol)[0]));
    // A bundler numbers the names that clash: `Option$1`.
    const name = (declared ?? symbol.name).replace(/[$_]\d+$/, "");
    if (!this.#known.has(symbol) && depth > RESOLVED_DEPTH + 1) return name;
    const known = this.#known.get(symbol) ?? this.#add(symbol, name);
    known.depth = Math.min(known.depth, depth);
    refs.add(known.id);
    return known.name;
  }

  /** What a prop's types say beyond its `type` and `values`. */
  shapeOf(prop: Prop, types: readonly ts.Type[]): Pick<Prop, "shape" | "refs"> {
    const isCalled = (): boolean =>
      types.flatMap(membersOf).some((one) => one.getCallSignatures().length > 0);
    if (STYLING.test(prop.name) || prop.name === "children" && !isCalled()) return {};
    const write = (printer: TypePrinter): string => this.#shapeText(printer, types, !!prop.values);
    if (types.length > 1) this.#shapes.delete(types[0]);
    const { text, refs } = this.#shapes.get(types[0]) ?? this.printed(write);
    if (types.length === 1) this.#shapes.set(types[0], { text, refs });
    return text ? { shape: text === prop.type && !prop.values ? undefined : text, refs } : {};
  }

  #shapeText(printer: TypePrinter, types: readonly ts.Type[], hasValues: boolean): string {
    const members = [...new Set(types.flatMap(membersOf))];
    if (members.length > MAX_UNION) return "";
    const isStructured = ({ flags }: ts.Type): boolean =>
      !!(flags & (Flag.Object | Flag.Intersection));
    if (hasValues) {
      // An enum's values do not compile as plain literals.
      const literals = members.filter((one) => one.isLiteral());
      if (literals.length > 0 && literals.every(({ flags }) => flags & Flag.EnumLiteral)) {
        return printer.union(literals);
      }
      // Beside its choices, an object is nearly always a choice for each breakpoint.
      const isList = (one: ts.Type): boolean => this.#checker.isArrayType(one);
      const takesList = members.filter(isStructured).every(isList);
      const plain = members.filter((one) =>
        takesList || !isStructured(one) || one.getCallSignatures().length > 0
      );
      const isWider = plain.some((one) => one.flags & (Flag.BooleanLiteral | Flag.Object));
      return isWider && members.some(isStructured) ? printer.union(plain) : "";
    }
    if (!members.some(isStructured)) return "";
    printer.spellsBounds = true;
    return types.length === 1 ? printer.print(types[0]) : printer.union(types);
  }

  /** Every type, once all props and functions have been read. */
  all(
    components: Component[],
    source: string,
  ): { types: NamedType[]; unexportedIn: Map<NamedType, string> } {
    const namesakeOf = propsOwners(components);
    const owners = new Map<Known, Api | undefined>();
    const ownerOf = (known: Known): Api | undefined =>
      remember(owners, known, () => {
        const api = namesakeOf(known.name);
        return api && this.#isPropsOf(known.symbol, api) ? api : undefined;
      });
    const bodies = new Map<Known, Partial<NamedType>>();
    for (let depth = 1; depth <= RESOLVED_DEPTH; depth++) {
      // An alias puts the types that it names at its own depth, so the list may grow.
      for (let size = -1; size < bodies.size;) {
        size = bodies.size;
        for (const known of this.#known.values()) {
          if (known.depth > depth || bodies.has(known) || ownerOf(known)) continue;
          bodies.set(known, this.#resolved(known));
        }
      }
    }
    const unexportedIn = new Map<NamedType, string>();
    const types = [...this.#known.values()].flatMap((known): NamedType[] => {
      const { symbol, name, id, depth } = known;
      const nodes = typeDeclarations(symbol);
      const isUnused = depth === Infinity &&
        (symbol.flags & SymbolFlags.Class || isPlatformSymbol(symbol));
      if (nodes.length === 0 || isUnused) return [];
      const propsOf = ownerOf(known)?.name;
      const { description } = propsOf ? {} as NamedType : describeFrom(docOfNode(nodes[0]).text);
      const generics = (nodes[0] as ts.InterfaceDeclaration).typeParameters ?? [];
      const type: NamedType = {
        name,
        id: id === name ? undefined : id,
        import: known.import,
        source,
        parameters: generics.length > 0
          ? `<${generics.map((one) => one.name.text + (one.default ? " = …" : "")).join(", ")}>`
          : undefined,
        description: isInformative(description, name) ? oneLine(description, 160) : undefined,
        ...propsOf ? { propsOf } : bodies.get(known) ?? asWritten(nodes),
      };
      if (!known.import && this.#isExportOfItsFile(symbol, name)) {
        unexportedIn.set(type, nodes[0].getSourceFile().fileName);
      }
      return [type];
    });
    return { types, unexportedIn };
  }

  /** A name can mislead: `ToastProps` may be what a function takes, and not what `Toast` does. */
  #isPropsOf(symbol: ts.Symbol, { props = [], attributes = [] }: Api): boolean {
    // Working out a thousand style props again for each component would take half as much memory again.
    if (props.length > 2 * MAX_FIELDS) return true;
    const fields = membersOf(this.#checker.getDeclaredTypeOfSymbol(symbol)).flatMap(ownProperties);
    const has = (list: { name: string }[], name: string): boolean =>
      list.some((one) => one.name === name);
    return fields.every(({ name }) => has(props, name) || attributes.includes(name)) &&
      props.every(({ name, required }) => !required || name === "children" || has(fields, name));
  }

  #isExportOfItsFile(symbol: ts.Symbol, name: string): boolean {
    const module = this.#checker.getSymbolAtLocation(symbol.declarations![0].getSourceFile());
    const exported = module && this.#checker.tryGetMemberInModuleExports(name, module);
    return !!exported && resolveAlias(this.#checker, exported) === symbol;
  }

  #resolved({ symbol, depth }: Known): Pick<NamedType, "definition" | "refs" | "fields"> {
    const checker = this.#checker;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const written = (): Partial<NamedType> => {
      const nodes = typeDeclarations(symbol);
      return { ...asWritten(nodes), refs: this.#writtenRefs(nodes, depth) };
    };
    if (symbol.flags & SymbolFlags.Enum || type.flags & (Flag.Instantiable | Flag.Any)) {
      return written();
    }
    const defined = (write: (printer: TypePrinter) => string): Partial<NamedType> => {
      const { text, refs } = this.printed(write, depth);
      return { definition: text || undefined, refs };
    };
    const isRecord = type.flags & (Flag.Object | Flag.Intersection) &&
      !checker.isArrayType(type) && !checker.isTupleType(type);
    if (!isRecord) {
      const isLong = membersOf(type).length > MAX_UNION;
      return isLong ? written() : defined((printer) => printer.structure(type));
    }
    const own = ownProperties(type);
    const properties = own.length > MAX_FIELDS ? mainProperties(own) : own;
    const calls = type.getCallSignatures().slice(0, 3);
    if (properties.length + calls.length === 0) return written();
    const inherits = type.getProperties().some((one) => one.declarations?.some(isPlatform));
    return {
      ...defined((printer) =>
        [
          ...calls.map((call) => `(${printer.signature(call)})`),
          ...inherits ? this.#platformBases(type, printer) : [],
          ...properties.length < own.length ? ["{ … }"] : [],
          ...type.getStringIndexType() ? ["{ [key: string]: … }"] : [],
        ].join(" & ")
      ),
      fields: properties.length === 0 ? undefined : properties.map((one) => {
        const { text, refs } = STYLING.test(one.name)
          ? { text: tidyType(typeNodeOf(one.declarations?.[0])?.getText() ?? "unknown") } as Printed
          : this.printed((printer) => printer.field(one), depth + 1);
        const required = !isOptional(one) || undefined;
        return { name: one.name, type: text, required, refs, ...notesOf(one.declarations?.[0]) };
      }),
    };
  }

  /** The types of the DOM or a framework that `type` is built on, such as an event. */
  #platformBases(type: ts.Type, printer: TypePrinter): string[] {
    const pieces = type.isIntersection() ? type.types : type.getBaseTypes() ?? [];
    return pieces.filter((one) => one.symbol && !one.aliasSymbol && isPlatformSymbol(one.symbol))
      .map((one) => printer.print(one, 1));
  }
}
