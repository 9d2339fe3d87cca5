import type { Api } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, PropFact, StyleDecision } from "../../model/facts.ts";
import { declarationDecision } from "./decisions.ts";
import { cssProperty, propertyInfo, takesTokenName } from "../../theme/css/properties.ts";

const SVG_PAINT = /^(?:fill|stroke|color|(?:stop|flood|lighting)-?color)$/i;
const SVG_TAG =
  /^(?:svg|g|path|circle|ellipse|rect|line|poly(?:line|gon)|text|tspan|use|stop|fe[A-Z]\w+)$/;
const COLOR_PROP = /^(?:fill|stroke|c|bg|background)$|colou?r$/i;
const LOOK_PROP =
  /^(?:c|bg|bgColor|background(?:Color)?|bd|bdrs|border(?:Color|Radius)?|rounded|f[fwz]|font(?:Family|Size|Weight))$/;
const CONTROL = /(?:Button|Badge|Tag|Chip)(?:\.Root)?$/;

/** Names that CSS or many libraries give to a prop that styles, whatever its values. */
export const STYLING_PROP =
  /^(?:variant|size|tone|intent|appearance|kind|scheme|weight|gap|padding|spacing|radius|shape|density|elevation)$|colou?r/i;

function isInMask({ parent }: ElementFact): boolean {
  return !!parent && (/^(?:mask|clipPath)$/i.test(parent.tag) || isInMask(parent));
}

/** It has a system's block of style props, whatever the catalog could tell of their sharing. */
const hasStyleProps = (api: Api): boolean => !!propOf(api, "m") && !!propOf(api, "px");

/** It takes every CSS property as a prop, and states such as `_hover`. */
export const takesAllCss = ({ target }: ElementFact): boolean =>
  !!target && !!propOf(target.api, "_hover");

/** Whether a prop sets one CSS property to a token or a value. */
function isStyleProp({ target }: ElementFact, name: string): boolean {
  const declared = target && propOf(target.api, name);
  if (!declared || declared.shared) return !!declared;
  const { scale, takesColor } = propertyInfo(cssProperty(name));
  return !!(scale || takesColor) && hasStyleProps(target.api);
}

/** Whether a prop holds a state's styles, as `_hover` does, or a value for each breakpoint. */
export function holdsStyleValues(element: ElementFact, { name, node }: PropFact): boolean {
  if (name[0] === "_") return !!node && takesAllCss(element);
  if (node?.type !== "ObjectExpression" && node?.type !== "ArrayExpression") return false;
  const { scale, takesColor } = propertyInfo(cssProperty(name));
  return !!(scale || takesColor) && isStyleProp(element, name);
}

/** Whether a style prop changes a control's look, which its variants are there to decide. */
function overridesVariant(element: ElementFact, name: string): boolean {
  const { api } = element.target!;
  const isLook = LOOK_PROP.test(name) || name === "color" && takesAllCss(element);
  return isLook && CONTROL.test(api.name) && !!propOf(api, "variant");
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
  const isStyle = !!declared && isStyleProp(element, name);
  if (!paints && !isStyle && !(declared && (declared.classes || STYLING_PROP.test(name)))) {
    return [];
  }
  const property = cssProperty(name);
  return values.flatMap((found) => {
    const value = String(found.value);
    // To a component, a word such as "red" names one of its own colours.
    const named = !tag && /^[a-z][\w.-]*$/i.test(value);
    if (named && !declared) return [];
    const takesName = isStyle && takesTokenName(property, value, true);
    const made = declarationDecision(
      "prop",
      paints && !tag && !(isStyle && propertyInfo(property).takesColor) ? "color" : property,
      value,
      found,
      takesName ? "themed" : element.conventions.classProp === "class" ? "css" : "script",
    );
    made.text = `${name}="${value}"`;
    made.element = element;
    if (isStyle && overridesVariant(element, name)) made.styles = element.target;
    if (named || declared?.values?.includes(value)) {
      Object.assign(made, { source: "token", raw: [] });
    } else if (!paints && !isStyle) made.raw = [];
    return made;
  });
}
