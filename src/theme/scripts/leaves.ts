import type { Token } from "../../model/catalog.ts";
import { isData, isUnreadable } from "../../syntax/folding/data.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { isColorName } from "../css/colors.ts";
import { COMPUTED, tokenKind } from "../token_kind.ts";

/** A token of a script, in one mode. */
export type ModeToken = Pick<Token, "name" | "value" | "kind" | "written">;

export interface Leaf {
  path: string[];
  value: string | number;
}

/** Stands in a path for a choice between `light` and `dark`. */
export const BY_MODE = "[scheme]";

const MAX_LEAVES = 5000;
const MAX_DEPTH = 7;
const IN_PIXELS = /^(?:spacing|radius|text|breakpoint)$/;

/** The strings and numbers in folded data. A list of fonts counts as one. */
export function leavesOf(data: unknown, mode: Mode, start: string[] = []): Leaf[] {
  const leaves: Leaf[] = [];
  let visits = 0;
  function visit(value: unknown, path: string[]): void {
    if (++visits > 10 * MAX_LEAVES || leaves.length >= MAX_LEAVES || path.length > MAX_DEPTH) {
      return;
    }
    if (typeof value === "string" || typeof value === "number") leaves.push({ path, value });
    else if (
      Array.isArray(value) && /^fonts?$|famil/i.test(path.join(".").replace(/\.[^.]*$/, ""))
    ) {
      leaves.push({ path, value: value.filter((font) => typeof font === "string").join(", ") });
    } else if (isData(value) && isData(value.light) && isData(value.dark) && areAlike(value)) {
      const { light: _light, dark: _dark, ...rest } = value;
      visit(value[mode], [...path, BY_MODE]);
      visit(rest, path);
    } else if (isData(value) && value.isVar === true) {
      // Tamagui wraps each token.
      visit(value.val, path);
    } else if (
      isData(value) && "default" in value && Object.keys(value).some((key) => key[0] === "@")
    ) {
      // StyleX gives a value under conditions, such as "@media (prefers-color-scheme: dark)".
      const key = Object.keys(value).find((condition) => condition.includes(`scheme: ${mode}`));
      visit(value[key ?? "default"], path);
    } else if (typeof value === "object" && value) {
      for (const [key, inner] of Object.entries(value)) {
        if (key !== UNREADABLE) visit(inner, [...path, key]);
      }
    }
  }
  visit(data, start);
  return leaves;
}

/** `light` and `dark` are modes, and not two hues of a palette such as `{ light, dark, primary }`. */
function areAlike({ light, dark, ...rest }: Record<string, unknown>): boolean {
  const shares = (other: unknown): boolean =>
    isData(other) && Object.keys(other).some((key) => key in (light as object));
  return shares(dark) && Object.values(rest).filter(shares).length < 2;
}

/** Ends the name of a root that is a function of the path. */
export const CALLED = "()";

/** How a script writes the member at `path`: `colors.grey[500]`, or `color("grey")`. */
export function memberText([root, ...path]: string[]): string {
  if (root?.endsWith(CALLED)) {
    return `${root.slice(0, -CALLED.length)}(${JSON.stringify(nameOf(path))})`;
  }
  return root +
    path.map((key) =>
      key === BY_MODE
        ? key
        : /^[a-z_$][\w$]*$/i.test(key)
        ? `.${key}`
        : `[${/^\d+$/.test(key) ? key : JSON.stringify(key)}]`
    ).join("");
}

export const nameOf = (path: string[]): string => path.filter((key) => key !== BY_MODE).join(".");

/** A leaf as a token. A bare number is a length in pixels, where its kind is a length. */
export function tokenOf(
  { path, value }: Leaf,
  written: Token["written"],
  kind?: string,
): ModeToken {
  const name = nameOf(path);
  const text = isUnreadable(String(value)) || /\b(?:undefined|NaN)/.test(String(value))
    ? COMPUTED
    : oneLine(String(typeof value === "number" ? Number(value.toFixed(4)) : value), 400);
  kind ??= tokenKind(name, text);
  const isLength = typeof value === "number" && !!value && IN_PIXELS.test(kind);
  return { name, value: isLength ? `${text}px` : text, kind, written };
}

/** Whether a member of an object with no fixed shape is a design value, and not a label or a class list. */
export function isDesignValue({ name, kind, value }: ModeToken): boolean {
  if (/[;{}]/.test(value) || value === "") return false;
  if (value === COMPUTED) return kind !== "other";
  if (/^var\(.*\)$/.test(value)) return true;
  if (kind === "color") return tokenKind("", value) === "color" || isColorName(value);
  if (kind === "font") {
    return /font|family|typeface/i.test(name) && !/\b(?:font|text)-|^[\d.-]+$/.test(value);
  }
  if (kind === "shadow") return /\d(?:px|r?em) |^0 /.test(value);
  if (kind === "ease") return /^(?:cubic|ease|linear)/.test(value);
  const isMeasure = /^(?:-?[\d.]+(?:p[xt]|r?em|ch|%|m?s|v[wh])?|(?:calc|clamp)\(.*\))$/.test(value);
  return isMeasure &&
    (kind !== "other" || /size|width|height|dimension|z.?ind|opacit|layer/i.test(name));
}

/** Tokens with their dark values. */
export function inBothModes(light: ModeToken[], dark: ModeToken[], source: string): Token[] {
  const darkValues = new Map(dark.map(({ name, value }) => [name, value]));
  return light.map(({ name, value, kind, written }) => {
    const other = darkValues.get(name);
    const differs = other !== value && other !== COMPUTED;
    return { name, value, dark: differs ? other : undefined, kind, written, source };
  });
}
