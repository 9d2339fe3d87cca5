import type { Category } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { hyphenate } from "../../system/text/names.ts";

export interface PropertyInfo {
  category: Category;
  /** The kind of token that its lengths or numbers should come from. */
  scale?: string;
  takesColor?: boolean;
}

/** The first match decides. */
const PROPERTIES: [RegExp, PropertyInfo][] = [
  [/^--/, { category: "other", takesColor: true }],
  [/^(mask|clip-path)/, { category: "effects" }],
  [/^color-(scheme|interpolation)|color-adjust$/, { category: "other" }],
  [/(^|-)color$|^(background(-image)?|fill|stroke)$/, { category: "color", takesColor: true }],
  [/^(padding|(row-|column-|grid-)?gap$)/, { category: "spacing", scale: "spacing" }],
  [/^margin/, { category: "layout", scale: "spacing" }],
  [
    /^((min-|max-)?(width|height|inline-size|block-size)|flex-basis|top|right|bottom|left|inset.*)$/,
    {
      category: "layout",
      scale: "size",
    },
  ],
  [/^font(-size)?$/, { category: "typography", scale: "text" }],
  [/^font-family$/, { category: "typography", scale: "font" }],
  [/^font-weight$/, { category: "typography", scale: "font-weight" }],
  [/^line-height$/, { category: "typography", scale: "leading" }],
  [/^letter-spacing$/, { category: "typography", scale: "tracking" }],
  [/^text-decoration$/, { category: "typography", takesColor: true }],
  [/^(font-|text-(decoration|transform|underline|indent)|word-spacing|list-style)/, {
    category: "typography",
  }],
  [/radius$/, { category: "shape", scale: "radius" }],
  [/^border-(collapse|spacing)/, { category: "layout" }],
  [/^(border|outline|column-rule)/, { category: "shape", takesColor: true }],
  [/^stroke-/, { category: "shape" }],
  [/shadow$/, { category: "effects", scale: "shadow", takesColor: true }],
  [/^(opacity|(backdrop-)?filter|mix-blend-mode|background-)/, { category: "effects" }],
  [/^(transition|animation)/, { category: "motion" }],
  [
    /^(cursor|pointer-events|user-select|touch-action|resize|appearance|content$|will-change|scroll)/,
    {
      category: "other",
    },
  ],
];

const known = new Map<string, PropertyInfo>();

export function propertyInfo(property: string): PropertyInfo {
  return remember(known, property, () => {
    const plain = property.replace(/^-(webkit|moz|ms|o)-/, "");
    return PROPERTIES.find(([pattern]) => pattern.test(plain))?.[1] ?? { category: "layout" };
  });
}

const SHORTHANDS: Record<string, string> = {
  bg: "background",
  bgcolor: "background-color",
  bgColor: "background-color",
  c: "color",
  bd: "border",
  w: "width",
  h: "height",
  fz: "font-size",
  fw: "font-weight",
  ff: "font-family",
  lh: "line-height",
  lts: "letter-spacing",
  rounded: "border-radius",
  radius: "border-radius",
  bdrs: "border-radius",
  shadow: "box-shadow",
  typography: "font",
};

/** The CSS name for a key of a style object or a style prop: `backgroundColor`, `bg`, `px`. */
export function cssProperty(key: string): string {
  if (key.startsWith("--")) return key;
  if (Object.hasOwn(SHORTHANDS, key)) return SHORTHANDS[key];
  if (/^[pm][trblxyse]?$/.test(key)) return key[0] === "p" ? "padding" : "margin";
  return hyphenate(key);
}

const LOOKED_UP =
  /^(?:(?:background-|outline-|border-(?:\w+-)?)?color|(?:padding|margin).*|(?:row-|column-)?gap|border-radius|font-size|box-shadow)$/;

/** Whether a name would be looked up in the theme, if it stood in place of `value`. `sx` does so for few properties. */
export const takesTokenName = (property: string, value: string, isStyleProp: boolean): boolean =>
  (isStyleProp || LOOKED_UP.test(property)) && !/\s/.test(value.replace(/\(.*\)/, ""));
