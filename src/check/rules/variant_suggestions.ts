import type { Api, Prop } from "../../model/catalog.ts";
import type { Category, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { chromaOf, type Color, colorDistance, hueOf, parseColor } from "../../theme/css/colors.ts";
import { LOOK_PROP } from "../styles/prop_styles.ts";
import { cssProperty } from "../../theme/css/properties.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { paletteColor } from "../../theme/tailwind/defaults.ts";
import { VALUE_SYNONYMS } from "./vocabulary.ts";
import { meant } from "./wording.ts";

const ALIKE = 0.2;
/** What a prop is taken to set, where only its name tells. */
const SETS: [name: RegExp, categories: string][] = [
  [/size/i, "spacing typography"],
  [/gap|padding|spacing|density/i, "spacing"],
  [/weight/i, "typography"],
  [/radius|shape/i, "shape"],
  [/colou?r|tone|mood|intent|scheme/i, "color"],
];
const MOODS: [upToHue: number, mood: string][] = [
  [40, "danger"],
  [110, "warning"],
  [180, "success"],
  [290, "info"],
  [350, ""],
  [360, "danger"],
];

function colorOf(
  { raw, variables }: Pick<StyleDecision, "raw" | "variables">,
  theme: Theme,
): Color | undefined {
  const text = raw.find(({ kind }) => kind === "color")?.text ??
    (variables[0] && theme.resolve(variables[0]));
  return text ? paletteColor(text) ?? parseColor(text) : undefined;
}

const family = (property = ""): string =>
  property.replace(/^background.*/, "background").replace(/^(padding|margin).*/, "$1");

const ownLooks = new WeakMap<Api, Prop[]>();

/** The props through which a component offers its looks. */
function lookProps(api: Api): Prop[] {
  return remember(
    ownLooks,
    api,
    () =>
      api.props?.filter(({ name, values, classes, deprecated, shared }) =>
        !deprecated && !shared && values?.length && (classes || LOOK_PROP.test(name))
      ) ?? [],
  );
}

/** How unlike a decision a variant's classes are: 0 if they hold it, Infinity if nothing compares. */
function unlikeness(decision: StyleDecision, classes: string, theme: Theme): number {
  const names = classes.split(/\s+/);
  if (names.includes(decision.text)) return 0;
  const wanted = decision.category === "color" ? colorOf(decision, theme) : undefined;
  // Any variant has some grey text, and a hover is no look of its own.
  const telling = wanted && !decision.text.includes("hover:") &&
    (chromaOf(wanted) > 0.06 || family(decision.property) === "background");
  if (!wanted || !telling) return Infinity;
  return Math.min(...names.map((name) => {
    const meaning = meaningOf(name, theme);
    const comparable = meaning.variants.length === 0 &&
      family(meaning.property) === family(decision.property);
    const color = comparable ? colorOf(meaning, theme) : undefined;
    return color ? colorDistance(wanted, color) : Infinity;
  }));
}

/** The prop that already gives the look that a decision asks for, as it would be written. */
export function offeredLook(decision: StyleDecision, api: Api, theme: Theme): string | undefined {
  let best: { written: string; gap: number } | undefined;
  for (const { name, classes = {} } of api.props?.filter(({ deprecated }) => !deprecated) ?? []) {
    for (const [value, applied] of Object.entries(classes)) {
      const gap = unlikeness(decision, applied, theme);
      const written = value === "true"
        ? name
        : value === "false" || /^\d+$/.test(value)
        ? `${name}={${value}}`
        : `${name}="${value}"`;
      if (gap < (best?.gap ?? ALIKE)) best = { written, gap };
    }
  }
  if (best) return best.written;
  // Where only the values' names are known, go by the word in the class or by what its colour means.
  const color = decision.category === "color" ? colorOf(decision, theme) : undefined;
  const word = decision.medium === "class" ? meaningOf(decision.text, theme).value : undefined;
  const mood = color && chromaOf(color) > 0.06 && MOODS.find(([upTo]) => hueOf(color) <= upTo)?.[1];
  const isSize = /^(?:font-size|padding)/.test(decision.property ?? "");
  for (const wanted of decision.category === "color" ? [word, mood] : isSize ? [word] : []) {
    for (const { name, values, classes } of lookProps(api)) {
      const value = wanted && !classes && /size/i.test(name) === isSize &&
        meant(wanted, values!, VALUE_SYNONYMS);
      if (value) return `${name}="${value}"`;
    }
  }
  const styleProp = api.props?.find(({ name, deprecated }) =>
    !deprecated && cssProperty(name) === decision.property
  );
  return styleProp && `its prop ${styleProp.name}`;
}

/** The look props that have to do with a category of styling. */
export function propsFor(category: Category, api: Api, theme: Theme): Prop[] {
  return lookProps(api).filter(({ name, classes }) => {
    if (!classes) {
      return (SETS.find(([pattern]) => pattern.test(name))?.[1] ?? "color shape effects").includes(
        category,
      );
    }
    return Object.values(classes).join(" ").split(/\s+/).some((own) =>
      meaningOf(own, theme).category === category
    );
  });
}
