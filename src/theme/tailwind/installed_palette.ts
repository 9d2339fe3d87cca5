// A config often takes its colours from `tailwindcss/colors`, whose values differ by release.
import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { dataOf, isData, memberOf } from "../../syntax/folding/data.ts";
import { Folding } from "../../syntax/folding/folding.ts";
import { FoldedSources } from "../../syntax/folding/sources.ts";
import { Imported } from "../../syntax/plain_data.ts";

/** Where Tailwind 4 and 3 have their palettes as modules. */
const PALETTE_FILES = ["dist/colors.mjs", "src/public/colors.js"];

export const isFromPalette = (value: unknown): value is Imported =>
  value instanceof Imported && value.specifier.startsWith("tailwindcss/colors");

/** The hue, or the hue and shade, that `value` names. */
export const placeInPalette = ({ path }: Imported): string[] =>
  path.filter((part) => part !== "default");

function readPalette(config: string, folders: Folders): unknown {
  const home = folders.installed("tailwindcss", posix.dirname(config));
  const file = home &&
    PALETTE_FILES.map((name) => posix.join(home, name)).find((path) => folders.has(path));
  const sources = new FoldedSources(folders);
  const script = file && sources.script(file);
  return script &&
    new Folding(sources, "light", () => undefined).bindings.exported(script, "default");
}

/** The config `data`, read from the file `config`, with the values of the colours that it takes from the palette. */
export function withInstalledPalette(data: unknown, config: string, folders: Folders): unknown {
  let palette: unknown;
  const filled = (value: unknown): unknown => {
    if (isFromPalette(value)) {
      palette ??= readPalette(config, folders) ?? {};
      const found = placeInPalette(value).reduce(memberOf, palette);
      const shades = isData(found) ? Object.values(found) : [found];
      return shades.length > 0 &&
          shades.every((one) => typeof one === "string" && /^#|\(/.test(one))
        ? found
        : value;
    }
    if (Array.isArray(value)) return value.map(filled);
    return isData(value) && !(value instanceof Imported)
      ? dataOf(
        Object.entries(value).map(([key, one]) => [key, filled(one)]),
      )
      : value;
  };
  return filled(data);
}
