// Tailwind's build puts a value in place of each `theme(colors.sky.500)` in a stylesheet.
import type { DeclaredToken } from "../declared_tokens.ts";
import { COMPUTED } from "../token_kind.ts";
import { namespaceOf } from "./config.ts";
import { defaultKeys } from "./defaults.ts";
import type { Palette } from "./installed_palette.ts";

type Declared = Map<string, DeclaredToken>;

const CALL = /(?<![\w.-])theme\(\s*["']?([\w.[\]-]+)(?:\s*\/\s*([\d.]+%))?["']?\s*\)/g;
const IN_PIXELS = /^--(?:spacing|radius|text|breakpoint)-/;

/** What the call with `path` gives: a reference to one of `declared`, or one of Tailwind's own values. */
function valueAt(
  path: string,
  declared: Declared,
  palette: Palette,
): string | undefined {
  const [section = "", ...place] = (path.match(/(?<=\[)[^\]]+|[^.[\]]+/g) ?? [])
    .filter((key) => key !== "DEFAULT");
  const name = path.startsWith("--") ? path : [namespaceOf(section), ...place].join("-");
  if (declared.has(name)) return `var(${name})`;
  const [, pixels] = defaultKeys(3).find(([key]) => key === name && IN_PIXELS.test(key)) ?? [];
  const color = name.startsWith("--color-") && palette(name.split("-").slice(3));
  return pixels ? `${pixels}px` : typeof color === "string" ? color : undefined;
}

function withValues(text: string, declared: Declared, palette: Palette): string {
  const css = text.replace(CALL, (_, path, opacity) => {
    const value = valueAt(path, declared, palette) ?? COMPUTED;
    return opacity ? `color-mix(in srgb, ${value} ${opacity}, transparent)` : value;
  });
  return css !== text && css.includes(COMPUTED) ? COMPUTED : css;
}

/** `declared` with a value for each call, and the names of the tokens for which there is none. */
export function fillThemeCalls(
  declared: Declared,
  palette: Palette,
): { filled: Declared; unknown: string[] } {
  const filled: Declared = new Map();
  const unknown: string[] = [];
  for (const [name, token] of declared) {
    const [light, dark] = [token.light, token.dark]
      .map((text) => text && withValues(text, declared, palette));
    filled.set(name, { ...token, light, dark });
    if (light === COMPUTED && token.light !== COMPUTED) unknown.push(name);
  }
  return { filled, unknown };
}
