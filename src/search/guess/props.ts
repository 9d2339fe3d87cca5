import type { Api, Prop } from "../../model/catalog.ts";
import { only } from "../../system/collections/only.ts";
import { wordsOf } from "../../system/text/names.ts";
import { cssProperty } from "../../theme/css/properties.ts";
import { keywordsOf, stem } from "../text/words.ts";
import { CSS_ABBREVIATIONS, PROP_SYNONYMS, VALUE_GROUPS } from "./vocabulary.ts";
import { misspelt, sameWord, synonymIn, synonymsOf } from "./words.ts";

export interface PropGuess {
  name: string;
  /** Set where the mistake was meant as this value of the prop: `danger` for `variant="danger"`. */
  value?: string;
}

export interface PropUse {
  /** What the wrong prop was given, where that is a literal. */
  value?: unknown;
  /** The props that the element has already, which cannot be what was meant. */
  given?: readonly string[];
}

/** Nobody sets a flag to get the default. */
const FLAG_GROUPS = VALUE_GROUPS.map((group) => group.filter((word) => word !== "default"));
const SIDES: Record<string, string> = {
  t: "-top",
  r: "-right",
  b: "-bottom",
  l: "-left",
  x: "-inline",
  y: "-block",
  s: "-inline-start",
  e: "-inline-end",
};
/** As a style prop this is CSS's own, and no variant. */
const CSS_ONLY = "appearance";
/** How many of a description's first words say what the prop is. */
const OPENING_WORDS = 8;

const withoutFlagPrefix = (name: string): string =>
  name.replace(/^(?:is|has|with|show|should|enable|allow)(?:-|(?=[A-Z]))/, "");
const stemsOf = (name: string): string[] => wordsOf(withoutFlagPrefix(name)).map(stem);
const isHandler = (name: string): boolean => /^on[A-Z]/.test(name);

/** The CSS property that a style prop sets, with its side: `margin-top` for `mt`. */
function cssNameOf(name: string): string {
  if (Object.hasOwn(CSS_ABBREVIATIONS, name)) return CSS_ABBREVIATIONS[name];
  const side = /^(?:[pm](?=[a-z]$)|margin|padding)([trblxyseXY])$/.exec(name)?.[1].toLowerCase();
  const property = cssProperty(side ? name[0] : name);
  return side ? property + SIDES[side] : property.replace("background-color", "background");
}

/** Whether a prop could take the value, as far as its type and choices tell. */
function mayTake({ type, values, open }: Prop, value: unknown): boolean {
  if (typeof value === "boolean") return /\b(?:boolean|true|any)\b|^$/.test(type);
  if (typeof value !== "string") return value === undefined || type !== "boolean";
  if (type === "boolean") return false;
  return !values?.length || !!open || !!synonymIn(value, values, VALUE_GROUPS);
}

function bySynonym(name: string, props: Prop[]): Prop | undefined {
  const bare = withoutFlagPrefix(name);
  for (const wanted of [...synonymsOf(name, PROP_SYNONYMS), ...synonymsOf(bare, PROP_SYNONYMS)]) {
    const prop = props.find((one) =>
      sameWord(one.name, wanted) || sameWord(withoutFlagPrefix(one.name), wanted)
    );
    if (prop) return prop;
  }
}

/** `fontWeight` and `weight` both mean the prop that sets `font-weight`. */
function byCss(name: string, props: Prop[]): Prop | undefined {
  const wanted = cssNameOf(name);
  const isShortFor = (short: string, long: string): boolean =>
    /^(?:font|text|flex)-/.test(long) && long.slice(5) === short;
  const isDescribed = ({ description = "" }: Prop): boolean =>
    wanted.includes("-") && description.toLowerCase().split(/[^\w-]+/).includes(wanted);
  return props.find((prop) => cssNameOf(prop.name) === wanted) ??
    props.find((prop) => isShortFor(wanted, cssNameOf(prop.name))) ??
    props.find((prop) => isShortFor(cssNameOf(prop.name), wanted)) ??
    only(props.filter(isDescribed));
}

/** `<Button primary>` and `<Button color="danger">` both mean a value of some other prop. */
function byValue(wanted: string, props: Prop[], groups: string[][]): PropGuess | undefined {
  for (const { name, values = [] } of props) {
    const value = synonymIn(wanted, values, groups);
    if (value !== undefined) return { name, value };
  }
}

/** `hover` for `highlightOnHover`. */
function byEnding(name: string, props: Prop[]): Prop | undefined {
  const ending = ` ${stemsOf(name).join(" ")}`;
  return only(
    props.filter((prop) =>
      isHandler(prop.name) === isHandler(name) && !prop.name.startsWith("aria-") &&
      ` ${stemsOf(prop.name).join(" ")}`.endsWith(ending)
    ),
  );
}

/** The flag whose description opens with the words of the wrong one. */
function byDescription(name: string, flags: Prop[]): Prop | undefined {
  return only(flags.filter(({ description = "" }) => {
    const opening = keywordsOf(description).slice(0, OPENING_WORDS).map(stem);
    return stemsOf(name).every((word) => opening.includes(word));
  }));
}

/** The prop of `api` that a name which it lacks most likely stands for. */
export function guessProp(
  api: Api,
  name: string,
  { value, given = [] }: PropUse = {},
): PropGuess | undefined {
  const isFlag = value === true || withoutFlagPrefix(name) !== name;
  // `_invalid` styles a state, and sets none. `__size` is for the library's own use.
  const isFree = (prop: Prop): boolean =>
    !given.includes(prop.name) && !(isFlag && prop.name[0] === "_") &&
    !(prop.name.startsWith("__") && name[0] !== "_");
  const attributes = (api.attributes ?? []).map((name): Prop => ({ name, type: "" })).filter(
    isFree,
  );
  const free = api.props?.filter(isFree) ?? [];
  const respelt = [...free, ...attributes].find((prop) => sameWord(prop.name, name));
  if (respelt) return { name: respelt.name };

  const current = free.filter((prop) => !prop.deprecated && prop.name[0] !== "_");
  const own = current.filter(({ shared }) => !shared);
  // `withPages` is a switch, and no place for what `page` is given.
  const fits = (prop: Prop): boolean =>
    mayTake(prop, value) && (isFlag || !/^(?:with|show)[A-Z]/.test(prop.name));
  const [fitting, ownFitting] = [current.filter(fits), own.filter(fits)];
  const sameStems = (prop: Prop): boolean => `${stemsOf(prop.name)}` === `${stemsOf(name)}`;
  const holdsValue = (prop: Prop): boolean =>
    typeof value === "string" && !!byValue(value, [prop], VALUE_GROUPS);
  const isUsual = synonymsOf(withoutFlagPrefix(name), PROP_SYNONYMS).length > 0;
  const slip = isUsual ? undefined : misspelt(name, [...current, ...attributes].map((p) => p.name));

  // From the surest evidence to the weakest.
  const guess: Prop | PropGuess | undefined = [...ownFitting, ...attributes].find(sameStems) ??
    (value === true ? byValue(withoutFlagPrefix(name), own, []) : undefined) ??
    bySynonym(name, ownFitting.filter(holdsValue)) ??
    byCss(name, fitting) ??
    bySynonym(name, ownFitting) ??
    (value === true ? byValue(withoutFlagPrefix(name), own, FLAG_GROUPS) : undefined) ??
    (typeof value === "string" && !isUsual ? byValue(value, own, []) : undefined) ??
    fitting.find(sameStems) ??
    bySynonym(name, fitting.filter((prop) => prop.name !== CSS_ONLY)) ??
    (slip ? { name: slip } : undefined) ??
    byEnding(name, ownFitting) ??
    (isFlag ? byDescription(name, own.filter(({ type }) => type === "boolean")) : undefined) ??
    bySynonym(name, own.filter((prop) => isFlag || prop.type !== "boolean")) ??
    (isHandler(name) ? bySynonym(name, attributes) : undefined);
  if (!guess || !("type" in guess)) return guess;
  return typeof value === "string" && byValue(value, [guess], VALUE_GROUPS) || { name: guess.name };
}
