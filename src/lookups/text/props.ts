import { unionMembers } from "../../model/type_text.ts";
import type { Api, Prop } from "../../model/catalog.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { clip, fitting, someOf, summary } from "./prose.ts";

const LIMITS = {
  values: 14,
  type: 50,
  richType: 90,
  requiredType: 160,
  default: 24,
  note: 70,
  names: 200,
};

function compactType(type: string): string {
  return oneLine(type).replace(/ \| undefined\b|^undefined \| /g, "").replace(/\bReact\./g, "")
    .replace(
      /\bReactElement<(any|unknown)(, string \| JSXElementConstructor<any>)?>/g,
      "ReactElement",
    )
    .replaceAll(" | ", "|").replace(/^\((\(.*\) => [^()]*)\)$/, "$1");
}

const alternatives = (type: string): string[] => [...new Set(unionMembers(type))];

/** A long union keeps its shortest members, whole; any other long type keeps its start. */
function shortType(type: string, maxLength: number): string {
  const members = alternatives(type).filter((member) => member !== "null");
  if (members.join("|").length <= maxLength) return members.join("|") || type;
  const kept = fitting(members.toSorted((a, b) => a.length - b.length), maxLength);
  if (kept.length === 0) {
    return clip(type, Math.max(maxLength, /=>|"/.test(type) ? LIMITS.richType : 0));
  }
  return [...members.filter((member) => kept.includes(member)), "…"].join("|");
}

/** Values are stored unquoted, so the type says whether `1` is the number or the string. */
function quoted(value: string, type: string): string {
  const isString = !/^-?\d+(\.\d+)?$/.test(value) || type.includes(`"${value}"`) ||
    type.includes(`'${value}'`);
  return isString ? JSON.stringify(value) : value;
}

function typeText(prop: Prop, full: boolean): string {
  const type = compactType(prop.type) || "unknown";
  if (!prop.values?.length) {
    return full ? type : shortType(type, prop.required ? LIMITS.requiredType : LIMITS.type);
  }
  const isLong = !full && prop.values.length > LIMITS.values;
  const shown = isLong ? prop.values.slice(0, LIMITS.values / 2) : prop.values;
  const members = alternatives(type);
  const besides = members.filter((member) => /^(string|number|boolean|true|false)$/.test(member));
  const choices = oneLine([
    ...shown.map((value) => quoted(value, type)),
    ...isLong ? [`…${prop.values.length - shown.length} more`] : besides,
  ].join("|"));
  // A named type may allow more than its literals, such as a value for each breakpoint.
  const isWider = members.some((member) => /[<{[]/.test(member));
  return full && isWider ? `${choices} (${type})` : choices;
}

/** `size?: "s"|"m" = "m"`, as TypeScript would put it. */
export function signature(prop: Prop, full = false): string {
  const given = oneLine(prop.default ?? "");
  const bare = given.replace(/^(["'`])(.*)\1$/, "$2");
  const fallback = prop.values?.includes(bare) ? quoted(bare, prop.type) : given;
  const tellsSomething = full ||
    (fallback.length <= LIMITS.default &&
      !/^(false|undefined|null|""|''|\{\}|\[\])$/.test(fallback));
  return `${oneLine(prop.name)}${prop.required ? "" : "?"}: ${typeText(prop, full)}` +
    (fallback && tellsSomething ? ` = ${fallback}` : "");
}

/** `{ value: string } or { defaultValue: string }`, where one of several sets of props is required. */
export function requiredAlternatives({ needsOneOf = [], props = [] }: Api): string {
  const needed = (name: string): string => {
    const prop = props.find((known) => known.name === name);
    return prop ? signature({ ...prop, required: true }) : oneLine(name);
  };
  const choices = needsOneOf.map((names) => `{ ${names.map(needed).join(", ")} }`);
  const kept = choices.slice(0, Math.max(1, fitting(choices, LIMITS.names).length));
  return [...kept, ...kept.length < choices.length ? ["…"] : []].join(" or ");
}

/** Every prop on a line of its own, with its documentation. */
export function fullPropLines(props: Prop[]): string[] {
  return props.map((prop) => {
    const advice = typeof prop.deprecated === "string" ? `: ${prop.deprecated}` : "";
    const note = oneLine(
      `${prop.deprecated ? `[deprecated${advice}]` : ""} ${prop.description ?? ""}`,
    );
    return signature(prop, true) + (note ? ` // ${note}` : "");
  });
}

/** Props that are shown last: an agent would guess them right, or rarely needs them. */
const GENERIC =
  /^(className|class|style|id|key|ref|role|children|testId|data-.*|unstable_.*|UNSAFE_.*|_.*|.*(Ref|ClassName))$/;

/** Props that customise a component, which a first use can do without. */
const ADVANCED =
  /^(as|component|aria-.*|render([A-Z].*)?|.*(Props|Style)|styles|classes|classNames|slots|sx|vars|attributes)$/;

/** Props that most uses set, in any library. */
const COMMON =
  /^(variant|size|color|tone|kind|appearance|value|checked|selected|active|open|opened|isOpen|label|title|placeholder|description|error|helperText|icon|href|items|options|columns|data(Source)?|on\w*(Change|Close|Submit)|onSelect|onDismiss)$/;

const OBVIOUS_FLAG = /^(is)?(disabled|required|readOnly|autoFocus|loading|checked|open|selected)$/i;

const isFlag = (prop: Prop): boolean =>
  compactType(prop.type) === "boolean" && !prop.required && prop.default !== "true";

const RANKS = { required: 0, common: 1, enumerated: 2, other: 3, advanced: 4, generic: 5 };

/** A prop's place in the short view, lowest first. One that the example sets counts as common. */
function rank({ name, required, values }: Prop, example = ""): number {
  if (required) return RANKS.required;
  if (GENERIC.test(name)) return RANKS.generic;
  if (ADVANCED.test(name) && !values?.length && !name.startsWith("aria-")) return RANKS.advanced;
  if (COMMON.test(name) || example.includes(` ${name}=`)) return RANKS.common;
  if (values?.length) return RANKS.enumerated;
  return ADVANCED.test(name) ? RANKS.advanced : RANKS.other;
}

export interface ShortProps {
  lines: string[];
  /** True where the full view has more. */
  shortened: boolean;
}

/** The props that matter, in about `budget` characters. Required ones are always there. */
export function shortPropLines(props: Prop[], budget: number, example = ""): ShortProps {
  const deprecated = props.filter((prop) => prop.deprecated && !prop.required);
  const live = props.filter((prop) => !deprecated.includes(prop));
  const shared = live.filter((prop) => prop.shared && !prop.required);
  const own = live.filter((prop) => !shared.includes(prop));
  const flags = own.filter((prop) => isFlag(prop) && !GENERIC.test(prop.name));
  const byRank = (a: Prop, b: Prop): number => rank(a, example) - rank(b, example);
  const typed = own.filter((prop) => !flags.includes(prop)).sort(byRank);

  const names = (group: Prop[], room: number): string => someOf(group.map((p) => p.name), room);
  let room = budget - names(flags, LIMITS.names).length;
  const shown = typed.filter((prop) => {
    const length = signature(prop).length;
    const fits = prop.required || (length <= room && rank(prop, example) < RANKS.advanced);
    if (fits) room -= length;
    return fits;
  });
  const noteOn = ({ description = "" }: Prop): string => {
    const note = summary(description, LIMITS.note);
    if (note.endsWith("…") || note.length > room) return "";
    room -= note.length;
    return note;
  };
  const lines = shown.map((prop) => [signature(prop), noteOn(prop)].filter(Boolean).join(" // "));
  const explained = flags.map((prop) => {
    const note = OBVIOUS_FLAG.test(prop.name) ? "" : noteOn(prop).replace(/\.$/, "");
    return note ? `${prop.name} (${note})` : prop.name;
  });
  const others = typed.filter((prop) =>
    !shown.includes(prop) && !/^(key|ref|data-.*)$/.test(prop.name)
  );
  if (flags.length > 0) lines.push(`boolean: ${someOf(explained, 2 * LIMITS.names)}`);
  if (others.length > 0) lines.push(`also: ${names(others, LIMITS.names)}`);
  if (shared.length > 0) lines.push(`shared style props: ${names(shared.toSorted(byRank), 60)}`);
  if (deprecated.length > 0) lines.push(`deprecated: ${names(deprecated, 80)}`);
  return { lines, shortened: lines.join() !== fullPropLines(props).join() };
}

/** A part's props on one line: the required and the enumerated with types, the rest by name. */
export function inlineProps(props: Prop[], budget: number): string {
  const required = props.filter((prop) => prop.required).map((prop) => signature(prop));
  const optional = props
    .filter((prop) =>
      !prop.required && !prop.deprecated && !prop.shared && rank(prop) < RANKS.advanced
    )
    .sort((a, b) => rank(a) - rank(b))
    .map((prop) =>
      prop.values?.length && prop.values.length <= 5
        ? signature({ ...prop, default: undefined })
        : `${oneLine(prop.name)}?`
    );
  const kept = fitting(optional, budget);
  const isCut = kept.length < optional.length && kept.length + required.length > 0;
  return [...required, ...kept, ...isCut ? ["…"] : []].join(", ");
}
