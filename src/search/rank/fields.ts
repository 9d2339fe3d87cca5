import type { Component } from "../../model/catalog.ts";
import { searchableParts } from "../text/names.ts";
import type { Field } from "../text/text_index.ts";

const MAX_VALUES = 12;

interface PropText {
  names: string;
  docs: string;
}

const propTexts = new WeakMap<Component, PropText>();

/** Leaves out the props that every component has, which say nothing about this one. */
function propTextOf(component: Component): PropText {
  let text = propTexts.get(component);
  if (text) return text;
  propTexts.set(component, text = { names: "", docs: "" });
  const props = (component.props?.length ? component : component.parts[0])?.props ?? [];
  for (const { shared, name, values, description } of props) {
    if (shared) continue;
    text.names += values && values.length <= MAX_VALUES ? `${name} ${values} ` : `${name} `;
    if (description) text.docs += `${description} `;
  }
  return text;
}

function partNames(component: Component): string {
  let names = "";
  for (const { name } of searchableParts(component)) names += name.slice(component.name.length);
  return names;
}

/** What a component says of itself, the most telling first. */
export const FIELDS: Field<Component>[] = [
  { name: "name", weight: 3, text: ({ name, aliases }) => aliases ? `${name} ${aliases}` : name },
  { name: "model-written phrases", weight: 1.5, text: ({ phrases }) => phrases?.join(" ") ?? "" },
  { name: "description", weight: 1.5, text: ({ description }) => description },
  {
    name: "parts",
    weight: 0.6,
    text: partNames,
  },
  { name: "stories", weight: 0.5, text: ({ stories }) => stories?.join(" ") ?? "" },
  { name: "docs", weight: 0.3, text: ({ docs = "" }) => docs },
];

/** These cost more to read than all the rest, and say less, so only a shortlist's are read. */
export const PROP_FIELDS: Field<Component>[] = [
  { name: "props", weight: 0.4, text: (component) => propTextOf(component).names },
  { name: "prop docs", weight: 0.15, text: (component) => propTextOf(component).docs },
];
