import ts from "typescript";
import type { Outlet, Prop } from "../../model/catalog.ts";
import { camelCase } from "../../system/text/names.ts";
import type { ComponentFacts } from "../template/exported_components.ts";
import { type DeclaredProps, memberType, widest } from "../typescript/declared_props.ts";
import { presentMembers } from "../typescript/nodes.ts";
import { eventsOfEmit, merged, outletOfMember, slotsOfType } from "./outlets.ts";

/** The types that tell a component's API. */
interface Shape {
  props: ts.Type;
  emit?: ts.Type;
  slots: ts.Type[];
}

/** What libraries put among the props so that JSX can fill slots, and what Vue puts there. */
export const isProp = (name: string): boolean =>
  !/^(?:\$children$|v-slots?(?::|$)|onVnode|ref_(?:for|key)$|(?:ref|key|class|style)$)/.test(name);

/** Most components are constructors of an instance that has `$props`. */
function shapeOfInstance(checker: ts.TypeChecker, type: ts.Type): Shape | undefined {
  const instances = type.getConstructSignatures()
    .map((signature) => widest(checker, signature.getReturnType(), signature));
  const all = (name: string): ts.Type[] =>
    instances.flatMap((instance) => memberType(checker, instance, name) ?? []);
  const [props] = all("$props");
  return props && { props, emit: all("$emit")[0], slots: all("$slots") };
}

/** Generic and functional ones take their props, and then a context with `slots` and `emit`. */
function shapeOfFunction(checker: ts.TypeChecker, type: ts.Type): Shape | undefined {
  for (const signature of type.getCallSignatures()) {
    const [props, context] = signature.parameters.slice(0, 2)
      .map((parameter) => widest(checker, checker.getTypeOfSymbol(parameter), signature));
    const slots = context && memberType(checker, context, "slots");
    if (slots) return { props, emit: memberType(checker, context, "emit"), slots: [slots] };
  }
}

/** `props` and `events` as a template sees them: a listener is an event, and a model a prop. */
export function withEvents(
  props: Prop[],
  events: Outlet[],
): { props: Prop[]; events: Outlet[] } {
  const all = merged(events);
  const models = new Set(
    all.flatMap(({ name }) => /^update:(.*)/.exec(camelCase(name))?.[1] ?? []),
  );
  const marked = props.map((prop) => models.delete(prop.name) ? { ...prop, bindable: true } : prop);
  return { props: marked, events: all };
}

/** The props of an object type, and the events that it has as listeners. */
export function propsAndListeners(
  checker: ts.TypeChecker,
  declared: DeclaredProps,
  type: ts.Type,
): ReturnType<DeclaredProps["read"]> & { events: Outlet[] } {
  const { props, attributes, propsComplete } = declared.read(type);
  const events: Outlet[] = [];
  const others = props.filter(({ name, required }) => {
    const member = /^on(?:[A-Z]|-)/.test(name) && !required &&
      presentMembers(type).map((one) => one.getProperty(name)).find(Boolean);
    if (!member) return true;
    const isListener = name.includes(":") || presentMembers(checker.getTypeOfSymbol(member))
      .some((one) => one.getCallSignatures().length > 0 || one.symbol?.name === "Function");
    const event = name.replace(/^on-?(.)/, (_, letter) => letter.toLowerCase());
    if (isListener) events.push(outletOfMember(checker, member, event));
    return !isListener;
  });
  // Any attribute of HTML is accepted anyway, so only a library's own additions are kept.
  const kept = attributes?.filter((name) => !/^(?:on[A-Z]|aria-)/.test(name));
  return { props: others, events, propsComplete, attributes: kept?.length ? kept : undefined };
}

/** The API of a value of this type, if it is a component. */
export function declaredApi(
  checker: ts.TypeChecker,
  declared: DeclaredProps,
  type: ts.Type,
): ComponentFacts | undefined {
  const shape = shapeOfInstance(checker, type) ?? shapeOfFunction(checker, type);
  if (!shape) return undefined;
  const { props, events, ...rest } = propsAndListeners(checker, declared, shape.props);
  const slots = shape.slots.map((one) => slotsOfType(checker, one));
  const names = merged(slots.flatMap((one) => one.slots));
  const isOpen = slots.length === 0 || slots.some((one) => one.isOpen);
  return {
    ...rest,
    ...withEvents(props, [...eventsOfEmit(checker, shape.emit), ...events]),
    fallthrough: true,
    slots: isOpen && names.length === 0 ? undefined : names,
    slotsComplete: !isOpen || undefined,
  };
}
