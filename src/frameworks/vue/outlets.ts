import ts from "typescript";
import type { Outlet } from "../../model/catalog.ts";
import { propNotes } from "../../model/prose.ts";
import { tidyType } from "../../model/type_text.ts";
import { camelCase } from "../../system/text/names.ts";
import { docOfMember } from "../typescript/declared_props.ts";
import { docOfNode, isPlatform, membersOf, presentMembers } from "../typescript/nodes.ts";
import { groupsOf } from "../../system/collections/groups.ts";

export const ANY_NAME: Outlet = { name: "*" };
const MAX_TYPE_LENGTH = 80;

/** Parameters as their author wrote them, where that is short enough to help. */
function written(parameters: readonly ts.Node[] | undefined): string | undefined {
  const text = tidyType(parameters?.map((one) => one.getText()).join(", ") ?? "");
  return text && text.length <= MAX_TYPE_LENGTH && !/\bargs\b|\bargs_/.test(text)
    ? text
    : undefined;
}

/** A member of a type of listeners or slots: a function, or the list of its parameters. */
export function outletOfMember(checker: ts.TypeChecker, member: ts.Symbol, name: string): Outlet {
  const { description, deprecated } = propNotes(docOfMember(member));
  const [type] = presentMembers(checker.getTypeOfSymbol(member));
  const declaration = type?.getCallSignatures()[0]?.declaration;
  const node = (member.valueDeclaration as ts.PropertySignature | undefined)?.type;
  const parameters = node && ts.isTupleTypeNode(node)
    ? node.elements
    : declaration && !isPlatform(declaration)
    ? declaration.parameters
    : undefined;
  return { name, type: written(parameters), deprecated, description };
}

/** The events of an `emit` function, each of which is the first parameter of an overload. */
export function eventsOfEmit(checker: ts.TypeChecker, emit: ts.Type | undefined): Outlet[] {
  return (emit ? presentMembers(emit) : []).flatMap((type) => type.getCallSignatures())
    .flatMap(({ parameters: [first], declaration }) => {
      const own = declaration && !isPlatform(declaration) ? declaration : undefined;
      const { description, deprecated } = own ? propNotes(docOfNode(own)) : {} as Outlet;
      const type = written(own?.parameters.slice(1));
      return (first ? membersOf(checker.getTypeOfSymbol(first)) : []).flatMap((name) =>
        name.isStringLiteral() ? { name: name.value, type, deprecated, description } : []
      );
    });
}

/** The slots of a type that has one member for each. `isOpen` if only Vue's default lets in others. */
export function slotsOfType(
  checker: ts.TypeChecker,
  type: ts.Type,
): { slots: Outlet[]; isOpen: boolean } {
  if (type.flags & ts.TypeFlags.Any) return { slots: [ANY_NAME], isOpen: false };
  const named = type.getProperties().filter(({ name }) => !/^(?:_|\$stable$)/.test(name))
    .map((member) => outletOfMember(checker, member, member.name));
  const pieces = type.isIntersection() ? type.types : [type];
  const isDefault = (piece: ts.Type): boolean =>
    piece.getProperties().length === 0 &&
    piece.aliasTypeArguments?.[0]?.aliasSymbol?.name === "InternalSlots";
  const patterns = pieces.filter((piece) => !isDefault(piece))
    .flatMap((piece) => checker.getIndexInfosOfType(piece))
    .filter(({ keyType }) => !(keyType.flags & ts.TypeFlags.Number))
    .map(({ keyType }) => {
      const { texts } = keyType as Partial<ts.TemplateLiteralType>;
      return texts ? { name: `${texts[0]}*${texts.at(-1)}` } : ANY_NAME;
    });
  return { slots: merged([...named, ...patterns]), isOpen: pieces.some(isDefault) };
}

/** One of each name in either case, with all that any of them says. */
export function merged(outlets: Outlet[]): Outlet[] {
  const all = groupsOf(outlets, ({ name }) => camelCase(name)).map((same) => ({
    name: same[0].name,
    type: same.find(({ type }) => type)?.type,
    deprecated: same.find(({ deprecated }) => deprecated)?.deprecated,
    description: same.find(({ description }) => description)?.description,
  }));
  return all.sort((a, b) => Number(a.name === "*") - Number(b.name === "*"));
}
