import ts from "typescript";
import type { Outlet } from "../../model/catalog.ts";
import { defaultText, propNotes } from "../../model/prose.ts";
import type { DocComment } from "../../syntax/doc_comment.ts";
import type { ComponentFacts } from "../template/exported_components.ts";
import {
  type DeclaredProps,
  docOfMember,
  memberType,
  widest,
} from "../typescript/declared_props.ts";
import { membersOf, presentMembers } from "../typescript/nodes.ts";

/** Svelte's types of elements also list their directives. */
export const isProp = (name: string): boolean => !/^(?:on|bind):|^\$\$/.test(name);

function outletsOf(type: ts.Type | undefined): Outlet[] {
  if (!type) return [];
  const isOpen = type.flags & ts.TypeFlags.Any || type.getStringIndexType();
  const named = type.getProperties().map((member) => {
    const { description, deprecated } = propNotes(docOfMember(member));
    return { name: member.name, description, deprecated };
  });
  return isOpen ? [...named, { name: "*" }] : named;
}

/** The props that `bind:` may take; undefined where all may, as before runes. */
function bindingsOf(type: ts.Type | undefined): Set<string> | undefined {
  const members = type ? presentMembers(type).flatMap(membersOf) : [];
  return type && members.every((one) => one.isStringLiteral())
    ? new Set(members.map((one) => (one as ts.StringLiteralType).value))
    : undefined;
}

/** The API of a value of this type, if it is a component: a function, or before Svelte 5 a class. */
export function declaredApi(
  checker: ts.TypeChecker,
  declared: DeclaredProps,
  type: ts.Type,
): ComponentFacts | undefined {
  const [constructor] = type.getConstructSignatures();
  const instance = constructor && widest(checker, constructor.getReturnType(), constructor);
  const bindings = memberType(checker, type, "z_$$bindings");
  const [call] = bindings ? type.getCallSignatures() : [];
  const propsType = memberType(checker, instance, "$$prop_def") ??
    (call?.parameters[1] && widest(checker, checker.getTypeOfSymbol(call.parameters[1]), call));
  if (!propsType) return undefined;
  const bound = bindingsOf(bindings);
  const api = declared.read(propsType, bound);
  const slots = outletsOf(memberType(checker, instance, "$$slot_def"));
  return {
    ...api,
    props: api.props.map((prop) =>
      bound?.has(prop.name) === false ? prop : { ...prop, bindable: true }
    ),
    events: outletsOf(memberType(checker, instance, "$$events_def")),
    slots: slots.length > 0 ? slots : undefined,
  };
}

/** The defaults that a component's comment gives, as in `@prop size = "md"`. */
export function defaultsIn({ tags }: DocComment): Map<string, string | undefined> {
  return new Map((tags.get("prop") ?? []).flatMap((text) => {
    const [, name, value] = /^(\w+)(?::[^=]*)?\s*=\s*([^]+)/.exec(text) ?? [];
    return name ? [[name, defaultText(value.replace(/^\$bindable\((.*)\)$/s, "$1"))] as const] : [];
  }));
}
