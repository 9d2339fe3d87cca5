import { z } from "zod";
import type { Component, Outlet, Prop } from "../../model/catalog.ts";
import { outletOf } from "../../model/catalog_index.ts";
import { defaultText, describeFrom, isInformative, propNotes } from "../../model/prose.ts";
import { lenientList, maybe, someText } from "../../system/data/lenient.ts";
import { camelCase, pascalCase } from "../../system/text/names.ts";

const member = z.object({
  name: z.string().regex(/^[\w:.$-]+$/),
  description: someText,
  default: someText,
  deprecated: maybe(z.union([z.boolean(), z.string()])),
});

const members = lenientList(member);
const tag = z.object({
  name: z.string(),
  description: someText,
  attributes: members,
  props: members,
  events: members,
  slots: members,
  js: z.object({ events: members }).catch({ events: [] }),
});
const manifest = z.object({
  contributions: z.object({
    html: z.object({ tags: lenientList(tag), "vue-components": lenientList(tag) }),
  }),
});

type Member = z.output<typeof member>;
export type WebTag = z.output<typeof tag>;

/** The components of a `web-types.json`, by their tags in PascalCase. */
export function webTagsIn(data: unknown): Map<string, WebTag> {
  const html = manifest.safeParse(data).data?.contributions.html;
  const tags = [...html?.tags ?? [], ...html?.["vue-components"] ?? []];
  return new Map(tags.map((one) => [pascalCase(one.name), one]));
}

function noted<Known extends Prop | Outlet>(known: Known, claim: Member | undefined): Known {
  if (!claim) return known;
  const { description } = propNotes({ text: claim.description ?? "", tags: new Map() });
  return {
    ...known,
    description: known.description ?? description,
    deprecated: known.deprecated ?? (claim.deprecated || undefined),
  };
}

/** Types may lack an event or a slot that a manifest has. */
function withClaims(known: Outlet[], claims: Member[]): Outlet[] {
  const named = known.filter(({ name }) => !name.includes("*"));
  const added = claims.filter(({ name }) =>
    !outletOf(known.filter((one) => one.name !== "*"), name)
  );
  const byName = new Map(claims.map((claim) => [camelCase(claim.name), claim]));
  return [
    ...named,
    ...added.map(({ name }) => ({ name })),
    ...known.filter((one) => !named.includes(one)),
  ]
    .map((outlet) => noted(outlet, byName.get(camelCase(outlet.name))));
}

/** Adds a manifest's prose and defaults. What it lists may be accepted, but is never required. */
export function addWebTypes(component: Component, web: WebTag): void {
  const claims = new Map(
    [...web.attributes, ...web.props].map((one) => [camelCase(one.name), one]),
  );
  const { description, docs } = describeFrom(web.description ?? "");
  if (!component.description && isInformative(description, component.name)) {
    Object.assign(component, { description, docs: component.docs ?? docs });
  }
  component.props = component.props?.map((prop) => {
    const claim = claims.get(prop.name);
    claims.delete(prop.name);
    const fallback = claim?.default && claim.default !== "null"
      ? defaultText(claim.default.replace(/^"('.*')"$/, "$1"))
      : undefined;
    return claim ? { ...noted(prop, claim), default: prop.default ?? fallback } : prop;
  });
  // Such a prop is mostly one that falls through to the component at the root.
  const more = [...claims.keys()].filter((name) => !/^on[A-Z]/.test(name));
  if (more.length > 0) {
    component.attributes = [...new Set([...component.attributes ?? [], ...more])].sort();
  }
  component.events = withClaims(component.events ?? [], [...web.events, ...web.js.events]);
  if (web.slots.length > 0) component.slots = withClaims(component.slots ?? [], web.slots);
}
