import type { Api, Prop } from "../../model/catalog.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { type Emphasis, GENERIC, RANKS } from "./emphasis.ts";
import { clip, fitting, someOf, summary } from "./prose.ts";
import { alternatives, compactType, shortShape, shortType, tightened } from "./short_types.ts";

const LIMITS = {
  values: 14,
  type: 50,
  shape: 110,
  requiredType: 160,
  default: 24,
  note: 70,
  names: 200,
};

/** Values are stored unquoted, so the type says whether `1` is the number or the string. */
function quoted(value: string, type: string): string {
  const isString = !/^-?\d+(\.\d+)?$/.test(value) || type.includes(`"${value}"`) ||
    type.includes(`'${value}'`);
  return isString ? JSON.stringify(value) : value;
}

function typeText(prop: Prop, full: boolean): string {
  const type = (prop.shape ? tightened(prop.shape) : compactType(prop.type)) || "unknown";
  if (!prop.values?.length) {
    if (!full && (prop.shape || prop.refs)) {
      return shortShape(type, prop.required ? LIMITS.requiredType : LIMITS.shape);
    }
    return full ? type : shortType(type, prop.required ? LIMITS.requiredType : LIMITS.type);
  }
  const enumName = prop.shape?.match(/^([\w$.]+\.)[\w$]+(?: \| \1[\w$]+)*$/)?.[1];
  if (enumName) return `${enumName}(${type.replaceAll(enumName, "")})`;
  const isLong = !full && prop.values.length > LIMITS.values;
  const shown = isLong ? prop.values.slice(0, LIMITS.values / 2) : prop.values;
  const members = alternatives(type);
  const besides = members.filter((member) => /^(string|number|boolean|true|false)$/.test(member));
  if (prop.shape?.includes("=>") && !full) besides.push("function");
  if (prop.shape && !full) {
    const lists = members.filter((member) => member.endsWith("[]"));
    besides.push(
      ...lists.map((list) =>
        list.includes(JSON.stringify(prop.values![0])) ? "an array of these" : clip(list, 40)
      ),
    );
  }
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

/** The comment after a prop, an event or a slot in the full view. Empty where there is none. */
export function docComment(
  { deprecated, description = "" }: Pick<Prop, "deprecated" | "description">,
): string {
  const advice = typeof deprecated === "string" ? `: ${deprecated}` : "";
  const note = oneLine(`${deprecated ? `[deprecated${advice}]` : ""} ${description}`);
  return note && ` // ${note}`;
}

/** Every prop on a line of its own, with its documentation. */
export const fullPropLines = (props: Prop[]): string[] =>
  props.map((prop) => signature(prop, true) + docComment(prop));

const OBVIOUS_FLAG = /^(is)?(disabled|required|readOnly|autoFocus|loading|checked|open|selected)$/i;

const isFlag = (prop: Prop): boolean =>
  compactType(prop.type) === "boolean" && !prop.required && prop.default !== "true";

export interface ShortProps {
  lines: string[];
  /** True where the full view has more. */
  shortened: boolean;
  /** The props whose types it gives, the most important first. */
  shown: Prop[];
}

/** The props that matter, in about `budget` characters. Required ones are always there. */
export function shortPropLines(props: Prop[], budget: number, emphasis: Emphasis): ShortProps {
  const { rank, isShared } = emphasis;
  const deprecated = props.filter((prop) => prop.deprecated && !prop.required);
  const live = props.filter((prop) => !deprecated.includes(prop));
  const shared = live.filter(isShared);
  const own = live.filter((prop) => !isShared(prop));
  const flags = own.filter((prop) => isFlag(prop) && !GENERIC.test(prop.name));
  const byRank = (a: Prop, b: Prop): number => rank(a) - rank(b);
  if (emphasis.sortsFlags) flags.sort(byRank);
  const typed = own.filter((prop) => !flags.includes(prop)).sort(byRank);

  const names = (group: Prop[], room: number): string => someOf(group.map((p) => p.name), room);
  let room = budget - names(flags, LIMITS.names).length;
  const shown = typed.filter((prop) => {
    const length = signature(prop).length;
    const fits = prop.required || (length <= room && rank(prop) < RANKS.advanced);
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
  return { lines, shortened: lines.join() !== fullPropLines(props).join(), shown };
}

/** A part's props on one line: the required and the enumerated with types, the rest by name. */
export function inlineProps(props: Prop[], budget: number, emphasis: Emphasis): string {
  const { rank, isShared, isTyped } = emphasis;
  const required = props.filter((prop) => prop.required).map((prop) => signature(prop));
  const optional = props
    .filter((prop) =>
      !prop.required && !prop.deprecated && !isShared(prop) && rank(prop) < RANKS.advanced
    )
    .sort((a, b) => rank(a) - rank(b))
    .map((prop) =>
      prop.values?.length && prop.values.length <= 5 || isTyped(prop)
        ? signature({ ...prop, default: undefined })
        : `${oneLine(prop.name)}?`
    );
  const kept = fitting(optional, budget);
  const isCut = kept.length < optional.length && kept.length + required.length > 0;
  return [...required, ...kept, ...isCut ? ["…"] : []].join(", ");
}
