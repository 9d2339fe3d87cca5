import ts from "typescript";
import type { Api, Prop } from "../../model/catalog.ts";
import { propNotes } from "../../model/prose.ts";
import { type PropType, typeFromText } from "../../model/type_text.ts";
import { type DocComment, NO_DOC } from "../../syntax/doc_comment.ts";
import { remember } from "../../system/collections/remember.ts";
import {
  instantiate,
  isDangling,
  isTransformed,
  originOf,
  sourcesOf,
} from "./checker_internals.ts";
import { hasFixedKeys } from "./fixed_keys.ts";
import type { NamedTypes } from "./named_types.ts";
import { docOfNode, isPlatform, membersOf, presentMembers } from "./nodes.ts";
import { describeTypes } from "./prop_values.ts";

export type DeclaredApi = Pick<Api, "propsComplete" | "attributes"> & { props: Prop[] };

/** A member's own doc comment, and not one that it has from the DOM or a framework. */
export function docOfMember({ declarations = [] }: ts.Symbol): DocComment {
  return declarations.filter((one) => !isPlatform(one)).map(docOfNode).find((one) =>
    one !== NO_DOC
  ) ?? NO_DOC;
}

/** `type` as the widest call of a generic `signature` has it: a choice stays, and all else is `any`. */
export function widest(checker: ts.TypeChecker, type: ts.Type, signature: ts.Signature): ts.Type {
  const parameters = signature.typeParameters ?? [];
  const targets = parameters.map((parameter) => {
    const limit = parameter.getConstraint();
    const isChoice = limit && membersOf(limit)
      .every(({ flags }) => flags & (ts.TypeFlags.Literal | ts.TypeFlags.Undefined));
    return isChoice ? limit : checker.getAnyType();
  });
  return instantiate(checker, type, parameters, targets);
}

export function typeOfNode(checker: ts.TypeChecker, node: ts.TypeNode): PropType {
  const described = describeTypes(checker, [checker.getTypeFromTypeNode(node)], [node], false);
  return described.values ? described : { type: typeFromText(node.getText()).type };
}

/** Reads an object type whose members are a component's props. */
export class DeclaredProps {
  readonly #described = new Map<ts.Symbol, Prop>();
  readonly #lists = new Map<string, string[]>();

  /** `isProp` leaves out the members that a framework puts among the props for its own ends. */
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly isProp: (name: string) => boolean,
    private readonly types: NamedTypes,
  ) {}

  /** Those of `kept` count as its own, though it has them from the platform. */
  read(type: ts.Type, kept?: ReadonlySet<string>): DeclaredApi {
    const { checker } = this;
    const alternatives = presentMembers(type)
      .flatMap((member) => membersOf(checker.getApparentType(member)))
      .map((one) => one.getProperties().filter(({ name }) => this.isProp(name)));
    const props: Prop[] = [];
    const inherited: string[] = [];
    for (const [name, symbols] of Map.groupBy(alternatives.flat(), (one) => one.name)) {
      if (name.startsWith("__@")) continue;
      const required = symbols.length === alternatives.length &&
        symbols.every((one) => !(one.flags & ts.SymbolFlags.Optional) && !isDangling(one));
      const isInherited = symbols.flatMap(sourcesOf).every(({ declarations }) =>
        declarations?.length && declarations.every(isPlatform)
      );
      const prop = isInherited && !required && !kept?.has(name)
        ? undefined
        : this.#describe(name, symbols);
      if (!prop || prop.type === "never") inherited.push(name);
      else props.push(required ? { ...prop, required } : prop);
    }
    return {
      props,
      propsComplete: presentMembers(type).every((one) => hasFixedKeys(checker, one)),
      attributes: inherited.length > 0
        ? remember(this.#lists, inherited.join(), () => inherited.sort())
        : undefined,
    };
  }

  #describe(name: string, symbols: ts.Symbol[]): Prop {
    const origins = [...new Set(symbols.map(originOf))];
    const describe = (): Prop => {
      const types = [...new Set(origins.map((origin) => this.checker.getTypeOfSymbol(origin)))];
      const declared = [...new Set(origins.flatMap((one) => one.declarations ?? []))];
      const notes = origins.map((one) => propNotes(docOfMember(one)));
      const first = notes.find((note) => note.description) ?? notes[0];
      const prop: Prop = {
        name,
        ...describeTypes(this.checker, types, declared, origins.some(isTransformed)),
        ...first,
        deprecated: notes.every((note) => note.deprecated) ? first.deprecated : undefined,
      };
      return /^on[A-Z]/.test(name) && declared.length === 0
        ? prop
        : { ...prop, ...this.types.shapeOf(prop, types) };
    };
    return origins.length === 1 ? remember(this.#described, origins[0], describe) : describe();
  }
}

/** The type of the member `name`, in a type that may also be null or undefined. */
export function memberType(
  checker: ts.TypeChecker,
  type: ts.Type | undefined,
  name: string,
): ts.Type | undefined {
  const member = type && presentMembers(type)[0]?.getProperty(name);
  return member && checker.getTypeOfSymbol(member);
}
