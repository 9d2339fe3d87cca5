import { isInformative, joinDocs } from "../../model/prose.ts";
import type { Entry } from "../../model/entry.ts";
import { worse } from "../../model/status.ts";
import type { Api, Component, Prop } from "../../model/catalog.ts";

export const componentNameOf = (entry: Entry): string =>
  entry.customElement ? entry.name : entry.name.split(".")[0];
export const isAboutWhole = (entry: Entry): boolean =>
  [componentNameOf(entry), `${componentNameOf(entry)}.Root`].includes(entry.name);
const union = <T>(a?: readonly T[], b?: readonly T[]): T[] | undefined =>
  a?.length || b?.length ? [...new Set([...a ?? [], ...b ?? []])] : undefined;

/** Types overrule a manifest, which may only add notes. Without types, manifests add up. */
function mergeProps(api: Api, claimed: Prop[], isTyped: boolean): Prop[] | undefined {
  const claims = new Map(claimed.map((prop) => [prop.name, prop]));
  const known = (api.props ?? []).map((prop) => {
    const claim = claims.get(prop.name);
    claims.delete(prop.name);
    if (!claim) return prop;
    return {
      ...isTyped || prop.values
        ? prop
        : { ...prop, type: claim.type, values: claim.values, open: claim.open },
      description: prop.description ?? claim.description,
      default: prop.default ?? claim.default,
      deprecated: prop.deprecated ?? claim.deprecated,
    };
  });
  const added = api.propsComplete || api.namespace
    ? []
    : [...claims.values()].map((prop) =>
      isTyped ? { ...prop, required: undefined, open: !!prop.values || undefined } : prop
    );
  return known.length + added.length > 0 ? [...known, ...added] : api.props;
}

function mergeStatus(api: Api, { status, replacement }: Entry, isUnstableByName: boolean): void {
  if (!status) return;
  // A system may recommend a component that still has its experimental prefix.
  api.status = status === "current" && api.status === "experimental" && isUnstableByName
    ? status
    : worse(api.status, status);
  if (api.status !== "current") api.replacement ??= replacement;
}

const partNamed = ({ parts }: Component, name: string): Api | undefined =>
  parts.find((part) => part.name === name);

function addPart(component: Component, name: string): Api {
  const part: Api = { name, description: "", status: "current", propsComplete: false };
  component.parts.push(part);
  return part;
}

/** A manifest often names parts nowhere but in its stories. */
export function addPartsInExamples(component: Component): void {
  const tags = component.examples.flatMap(({ code }) =>
    code.match(/(?<=<)[A-Z]\w*(?:\.[A-Z]\w*)+/g) ?? []
  );
  for (const name of tags.filter((tag) => tag.startsWith(`${component.name}.`))) {
    if (!partNamed(component, name)) addPart(component, name);
  }
}

/** The component itself, or the part of it that `entry` is about. */
function subjectOf(component: Component, entry: Entry, isTyped: boolean): Api | undefined {
  const name = component.name + entry.name.slice(componentNameOf(entry).length);
  if (name === component.name) return component;
  return partNamed(component, name) ??
    (isTyped || entry.noteOnly ? undefined : addPart(component, name));
}

function mergeApi(component: Component, api: Api, entry: Entry, isTyped: boolean): void {
  const root = api.namespace ? partNamed(component, `${api.name}.Root`) : undefined;
  const rendered = root ?? api;
  if (entry.props) rendered.props = mergeProps(rendered, entry.props, isTyped);
  if (entry.attributes && !isTyped) api.attributes = union(api.attributes, entry.attributes);
  if (entry.events) api.events ??= entry.events;
  if (entry.slots) api.slots ??= entry.slots;
  api.element ??= entry.element;
  api.classes ??= entry.classes;
  if (!isInformative(entry.description, entry.name)) return;
  // A description that was borrowed from the namespace's Root gives way to one of the whole.
  if (!api.description || api.description === root?.description) {
    api.description = entry.description;
  }
}

/** Adds what an entry says to its component. `isTyped`: the compiler has seen that component. */
export function mergeEntry(
  component: Component,
  entry: Entry,
  source: string,
  isTyped: boolean,
): void {
  component.sources = union(component.sources, [source])!;
  const api = subjectOf(component, entry, isTyped);
  if (api) mergeApi(component, api, entry, isTyped);
  const isWhole = isAboutWhole(entry);
  if (isWhole) mergeStatus(component, entry, !!component.aliases);
  else if (api && component.status !== entry.status) mergeStatus(api, entry, false);

  // The docs and examples of a deprecated part must not be offered for a current component.
  if (entry.status === "deprecated" && component.status !== "deprecated") return;
  const description = isInformative(entry.description, entry.name) ? entry.description : "";
  if (isWhole || entry.stories?.length) component.description ||= description;
  const second = isWhole && description !== component.description ? description : undefined;
  component.docs = joinDocs(component.docs, second, entry.docs);
  component.examples = [...component.examples, ...entry.examples ?? []];
  component.stories = union(component.stories, entry.stories);
  component.roles = union(component.roles, entry.roles);
}
