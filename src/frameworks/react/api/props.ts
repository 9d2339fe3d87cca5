import ts from "typescript";
import { NO_DOC } from "../../../syntax/doc_comment.ts";
import { propNotes } from "../../../model/prose.ts";
import type { Api, Prop } from "../../../model/catalog.ts";
import { opened, type PropType } from "../../../model/type_text.ts";
import { remember } from "../../../system/collections/remember.ts";
import { isDangling, isTransformed, originOf } from "../../typescript/checker_internals.ts";
import type { NamedTypes } from "../../typescript/named_types.ts";
import type { Compiled } from "../../typescript/program.ts";
import type { ThemeValues } from "../../typescript/theme_values.ts";
import { describeTypes } from "../../typescript/prop_values.ts";
import { hasFixedKeys, lostByOmit } from "../../typescript/fixed_keys.ts";
import type { PropSet } from "./signatures.ts";
import {
  docOfNode,
  isPlatform,
  isTypeParameterNode,
  membersOf,
  nameText,
  presentMembers,
  typeNodeOf,
} from "../../typescript/nodes.ts";
import type { PrunedAttributes } from "./prune_attributes.ts";

export type PropFacts = Pick<
  Api,
  "props" | "propsComplete" | "attributes" | "needsOneOf" | "polymorphicBy" | "element"
>;

const TAGS: Record<string, string> = {
  Anchor: "a",
  Paragraph: "p",
  Heading: "h2",
  UList: "ul",
  OList: "ol",
  DList: "dl",
  Image: "img",
  Quote: "blockquote",
  TableRow: "tr",
  TableCell: "td",
  TableSection: "tbody",
  TableCaption: "caption",
  TableCol: "col",
};

const isOptional = (symbol: ts.Symbol): boolean =>
  !!(symbol.flags & ts.SymbolFlags.Optional) || isDangling(symbol);
/** A type with this many members, such as `onAbort`, is React's attributes as a compiler wrote them out. */
const WRITTEN_OUT = 200;

/** A wrapper of a web component takes every member of its class as a prop, even `render`. */
const isElementInternal = (node: ts.Node): boolean =>
  ts.isClassElement(node) &&
  (ts.isMethodDeclaration(node) ||
    /\/node_modules\/(@lit|lit[\w-]*)\//.test(node.getSourceFile().fileName));

/** An attribute that `declare module "react"` gives to every element. */
function isAddedToReact({ parent }: ts.Node): boolean {
  const block = parent?.parent?.parent;
  return !!block && ts.isModuleDeclaration(block) && /^react$/i.test(block.name.text);
}

/** The props that each alternative requires beyond the common ones. None if one needs no more. */
function choicesOfNeeds(needs: string[][]): string[][] | undefined {
  const own = needs.map((names) =>
    names.filter((name) => !needs.every((other) => other.includes(name)))
  );
  const covers = (a: string[], b: string[]): boolean => b.every((name) => a.includes(name));
  const least = own.filter((names, i) =>
    !own.some((other, j) => covers(names, other) && (other.length < names.length || j < i))
  );
  return least.length > 1 ? least : undefined;
}

/** Reads props through the checker. What many components share is worked out once. */
export class PropReader {
  readonly #checker: ts.TypeChecker;
  readonly #pruned: PrunedAttributes;
  readonly #types: NamedTypes;
  readonly #themeValues: ThemeValues;
  readonly #attributeLists = new Map<string, string[]>();
  readonly #described = new Map<ts.Symbol | ts.Node, Map<ts.Type | undefined, Prop>>();
  readonly #standingFor = new Map<Prop, Prop[]>();
  readonly #byType = new Map<ts.Type | undefined, PropFacts>();

  constructor({ checker, themeValues }: Compiled, pruned: PrunedAttributes, types: NamedTypes) {
    this.#types = types;
    this.#themeValues = themeValues;
    this.#pruned = pruned;
    this.#checker = checker;
  }

  /** The props of all the ways to call one component. */
  read(sets: PropSet[]): PropFacts {
    if (sets.length > 1) return this.#read(sets);
    return remember(this.#byType, sets[0].type, () => this.#read(sets));
  }

  /** Each alternative of a union, as its properties. */
  #alternatives(type: ts.Type | undefined): ts.Symbol[][] {
    if (!type) return [[]];
    return presentMembers(type)
      .flatMap((member) =>
        membersOf(this.#checker.getApparentType(member)).map((
          one,
        ) => [
          ...one.getProperties(),
          ...lostByOmit(one).filter(({ name }) => !one.getProperty(name)),
        ])
      );
  }

  #read(sets: PropSet[]): PropFacts {
    const hasDefault = sets.some((set) => !set.guessed);
    const byName = new Map<string, ts.Symbol[]>();
    const polymorphicBy = new Set<string>();
    const needs: string[][] = [];
    let propsComplete = hasDefault && !sets.some((set) => set.isStyled);
    for (const { type, element, guessed } of sets) {
      const alternatives = this.#alternatives(type);
      const pickers = element ? alternatives.flat().filter((one) => this.#picks(one, element)) : [];
      for (const picker of pickers) polymorphicBy.add(picker.name);
      if (element && pickers.length === 0) propsComplete = false;
      if (guessed && hasDefault) {
        // The overload for other elements adds only its picker, which then has to be given.
        if (pickers.some(isOptional)) propsComplete = false;
        for (const picker of pickers) {
          if (!byName.has(picker.name)) byName.set(picker.name, [picker]);
        }
        continue;
      }
      if (type && !hasFixedKeys(this.#checker, type)) propsComplete = false;
      for (const properties of alternatives) {
        needs.push(properties.filter((one) => !isOptional(one)).map(({ name }) => name));
        for (const property of properties) {
          const others = byName.get(property.name);
          if (others) others.push(property);
          else byName.set(property.name, [property]);
        }
      }
    }

    const restored = this.#restoredStyleProps(byName);
    const props: Prop[] = [];
    const attributes: string[] = [];
    for (const [name, symbols] of byName) {
      if (name.startsWith("__@")) continue;
      const required = !polymorphicBy.has(name) && needs.length > 0 &&
        needs.every((names) => names.includes(name));
      const isNeeded = needs.some((names) => names.includes(name));
      if (name === "key" || !isNeeded && (name === "ref" || symbols.every(this.#isInherited))) {
        attributes.push(name);
        continue;
      }
      const prop = this.#describe(name, symbols);
      if (polymorphicBy.has(name)) {
        props.push({ name, type: "ElementType", description: prop.description });
      } else if (prop.type === "never") attributes.push(name);
      else props.push(required ? { ...prop, required } : prop);
    }
    props.push(...restored);
    const picked = sets.find((set) => !set.guessed && set.element?.isStringLiteral())?.element;
    return {
      props: propsComplete || props.length > 0 ? props : undefined,
      propsComplete: propsComplete && needs.length > 0,
      needsOneOf: choicesOfNeeds(
        needs.filter((names) => !names.some((name) => polymorphicBy.has(name))),
      ),
      polymorphicBy: polymorphicBy.size > 0 ? [...polymorphicBy] : undefined,
      attributes: attributes.length > 0 ? this.#wholeList(attributes, byName) : undefined,
      element: picked?.isStringLiteral()
        ? picked.value
        : this.#elementOf(byName.get("onCopy")?.[0]),
    };
  }

  /** The style props that were pruned before the checker ran. They replace attributes of their names in `present`. */
  #restoredStyleProps(present: Map<string, ts.Symbol[]>): Prop[] {
    const restored: Prop[] = [];
    for (const [name, standIn] of this.#pruned.styleProps) {
      const symbols = present.get(name);
      if (!symbols) continue;
      const isFromList = symbols.some((one) => one.declarations?.includes(standIn.kept));
      const kept = this.#describe(name, symbols);
      const others = remember(
        this.#standingFor,
        kept,
        () =>
          standIn.others.map((member) =>
            this.#describeLike(
              member,
              standIn.kept,
              kept,
              symbols.map(originOf).some(isTransformed),
            )
          ),
      );
      for (const other of others) {
        if (isFromList && present.get(other.name)?.every(this.#isInherited)) {
          present.delete(other.name);
        }
        if (!present.has(other.name)) restored.push(other);
      }
    }
    return restored;
  }

  /** A pruned member. Where a mapped type made its stand-in, it would have made the like of it. */
  #describeLike(member: ts.TypeElement, kept: ts.TypeElement, made: Prop, isMade: boolean): Prop {
    const symbol = this.#checker.getSymbolAtLocation(member.name!)!;
    const own = this.#describe(symbol.name, [symbol]);
    if (!isMade) return own;
    const { type, values, open, openToNumbersOnly, patterns } = made;
    return typeNodeOf(member)?.getText() === typeNodeOf(kept)?.getText()
      ? { ...own, type, values, open, openToNumbersOnly, patterns }
      : opened(own);
  }

  /** Puts back the names that `keyof` would have given. */
  #withPrunedValues(type: PropType): PropType {
    const more = type.values?.flatMap((value) => this.#pruned.styleProps.get(value)?.others ?? []);
    if (!more?.length) return type;
    return {
      ...type,
      values: [...new Set([...type.values!, ...more.map(({ name }) => nameText(name)!)])],
    };
  }

  #isInherited = (symbol: ts.Symbol): boolean => {
    const { name, declarations } = symbol;
    if (!declarations?.length) return isDangling(symbol);
    const isCopied = (node: ts.Node): boolean =>
      this.#pruned.all.has(name) && ts.isTypeLiteralNode(node.parent) &&
      node.parent.members.length > WRITTEN_OUT;
    return declarations.every((node) =>
      isPlatform(node) || isAddedToReact(node) || isCopied(node) || isElementInternal(node)
    );
  };

  /** Puts back the attributes that were pruned before the checker ran. */
  #wholeList(attributes: string[], present: ReadonlyMap<string, unknown>): string[] {
    const kept = [...this.#pruned.standsFor.keys()].filter((name) => present.has(name));
    return remember(this.#attributeLists, `${attributes} ${kept}`, () => {
      const restored = kept.flatMap((name) => this.#pruned.standsFor.get(name)!).filter((name) =>
        !present.has(name)
      );
      return [...attributes, ...restored].sort();
    });
  }

  /** Whether `property` is the one whose value chose `element`. */
  #picks(property: ts.Symbol, element: ts.Type): boolean {
    const isGeneric = (node: ts.TypeNode | undefined): boolean => {
      if (node && ts.isConditionalTypeNode(node)) {
        return [node.trueType, node.falseType].some(isGeneric);
      }
      if (node && ts.isUnionTypeNode(node)) return node.types.some(isGeneric);
      return !!node && isTypeParameterNode(this.#checker, node);
    };
    return !!property.declarations?.some((one) => !isPlatform(one) && isGeneric(typeNodeOf(one))) &&
      membersOf(this.#checker.getTypeOfSymbol(property)).includes(membersOf(element)[0]);
  }

  /** Any inherited event handler names the element that its events come from. */
  #elementOf(handler: ts.Symbol | undefined): string | undefined {
    const type = handler && membersOf(this.#checker.getTypeOfSymbol(originOf(handler))).at(-1);
    const event = type?.getCallSignatures()[0]?.getTypeParameterAtPosition(0);
    const name = (event as ts.TypeReference | undefined)?.typeArguments?.[0]?.symbol?.name;
    if (name === "SVGSVGElement") return "svg";
    const kind = name?.match(/^HTML(\w+)Element$/)?.[1];
    return kind && (TAGS[kind] ?? kind.toLowerCase());
  }

  #describe(name: string, symbols: ts.Symbol[]): Prop {
    const origins = [...new Set(symbols.map(originOf))];
    const types = [...new Set(origins.map((origin) => this.#checker.getTypeOfSymbol(origin)))];
    const declared = origins.length === 1
      ? origins[0].declarations ?? []
      : [...new Set(origins.flatMap((one) => one.declarations ?? []))];
    const key = declared.length === 1 ? declared[0] : origins.length === 1 ? origins[0] : undefined;
    const known = key && types.length === 1 ? this.#described.get(key)?.get(types[0]) : undefined;
    if (known?.name === name) return known;

    const own = declared.filter((one) => !isPlatform(one));
    const notes = own.map((one) => propNotes(docOfNode(one)));
    const first = notes.find((note) => note.description) ?? notes[0] ?? propNotes(NO_DOC);
    const type = describeTypes(this.#checker, types, declared, origins.some(isTransformed));
    const prop: Prop = {
      name,
      ...this.#themeValues.extend(name, this.#withPrunedValues(type), own[0]),
      ...first,
      // A prop that one alternative still offers is not deprecated.
      deprecated: notes.every((note) => note.deprecated) ? first.deprecated : undefined,
    };
    if (own.length > 0) Object.assign(prop, this.#types.shapeOf(prop, types));
    if (key && types.length === 1) {
      this.#described.set(key, (this.#described.get(key) ?? new Map()).set(types[0], prop));
    }
    return prop;
  }
}
