import { tokenKind } from "./token_kind.ts";
import type { RawValue, StyleDecision, StyleSyntax } from "../model/facts.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { remember } from "../system/collections/remember.ts";
import { meaningOf, namespacesOf, respelt } from "./tailwind/class_meaning.ts";
import { GREYS, LISTED_NUMBERS, paletteColor, SPACING_STEPS } from "./tailwind/defaults.ts";
import { joined, rootFor } from "./tailwind/utilities.ts";
import {
  chromaOf,
  type Color,
  colorDistance,
  hueGap,
  isOrangeForRed,
  parseColor,
  SAME_COLOR,
} from "./css/colors.ts";
import { magnitudeOf } from "./css/css_value.ts";
import type { Theme } from "./tailwind/theme.ts";
import { formOf, hasNoForm } from "./token_forms.ts";
import { isForOneUse, isGeneralColor, isOfComponent, isSpecialColor } from "./token_purpose.ts";

/** What to write instead of a raw value. */
export interface Replacement {
  /** A whole class, or a CSS value such as `var(--gap-m)`. */
  text: string;
  /** The token's size, where it has one. */
  size?: string;
  /** It is the one token with that very value. */
  certain: boolean;
  /** It has that very value, but for any sign, though others may too. */
  isEqual?: boolean;
  /** Few would see the difference between the two colours. */
  isAlike?: boolean;
  /** Nothing in the theme is much like the value. */
  far?: boolean;
  /** It would change the size visibly, or the value lies outside the whole scale. */
  rough?: boolean;
  /** What the token turns in dark mode, where that is its opposite. */
  inDark?: "light" | "dark";
}

interface Option<Measure> {
  name: string;
  token?: string;
  measure: Measure;
}

const ALIKE = 0.1;
const FAR_COLOR = 0.25;
/** In degrees. */
const OTHER_HUE = 35;
/** How much further a token is taken to be when its name says that it is for something else. */
const OTHER_ROLE = 0.08;
/** How much further a token is taken to be when its name has a word of the product in it. */
const OWN_NAME = 0.06;
/** The change of lightness at which a token's dark value is its opposite. */
const FLIPS = 0.4;
const ROLES: [property: RegExp, name: RegExp][] = [
  [/^(?:color|fill|stroke|caret-color)$/, /fg|foreground|text|ink|(?<![a-z])on-|icon/i],
  [/^background/, /bg|background|surface|canvas|fill/i],
  [/^(?:border|outline)/, /border|line|stroke|ring|divider|input$/i],
];
const computed = new WeakMap<Theme, Map<string, unknown>>();

function once<Result>(theme: Theme, key: string, compute: () => Result): Result {
  return remember(remember(computed, theme, () => new Map()), key, compute) as Result;
}

function measured<Measure>(
  names: [name: string, token: string][],
  theme: Theme,
  measure: (value: string) => Measure | undefined,
): Option<Measure>[] {
  return names.flatMap(([name, token]) => {
    const value = theme.tokens.get(token)?.deprecated ? undefined : theme.resolve(token);
    const found = value ? measure(value) : undefined;
    return found === undefined ? [] : [{ name, token, measure: found }];
  });
}

const inNamespaces = (namespaces: string[], theme: Theme): [string, string][] =>
  namespaces.flatMap((namespace) =>
    theme.namesIn(namespace).map((name): [string, string] => [name, `${namespace}-${name}`])
  );

export function tokenNamesOfKind(kind: string, theme: Theme): string[] {
  return once(theme, `names ${kind}`, () => {
    const names = [...theme.tokens].filter(([name, token]) =>
      !name.includes("--", 2) && (token.kind ?? tokenKind(name, theme.resolve(name) ?? "")) === kind
    ).map(([name]) => name);
    if (theme.tailwind === 4) {
      names.push(...theme.namesIn(`--${kind}`).map((name) => `--${kind}-${name}`));
    }
    return [...new Set(names)];
  });
}

/** Leaves out Tailwind's defaults beside tokens that are not, and the constants that a theme is made of. */
function withoutStandIns(usable: [string, string][], theme: Theme): [string, string][] {
  const isOwn = (name: string): boolean => theme.tokens.has(name) || !!theme.keys.get(name)?.file;
  const hasForms = usable.some(([, name]) =>
    !name.startsWith("--") || theme.tokens.get(name)?.written
  );
  const inThemes = new Set(
    usable.map(([, name]) => theme.tokens.get(name))
      .flatMap((token) => token?.written?.theme || token?.written?.prop ? token.value : []),
  );
  return usable.filter(([, name]) => {
    const { written, value = "", source = "" } = theme.tokens.get(name) ?? {};
    if (!written?.constant) return !hasForms || isOwn(name);
    // A package's palette is what its themes are made from, and follows none of them.
    return !inThemes.has(value) && (inThemes.size === 0 || SCRIPT_FILE.test(source));
  });
}

/** Of spacing tokens, those that are not named for another property, as `margin` is beside `padding`. */
function spacingFor(property: string, options: Option<number>[]): Option<number>[] {
  const other = property.startsWith("margin") ? /padding|gap/i : /margin/i;
  const fitting = options.filter(({ name }) => !other.test(name));
  return fitting.length > 0 ? fitting : options;
}

/** The tokens of a kind that styles in `syntax` can refer to, each with how they would. */
export function tokensOfKind(
  kind: string,
  theme: Theme,
  syntax: StyleSyntax,
): [reference: string, token: string][] {
  return once(theme, `tokens ${kind} ${syntax}`, () => {
    const names = tokenNamesOfKind(kind, theme);
    const usable = names.flatMap((name): [string, string][] => {
      const form = formOf(name, theme, syntax);
      return form ? [[form, name]] : [];
    });
    const isNarrow = kind === "color" ? isOfComponent : isForOneUse;
    // `--primary-rgb` is there to give `--primary` an opacity.
    const isTwin = (name: string): boolean =>
      /-(?:rgb|hsl)$/.test(name) && theme.tokens.has(name.slice(0, -4));
    const general = usable.filter(([, name]) => !isNarrow(name) && !isTwin(name));
    const offered = general.length > 0 ? general : usable;
    if (offered.length > 0) return syntax === "css" ? offered : withoutStandIns(offered, theme);
    return names.filter((name) => hasNoForm(name, theme)).map((name) => [name, name]);
  });
}

function turnInDark({ token, measure }: Option<Color>, theme: Theme): Replacement["inDark"] {
  const dark = once(theme, `dark ${token}`, () => parseColor(theme.resolve(token!, "dark") ?? ""));
  const change = dark ? dark.l - measure.l : 0;
  return change > FLIPS ? "light" : change < -FLIPS ? "dark" : undefined;
}

/** A light surface or line, or dark text, belongs to the light theme. A scrim, or text on a fill, does not. */
export function followsMode({ l, alpha = 1 }: Color, property: string): boolean {
  return alpha > 0.7 && (ROLES[0][0].test(property) ? l < 0.75 : l > 0.6);
}

/** A pale colour as a token of its hue with little opacity, which suits a dark page too. */
function tintOf(wanted: Color, options: Option<Color>[]): Replacement | undefined {
  const [base] = options.filter((option) =>
    chromaOf(option.measure) > 0.1 && hueGap(wanted, option.measure) < 25 &&
    !isOrangeForRed(wanted, option.measure) && !isSpecialColor(option.name) &&
    !ROLES[0][1].test(option.name)
  ).sort((a, b) => a.name.length - b.name.length);
  if (!base || wanted.l < 0.85) return undefined;
  return { text: `${base.name}/${wanted.l > 0.92 ? 10 : 30}`, certain: false };
}

/** How ill a colour token's name suits a property, from 0. */
export function misfitOf(name: string, property: string): number {
  const bare = name.replace(/^.*?--(?:color-)?/, "");
  const role = ROLES.find(([pattern]) => pattern.test(property))?.[1];
  // A custom property may be for anything.
  const isForOther = !property.startsWith("--") && !role?.test(bare) &&
    ROLES.some(([, other]) => other.test(bare));
  // Names such as `card` and `muted` say nothing of their use, but have a text colour to go with them.
  const isSurface = role === ROLES[0][1] &&
    /^(?:card|popover|muted|accent|secondary)\)?$/.test(bare);
  // Text for one fill, such as `destructive-foreground`, belongs on that fill.
  const isPaired = /(?:^|-)(?!muted)[a-z]+-foreground\)?$|(?<![a-z])on-/.test(bare);
  return 2 * Number(isForOther) + Number(isPaired || isSurface) + 4 * Number(isSpecialColor(bare));
}

function nearestColor(
  text: string,
  property: string,
  syntax: StyleSyntax | "class",
  theme: Theme,
): Replacement | undefined {
  const exact = parseColor(text);
  const wanted = exact ?? paletteColor(text);
  if (!wanted) return undefined;
  const options: Option<Color>[] = once(
    theme,
    `colors ${syntax}`,
    () =>
      measured(
        syntax === "class"
          ? inNamespaces(["--color"], theme)
          : tokensOfKind("color", theme, syntax),
        theme,
        parseColor,
      ),
  );
  const role = ROLES.find(([pattern]) => pattern.test(property))?.[1];
  const penalty = (name: string): number => {
    const bare = name.replace(/^.*?--(?:color-)?/, "");
    return OTHER_ROLE *
      (misfitOf(name, property) -
        Number(!!role?.test(bare) && chromaOf(wanted) < 0.06) / 8);
  };
  const mayFlip = followsMode(wanted, property);
  const flipsWrongly = (option: Option<Color>): boolean => !mayFlip && !!turnInDark(option, theme);
  const distances = options.map(({ measure }) => colorDistance(wanted, measure));
  const same = options.filter((_, index) => distances[index] < SAME_COLOR);
  if (exact && same.length === 1 && penalty(same[0].name) <= 0 && !flipsWrongly(same[0])) {
    return { text: same[0].name, certain: true, inDark: turnInDark(same[0], theme) };
  }
  // Of tokens that look alike, the one with the shorter name is the more general.
  const scores = options.map((option, index) =>
    distances[index] + penalty(option.name) +
    OWN_NAME * Number(distances[index] >= SAME_COLOR && !isGeneralColor(option.name)) +
    option.name.length / 1e4 +
    FAR_COLOR * Number(flipsWrongly(option))
  );
  const best = scores.reduce((least, score, index) => score < scores[least] ? index : least, 0);
  if (options.length === 0) return undefined;
  const hasHue = exact ? chromaOf(wanted) > (wanted.l > 0.9 ? 0.02 : 0.05) : !GREYS.test(text);
  const losesHue = hasHue && chromaOf(options[best].measure) < Math.min(0.05, chromaOf(wanted) / 2);
  const offered = options[best];
  // The palest shade of a blue is nearly grey, and is still a blue.
  const middle = options.find(({ name }) => name === offered.name.replace(/\d+(?=\)*$)/, "500"));
  const gainsHue = (chromaOf(wanted) < 0.02 || !exact && !hasHue) &&
    (chromaOf(offered.measure) > 0.05 || !!middle && chromaOf(middle.measure) > 0.08);
  const changesHue = hasHue && !losesHue && hueGap(wanted, offered.measure) > OTHER_HUE;
  const isSpecial = isSpecialColor(options[best].name) && distances[best] >= SAME_COLOR;
  const tint = losesHue && syntax === "class" && tintOf(wanted, options);
  return tint || {
    text: options[best].name,
    certain: false,
    isAlike: distances[best] < ALIKE,
    isEqual: !!exact && distances[best] < SAME_COLOR && !flipsWrongly(options[best]),
    far: losesHue || gainsHue || changesHue ||
      (hasHue && isOrangeForRed(wanted, options[best].measure)) ||
      isSpecial || distances[best] > FAR_COLOR,
    inDark: turnInDark(options[best], theme),
  };
}

function nearestSize(
  text: string,
  options: Option<number>[],
  kind: string,
): Replacement | undefined {
  const wanted = magnitudeOf(text);
  if (wanted === undefined || options.length === 0) return undefined;
  const size = kind === "tracking" ? wanted : Math.abs(wanted);
  const gap = ({ measure }: Option<number>): number => Math.abs(measure - size);
  const best = options.reduce((least, option) => gap(option) < gap(least) ? option : least);
  const alike = options.filter(({ measure }) => measure === best.measure).length;
  // A font size token also sets a line height, and a negative value needs its sign moved, so neither is exact.
  const certain = gap(best) === 0 && alike === 1 && wanted === size && kind !== "text";
  const unitless = /^(?:font-weight|tracking)$/.test(kind) ||
    (kind === "leading" && best.measure < 4);
  return {
    text: best.name,
    size: unitless ? undefined : `${best.measure}px`,
    certain,
    isEqual: gap(best) === 0,
    far: gap(best) > size / 3,
    rough: gap(best) > Math.max(size / 12, unitless ? 0 : Math.min(3, Math.max(1, size / 4))) ||
      options.every(({ measure }) => measure < size) ||
      options.every(({ measure }) => measure > size),
  };
}

function spacingSteps(theme: Theme, wanted: number): Option<number>[] {
  const unit = theme.tailwind === 4 ? magnitudeOf(theme.resolve("--spacing") ?? "") : undefined;
  if (!unit) return [];
  const whole = Math.round(Math.abs(wanted) / unit);
  return [...new Set([...SPACING_STEPS, whole])].map((step) => ({
    name: String(step),
    measure: step * unit,
  }));
}

function forClass(name: string, raw: RawValue, theme: Theme): Replacement | undefined {
  const { utility, value, property = "", arbitrary } = meaningOf(name, theme);
  // No class can replace `[padding:3px]`, which has no root, or a value of several parts.
  if (!utility || !value || (arbitrary ?? raw.text) !== raw.text) return undefined;
  let found: Replacement | undefined;
  if (raw.kind === "color") found = nearestColor(raw.text, property, "class", theme);
  else if (Object.hasOwn(LISTED_NUMBERS, raw.kind)) {
    const steps = LISTED_NUMBERS[raw.kind].split(" ").map((name) => ({
      name,
      measure: Number(name),
    }));
    const step = nearestSize(String(parseFloat(raw.text)), steps, raw.kind)!;
    // A border of one pixel is the root alone.
    found = raw.text === "1px" && raw.kind === "border-width"
      ? { text: "", certain: true }
      : { text: step.text, certain: step.certain };
  } else {
    const named = measured(inNamespaces(namespacesOf(utility, theme), theme), theme, magnitudeOf);
    const steps = utility.forms.includes("spacing") && /[a-z]$/.test(raw.text)
      ? spacingSteps(theme, magnitudeOf(raw.text) ?? 0).filter((step) =>
        !named.some(({ measure }) => measure === step.measure)
      )
      : [];
    found = nearestSize(raw.text, [...named, ...steps], raw.kind);
  }
  if (!found) return undefined;
  const { root } = meaningOf(name, theme);
  const sign = raw.text.startsWith("-") && utility.negatable && raw.kind !== "tracking" ? "-" : "";
  // A tint brings its own opacity.
  const bare = found.text.includes("/") ? name.replace(/\/[\w.]+(?=!?$)/, "") : name;
  const text = respelt(bare, `${root}-${value}`, sign + joined(root!, found.text));
  return { ...found, text, certain: found.certain && !!theme.tailwind };
}

/** The class that gives a property this value, or the nearest that the theme has. */
export function classFor(property: string, raw: RawValue, theme: Theme): Replacement | undefined {
  const root = rootFor(property);
  const name = `${root}-[${raw.text.replaceAll(" ", "")}]`;
  return root && !theme.prefix
    ? once(theme, `for ${name}`, () => forClass(name, raw, theme))
    : undefined;
}

function forCss(
  raw: RawValue,
  property: string,
  syntax: StyleSyntax,
  theme: Theme,
): Replacement | undefined {
  if (raw.kind === "color") return nearestColor(raw.text, property, syntax, theme);
  const tokens = measured(tokensOfKind(raw.kind, theme, syntax), theme, magnitudeOf);
  const steps = raw.kind === "spacing" && tokens.length === 0 && syntax !== "sheetless"
    ? spacingSteps(theme, magnitudeOf(raw.text) ?? 0)
    : [];
  const scaled = steps.map(({ name, measure }) => ({
    name: `calc(var(${theme.variableOf("--spacing")}) * ${name})`,
    measure,
  }));
  const options = raw.kind === "spacing" ? spacingFor(property, [...tokens, ...scaled]) : tokens;
  const found = nearestSize(raw.text, options, raw.kind);
  // Tailwind leaves out the variables that no class uses, unless its own stylesheet reads them.
  const isEmitted = !theme.tailwind || !found?.text.includes("var(");
  return found && { ...found, certain: found.certain && isEmitted };
}

/** The token nearest to a raw value, written as the decision's medium would write it. */
export function replacementFor(
  decision: StyleDecision,
  raw: RawValue,
  theme: Theme,
): Replacement | undefined {
  const { medium, syntax, text, property = "" } = decision;
  if (medium !== "class") {
    return once(
      theme,
      `${syntax} ${property} ${raw.text}`,
      () => forCss(raw, property, syntax, theme),
    );
  }
  return once(
    theme,
    `class ${text}`,
    () => forClass(text, raw, theme) ?? forCss(raw, property, syntax, theme),
  );
}
