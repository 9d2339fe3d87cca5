import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, StyleDecision } from "../../model/facts.ts";
import { chromaOf, isVivid } from "../../theme/css/colors.ts";
import { DYNAMIC, THEMED } from "../../theme/css/css_value.ts";
import { HABITS } from "../../theme/habits.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import type { Project } from "../project/project.ts";
import { comesFromTable, isShippedClass, takesStyles } from "./idioms.ts";
import { alsoSetBy, colorOf, hasAlready, variantPropsFor } from "./variant_suggestions.ts";

/** Components whose look is what they are. Other containers, and text, are meant to be fitted to their place. */
const FIXED_LOOK = /(?:button|btn|^.?card)$/i;
const BUTTON = /(?:button|btn)$/i;
const NEUTRAL_VARIANT = /"(?:secondary|outline|ghost)"/;
const CONTROL = /(?:button|btn|link|anchor|badge|chip|tag)$/i;
/** Taking a look away, or making room on one side or between children. */
const FITTING_CLASS =
  /^(?:(?:p[xy]?|border|ring)-0|p[trblse]-.*|(?:gap|space)-.*|(?:bg|border)-transparent|(?:bg|shadow|border|outline)-none|border|underline|font-normal|leading-.*|no-underline|normal-case|capitalize)$/;
const FITTING_VALUE = /^(?:0(?:px)?|none|transparent|inherit|unset|normal)$/;
const NO_HUE = /^(?:white|black|transparent|none|inherit)/;
const SMALL_BOX = /(?<!\S)(?:size-\d+|h-(?:[4-8]|auto|fit))(?!\S)/;

/** A button that is cut down to an icon or a toolbar's height needs other padding and corners. */
function isCompact(element?: ElementFact): boolean {
  return !!element?.props.some(({ kind, name, values }) =>
    name === "size"
      ? values.some(({ value }) => String(value).startsWith("icon"))
      : kind === "class" && values.some(({ value }) => SMALL_BOX.test(String(value)))
  );
}

/** A button that is stretched into a row, as the trigger of a select is, needs other padding too. */
function isRow(element?: ElementFact): boolean {
  const names = classNamesOf(element);
  return names.includes("w-full") && names.some((name) => /^justify-(?:start|between)$/.test(name));
}

/** With a new fill by a style prop, its other looks add up to another control. */
const isRefilled = (element?: ElementFact): boolean =>
  !!element?.props.some(({ name, values }) =>
    /^(?:bg|background)(?:Color)?$/i.test(name) &&
    values.some(({ value }) => typeof value === "string" && !NO_HUE.test(value))
  );

const classNamesOf = (element?: ElementFact): string[] =>
  (element?.props ?? []).filter(({ kind }) => kind === "class")
    .flatMap(({ values }) => values.flatMap(({ value }) => String(value).split(/\s+/)));

/** The element sets the same property for another width, so no one variant would do. */
const variesByWidth = ({ element, property }: StyleDecision, theme: Theme): boolean =>
  classNamesOf(element).some((name) =>
    /^(?:max-)?(?:sm|md|lg|\d?xl):/.test(name) && meaningOf(name, theme).property === property
  );

/** Whether the element has the class by default: always, or by a variant that it does not choose. */
const repeatsDefault = ({ text, element, styles }: StyleDecision): boolean =>
  [
    styles!.api.classes,
    ...(styles!.api.props ?? []).map(({ name, classes, default: usual }) =>
      usual && !element?.props.some((prop) => prop.name === name) ? classes?.[usual] : undefined
    ),
  ].some((classes) => classes?.split(/\s+/).includes(text));

/** Whether the variant `written` is known to change nothing else on the element, as text needs. */
function givesNoMore(
  written: string,
  property: string,
  { element, styles }: StyleDecision,
  theme: Theme,
): boolean {
  const { api } = styles!;
  const [name] = written.split("=");
  const own = classNamesOf(element);
  return !!propOf(api, name)?.classes && !element?.props.some((prop) => prop.name === name) &&
    alsoSetBy(written, property, api, theme)
      .every((other) => own.includes(other) || /^(?:leading|tracking)-/.test(other));
}

/** A button gets a strong fill, or any control the coloured fill of one of its variants. */
function isRepainted(
  component: string,
  part: StyleDecision,
  variant: string | undefined,
  theme: Theme,
): boolean {
  const color = colorOf(part, theme);
  if (!color || !part.property!.startsWith("background")) return false;
  if (variant) {
    return chromaOf(color) > 0.02 && !NEUTRAL_VARIANT.test(variant) && CONTROL.test(component);
  }
  return BUTTON.test(component) && isVivid(color) && color.l < 0.8 &&
    !/\/\d/.test(part.text);
}

/** Many files give the component this very class, and fewer the prop that would do instead. */
function isTeamsWay(
  { element, text }: StyleDecision,
  variant: string | undefined,
  styling: Styling,
): boolean {
  const inTag = (part: string): RegExp =>
    new RegExp(
      `<${RegExp.escape(element!.tag)}\\s(?:=>|[^<>]){0,400}?(?<![\\w-])${
        RegExp.escape(part)
      }(?![\\w-])`,
    );
  return styling.hasHabit(inTag(text), variant ? inTag(variant.split("=")[0]) : undefined);
}

/** Whether a change goes beyond the fitting that a team does as a habit: it makes a variant by hand, or repaints a button. */
function isNewLook(
  decision: StyleDecision,
  part: StyleDecision,
  variant: string | undefined,
  styling: Styling,
): boolean {
  const { element, styles: target } = decision;
  const { theme } = styling;
  if (part.category === "color") {
    // One colour of a table, as for each status, cannot become a variant alone.
    if (comesFromTable(decision)) return false;
    // A label that is given a colour for each mode has been tuned away from the variant.
    const isTuned = classNamesOf(element).some((name) => name.startsWith("dark:bg-"));
    if (isTuned && part.source === "raw" && !BUTTON.test(target!.api.name)) return false;
    // Beside a prop that is set, and whose looks are unknown, it may colour another part.
    const given = element?.props.find(({ name }) => name === variant?.split("=")[0]);
    if (given && !propOf(target!.api, given.name)?.classes) return false;
    const isPainted = isRepainted(target!.api.name, part, variant, theme);
    if (part.source === "raw") {
      return isPainted && !(element && !variant && isTeamsWay(decision, variant, styling));
    }
    if (isPainted && decision.medium === "class" && !decision.defined) return true;
  }
  // A styled component, or a class in the app's stylesheet, is the team's own variant.
  if (!variant || !element || decision.defined || part.source === "unknown") return false;
  if (isTeamsWay(decision, variant, styling)) return false;
  return part.category === "color"
    ? !element.props.some(({ name }) => name === variant.split("=")[0])
    : givesNoMore(variant, part.property ?? "", decision, theme);
}

/**
 * Whether a change to a component is everyday fitting or the system's own idiom, and no new look.
 * `part` is what is not allowed of `decision`, and `variant` the one that gives it, if any.
 */
export function isMinorRestyle(
  decision: StyleDecision,
  part: StyleDecision,
  variant: string | undefined,
  path: string,
  project: Project,
): boolean {
  const { medium, inside, element } = decision;
  const { category, property = "", value = "" } = part;
  const target = decision.styles!;
  const { name } = target.api;
  const styling = project.stylingOf(path);
  const { theme } = styling;
  // An icon font takes its size and colour as text does.
  if (inside || element?.tag === "i" || isShippedClass(decision, path, project)) return true;
  // A style prop gets here only on a control, whose variant decides its hue.
  if (medium === "prop") {
    // Props that are kept in a file of styles are the team's own variant.
    if (decision.origin) return true;
    // The theme's own values are what style props are for, where no variant could do the same.
    const isUsual = variantPropsFor(part, target.api, theme).length === 0 &&
        (category === "color" || !isRefilled(element)) ||
      styling.hasHabit(HABITS.buttonsFilledByProp);
    if (part.source !== "raw" && isUsual) return true;
    if (
      !BUTTON.test(name) ||
      category === "color" && part.source === "token" && !property.startsWith("background")
    ) return true;
    return category === "color" ? NO_HUE.test(value) : !isRefilled(element);
  }
  // A styled component that is made of the theme's values is the team's own variant.
  if (medium === "css-in-js" && (value.includes(THEMED) || value.includes(DYNAMIC))) return true;
  // So is a named look in a global stylesheet, unless it paints a control from outside the theme.
  const isNamedLook = decision.defined && !decision.defined.module && !variant;
  if (isNamedLook && !(CONTROL.test(name) && category === "color" && part.source === "raw")) {
    return true;
  }
  if ((medium === "css-in-js" || decision.defined?.module) && takesStyles(target)) return true;
  // A habit is asked for last, since that reads the whole package.
  return isFitting(decision, part, variant, theme) ||
    styling.hasHabit(HABITS.restyling) && !isNewLook(decision, part, variant, styling);
}

/** Whether any team would let the change pass as fitting a component to its place. */
function isFitting(
  decision: StyleDecision,
  part: StyleDecision,
  variant: string | undefined,
  theme: Theme,
): boolean {
  const { medium, text, element } = decision;
  const { category, property = "", value = "" } = part;
  const { name, classes } = decision.styles!.api;
  const { variants, base } = meaningOf(medium === "class" ? text : "", theme);
  // No variant can be had for one state or one width only.
  if (variants.length > 0 || variesByWidth(decision, theme)) return true;
  if (FITTING_CLASS.test(base) || FITTING_VALUE.test(value)) return true;
  if (repeatsDefault(decision) || (variant && hasAlready(variant, decision))) {
    return true;
  }
  if (category === "spacing" && isRow(element)) return true;
  // The element has chosen its size, and no other gives this.
  const isSized = !!element?.props.some((prop) => prop.name === "size");
  if ((isSized && !variant || isCompact(element)) && /^(?:padding|font-size)/.test(property)) {
    return true;
  }
  if (category === "shape" || category === "spacing") {
    if (/gap$/.test(property) || isCompact(element)) return true;
    if (variant) return false;
    // A card is padded to suit what it holds. With a new fill too, it is another card.
    const isOnlyPadded = category === "spacing" && !CONTROL.test(name) && medium === "class" &&
      (!classNamesOf(element).some((other) => other.startsWith("bg-")) ||
        !!classes && !/(?<!\S)p[xy]?-/.test(classes));
    return !FIXED_LOOK.test(name) || isOnlyPadded;
  }
  const isOfText = category === "typography" || property === "color" && part.source === "token";
  if (isOfText && !CONTROL.test(name) && (variant || category === "typography")) {
    return !variant || !givesNoMore(variant, property, decision, theme);
  }
  if (category === "typography") {
    // Only a size is commonly a variant's to decide; weight and case are fitted to the place.
    return !variant && (property !== "font-size" || /(?:badge|chip|tag)$/i.test(name));
  }
  if (category !== "color") return !variant;
  const color = colorOf(part, theme);
  const hasHue = !!color && isVivid(color);
  const isFill = property.startsWith("background");
  // The theme's own colours may mark a component: as a tint, a line or its text.
  const isToken = part.source === "token" && medium === "class";
  if (isToken && (!isFill || /\/\d+!?$/.test(text))) return true;
  if (variant) return false;
  if (FIXED_LOOK.test(name)) return !isFill && !BUTTON.test(name);
  return !(CONTROL.test(name) ? isFill || hasHue : isFill && hasHue && !isToken);
}
