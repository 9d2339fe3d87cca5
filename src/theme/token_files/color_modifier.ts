// @ts-types="@types/culori/fn"
import { type Color, converter, interpolate, toGamut } from "culori/fn";
import { channelsOf, hexOf, withAlpha, withLightness } from "../css/color_changes.ts";

const SPACES = { srgb: "rgb", p3: "p3", hsl: "hsl", lch: "lch" } as const;

/** What a Tokens Studio modifier says, with its aliases resolved. */
export interface Modifier {
  type: string;
  amount: number;
  space: string;
  color?: string;
}

/** Moves each channel, or the lightness, by a share of the way to white or black. */
function shaded(color: Color, toWhite: boolean, amount: number): Color {
  const move = (channel: number, top = 1): number =>
    channel + ((toWhite ? top : 0) - channel) * amount;
  if (color.mode === "lch") return { ...color, l: move(color.l, 100), c: color.c * (1 - amount) };
  const { r, g, b } = color as Color & Record<"r" | "g" | "b", number>;
  return { ...color, r: move(r), g: move(g), b: move(b) } as Color;
}

/** A colour as Tokens Studio modifies it. Undefined for a colour or a modifier that is not known. */
export function modified(
  text: string,
  { type, amount, space, color }: Modifier,
): string | undefined {
  const base = channelsOf(text);
  if (!base || Number.isNaN(amount)) return undefined;
  const share = Math.min(1, Math.max(0, amount));
  if (type === "alpha") return hexOf({ ...channelsOf(withAlpha(text, 1)!)!, alpha: share });
  const mode = Object.hasOwn(SPACES, space) ? SPACES[space as keyof typeof SPACES] : "rgb";
  const shown = (result: Color): string => hexOf(toGamut("rgb", "oklch")(result));
  if (type === "mix") {
    const other = channelsOf(color ?? "");
    return other && shown(interpolate([base, other], mode)(share));
  }
  if (type !== "lighten" && type !== "darken") return undefined;
  const toWhite = type === "lighten";
  return mode === "hsl"
    ? withLightness(text, (l) => l + (Number(toWhite) - l) * share)
    : shown(shaded(converter(mode)(base), toWhite, share));
}
