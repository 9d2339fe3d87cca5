import type { Category } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { analyseValue, magnitudeOf, type ValueFacts } from "../css/css_value.ts";
import { propertyInfo } from "../css/properties.ts";
import type { Theme } from "./theme.ts";
import { LISTED_NUMBERS, paletteColor } from "./defaults.ts";
import { MARKERS } from "./plugins.ts";
import { type Release, releaseForClass } from "./releases.ts";
import { type Utility, utilityTables } from "./utilities.ts";
import { isVariant } from "./variants.ts";

export interface ClassMeaning extends ValueFacts {
  /** Tailwind generates CSS for it, or it is a marker that needs none. */
  known: boolean;
  variants: string[];
  unknownVariant?: string;
  /** The later release of Tailwind that has it. */
  needs?: Release;
  /** Without variants, prefix and `!`. */
  base: string;
  /** What the class is, where it lacks the prefix that the theme asks for. */
  prefixed?: string;
  property?: string;
  root?: string;
  utility?: Utility;
  /** What follows the root, without a `/50` modifier. */
  value?: string;
  /** The value as CSS, for an arbitrary one. */
  arbitrary?: string;
}

type Reading = Omit<ClassMeaning, "variants" | "base">;

const COLOR_KEYWORDS = ["transparent", "current", "inherit"];
const SINCE_4 =
  /^(?:(?:min-|max-)?(?:inline|block)|mask|text-shadow|inset-(?:shadow|ring)|bg-(?:linear|conic|radial)|perspective|font-stretch)/;
/** In Tailwind 3 their bare roots, keywords and numbers are keys of the theme, and go when it is replaced. */
const KEYED_IN_3 = /^--(?:border-width|ring-width|radius|shadow|drop-shadow|transition-property)$/;
const NOTHING: Reading = {
  known: false,
  category: "other",
  source: "unknown",
  raw: [],
  variables: [],
};

/** Splits at `separator`, outside brackets. */
function splitOutside(text: string, separator: string): string[] {
  if (!/[[(]/.test(text)) return text.split(separator);
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "[" || character === "(") depth++;
    else if (character === "]" || character === ")") depth--;
    if (character === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** `name` with its last `part` replaced, which keeps its variants, prefix and modifier. */
export function respelt(name: string, part: string, replacement: string): string {
  const at = name.lastIndexOf(part);
  return at < 0 ? name : name.slice(0, at) + replacement + name.slice(at + part.length);
}

/** What Tailwind makes of a class under a theme. */
export function meaningOf(name: string, theme: Theme): ClassMeaning {
  return remember(theme.meanings, name, () => {
    const variants = splitOutside(name, ":");
    let base = variants.pop()!.replace(/^!|!$/g, "");
    let prefixed: string | undefined;
    if (theme.prefix && theme.tailwind === 4) {
      if (variants[0] === theme.prefix) variants.shift();
      else if (!MARKERS.test(base)) prefixed = `${theme.prefix}:${name}`;
    } else if (theme.prefix && base[0] !== "[" && !MARKERS.test(base)) {
      const bare = base.replace(/^-/, "");
      if (bare.startsWith(theme.prefix)) base = base.replace(theme.prefix, "");
      else prefixed = respelt(name, bare, theme.prefix + bare);
    }
    const reading = unlessTooNew(read(base, theme), base, theme);
    if (prefixed) {
      return { ...NOTHING, variants, base, prefixed: reading.known ? prefixed : undefined };
    }
    return {
      ...reading,
      variants,
      base,
      unknownVariant: variants.find((variant) => !isVariant(variant, theme)),
    };
  });
}

/** A class of a later release has no CSS, unless the project's config or a plugin gives it. */
function unlessTooNew(reading: Reading, base: string, theme: Theme): Reading {
  const needs = reading.known ? releaseForClass(base, theme.release) : undefined;
  if (!needs) return reading;
  const { utility, root, value = "" } = reading;
  const isOwn = root !== "size" &&
    utility?.namespaces.some((namespace) => theme.keys.get(`${namespace}-${value}`)?.file);
  if (isOwn || categoryBeyondTables(base, theme)) return reading;
  return { ...NOTHING, root, value, utility, needs };
}

function keyword(utility: Utility): Reading {
  const { category, property } = utility;
  return { known: true, category, source: "keyword", raw: [], variables: [], property, utility };
}

function read(base: string, theme: Theme): Reading {
  const { roots, fixed } = utilityTables();
  if (fixed.has(base)) return keyword(fixed.get(base)!);
  const [, property, css] = base[0] === "[" && /^\[([-\w]+):(.+)\](?:\/.+)?$/.exec(base) || [];
  if (property) {
    const arbitrary = css.replaceAll("_", " ");
    return { ...analyseValue(property, arbitrary), known: true, property, arbitrary };
  }
  const negative = base[0] === "-";
  const [body, modifier] = splitOutside(base.slice(Number(negative)), "/");
  let nearest: Reading | undefined;
  const bracket = body.search(/[[(]/);
  // The longest root first: `border-t-2` before `border` with the colour `t-2`.
  for (
    let end = bracket < 0 ? body.length : bracket - 1;
    end > 0;
    end = body.lastIndexOf("-", end - 1)
  ) {
    const [root, value] = [body.slice(0, end), body.slice(end + 1)];
    const utilities = roots.get(root)?.filter(({ negatable }) => negatable || !negative);
    if (!utilities?.length || (theme.tailwind === 3 && SINCE_4.test(root)) || body.endsWith("-")) {
      continue;
    }
    const reading = /^[[(].*[\])]$/.test(value)
      ? readArbitrary(value, utilities)
      : readNamed(value, modifier, utilities, theme);
    if (reading) return Object.assign(reading, { root, value });
    nearest ??= { ...keyword(utilities[0]), known: false, source: "unknown", root, value };
  }
  const category = categoryBeyondTables(base, theme);
  return category ? { ...NOTHING, known: true, category, source: "keyword" } : nearest ?? NOTHING;
}

function categoryBeyondTables(base: string, theme: Theme): Category | undefined {
  if (MARKERS.test(base)) return "other";
  if (theme.tailwind === 3 && /^(?:bg|text|border|divide|ring|placeholder)-opacity-./.test(base)) {
    return "color";
  }
  return theme.plugins.find(({ classes }) => classes.test(base))?.category;
}

/** The scale that each of these properties follows only since Tailwind 4. */
const SCALE_SINCE_4 = new Map([["line-height", "--spacing"], ["width", "--container"], [
  "min-width",
  "--container",
], ["flex-basis", "--container"]]);

/** Where a utility looks its values up. */
export const namespacesOf = ({ namespaces, property }: Utility, theme: Theme): string[] =>
  theme.tailwind === 3 && SCALE_SINCE_4.has(property)
    ? namespaces.filter((namespace) => namespace !== SCALE_SINCE_4.get(property))
    : namespaces;

function readNamed(
  value: string,
  modifier: string | undefined,
  utilities: Utility[],
  theme: Theme,
): Reading | undefined {
  for (const utility of utilities) {
    const { keywords, forms, property } = utility;
    const namespaces = namespacesOf(utility, theme);
    const isColor = forms.includes("color");
    // A default colour is what a border has anyway; no class sets it.
    if (isColor && !value) continue;
    const onlyKeys = theme.replaced.has(namespaces[0]) && KEYED_IN_3.test(namespaces[0]) &&
      value !== "inset";
    if (!onlyKeys && (keywords.includes(value) || (isColor && COLOR_KEYWORDS.includes(value)))) {
      return keyword(utility);
    }
    for (const namespace of namespaces) {
      const key = theme.keyOf(namespace, value);
      if (key) {
        return {
          ...keyword(utility),
          source: value === "0" ? "keyword" : "token",
          variables: [key],
        };
      }
    }
    if (isColor && paletteColor(value)) {
      if (property === "mask") return keyword(utility);
      // A hue that the config computes is the project's own, whatever its shades are.
      if (theme.keys.get(`--color-${value.split("-")[0]}`)?.computed) {
        return { ...keyword(utility), source: "token" };
      }
      return { ...keyword(utility), source: "raw", raw: [{ kind: "color", text: value }] };
    }
    if (onlyKeys || !/^(?:0|[1-9]\d*)(?:\.\d+)?%?$/.test(value)) continue;
    if (value.endsWith("%") ? forms.includes("percent") : modifier && forms.includes("fraction")) {
      return keyword(utility);
    }
    // Only a fraction has a number after its slash.
    const reading = modifier === undefined && readNumber(Number(value), utility, theme);
    if (reading) return reading;
  }
}

function readNumber(number: number, utility: Utility, theme: Theme): Reading | undefined {
  const { forms, property } = utility;
  if (!Number.isInteger(number * 4)) return undefined;
  if (forms.includes("spacing") && theme.keys.has("--spacing")) {
    const { scale } = propertyInfo(property);
    const pixels = number * (magnitudeOf(theme.resolve("--spacing") ?? "") ?? 4);
    if (pixels <= 1) return keyword(utility);
    if (Number.isInteger(number * 2) || !scale) return { ...keyword(utility), source: "token" };
    // Tailwind accepts `p-3.25`, but that is 13px, which is off the scale.
    return { ...keyword(utility), source: "raw", raw: [{ kind: scale, text: `${pixels}px` }] };
  }
  const listed = theme.tailwind === 3 ? LISTED_NUMBERS[property]?.split(" ") : undefined;
  const takes = forms.includes("number") || (forms.includes("int") && Number.isInteger(number));
  return takes && (listed?.includes(String(number)) ?? true) ? keyword(utility) : undefined;
}

const PROPERTIES_BY_TYPE = new Map([
  ["color", /color$|^(?:fill|stroke)$/],
  ["length", /size$|width$|thickness$|position$/],
  ["image", /image$/],
  ["family-name", /family$/],
  ["shadow", /shadow$/],
]);

function typeOf(css: string, [{ property }]: Utility[]): string {
  if (/^(?:url|[\w-]*gradient|image-set)\(/.test(css)) return "image";
  if (/^(?:-?[\d.]|(?:calc|min|max|clamp|--spacing)\(|inset )/.test(css)) {
    return property.endsWith("shadow") ? "shadow" : "length";
  }
  if (css.startsWith("var(")) return "unknown";
  return property === "font-weight" ? "family-name" : "color";
}

function readArbitrary(value: string, utilities: Utility[]): Reading {
  const [, hint, inner] = /^(?:([a-z-]+):)?(.*)$/s.exec(value.slice(1, -1))!;
  const css = /^--[\w-]+(?:,|$)/.test(inner) ? `var(${inner})` : inner;
  const arbitrary = css.replace(/--[\w-]+|\\_|_/g, (part) => part === "_" ? " " : part);
  const type = hint === "size" || hint === "position"
    ? "length"
    : hint ?? typeOf(arbitrary, utilities);
  const utility = utilities.find(({ property }) => PROPERTIES_BY_TYPE.get(type)?.test(property)) ??
    utilities[0];
  const reading = { ...keyword(utility), ...analyseValue(utility.property, arbitrary), arbitrary };
  // These have no tokens, but Tailwind has steps for them.
  const isStepped = /^(?:(?:border|outline)-width|transition-duration)$/.test(utility.property) &&
    /^[\d.]+(?:px|ms)$/.test(arbitrary);
  return isStepped
    ? { ...reading, source: "raw", raw: [{ kind: utility.property, text: arbitrary }] }
    : reading;
}
