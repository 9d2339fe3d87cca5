import valueParser from "postcss-value-parser";
import { isRecord, textOf } from "../../project/packages.ts";
import { calculated } from "../css/arithmetic.ts";
import { hexOf, withAlpha } from "../css/color_changes.ts";
import { parseColor } from "../css/colors.ts";

type Fields = Record<string, unknown>;

/** A value that cannot be written as CSS. */
export class InvalidValue extends Error {}

function invalid(): never {
  throw new InvalidValue();
}

const WEIGHTS = new Map(
  [
    "thin hairline",
    "extralight ultralight",
    "light",
    "normal regular book",
    "medium",
    "semibold demibold",
    "bold",
    "extrabold ultrabold",
    "black heavy",
  ]
    .flatMap((names, i) => names.split(" ").map((name): [string, number] => [name, 100 * (i + 1)])),
).set("extrablack", 950).set("ultrablack", 950);

const LENGTH_TYPE =
  /^(?:dimension|size|sizing|spacing|space|borderRadius|borderWidth|fontSizes?|letterSpacing|paragraph\w+)$/;
const UNIT =
  /^(?:px|r?em|r?lh|ch|ex|[dsl]?v(?:[wh]|min|max)|cq[whib]|p[tc]|[cm]m|in|m?s|deg|turn|fr|%|)$/i;
const KEYWORD = /^(?:auto|none|normal|inherit|thin|medium|thick|(?:min|max|fit)-content)$/;
const LEFT_TO_BROWSER =
  /^(?:var|color-mix|light-dark|[\w-]+-gradient)\(|^(?:transparent|currentcolor|inherit|none)$|\bvar\(/i;

const numberOf = (value: unknown): number =>
  typeof value === "number" || typeof value === "string" && value.trim() && !Number.isNaN(+value)
    ? Number(value)
    : invalid();

function colorText(color: Fields): string {
  const { colorSpace, components = color.channels, hex } = color;
  const alpha = numberOf(color.alpha ?? color.a ?? 1);
  if ("r" in color) {
    // Figma's own channels run to 1, and those of some plugins to 255.
    const channels = [color.r, color.g, color.b].map(numberOf);
    const [r, g, b] = channels.map((one) => channels.some((other) => other > 1) ? one / 255 : one);
    return hexOf({ mode: "rgb", r, g, b, alpha });
  }
  const fallback = textOf(hex) && withAlpha(String(hex), 1);
  if (fallback && (/^(?:srgb|hsl|hwb)$/.test(String(colorSpace)) || !components)) {
    return alpha < 1
      ? fallback + hexOf({ mode: "rgb", r: 0, g: 0, b: 0, alpha }).slice(7)
      : fallback;
  }
  if (!Array.isArray(components) || components.length !== 3) invalid();
  const channels = components.map((one) => one === "none" ? 0 : numberOf(one));
  const [r, g, b] = channels;
  if (colorSpace === "srgb") return hexOf({ mode: "rgb", r, g, b, alpha });
  const percent = /^(?:hsl|hwb)$/.test(String(colorSpace));
  const body = channels.map((one, i) => percent && i > 0 ? `${one}%` : one).join(" ") +
    (alpha === 1 ? "" : ` / ${alpha}`);
  if (percent || /^(?:ok)?l(?:ab|ch)$/.test(String(colorSpace))) return `${colorSpace}(${body})`;
  const isSpace = /^(?:srgb-linear|display-p3|a98-rgb|prophoto-rgb|rec2020|xyz-d(?:50|65))$/;
  return isSpace.test(String(colorSpace)) ? `color(${colorSpace} ${body})` : invalid();
}

/** A sum, or several side by side, with `unit` on a bare number. */
function measureText(text: string, unit: string): string {
  const withUnit = (one: string): string =>
    Number(one) ? one + unit : UNIT.test(one.replace(/^[-\d.]+/, "")) ? one : invalid();
  const whole = calculated(text);
  if (whole) return withUnit(whole);
  if (/^(?:calc|min|max|clamp|var|env)\(/.test(text)) return text;
  // Spaces part the values of a shorthand, unless they stand round an operator.
  const nodes = valueParser(text.replace(/\s*([*+/])\s*/g, "$1").replace(/\s+-\s+/g, "-")).nodes;
  const parts = nodes.map((node) => node.type === "space" ? "\n" : valueParser.stringify(node))
    .join("").split("\n");
  return parts.map((part) => {
    if (KEYWORD.test(part)) return part;
    const plain = calculated(part);
    if (plain) return withUnit(plain);
    const isSum = /^[-+*/()]*\d[\w.%]*(?:[-+*/()]+[\d.][\w.%]*)+\)*$/.test(part);
    return isSum ? `calc(${part.replace(/(?<=[\w%)])[-+*/]/g, " $& ")})` : invalid();
  }).join(" ");
}

function fontName(name: unknown): string {
  const text = textOf(name)?.trim() || invalid();
  return /^(["']).*\1$|^-?[a-z][\w-]*(?: [a-z][\w-]*)*$|^var\(/i.test(text)
    ? text
    : JSON.stringify(text);
}

function scalarText(text: string, type: string): string {
  if (type === "color") {
    // Tokens Studio gives a colour an opacity as `rgba({colour}, 0.5)`.
    const [, color, alpha, percent] =
      /^rgba?\(\s*(#\w+|\w+\(.*\))\s*,\s*([\d.]+)(%?)\s*\)$/.exec(text) ?? [];
    if (color) return withAlpha(color, Number(alpha) / (percent ? 100 : 1)) ?? invalid();
    if (LEFT_TO_BROWSER.test(text) || text.startsWith("color(")) return text;
    return !parseColor(text) ? invalid() : /^\d/.test(text) ? `hsl(${text})` : text;
  }
  if (/^fontWeights?$/.test(type)) {
    const name = text.toLowerCase().replace(/italic|oblique|[\s_-]/g, "") || "regular";
    return String(WEIGHTS.get(name) ?? (/^(?:bolder|lighter)$/.test(name) ? name : numberOf(name)));
  }
  if (/^fontFamil/.test(type)) return text.split(",").map(fontName).join(", ");
  if (type === "letterSpacing" && text.endsWith("%")) {
    return measureText(`${text.slice(0, -1)}/100`, "em");
  }
  if (/^lineHeights?$/.test(type)) return /^auto$/i.test(text) ? "normal" : measureText(text, "");
  if (LENGTH_TYPE.test(type)) return measureText(text, "px");
  if (/^(?:duration|number|opacity)$/.test(type)) {
    return measureText(text, type === "duration" ? "ms" : "");
  }
  const isSum = /\s[-+*/]\s|\*/.test(text);
  return (isSum ? calculated(text) : undefined) ??
    (/^[^;{}]+$/.test(text) ? text : JSON.stringify(text));
}

function compositeText(fields: Fields): string {
  const part = (type: string, ...keys: string[]): string | undefined => {
    const key = keys.find((one) => one in fields);
    return key && cssText(fields[key], type);
  };
  const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
  if ("offsetX" in fields || "x" in fields && "color" in fields) {
    const lengths = [["offsetX", "x"], ["offsetY", "y"], ["blur", "radius"], ["spread"]]
      .map((keys) => part("dimension", ...keys) ?? "0");
    const isInset = fields.inset === true || fields.type === "innerShadow";
    return joined(isInset ? "inset" : undefined, ...lengths, part("color", "color"));
  }
  if ("fontSize" in fields || "fontFamily" in fields) {
    const isItalic = /italic/i.test(`${fields.fontStyle} ${fields.fontWeight}`);
    const size = [part("fontSize", "fontSize") ?? invalid(), part("lineHeight", "lineHeight")];
    return joined(
      isItalic ? "italic" : undefined,
      part("fontWeight", "fontWeight"),
      size.filter(Boolean).join("/"),
      part("fontFamily", "fontFamily") ?? "sans-serif",
    );
  }
  // CSS cannot say how long the dashes of a border are.
  if ("dashArray" in fields) return "dashed";
  if ("position" in fields && "color" in fields) {
    const share = Math.min(1, Math.max(0, numberOf(fields.position)));
    return joined(part("color", "color"), `${Number((share * 100).toFixed(2))}%`);
  }
  if ("width" in fields && ("color" in fields || "style" in fields)) {
    return joined(part("dimension", "width"), part("", "style") ?? "solid", part("color", "color"));
  }
  if (!("duration" in fields)) invalid();
  return joined(
    part("duration", "duration"),
    part("", "timingFunction"),
    part("duration", "delay"),
  );
}

/** A value without aliases, as CSS. Throws `InvalidValue` for one that has no such form. */
export function cssText(value: unknown, type = ""): string {
  if (Array.isArray(value)) {
    if (value.length === 4 && value.every((one) => typeof one === "number")) {
      return `cubic-bezier(${value.join(", ")})`;
    }
    const items = value.flat().map((one) => cssText(one, type)).join(", ") || invalid();
    const isGradient = value.flat().some((stop) => isRecord(stop) && "position" in stop);
    return isGradient ? `linear-gradient(${items})` : items;
  }
  if (!isRecord(value)) return scalarText(String(value ?? invalid()).trim() || invalid(), type);
  if ("colorSpace" in value || "r" in value || "hex" in value) return colorText(value);
  if (!("unit" in value)) return compositeText(value);
  const unit = String(value.unit).toLowerCase().replace("pixels", "px").replace("percent", "%");
  if (unit === "auto") return "normal";
  return UNIT.test(unit) ? `${Number(numberOf(value.value).toFixed(6))}${unit}` : invalid();
}
