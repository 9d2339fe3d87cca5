import ts from "typescript";
import { splitOutside, tidyType } from "../../model/type_text.ts";
import { originOf } from "./checker_internals.ts";
import { ABSENT, isPlatform, membersOf, typeNodeOf } from "./nodes.ts";

const { TypeFlags: Flag } = ts;
const STRUCTURED = Flag.Object | Flag.Intersection | Flag.Instantiable;

const MAX_DEPTH = 4;
/** An alias of more choices than this goes by its name. */
const MAX_SPELLED = 10;
const MAX_CONDITION = 90;
const MAX_MEMBERS = 40;
const MAX_INLINE_FIELDS = 24;
/** Past this many characters, what is still to come in a type is written as briefly as can be. */
const ENOUGH_TEXT = 500;

const IN_REACT_NODE =
  /^(?:string|number|bigint|boolean|true|false|null|React(?:Node|Element|Portal)|(?:Iterable|Promise)<\w*ReactNode>)$/;

/** Gives the name by which the reader will find a declared type. */
export type NameOf = (symbol: ts.Symbol) => string;

export const isPlatformSymbol = ({ declarations }: ts.Symbol): boolean =>
  !!declarations?.some((node) =>
    isPlatform(node) || node.getSourceFile().fileName.includes("/csstype/")
  );

export const isOptional = ({ flags }: ts.Symbol): boolean => !!(flags & ts.SymbolFlags.Optional);

function isHidden({ name, valueDeclaration: node }: ts.Symbol): boolean {
  const modifiers = node ? ts.getCombinedModifierFlags(node) : 0;
  return /^[_#$]|^prototype$/.test(name) ||
    !!(modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

/** The public properties of a type, less those that it has from the DOM or a framework. */
export const ownProperties = (type: ts.Type): ts.Symbol[] =>
  type.getProperties().filter((one) => !isHidden(one) && !one.declarations?.every(isPlatform));

const isFunctionType = (type: ts.Type): boolean =>
  !!(type.flags & Flag.Object) && type.getCallSignatures().length === 1 &&
  type.getProperties().length === 0;

const grouped = (text: string, separators: string[] = ["=>", "|", "&"]): string =>
  separators.some((one) => text.includes(one) && splitOutside(text, one).length > 1)
    ? `(${text})`
    : text;

const keyText = (name: string): string => /^[\w$]+$/.test(name) ? name : JSON.stringify(name);

/**
 * Writes one type as code. Callbacks and short lists of choices are written out, and other declared
 * types go by name. The checker's own printer expands too much, and does not say what it named.
 */
export class TypePrinter {
  #written = 0;
  /** A type parameter that must have certain fields is written as the type that has them. */
  spellsBounds = false;

  constructor(private readonly checker: ts.TypeChecker, private readonly nameOf: NameOf) {}

  print(type: ts.Type, depth = 0): string {
    const before = this.#written;
    const text = this.#byAlias(type, depth) ?? this.structure(type, depth);
    this.#written = before + text.length;
    return text;
  }

  /** What the type is made of, whatever its alias. */
  structure(type: ts.Type, depth = 0): string {
    const { checker } = this;
    const inner = (one: ts.Type): string => this.print(one, depth + 1);
    if (type.flags & Flag.Boolean) return "boolean";
    if (type.flags & Flag.EnumLike && type.symbol) return this.#enumText(type);
    if (type.isUnion()) {
      const { origin } = type as { origin?: ts.Type };
      return this.union((origin?.isUnion() ? origin : type).types, depth);
    }
    if (type.isIntersection()) {
      const primitive = type.types.find((one) => one.flags & (Flag.String | Flag.Number));
      if (primitive) return inner(primitive);
      return type.types.map((one) => grouped(this.print(one, depth))).join(" & ");
    }
    if (type.flags & Flag.TypeParameter) {
      const bound = this.spellsBounds && depth < 2 && this.#boundOf(type);
      return bound ? this.print(bound, depth + 1) : type.symbol.name;
    }
    if (type.isIndexType()) return `keyof ${grouped(inner(type.type))}`;
    if (type.flags & Flag.IndexedAccess) {
      const { objectType, indexType } = type as ts.IndexedAccessType;
      return `${grouped(inner(objectType))}[${inner(indexType)}]`;
    }
    if (type.flags & Flag.Substitution) return inner((type as ts.SubstitutionType).baseType);
    if (type.flags & Flag.Conditional) {
      const written = tidyType((type as ts.ConditionalType).root.node.getText());
      return written.length <= MAX_CONDITION ? `(${written})` : "…";
    }
    return type.flags & Flag.Object ? this.#object(type, depth) : checker.typeToString(type);
  }

  union(types: readonly ts.Type[], depth = 0): string {
    const present = types.filter((one) => !(one.flags & (Flag.Undefined | Flag.Never)))
      .toSorted((a, b) => (a.flags & Flag.Null) - (b.flags & Flag.Null));
    if (present.length === 1) return this.print(present[0], depth);
    const texts = new Set(
      present.slice(0, MAX_MEMBERS).flatMap((one) => {
        const text = this.print(one, depth + Number(one.isUnion()));
        return grouped(text, ["=>"]);
      }),
    );
    // A union that the checker has flattened holds each member of ReactNode.
    if (texts.has("ReactPortal") || texts.has("ReactNode")) {
      for (const text of texts) if (IN_REACT_NODE.test(text)) texts.delete(text);
      return ["ReactNode", ...texts].join(" | ");
    }
    if (texts.has("true") && texts.has("false")) texts.delete("true");
    const both = present.filter((one) => one.flags & Flag.BooleanLiteral).length > 1;
    return [...texts, ...present.length > MAX_MEMBERS ? ["…"] : []]
      .map((text) => both && text === "false" ? "boolean" : text).join(" | ") || "undefined";
  }

  signature(signature: ts.Signature, depth = 0): string {
    const { checker } = this;
    const parameters = signature.parameters.map((parameter) => {
      const node = parameter.valueDeclaration as ts.ParameterDeclaration | undefined;
      const isDeclared = !!node && ts.isParameter(node);
      const rest = isDeclared && node.dotDotDotToken ? "..." : "";
      const optional = isDeclared && (node.questionToken || node.initializer) ? "?" : "";
      const name = parameter.name.startsWith("__") ? "options" : parameter.name;
      const type = checker.getTypeOfSymbol(parameter);
      return `${rest}${name}${optional}: ${this.#whole(type, !!optional, depth + 1)}`;
    });
    const generics = depth === 0 ? this.parameters(signature.typeParameters) : "";
    const returned = this.#whole(signature.getReturnType(), false, depth + 1);
    return `${generics}(${parameters.join(", ")}) => ${returned}`;
  }

  /** `<Row extends object = any>` */
  parameters(list: readonly ts.Type[] = []): string {
    const texts = list.map(({ symbol }) => {
      const node = symbol?.declarations?.find(ts.isTypeParameterDeclaration);
      const written = node && tidyType(node.getText());
      return written && written.length <= 40 ? written : symbol?.name ?? "T";
    });
    return texts.length > 0 ? `<${texts.join(", ")}>` : "";
  }

  /** A field's type. Unless the field is optional, the reader must be told of `undefined`. */
  field(property: ts.Symbol, depth = 0): string {
    const type = this.checker.getTypeOfSymbol(originOf(property));
    const written = type.flags & Flag.Any && typeNodeOf(property.valueDeclaration)?.getText();
    return written ? tidyType(written) : this.#whole(type, isOptional(property), depth);
  }

  #whole(type: ts.Type, isOptional: boolean, depth: number): string {
    const text = this.print(type, depth);
    const mayLack = !isOptional && type.isUnion() && text !== type.aliasSymbol?.name &&
      type.types.some((one) => one.flags & Flag.Undefined) && !/\bReactNode\b/.test(text);
    return mayLack ? `${grouped(text, ["=>"])} | undefined` : text;
  }

  #boundOf(parameter: ts.Type): ts.Type | undefined {
    const { checker } = this;
    return [
      checker.getDefaultFromTypeParameter(parameter),
      checker.getBaseConstraintOfType(parameter),
    ]
      .find((bound) =>
        bound &&
        membersOf(bound).some((one) => one.flags & STRUCTURED && ownProperties(one).length > 1)
      );
  }

  #isSpent = (depth: number): boolean => depth >= MAX_DEPTH || this.#written > ENOUGH_TEXT;

  #enumText(type: ts.Type): string {
    const member = type.symbol.valueDeclaration;
    const owner = member && ts.isEnumMember(member) &&
      this.checker.getSymbolAtLocation(member.parent.name);
    return owner ? `${this.nameOf(owner)}.${type.symbol.name}` : this.nameOf(type.symbol);
  }

  #byAlias(type: ts.Type, depth: number): string | undefined {
    const { aliasSymbol: alias, aliasTypeArguments: given } = type;
    if (!alias) return undefined;
    if (type.flags & Flag.Any) return alias.name;
    const members = membersOf(type).filter((one) => !(one.flags & ABSENT));
    const isSpelled = !isPlatformSymbol(alias) && (
      members.length <= MAX_SPELLED && members.every((one) => !(one.flags & STRUCTURED)) ||
      members.length === 1 && depth < 2 && isFunctionType(members[0])
    );
    return isSpelled ? undefined : this.#reference(alias, given, depth);
  }

  #reference(symbol: ts.Symbol, given: readonly ts.Type[] = [], depth: number): string {
    const isOwn = !isPlatformSymbol(symbol);
    const name = isOwn ? this.nameOf(symbol) : symbol.name;
    if (given.length === 0 || /^(?:ReactElement|JSXElementConstructor)$/.test(name)) return name;
    if (this.#isSpent(depth)) return `${name}<…>`;
    const told = !isOwn && name.endsWith("Event") ? given.slice(0, 1) : given;
    const texts = told.map((one) => this.print(one, depth + 1));
    const declared = ts.getEffectiveTypeParameterDeclarations(
      symbol.declarations![0] as ts.InterfaceDeclaration,
    );
    while (texts.length > 0 && declared[texts.length - 1]?.default?.getText() === texts.at(-1)) {
      texts.pop();
    }
    return texts.length > 0 ? `${name}<${texts.join(", ")}>` : name;
  }

  #object(type: ts.Type, depth: number): string {
    const { checker } = this;
    const { objectFlags, target } = type as ts.TypeReference;
    const given = objectFlags & ts.ObjectFlags.Reference
      ? checker.getTypeArguments(type as ts.TypeReference).slice(0, target.typeParameters?.length)
      : [];
    if (checker.isArrayType(type)) {
      const modifier = type.symbol.name === "ReadonlyArray" ? "readonly " : "";
      return `${modifier}${grouped(this.print(given[0], Math.max(depth, 1)))}[]`;
    }
    if (checker.isTupleType(type)) {
      const { elementFlags: flags } = target as ts.TupleType;
      const item = (one: ts.Type, i: number): string => {
        const text = this.print(one, Math.max(depth, 1));
        if (flags[i] & ts.ElementFlags.Rest) return `...${grouped(text)}[]`;
        return flags[i] & ts.ElementFlags.Optional ? `${grouped(text)}?` : text;
      };
      return `[${given.slice(0, flags.length).map(item).join(", ")}]`;
    }
    if ((target ?? type).isClassOrInterface()) {
      return this.#reference(type.symbol, target?.typeParameters ? given : [], depth);
    }
    if (isFunctionType(type)) {
      return this.#isSpent(depth) ? "Function" : this.signature(type.getCallSignatures()[0], depth);
    }
    return this.#isSpent(depth) ? "{ … }" : this.#literal(type, depth);
  }

  #literal(type: ts.Type, depth: number): string {
    const properties = ownProperties(type);
    const room = depth < 2 ? MAX_INLINE_FIELDS : MAX_INLINE_FIELDS / 2;
    if (properties.length > 3 * room) return "{ … }";
    const calls = type.getCallSignatures().slice(0, 2).map((one) => this.signature(one, depth + 1));
    const members = [
      ...properties.slice(0, room).map((one) =>
        `${keyText(one.name)}${isOptional(one) ? "?" : ""}: ${this.field(one, depth + 1)}`
      ),
      ...properties.length > room ? ["…"] : [],
      ...this.checker.getIndexInfosOfType(type).map(({ keyType, type }) =>
        `[key: ${this.print(keyType, depth + 1)}]: ${this.print(type, depth + 1)}`
      ),
    ];
    const fields = members.length > 0 ? [`{ ${members.join("; ")} }`] : [];
    return [...calls.map((call) => `(${call})`), ...fields].join(" & ") || "{}";
  }
}
