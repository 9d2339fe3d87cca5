// @ts-types="@types/culori/fn"
import {
  colorsNamed,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  useMode,
} from "culori/fn";
import { spaceOfChannels } from "./channels.ts";
import { remember } from "../../system/collections/remember.ts";

/** A colour in Oklab, where distance is how different two look. */
export interface Color {
  l: number;
  a: number;
  b: number;
  alpha?: number;
}

/** Below this, two colours are the same but for rounding. */
export const SAME_COLOR = 0.002;

let toOklab: ((color: string) => Color | undefined) | undefined;
const parsed = new Map<string, Color | undefined>();

export const isColorName = (word: string): boolean =>
  Object.hasOwn(colorsNamed, word.toLowerCase());

export function parseColor(text: string): Color | undefined {
  return remember(parsed, text, () => {
    const space = spaceOfChannels(text);
    const whole = space ? `${space}(${text})` : text.toLowerCase();
    // The parser would take a number such as 600 for a hex colour.
    if (!/^#|\(/.test(whole) && !isColorName(whole)) return undefined;
    if (!toOklab) {
      for (const mode of [modeRgb, modeHsl, modeHwb, modeLab, modeLch, modeOklch, modeP3]) {
        useMode(mode);
      }
      toOklab = useMode(modeOklab);
    }
    try {
      return toOklab(whole);
    } catch {
      return undefined;
    }
  });
}

export const chromaOf = ({ a, b }: Color): number => Math.hypot(a, b);
export const hueOf = ({ a, b }: Color): number => (Math.atan2(b, a) * 180 / Math.PI + 360) % 360;

/** It is neither a grey nor a pale tint. */
export const isVivid = (color: Color): boolean => chromaOf(color) > 0.06;

export const hueGap = (one: Color, other: Color): number =>
  Math.abs((hueOf(one) - hueOf(other) + 540) % 360 - 180);

/** Orange is close to red by distance, but does not mean danger as red does. */
export function isOrangeForRed(wanted: Color, offered: Color): boolean {
  return chromaOf(offered) > 0.1 && hueOf(offered) < 35 && hueOf(wanted) > 40 &&
    hueOf(wanted) < 180;
}

/** Hue counts for more than lightness: a red should find the system's red, however dark. */
export function colorDistance(one: Color, other: Color): number {
  const alpha = (one.alpha ?? 1) - (other.alpha ?? 1);
  return Math.hypot(one.l - other.l, 2.5 * (one.a - other.a), 2.5 * (one.b - other.b), alpha);
}
