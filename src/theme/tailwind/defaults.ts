import { remember } from "../../system/collections/remember.ts";
import type { Color } from "../css/colors.ts";

export type Version = 3 | 4;

/** Names in each namespace, with sizes in pixels where a nearest one can be meant. */
const SHARED: Record<string, string> = {
  font: "sans serif mono",
  text: "xs=12 sm=14 base=16 lg=18 xl=20 2xl=24 3xl=30 4xl=36 5xl=48 6xl=60 7xl=72 8xl=96 9xl=128",
  "font-weight": "thin=100 extralight=200 light=300 normal=400 medium=500 semibold=600 bold=700 " +
    "extrabold=800 black=900",
  tracking: "tighter=-0.8 tight=-0.4 normal=0 wide=0.4 wider=0.8 widest=1.6",
  leading: "tight=1.25 snug=1.375 normal=1.5 relaxed=1.625 loose=2",
  breakpoint: "sm=640 md=768 lg=1024 xl=1280 2xl=1536",
  container:
    "xs=320 sm=384 md=448 lg=512 xl=576 2xl=672 3xl=768 4xl=896 5xl=1024 6xl=1152 7xl=1280",
  radius: "md=6 lg=8 xl=12 2xl=16 3xl=24",
  shadow: "sm md lg xl 2xl",
  "drop-shadow": "sm md lg xl 2xl",
  blur: "sm md lg xl 2xl 3xl",
  ease: "in out in-out",
  animate: "spin ping pulse bounce",
  aspect: "video",
};

export const SPACING_STEPS: number[] =
  "0 0.5 1 1.5 2 2.5 3 3.5 4 5 6 7 8 9 10 11 12 14 16 20 24 28 32 36 40 44 48 52 56 60 64 72 80 96"
    .split(" ").map(Number);

const steps = (from: number, to: number, by = 1): string =>
  Array.from({ length: (to - from) / by + 1 }, (_, i) => from + i * by).join(" ");

const BY_VERSION: Record<Version, Record<string, string>> = {
  4: {
    container: "3xs=256 2xs=288",
    radius: "xs=2 sm=4 4xl=32",
    shadow: "2xs xs",
    "inset-shadow": "2xs xs sm",
    "drop-shadow": "xs",
    "text-shadow": "2xs xs sm md lg",
    blur: "xs",
    perspective: "dramatic near normal midrange distant",
  },
  3: {
    radius: "sm=2",
    blur: "0",
    columns: "3xs 2xs",
    leading: "3=12 4=16 5=20 6=24 7=28 8=32 9=36 10=40",
    spacing: SPACING_STEPS.map((step) => `${step}=${step * 4}`).join(" "),
  },
};

/** Tailwind 3 takes only these bare numbers, where 4 takes any. */
export const LISTED_NUMBERS: Record<string, string> = {
  "z-index": steps(0, 50, 10),
  opacity: steps(0, 100, 5),
  "transition-duration": "0 75 100 150 200 300 500 700 1000",
  "border-width": "0 2 4 8",
  "outline-width": "0 1 2 4 8",
  "grid-template-columns": steps(1, 12),
  "grid-template-rows": steps(1, 12),
  scale: "0 50 75 90 95 100 105 110 125 150",
  rotate: "0 1 2 3 6 12 45 90 180",
  "line-clamp": steps(1, 6),
  flex: "1",
  "flex-grow": "0",
  order: steps(1, 12),
  "stroke-width": "0 1 2",
  "text-decoration-thickness": "0 1 2 4 8",
};

const defaults = new Map<Version, [name: string, value: string][]>();

/** The default theme without its palette, as Tailwind 4 would name it. */
export function defaultKeys(version: Version): [name: string, value: string][] {
  return remember(defaults, version, () => {
    const keys: [string, string][] = version === 4 ? [["--spacing", "4"]] : [];
    for (
      const [namespace, names] of [
        ...Object.entries(SHARED),
        ...Object.entries(BY_VERSION[version]),
      ]
    ) {
      for (const entry of names.split(" ")) {
        const [name, value = ""] = entry.split("=");
        keys.push([`--${namespace}-${name}`, value]);
      }
    }
    return keys;
  });
}

/** Each hue's angle and greatest chroma: close enough to find the token that looks most like it. */
const HUES: Record<string, [angle: number, chroma: number]> = {
  red: [25, 0.24],
  orange: [48, 0.21],
  amber: [70, 0.19],
  yellow: [86, 0.18],
  lime: [131, 0.22],
  green: [150, 0.21],
  emerald: [162, 0.17],
  teal: [183, 0.14],
  cyan: [215, 0.14],
  sky: [237, 0.17],
  blue: [260, 0.22],
  indigo: [277, 0.23],
  violet: [293, 0.25],
  purple: [304, 0.26],
  fuchsia: [322, 0.29],
  pink: [354, 0.24],
  rose: [16, 0.24],
  slate: [257, 0.04],
  gray: [264, 0.03],
  zinc: [286, 0.02],
  neutral: [0, 0],
  stone: [58, 0.01],
  mauve: [322, 0.03],
  olive: [107, 0.03],
  mist: [213, 0.02],
  taupe: [43, 0.02],
};

export const SHADES: string[] = "50 100 200 300 400 500 600 700 800 900 950".split(" ");
const LIGHTNESS = [0.97, 0.94, 0.9, 0.83, 0.74, 0.67, 0.59, 0.51, 0.44, 0.39, 0.27];
const GREY_LIGHTNESS = [0.985, 0.97, 0.925, 0.87, 0.705, 0.555, 0.445, 0.37, 0.275, 0.21, 0.135];
const CHROMA_SHARE = [0.08, 0.17, 0.32, 0.55, 0.82, 1, 1, 0.87, 0.72, 0.58, 0.38];

export const GREYS = /^(?:slate|gray|zinc|neutral|stone|mauve|olive|mist|taupe|black|white)/;

export const HUE_NAMES: string[] = Object.keys(HUES);

export const isHue = (name: string): boolean => Object.hasOwn(HUES, name);

/** Roughly what a colour of the default palette (`red-500`, `white`) looks like. */
export function paletteColor(name: string): Color | undefined {
  if (name === "white" || name === "black") return { l: Number(name === "white"), a: 0, b: 0 };
  const [hue, shade, more] = name.split("-");
  const step = SHADES.indexOf(shade);
  if (!isHue(hue) || step < 0 || more) return undefined;
  const [angle, peak] = HUES[hue];
  const chroma = peak * CHROMA_SHARE[step];
  const radians = angle * Math.PI / 180;
  const l = (peak < 0.1 ? GREY_LIGHTNESS : LIGHTNESS)[step];
  return { l, a: chroma * Math.cos(radians), b: chroma * Math.sin(radians) };
}
