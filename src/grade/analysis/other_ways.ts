import type { Catalog, Component, Prop } from "../../model/catalog.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { readConcepts } from "../../search/concepts/lexicon.ts";
import { cueOf } from "../../search/link/evidence.ts";
import { stem } from "../../search/text/words.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName, wordsOf } from "../../system/text/names.ts";

/** How a system meets a need without a component that is the thing itself. */
export type Way =
  & { label: string; name: string }
  & (
    | { kind: "function" | "tag" }
    | ({ kind: "prop"; prop: string } & Pick<PropRule, "value" | "childless" | "always">)
  );

/** A prop by which a component has a concept built in. */
interface PropRule {
  /** The concept that the component must be. Left out: any. */
  host?: string;
  given: RegExp;
  /** The component must also have a prop like this. */
  declared?: RegExp;
  /** The prop must have such a value. */
  value?: RegExp;
  /** The element must have no children. */
  childless?: boolean;
  /** It is as good a choice as a component for the concept, where the system has one too. */
  always?: boolean;
}

const PROP_RULES: Record<string, PropRule[]> = {
  "form-field": [
    {
      given: /^label(Text)?$/,
      declared: /error|invalid|validation|help(er)?-?Text/i,
      always: true,
    },
  ],
  spinner: [{ given: /^(is)?(loading|pending)$/i, always: true }],
  tooltip: [{ given: /^tooltip/, always: true }],
  pagination: [{ given: /^pagination$/, always: true }],
  heading: [
    { host: "text", given: /^(as|component|element|tag)$/, value: /^h[1-6]$/ },
    { host: "text", given: /^(variant|type|size)$/, value: /^(h[1-6]$|head|title|display)/i },
  ],
  "icon-button": [
    { host: "button", given: /^icon(Name)?$/, childless: true },
    { host: "button", given: /^(size|variant|shape)$/, value: /^icon/ },
  ],
  tag: [{ host: "badge", given: /^(on(Dismiss|Close|Remove|Delete)|dismissible|closable)$/ }],
  divider: [{ given: /^(divided|dividers?)$/ }],
};

/** Links of this weight to a part say that the part and its owner together name the concept. */
const PART_IS_CONCEPT = 0.65;
/** What `useToast`, `enqueueSnackbar` and `ToastProvider` have besides the thing's own name. */
const AROUND_A_NAME =
  /^(use|show|open|add|create|enqueue|manager|queue|provider|container|viewport|region)$/;

/** `Toaster` is what shows a `toast`. */
export const coreOf = (name: string): string =>
  wordsOf(name).filter((word) => !AROUND_A_NAME.test(word)).map((word) =>
    stem(word.replace(/(?<=.{4})er$/, ""))
  ).join("");

/** The lexicon's proofs that a general component can do this concept's job, as rules. */
function offeredRules(id: string, component: Component): PropRule[] {
  const offers = Object.entries(readConcepts().find((one) => one.id === id)?.offeredBy ?? {});
  const exactly = (text: string): RegExp => new RegExp(`^${RegExp.escape(text)}$`);
  const hosts = conceptsOf(component);
  return offers.filter(([host]) => hosts.includes(host)).flatMap(([, cues]) =>
    (component.props ?? []).filter(({ shared }) => !shared).flatMap((prop): PropRule[] => {
      const given = exactly(prop.name);
      if (cues.includes(cueOf(prop.name))) return [{ given }];
      return (prop.values ?? []).filter((value) => cues.includes(foldName(value)))
        .map((value) => ({ given, value: exactly(value) }));
    })
  );
}

function wayByProp(component: Component, prop: Prop, rule: PropRule): Way[] {
  const { given, value, childless, always } = rule;
  if (!given.test(prop.name) || prop.deprecated) return [];
  // A prop that swaps the element may list no tags.
  const choices = [...prop.values ?? [], ...prop.values && !prop.open ? [] : ["h1"]];
  const example = value && choices.find((choice) => value.test(choice));
  if (value && !example) return [];
  const label = `<${component.name} ${prop.name}${example ? `="${example}"` : ""}>`;
  return [{ kind: "prop", label, name: component.name, prop: prop.name, value, childless, always }];
}

function waysByProps(id: string, component: Component): Way[] {
  const props = component.props ?? [];
  const own = Object.hasOwn(PROP_RULES, id) ? PROP_RULES[id] : [];
  return [...own, ...offeredRules(id, component)]
    .filter(({ host }) => !host || conceptsOf(component).includes(host))
    .filter(({ declared }) => !declared || props.some(({ name }) => declared.test(name)))
    .flatMap((rule) => props.flatMap((prop) => wayByProp(component, prop, rule)));
}

function waysByParts(id: string, { parts, concepts = [] }: Component): Way[] {
  const linked = concepts.filter((link) => link.id === id && link.weight >= PART_IS_CONCEPT);
  return parts.filter(({ name }) => name === id || linked.some(({ why }) => why === `part ${name}`))
    .map(({ name }) => ({ kind: "tag", label: name, name }));
}

/** A name such as Anchor has several meanings. One that is not sure counts if the description says it. */
function waysByName(id: string, { name, description, concepts = [] }: Component): Way[] {
  const mayMean = concepts.some((link) =>
    link.id === id && link.why.startsWith("name") && link.weight >= PART_IS_CONCEPT
  );
  const isSaid = mayMean && `-${wordsOf(description).join("-")}-`.includes(`-${id}-`);
  return isSaid ? [{ kind: "tag", label: name, name }] : [];
}

function waysByFunctions(id: string, { functions, modules }: Catalog): Way[] {
  // An older catalog knows its functions by name only.
  const known = functions?.filter(({ status }) => status !== "deprecated") ??
    Object.values(modules).flatMap(({ names }) => names).filter((name) => /^[a-z]/.test(name))
      .map((name) => ({ name, concepts: [] }));
  return known.filter((one) => coreOf(one.name) === coreOf(id) || conceptsOf(one).includes(id))
    .map(({ name }) => ({ kind: "function", label: `${name}()`, name }));
}

/** Every trial of a task asks about the same needs. */
const waysByNeed = new WeakMap<Catalog, Map<string, Way[]>>();

/** The props, hooks and parts that meet `need`: concepts or names, with " or " between them. */
export function otherWays(need: string, catalog: Catalog): readonly Way[] {
  const known = remember(waysByNeed, catalog, () => new Map());
  return remember(known, need, () => findWays(need, catalog));
}

function findWays(need: string, catalog: Catalog): Way[] {
  const components = catalog.components.filter(({ status, icon }) =>
    !icon && status !== "deprecated"
  );
  const ways = need.split(" or ").flatMap((id) => [
    ...components.flatMap((component) => waysByParts(id, component)),
    ...components.filter((one) => !conceptsOf(one).includes(id)).flatMap((one) =>
      waysByName(id, one)
    ),
    ...waysByFunctions(id, catalog),
    ...components.flatMap((component) => waysByProps(id, component)),
  ]);
  return [...new Map(ways.map((way) => [way.label, way])).values()];
}
