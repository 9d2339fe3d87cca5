import type { Api, Prop } from "../../model/catalog.ts";
import type { Category } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { isHue } from "../../theme/tailwind/defaults.ts";
import { STYLING_PROP } from "../styles/prop_styles.ts";
import { VALUE_SYNONYMS } from "../../search/guess/vocabulary.ts";

/** A prop whose choices change how a component looks. */
export interface VariantProp extends Prop {
  values: string[];
  /** What it is taken to set. Where it has `classes`, those tell better. */
  sets: Category[];
}

export const SIZE: Category[] = ["spacing", "typography"];
const EMPHASIS: Category[] = ["color", "shape", "effects"];

/** Values such as `sm` and `lg` fit any scale, so a name that says which one has the last word. */
const SETS_BY_NAME: [name: RegExp, sets: Category[]][] = [
  [/size/i, SIZE],
  [/gap|padding|spacing|density/i, ["spacing"]],
  [/weight/i, ["typography"]],
  [/elevation|shadow/i, ["effects"]],
  [/radius|shape/i, ["shape"]],
  [/colou?r|tone|intent|scheme/i, ["color"]],
];
const OTHER_SCALE =
  /break|screen|viewport|container|expand|responsive|from|below|above|hid|visib|width|height|shadow|blur|radius|round|gap|gutter|spac|pad|margin|offset|weight/i;

const synonymsOf = (...heads: string[]): Set<string> =>
  new Set(VALUE_SYNONYMS.filter(([head]) => heads.includes(head)).flat());
const STATUS_WORDS = synonymsOf("danger", "success", "warning", "info");
const EMPHASIS_WORDS = synonymsOf("primary", "secondary", "ghost", "outline", "muted");
const SMALL_OR_LARGE = synonymsOf("xs", "sm", "lg", "xl");
const MIDDLE = synonymsOf("md");

/** `buttonAppearance` on a number input styles a part of it, where `noticeKind` on a notice does not. */
function stylesAPart(name: string, api: Api): boolean {
  const [, subject, aspect] = /^_?([a-z]+)([A-Z]\w*)$/.exec(name) ?? [];
  return !!aspect && STYLING_PROP.test(aspect.toLowerCase()) &&
    !/^(?:bg|background|text|font|border)$/.test(subject) &&
    !api.name.toLowerCase().includes(subject);
}

function setsByValues({ name, values = [] }: Prop, api: Api): Category[] | undefined {
  if (/^(?:role$|aria-|default[A-Z])/.test(name)) return undefined;
  const count = (fits: (word: string) => boolean): number =>
    values.filter((value) => fits(value.toLowerCase())).length;
  // One telling word can be chance, as "text" is among an input's types.
  const enough = Math.max(2, values.length / 2);
  const colours = count((word) => STATUS_WORDS.has(word) || isHue(word) && word !== "neutral");
  if (colours + count((word) => EMPHASIS_WORDS.has(word)) >= enough) {
    return colours > 0 ? ["color"] : EMPHASIS;
  }
  const sizes = count((word) => SMALL_OR_LARGE.has(word));
  const isSized = sizes > 0 && sizes + count((word) => MIDDLE.has(word)) >= enough;
  const hasSizeProp = api.props!.some((other) => other.name === "size");
  return isSized && !hasSizeProp && !OTHER_SCALE.test(name) ? SIZE : undefined;
}

function setsOf(prop: Prop, api: Api): Category[] | undefined {
  if (!prop.classes && stylesAPart(prop.name, api)) return undefined;
  if (!prop.classes && !STYLING_PROP.test(prop.name)) return setsByValues(prop, api);
  return SETS_BY_NAME.find(([pattern]) => pattern.test(prop.name))?.[1] ?? EMPHASIS;
}

/** A prop that picks the element, such as a heading's level, must not be changed for its looks. */
export const isForLooks = ({ name, deprecated }: Prop): boolean =>
  !deprecated && !/^(?:as|component|tag|element|level)$/.test(name);

const known = new WeakMap<Api, VariantProp[]>();

/** A component's own variants: told by their classes, by their values, or by a name that CSS or most libraries use. */
export function variantPropsOf(api: Api): VariantProp[] {
  return remember(known, api, () =>
    (api.props ?? []).flatMap((prop) => {
      const { values, shared } = prop;
      const sets = isForLooks(prop) && !shared && values?.length && setsOf(prop, api);
      return sets ? { ...prop, values, sets } : [];
    }));
}
