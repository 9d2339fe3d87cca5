import type { Api } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, PropFact } from "../../model/facts.ts";
import { isDirective, isGlobalAttribute, mayHaveAttribute } from "./html_attributes.ts";
import type { Problem, Rule } from "./rule.ts";
import { PROP_SYNONYMS } from "./vocabulary.ts";
import { listed, meant, replacing, sameWord } from "./wording.ts";

function accepts(api: Api, name: string): boolean {
  return !api.propsComplete || !api.props || !!propOf(api, name) ||
    !!api.attributes?.includes(name);
}

function isKnown(element: ElementFact, { name, kind: role }: PropFact): boolean {
  const { target, as, kind, props, conventions } = element;
  const { api } = target!;
  if (conventions.reservedProps.has(name) || accepts(api, name)) return true;
  if (kind === "custom") {
    return role === "event" || role === "model" || isGlobalAttribute(name, conventions) ||
      isDirective(name) ||
      api.props!.some((prop) => sameWord(prop.name, name));
  }
  // TypeScript lets any hyphenated attribute through, and components pass them on.
  if (/[-:]/.test(name)) return true;
  if (!props.some((prop) => api.polymorphicBy?.includes(prop.name))) return false;
  if (as?.tag) return mayHaveAttribute(as.tag, name, conventions);
  return !as?.target || accepts(as.target.api, name);
}

function describe(element: ElementFact, prop: PropFact): Problem {
  const { api } = element.target!;
  const own = api.props!.filter(({ deprecated, shared }) => !deprecated && !shared);
  const value = prop.values[0]?.value;
  const unused = (name: string): boolean => !element.props.some((other) => other.name === name);
  // `<Button primary>` and `<Button color="danger">` both mean a value of some other prop.
  const wanted = value === true ? prop.name : String(value);
  const holder = own.find(({ name, values }) => unused(name) && values?.includes(wanted));
  const names = [...api.props!.map(({ name }) => name), ...api.attributes ?? []].filter(unused)
    // `_invalid` styles a state, and sets none.
    .filter((name) => name[0] !== "_" || !/^is[A-Z]/.test(prop.name));
  const respelt = names.find((name) => sameWord(name, prop.name));
  // Libraries, and versions of one, differ over `isDisabled` and `disabled`.
  const flag = names.find((name) =>
    sameWord(`is${name}`, prop.name) || sameWord(name, `is${prop.name}`)
  );
  const near = respelt ?? flag ?? holder?.name ??
    meant(prop.name, own.map(({ name }) => name).filter(unused), PROP_SYNONYMS) ??
    meant(prop.name, names);
  const written = near && near === holder?.name ? `${near}="${wanted}"` : near && `"${near}"`;
  const choices = own.length > 0
    ? `Its props: ${listed(own.map(({ name }) => name))}.`
    : "It has no props of its own.";
  return {
    at: prop,
    message: `${api.name} has no prop "${prop.name}". ${
      written ? `Did you mean ${written}? ` : ""
    }${choices}`,
    component: api.name,
    subject: prop.name,
    suggestion: near,
    fix: respelt ? replacing(prop, respelt) : undefined,
  };
}

export const unknownProp: Rule = {
  id: "unknown-prop",
  severity: "error",
  inEveryKind: true,
  instruction: "Pass only props that the component has.",
  check: ({ elements }) =>
    elements.flatMap((element) => {
      if (!element.target || element.target.api.namespace) return [];
      // An object may hold more than the component reads, and still compile when spread.
      return element.props.filter((prop) => !prop.spread && !isKnown(element, prop))
        .map((prop) => describe(element, prop));
    }),
};
