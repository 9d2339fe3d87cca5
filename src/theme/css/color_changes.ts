// @ts-types="@types/culori/fn"
import { converter, formatHex, formatHex8, type Hsl, type Rgb } from "culori/fn";
import { parseColor } from "./colors.ts";

/** A colour's sRGB channels from 0 to 1, if it is written out. */
export function channelsOf(text: string): Rgb | undefined {
  const color = parseColor(text);
  if (!color) return undefined;
  // The way through Oklab leaves noise, which would tip a channel that lies between two bytes.
  const { r, g, b, alpha } = converter("rgb")({ ...color, mode: "oklab" });
  const exact = (channel: number): number => Math.round(channel * 255e3) / 255e3;
  return { mode: "rgb", r: exact(r), g: exact(g), b: exact(b), alpha };
}

export const hexOf = (color: Rgb | Hsl): string =>
  (color.alpha ?? 1) < 1 ? formatHex8(color) : formatHex(color);

/** `color` with an opacity from 0 to 1. Undefined if it is not written out. */
export function withAlpha(color: string, alpha: number): string | undefined {
  const channels = channelsOf(color);
  if (!channels || !(alpha >= 0 && alpha <= 1)) return undefined;
  const bytes = [channels.r, channels.g, channels.b].map((one) => Math.round(one * 255));
  return alpha === 1 ? formatHex(channels) : `rgba(${bytes.join(", ")}, ${alpha})`;
}

/** `color` with its HSL lightness, from 0 to 1, changed. */
export function withLightness(color: string, change: (l: number) => number): string | undefined {
  const hsl = converter("hsl")(channelsOf(color));
  return hsl && hexOf({ ...hsl, l: Math.min(1, Math.max(0, change(hsl.l))) });
}

/** `share` of `one`, and the rest of `other`, in sRGB. */
export function mixed(one: string, other: string, share: number): string | undefined {
  const [first, second] = [channelsOf(one), channelsOf(other)];
  if (!first || !second || Number.isNaN(share)) return undefined;
  const [r, g, b, alpha] = (["r", "g", "b", "alpha"] as const)
    .map((key) => (first[key] ?? 1) * share + (second[key] ?? 1) * (1 - share));
  return hexOf({ mode: "rgb", r, g, b, alpha });
}
