import type { Api, Outlet } from "../../model/catalog.ts";
import { type CatalogIndex, outletOf, propOf } from "../../model/catalog_index.ts";
import type { ElementFact, PropFact } from "../../model/facts.ts";
import { camelCase } from "../../system/text/names.ts";
import { listed } from "../../system/text/plain_text.ts";
import { isDomEvent } from "./html_attributes.ts";
import type { Problem } from "./rule.ts";
import { meant } from "../../search/guess/words.ts";

function unknown(api: Api, at: PropFact, noun: string, name: string, all: Outlet[]): Problem {
  const names = all.filter(({ deprecated }) => !deprecated).map((one) => one.name);
  const near = meant(name, names);
  return {
    at,
    message: `${api.name} has no ${noun} "${name}". ${near ? `Did you mean "${near}"? ` : ""}${
      names.length > 0 ? `Its ${noun}s: ${listed(names)}.` : `It has no ${noun}s.`
    }`,
    component: api.name,
    subject: at.name,
    suggestion: near,
  };
}

function unknownEvent(api: Api, prop: PropFact): Problem | undefined {
  const name = prop.name.slice("on:".length);
  const isNative = api.fallthrough && isDomEvent(name);
  if (
    !api.events || !api.propsComplete || outletOf(api.events, name) || isNative ||
    /^(?:vue|hook):/.test(name)
  ) return undefined;
  const handler = [camelCase(`on-${name}`), `on${name}`]
    .find((one) => propOf(api, one) || api.attributes?.includes(one));
  // In Vue the listener and the prop are one thing.
  if (handler && api.fallthrough) return undefined;
  if (handler) {
    const message = `${api.name} has no event "${name}". Pass the prop ${handler}.`;
    return { at: prop, message, component: api.name, subject: prop.name, suggestion: handler };
  }
  const problem = unknown(api, prop, "event", name, api.events);
  // A listener falls through, and the component at the root may emit what this one does not list.
  return { ...problem, mild: api.fallthrough && !problem.suggestion };
}

const NAMES_SLOTS = ["columns", "headers", "fields", "items"];

function unknownSlot(api: Api, prop: PropFact): Problem | undefined {
  const name = prop.name.slice("slot:".length);
  // Content with no slot's name is never reported, and `#default` says no more.
  if (!api.slots || name === "default" || outletOf(api.slots, name)) return undefined;
  const problem = unknown(api, prop, "slot", name, api.slots);
  // Documentation often omits a slot, so only a likely misspelling is reported unasked.
  // A table's columns, or a list's items, may name slots that its documentation cannot list.
  const mayBeNamedByData = !api.slotsComplete && NAMES_SLOTS.some((one) => propOf(api, one)) &&
    (!problem.suggestion || api.slots.some((one) => name.startsWith(`${one.name}-`)));
  return mayBeNamedByData
    ? undefined
    : { ...problem, mild: !api.slotsComplete, minor: !api.slotsComplete && !problem.suggestion };
}

function notBindable(api: Api, prop: PropFact): Problem | undefined {
  const declared = propOf(api, prop.name);
  if (api.fallthrough || !api.propsComplete || declared?.bindable) return undefined;
  const names = api.props!.filter(({ bindable }) => bindable).map(({ name }) => name);
  const bindsAll = names.length > 0 && names.length === api.props!.length;
  if (!declared && (bindsAll || !api.attributes?.includes(prop.name))) return undefined;
  return {
    at: prop,
    message: `${api.name}'s prop "${prop.name}" cannot be bound. Pass it as a value. ${
      names.length > 0 ? `It can bind: ${listed(names)}.` : "It can bind nothing."
    }`,
    component: api.name,
    subject: `bind:${prop.name}`,
  };
}

/** An event under a library's prefix that none of its elements has. Any other may bubble up from inside. */
function inventedEvents(
  { target, props, tag }: ElementFact,
  { customElements }: CatalogIndex,
): Problem[] {
  const { api } = target!;
  const prefix = `on:${tag.split("-")[0]}-`;
  return props.filter(({ name }) => api.events && name.startsWith(prefix)).flatMap((prop) => {
    const name = prop.name.slice("on:".length);
    const exists = customElements.values().some(({ events = [] }) => outletOf(events, name));
    return exists ? [] : { ...unknown(api, prop, "event", name, api.events!), mild: true };
  });
}

/** The events, slots and bindings in a template that the element's component does not have. */
export function unknownOutlets(element: ElementFact, index: CatalogIndex): Problem[] {
  const { target, props, conventions, kind } = element;
  if (conventions.framework && kind === "custom") return inventedEvents(element, index);
  if (!conventions.framework || kind !== "component") return [];
  const { api } = target!;
  return props.flatMap((prop) => {
    if (prop.taken === "certainly") return [];
    if (prop.kind === "model") return notBindable(api, prop) ?? [];
    if (prop.name.startsWith("on:")) return unknownEvent(api, prop) ?? [];
    return prop.name.startsWith("slot:") ? unknownSlot(api, prop) ?? [] : [];
  });
}
