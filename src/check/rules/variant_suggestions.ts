import type { Api, Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { StyleDecision } from "../../model/facts.ts";
import {
  chromaOf,
  type Color,
  colorDistance,
  isOrangeForRed,
  isVivid,
  parseColor,
} from "../../theme/css/colors.ts";
import { statusOf } from "../../theme/color_jobs.ts";
import { cssProperty } from "../../theme/css/properties.ts";
import { replacementFor } from "../../theme/nearest.ts";
import { isColourful } from "../../theme/nearest_color.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { paletteColor } from "../../theme/tailwind/defaults.ts";
import { isForLooks, SIZE, type VariantProp, variantPropsOf } from "./variant_props.ts";
import { VALUE_SYNONYMS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";

/** The greatest distance at which a variant's colour is taken for the one that was written. */
const MAX_DISTANCE = 0.2;
/** Where a variant's classes are unknown, these properties are set only by a prop with such a name. */
const ONLY_BY_NAME: [property: RegExp, prop: RegExp][] = [
  [/^background/, /^(?!text|fg)/],
  [/radius$/, /radius|shape|round/i],
  [/^font-weight/, /weight/i],
  [/^(?:font-(?:family|style)|letter-|text-)/, /font|type/i],
];

export function colorOf(
  { raw, variables }: Pick<StyleDecision, "raw" | "variables">,
  theme: Theme,
): Color | undefined {
  const text = raw.find(({ kind }) => kind === "color")?.text ??
    (variables[0] && theme.resolve(variables[0]));
  return text ? paletteColor(text) ?? parseColor(text) : undefined;
}

const propertyFamily = (property = ""): string =>
  property.replace(/^background.*/, "background").replace(/^(padding|margin).*/, "$1");

/** A class with little opacity gives a pale fill, however strong its colour is. */
const isTint = (name: string): boolean => /\/[1-4]?\d!?$/.test(name);

/** How far a variant's classes are from a decision: 0 if they hold it, Infinity if nothing compares. */
function distanceTo(decision: StyleDecision, classes: string, theme: Theme): number {
  const names = classes.split(/\s+/);
  // A variant with a fill or an underline of its own is more than a colour of text, a shadow or a size.
  const isMore = (decision.property === "color" ||
    decision.category !== "color" && decision.text !== "underline") &&
    names.some((name) => /^bg-|underline/.test(name));
  const resizes = decision.category === "color" &&
    names.some((name) => /^(?:h|size)-\d/.test(name));
  if (isMore || resizes) return Infinity;
  if (names.includes(decision.text)) return 0;
  const wanted = decision.category === "color" ? colorOf(decision, theme) : undefined;
  // Grey text and hover colours occur in every variant, so they point to none.
  const isDistinctive = wanted && !decision.text.includes("hover:") &&
    (isVivid(wanted) || propertyFamily(decision.property) === "background");
  if (!wanted || !isDistinctive) return Infinity;
  return Math.min(...names.map((name) => {
    const meaning = meaningOf(name, theme);
    const comparable = meaning.variants.length === 0 &&
      propertyFamily(meaning.property) === propertyFamily(decision.property);
    const color = comparable ? colorOf(meaning, theme) : undefined;
    const losesHue = !!color && chromaOf(color) < Math.max(0.01, chromaOf(wanted) / 2) &&
      isColourful(decision.raw[0]?.text, wanted);
    return color && !losesHue && isTint(name) === isTint(decision.text) &&
        !isOrangeForRed(wanted, color)
      ? colorDistance(wanted, color)
      : Infinity;
  }));
}

/** What else the variant `written`, as in `size="sm"`, would change besides `property`. */
export function alsoSetBy(
  written: string,
  property: string | undefined,
  api: Api,
  theme: Theme,
): string[] {
  const [name, value = "true"] = written.split(/=["{]|["}]/);
  const always = api.classes?.split(/\s+/) ?? [];
  return (propOf(api, name)?.classes?.[value] ?? "").split(/\s+/).filter((own) => {
    const meaning = meaningOf(own, theme);
    return own && meaning.variants.length === 0 && !always.includes(own) &&
      // One side's padding comes with another's.
      (property === "padding" || propertyFamily(meaning.property) !== propertyFamily(property));
  });
}

/** Whether `written`, as in `size="sm"`, is what the element has already. */
export function hasAlready(written: string, { element }: StyleDecision): boolean {
  const [name, value] = written.split(/="?|"/);
  const given = element?.props.find((prop) => prop.name === name);
  return given ? given.values.some((one) => String(one.value) === value) : value === "default";
}

/** The prop and value that already do what a decision does, as they would be written. */
export function suggestVariant(
  decision: StyleDecision,
  api: Api,
  theme: Theme,
): string | undefined {
  let best: { written: string; gap: number } | undefined;
  for (const { name, classes = {} } of api.props?.filter(isForLooks) ?? []) {
    for (const [value, applied] of Object.entries(classes)) {
      const gap = distanceTo(decision, applied, theme);
      const written = value === "true"
        ? name
        : value === "false" || /^\d+$/.test(value)
        ? `${name}={${value}}`
        : `${name}="${value}"`;
      if (gap < (best?.gap ?? MAX_DISTANCE)) best = { written, gap };
    }
  }
  if (best) return best.written;
  // Where only the values' names are known, go by the word in the class or by what its colour means.
  const color = decision.category === "color" ? colorOf(decision, theme) : undefined;
  const word = decision.medium === "class" ? meaningOf(decision.text, theme).value : undefined;
  const status = color && isVivid(color) && statusOf(color);
  const isSize = /^(?:font-size|padding)/.test(decision.property ?? "");
  const same = color && decision.raw[0] && replacementFor(decision, decision.raw[0], theme);
  const role = same && (same.certain || same.isEqual) && /primary|secondary/.exec(same.text)?.[0];
  for (
    const wanted of decision.category === "color" ? [word, role, status] : isSize ? [word] : []
  ) {
    for (const { name, values, classes, sets } of variantPropsOf(api)) {
      const value = wanted && !classes && (sets === SIZE) === isSize &&
        meant(wanted, values, VALUE_SYNONYMS);
      if (value) return `${name}="${value}"`;
    }
  }
}

/** The prop that takes any value for the very property that a decision sets. */
export function stylePropFor({ property }: StyleDecision, api: Api): Prop | undefined {
  // A shorthand for one side does not stand for the whole, and some libraries mean another thing by `pt`.
  return api.props?.find(({ name, deprecated }) =>
    !deprecated && !/^[pm][trblxyse]$/.test(name) && cssProperty(name) === property
  );
}

/** The variant props that have to do with what a decision sets. */
export function variantPropsFor(
  { category, property, text }: StyleDecision,
  api: Api,
  theme: Theme,
): VariantProp[] {
  const always = api.classes?.split(/\s+/) ?? [];
  const setsIt = (own: string): boolean => {
    const meaning = meaningOf(own, theme);
    return meaning.category === category && !always.includes(own) &&
      (category === "color" ||
        (property ? propertyFamily(meaning.property) === propertyFamily(property) : own === text));
  };
  return variantPropsOf(api).filter(({ name, sets, classes }) =>
    classes
      ? Object.values(classes).join(" ").split(/\s+/).some(setsIt)
      : sets.includes(category) &&
        (ONLY_BY_NAME.find(([pattern]) => pattern.test(property ?? ""))?.[1].test(name) ?? true)
  );
}
