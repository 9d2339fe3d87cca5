import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, PropFact, StyleDecision } from "../../model/facts.ts";

/** Props with fixed choices that say what a thing is or does, not how it looks. */
const NOT_STYLING =
  /^(as|is|component|type|role|target|method|name|value|level|order|sort\w*|state|mode|autoComplete|inputMode|loading|aria-.*|default\w*|on[A-Z]\w*)$/;
const SPACE_PROP = /^([mp][trblxyse]?|gap[XY]?|(margin|padding)\w*|(row|column)Gap)$/;
const LENGTH = /^-?[\d.]+(px|r?em)?$/;
/** A bare number up to this is a step of the library's spacing scale, not a length in pixels. */
const LAST_STEP = 12;

function typedChoices(element: ElementFact, { name, values }: PropFact): StyleDecision[] {
  const choices = element.target && propOf(element.target.api, name)?.values;
  if (!choices || NOT_STYLING.test(name)) return [];
  return values.filter(({ value }) => choices.includes(String(value))).map(({ value, ...at }) => ({
    ...at,
    medium: "prop",
    syntax: "themed",
    text: `${name}="${value}"`,
    category: "other",
    source: "token",
    raw: [],
    variables: [],
    dark: false,
    element,
  }));
}

function classifySpacing(style: StyleDecision): StyleDecision {
  const { medium, source, text, value = "" } = style;
  if (medium !== "prop" || source === "token" || !SPACE_PROP.test(text.split("=")[0])) return style;
  if (!LENGTH.test(value) || parseFloat(value) === 0) return style;
  return Math.abs(Number(value)) <= LAST_STEP
    ? { ...style, source: "token", raw: [] }
    : { ...style, source: "raw", raw: [{ kind: "spacing", text: value }] };
}

/**
 * Check lists the styling props that could break a rule. To be fair to a library that styles
 * through props, a score also needs those that cannot: typed variants, and steps of a scale.
 */
export function decisionsIn({ elements, styles }: FileFacts): StyleDecision[] {
  const listed = new Set(
    styles.filter(({ medium }) => medium === "prop")
      .map(({ element, text }) => `${element?.start} ${text.split("=")[0]}`),
  );
  const decisions = styles.map(classifySpacing);
  for (const element of elements) {
    for (const prop of element.target ? element.props : []) {
      if (!listed.has(`${element.start} ${prop.name}`)) {
        decisions.push(...typedChoices(element, prop));
      }
    }
  }
  return decisions;
}
