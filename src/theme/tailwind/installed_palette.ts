// A config often takes its colours from `tailwindcss/colors`, whose values differ by release.
import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { dataOf, isData, memberOf } from "../../syntax/folding/data.ts";
import { Folding } from "../../syntax/folding/folding.ts";
import { FoldedSources } from "../../syntax/folding/sources.ts";
import { Imported } from "../../syntax/plain_data.ts";
import { ListedPlugin } from "./inline_plugins.ts";

/** Where Tailwind 4 and 3 have their palettes as modules. */
const PALETTE_FILES = ["dist/colors.mjs", "src/public/colors.js"];

export const isFromPalette = (value: unknown): value is Imported =>
  value instanceof Imported && value.specifier.startsWith("tailwindcss/colors");

/** The hue, or the hue and shade, that `value` names. */
export const placeInPalette = ({ path }: Imported): string[] =>
  path.filter((part) => part !== "default");

function readPalette(folder: string, folders: Folders): unknown {
  const home = folders.installed("tailwindcss", folder);
  const file = home &&
    PALETTE_FILES.map((name) => posix.join(home, name)).find((path) => folders.has(path));
  const sources = new FoldedSources(folders);
  const script = file && sources.script(file);
  return script &&
    new Folding(sources, "light", () => undefined).bindings.exported(script, "default");
}

/** The value, or the shades, at a place such as `sky`, `500`. */
export type Palette = (place: string[]) => unknown;

/** The palette that code in `folder` would import. It is read when it is first asked. */
export function installedPalette(folder: string, folders: Folders): Palette {
  let colors: unknown;
  return (place) => place.reduce(memberOf, colors ??= readPalette(folder, folders) ?? {});
}

/** A config's `data` with the values of the colours that it takes from the palette. */
export function withPaletteValues(data: unknown, palette: Palette): unknown {
  const filled = (value: unknown): unknown => {
    if (isFromPalette(value)) {
      const found = palette(placeInPalette(value));
      const shades = isData(found) ? Object.values(found) : [found];
      return shades.length > 0 &&
          shades.every((one) => typeof one === "string" && /^#|\(/.test(one))
        ? found
        : value;
    }
    if (Array.isArray(value)) return value.map(filled);
    return isData(value) && !(value instanceof Imported || value instanceof ListedPlugin)
      ? dataOf(
        Object.entries(value).map(([key, one]) => [key, filled(one)]),
      )
      : value;
  };
  return filled(data);
}
