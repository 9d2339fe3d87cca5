import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, PropFact, StyleDecision } from "../../model/facts.ts";
import { declarationDecision } from "./decisions.ts";
import { cssProperty } from "../../theme/css/properties.ts";

const SVG_PAINT = /^(?:fill|stroke|color|(?:stop|flood|lighting)-?color)$/i;
const SVG_TAG =
  /^(?:svg|g|path|circle|ellipse|rect|line|poly(?:line|gon)|text|tspan|use|stop|fe[A-Z]\w+)$/;
const COLOR_PROP = /^(?:fill|stroke|c|bg|background)$|colou?r$/i;

/** Names that CSS or many libraries give to a prop that styles, whatever its values. */
export const STYLING_PROP =
  /^(?:variant|size|tone|intent|appearance|kind|scheme|weight|gap|padding|spacing|radius|shape|density|elevation)$|colou?r/i;

function isInMask({ parent }: ElementFact): boolean {
  return !!parent && (/^(?:mask|clipPath)$/i.test(parent.tag) || isInMask(parent));
}

/** The styling that a prop does by itself: SVG paint, a style prop, or a choice of variant. */
export function propDecisions(element: ElementFact, prop: PropFact): StyleDecision[] {
  const { name, values } = prop;
  if (values.length === 0) return [];
  const declared = element.target && propOf(element.target.api, name);
  const tag = element.kind === "html" ? element.tag : element.host;
  const paints = tag
    ? SVG_PAINT.test(name) && SVG_TAG.test(tag) && !isInMask(element)
    : COLOR_PROP.test(name);
  if (!paints && !(declared && (declared.shared || declared.classes || STYLING_PROP.test(name)))) {
    return [];
  }
  return values.flatMap((found) => {
    const value = String(found.value);
    // To a component, a word such as "red" names one of its own colours.
    const named = !tag && /^[a-z][\w.-]*$/i.test(value);
    if (named && !declared) return [];
    const made = declarationDecision(
      "prop",
      paints && !tag ? "color" : cssProperty(name),
      value,
      found,
      element.conventions.classProp === "class" ? "css" : "script",
    );
    made.text = `${name}="${value}"`;
    made.element = element;
    if (named || declared?.values?.includes(value)) {
      Object.assign(made, { source: "token", raw: [] });
    } else if (!paints && !declared?.shared) made.raw = [];
    return made;
  });
}
