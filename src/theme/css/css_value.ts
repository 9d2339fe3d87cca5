import valueParser from "postcss-value-parser";
import type { RawValue, StyleDecision } from "../../model/facts.ts";
import { isColorName } from "./colors.ts";
import { propertyInfo } from "./properties.ts";

export type ValueFacts = Pick<StyleDecision, "category" | "source" | "raw" | "variables">;

/** Placeholders in a CSS value: for a part computed at run time, and for a look-up in a theme object. */
export const DYNAMIC = "$dynamic";
export const THEMED = "$theme";

const COLOR_FUNCTION = /^(?:rgba?|hsla?|hwb|(?:ok)?lab|(?:ok)?lch|color)$/i;
const HEX = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const INVISIBLE = /^#(?:...0|......00)$|(?:\/|(?:,.*){2},)\s*0%?\s*\)$/;
const LENGTH = /^[+-]?(\d*\.?\d+)(px|r?em|pt)$/i;
const TOKEN_FUNCTION = /^(?:var|theme|token|map[.-]get|--spacing|--theme|--value)$/;
const SASS_NAME = /^-?(?:[\w-]+\.)?[$@]|^#\{/;
const PIXELS: Record<string, number> = { px: 1, rem: 16, em: 16, pt: 4 / 3 };

/** A length in pixels, or a bare number as it is. Reads sums and products, as themes write them. */
export function magnitudeOf(text: string): number | undefined {
  const sum = /^calc\(\s*(\S+)\s+([-+*])\s+(\S+?)\s*\)$/.exec(text);
  if (sum) {
    const [left, right] = [magnitudeOf(sum[1]), magnitudeOf(sum[3])];
    if (left === undefined || right === undefined) return undefined;
    return sum[2] === "*" ? left * right : sum[2] === "+" ? left + right : left - right;
  }
  const [, number, unit] = /^([+-]?\d*\.?\d+)(px|r?em|pt)?$/i.exec(text.trim()) ?? [];
  return number === undefined
    ? undefined
    : Number(number) * (unit ? PIXELS[unit.toLowerCase()] : 1);
}

function isRawMeasure(word: string, scale: string): boolean {
  const [, number, unit] = LENGTH.exec(word) ?? [];
  if (number === undefined) return /^(font-weight|leading)$/.test(scale) && Number(word) > 1;
  if (scale === "tracking") return Number(number) !== 0;
  // No scale is meant for ems, which are relative, for one pixel, or for a fully round radius.
  const pixels = Math.abs(magnitudeOf(word)!);
  return unit !== "em" && pixels > 1 && !(scale === "radius" && pixels >= 99);
}

/** Sorts what a declaration's value holds into tokens and raw values. */
export function analyseValue(property: string, value: string): ValueFacts {
  const { category, scale, takesColor } = propertyInfo(property);
  const raw: RawValue[] = [];
  const variables: string[] = [];
  let usesToken = false;
  // A length that only offsets a percentage or a variable is arithmetic, not a choice of size.
  const computed = /(?:calc|min|max|clamp)\(/.test(value) &&
    /%|\d[dsl]?v[wh]|var\(|env\(|\$/.test(value);
  valueParser(value).walk((node) => {
    if (node.type === "function") {
      if (node.value === "var" && node.nodes.length === 1) variables.push(node.nodes[0].value);
      // CSS's own `color()` takes several arguments; a Sass function of that name takes a token's.
      const isLookup = node.value === "color" && node.nodes.length === 1;
      if (isLookup || TOKEN_FUNCTION.test(node.value)) usesToken = true;
      else if (takesColor && COLOR_FUNCTION.test(node.value)) {
        const text = valueParser.stringify(node);
        if (/var\(|[$@#]|from\s|\(\s*[a-z]+\s*,/.test(text)) return true;
        if (!INVISIBLE.test(text)) raw.push({ kind: "color", text });
      } else return !/(?:^|=)url$/i.test(node.value);
      return false;
    }
    if (node.type !== "word" || node.value.includes(DYNAMIC)) return;
    const text = node.value;
    if (SASS_NAME.test(text)) usesToken = true;
    else if (takesColor && (HEX.test(text) ? !INVISIBLE.test(text) : isColorName(text))) {
      // In a custom property, a word such as "tan" is a colour only if it stands alone.
      if (text[0] === "#" || category !== "other" || text === value) {
        raw.push({ kind: "color", text });
      }
    } else if (scale && scale !== "shadow" && !computed && isRawMeasure(text, scale)) {
      raw.push({ kind: scale, text });
    }
  });
  const literal = !usesToken && !value.includes(DYNAMIC);
  if (literal && scale === "shadow" && /[1-9]/.test(value)) raw.push({ kind: scale, text: value });
  if (literal && scale === "font" && /["',]|^[A-Z]/.test(value)) {
    raw.push({ kind: scale, text: value });
  }
  const source = raw.length > 0 ? "raw" : usesToken ? "token" : literal ? "keyword" : "unknown";
  return {
    category: category === "other" && raw.length > 0 ? "color" : category,
    source,
    raw,
    variables,
  };
}

/** A token package writes each token as `var(--private-name, value)`. This is that value. */
export const fallbackIn = (text: string): string => text.replace(/^var\(--[\w-]+,\s*(.+)\)$/, "$1");

/** A colour of a Tailwind 3 config without the place that it keeps for an opacity. */
export const withoutAlphaValue = (value: string): string =>
  value.replace(/\s*\/\s*<alpha-value>/, "");
