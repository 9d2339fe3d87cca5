import {
  inNamespaces,
  measured,
  once,
  type Option,
  type Replacement,
  tokensOfKind,
} from "./token_choices.ts";
import { namedForJob } from "./color_jobs.ts";
import type { StyleSyntax } from "../model/facts.ts";
import { GREYS, paletteColor } from "./tailwind/defaults.ts";
import {
  chromaOf,
  type Color,
  colorDistance,
  hueGap,
  isOrangeForRed,
  isVivid,
  parseColor,
  SAME_COLOR,
} from "./css/colors.ts";
import type { Theme } from "./tailwind/theme.ts";
import { isGeneralColor, isSpecialColor } from "./token_purpose.ts";

const INDISTINCT = 0.03;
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
const DARK_PAGE = 0.2;
const OTHER_LIGHTNESS = 0.3;
const ROLES: [property: RegExp, name: RegExp][] = [
  [/^(?:color|fill|stroke|caret-color)$/, /fg|foreground|text|font|ink|(?<![a-z])on-|icon/i],
  [/^background/, /bg|background|surface|canvas|fill|container|action\.(?:hover|selected|focus)/i],
  [/^(?:border|outline)/, /border|line|stroke|ring|divider|input$/i],
];
const LINE_TOKEN = /\b(?:ring|border|focus)\)*$/;

function inDarkMode(
  { token, measure }: Option<Color>,
  theme: Theme,
): Pick<Replacement, "inDark" | "darkLightness"> {
  const dark = once(theme, `dark ${token}`, () => parseColor(theme.resolve(token!, "dark") ?? ""));
  // A see-through white in place of a solid colour is a dark grey on a dark page.
  const cover = (measure.alpha ?? 1) < 1 ? 1 : dark?.alpha ?? 1;
  const change = dark ? dark.l * cover + DARK_PAGE * (1 - cover) - measure.l : 0;
  const inDark = change > FLIPS ? "light" : change < -FLIPS ? "dark" : undefined;
  return { inDark, darkLightness: measure.l + change };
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
    !ROLES[0][1].test(option.name) && !LINE_TOKEN.test(option.name)
  ).sort((a, b) => a.name.length - b.name.length);
  if (!base || wanted.l < 0.85) return undefined;
  return { text: `${base.name}/${wanted.l > 0.92 ? 10 : 30}`, certain: false };
}

/** Text for one fill, such as `destructive-foreground`, belongs on that fill. */
const isForOneFill = (name: string): boolean =>
  /(?:^|-)(?!muted|color)[a-z]+-foreground\)*$|(?<![a-z])on-/.test(name);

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
  return 2 * Number(isForOther) + Number(isForOneFill(bare) || isSurface) +
    4 * Number(isSpecialColor(bare));
}

/** A pale tint has little chroma, but its name in the palette shows that the hue is meant. */
export const isColourful = (text: string | undefined, color: Color): boolean =>
  !text || parseColor(text)
    ? chromaOf(color) > (color.l > 0.96 ? 0.012 : color.l > 0.9 ? 0.02 : 0.05)
    : !GREYS.test(text);

/** The token that looks most like a colour, or failing that the one that is named for its job. */
export function nearestColor(
  text: string,
  property: string,
  syntax: StyleSyntax | "class",
  theme: Theme,
): Replacement | undefined {
  const wanted = parseColor(text) ?? paletteColor(text);
  if (!wanted) return undefined;
  const tokens = syntax === "class"
    ? once(theme, "color classes", () => inNamespaces(["--color"], theme))
    : tokensOfKind("color", theme, syntax);
  // A custom property cannot be given itself as its value.
  const options = once(theme, `colors ${syntax}`, () => measured(tokens, theme, parseColor))
    .filter(({ token }) => token !== property);
  const nearest = mostAlike(text, wanted, property, options, syntax === "class", theme);
  if (nearest && !nearest.far) return nearest;
  const usable = tokens.filter(([, token]) => !theme.tokens.get(token)?.deprecated);
  // Text in a token that is made for pale or deep fills could not be read.
  const isUnreadable = (name: string): boolean =>
    property === "color" &&
    options.some((one) =>
      one.name === name && Math.abs(one.measure.l - wanted.l) > OTHER_LIGHTNESS
    );
  const [named] = namedForJob(
    wanted,
    isColourful(text, wanted),
    property,
    usable.map(([name]) => name),
  )
    .filter((name) => misfitOf(name, property) === 0 && !isUnreadable(name)).sort((a, b) =>
      a.length - b.length
    );
  if (!named) return nearest;
  const option = options.find(({ name }) => name === named);
  const darkLightness = option && inDarkMode(option, theme).darkLightness;
  return { text: named, certain: false, isForJob: true, darkLightness };
}

function mostAlike(
  text: string,
  wanted: Color,
  property: string,
  options: Option<Color>[],
  isClass: boolean,
  theme: Theme,
): Replacement | undefined {
  const exact = parseColor(text);
  if (options.length === 0) return undefined;
  const role = ROLES.find(([pattern]) => pattern.test(property))?.[1];
  const penalty = (name: string): number => {
    const bare = name.replace(/^.*?--(?:color-)?/, "");
    // A brand's colour that is nearly black is still no colour for plain text.
    const isOfBrand = role === ROLES[0][1] && !exact && !isColourful(text, wanted) &&
      /^(?:primary|brand)$/.test(bare);
    return OTHER_ROLE *
      (misfitOf(name, property) + 2 * Number(isOfBrand) -
        Number(!!role?.test(bare) && chromaOf(wanted) < 0.06) / 8);
  };
  // A brand's colour may well have a lighter one for dark mode.
  const mayFlip = followsMode(wanted, property) || chromaOf(wanted) > 0.1;
  const flipsWrongly = (option: Option<Color>): boolean =>
    !mayFlip && !!inDarkMode(option, theme).inDark;
  const distances = options.map(({ measure }) => colorDistance(wanted, measure));
  const same = options.filter((_, index) => distances[index] < SAME_COLOR);
  if (exact && same.length === 1 && penalty(same[0].name) <= 0 && !flipsWrongly(same[0])) {
    return { text: same[0].name, certain: true, isIndistinct: true, ...inDarkMode(same[0], theme) };
  }
  // Of tokens that look alike, the one with the shorter name is the more general, but for `input`.
  const scores = options.map((option, index) =>
    distances[index] + penalty(option.name) +
    OWN_NAME * Number(distances[index] >= SAME_COLOR && !isGeneralColor(option.name)) +
    (option.name.length + 2 * Number(/\binput\)*$/.test(option.name))) / 1e4 +
    FAR_COLOR * Number(flipsWrongly(option))
  );
  const best = scores.reduce((least, score, index) => score < scores[least] ? index : least, 0);
  const offered = options[best];
  const hasHue = isColourful(text, wanted);
  const losesHue = hasHue && chromaOf(offered.measure) < Math.min(0.05, chromaOf(wanted) / 2);
  // The palest shade of a blue is nearly grey, and is still a blue.
  const middle = options.find(({ name }) => name === offered.name.replace(/\d+(?=\)*$)/, "500"));
  const gainsHue = (chromaOf(wanted) < 0.02 || !exact && !hasHue) &&
    (chromaOf(offered.measure) > 0.05 || !!middle && chromaOf(middle.measure) > 0.08);
  const changesHue = hasHue && !losesHue && hueGap(wanted, offered.measure) > OTHER_HUE;
  // A like value is no reason to paint text or a fill with the token for lines, as in `text-ring`.
  const isOfLines = role !== ROLES[2][1] &&
    (hasHue ? LINE_TOKEN.test(offered.name) : !!role && /border|divider/i.test(offered.name));
  // A pale grey that became white would no longer show on the page.
  const isWhite = /white\W*$/i.test(offered.name) && role !== ROLES[0][1];
  const isSpecial = (isSpecialColor(offered.name) || isOfLines || isWhite ||
    wanted.l < 0.99 && isForOneFill(offered.name) && !isVivid(offered.measure)) &&
    distances[best] >= SAME_COLOR;
  const tint = losesHue && isClass && property !== "color" && tintOf(wanted, options);
  return tint || {
    text: offered.name,
    certain: false,
    isAlike: distances[best] < ALIKE,
    isIndistinct: distances[best] < INDISTINCT,
    isEqual: !!exact && distances[best] < SAME_COLOR && !flipsWrongly(offered),
    far: losesHue || gainsHue || changesHue ||
      (hasHue && isOrangeForRed(wanted, offered.measure)) ||
      isSpecial || distances[best] > FAR_COLOR,
    ...inDarkMode(offered, theme),
  };
}
