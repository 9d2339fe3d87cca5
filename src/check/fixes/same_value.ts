// @ts-types="@types/culori/fn"
import { formatHex8 } from "culori/fn";
import { colorDistance, parseColor, SAME_COLOR } from "../../theme/css/colors.ts";
import { magnitudeOf } from "../../theme/css/css_value.ts";
import { isRootSizedByScript, ROOT_FONT_SIZE } from "../../theme/root_font_size.ts";
import type { PackageFiles } from "./package_files.ts";

function isSameColor(one: string, other: string): boolean {
  // Bare channels are a colour only inside a function.
  const colors = [one, other].flatMap((text) => /^[\d.]/.test(text) ? [] : parseColor(text) ?? []);
  if (colors.length < 2 || colorDistance(colors[0], colors[1]) >= SAME_COLOR) return false;
  const [first, second] = colors.map((color) => formatHex8({ ...color, mode: "oklab" }));
  return first === second;
}

const unitsIn = (text: string): string => [...new Set(text.match(/(?<=\d)[a-z%]+/g))].sort().join();

/** Whether a browser would make the same of two values, in any element of this package's pages. */
export function isSameValue(one: string, other: string, files: PackageFiles): boolean {
  if (one === other || isSameColor(one, other)) return true;
  const size = magnitudeOf(one);
  if (size === undefined || size !== magnitudeOf(other)) return false;
  if (unitsIn(one) === unitsIn(other)) return true;
  return unitsIn(`${one} ${other}`) === "px,rem" && !files.isNative &&
    !files.anySheetHas(ROOT_FONT_SIZE) && !isRootSizedByScript(files.styling);
}
