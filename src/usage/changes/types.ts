import type { Prop } from "../../model/catalog.ts";
import { unionMembers } from "../../model/type_text.ts";

/** What sort of value a member of a union is. A named type could be any. */
function sortOf(member: string): string | undefined {
  if (/^(?:string$|["'`])/.test(member)) return "string";
  if (/^(?:number|-?[\d.]+)$/.test(member)) return "number";
  if (/^(?:boolean|true|false)$/.test(member)) return "boolean";
  if (/\[\]$|^(?:readonly )?\[|^(?:Readonly)?Array</.test(member) && !member.includes("=>")) {
    return "list";
  }
  if (/^\(+[^]*\) =>/.test(member)) return "function";
  if (/^\{[^]*\}$/.test(member) && member !== "{}") return "object";
}

const textOf = ({ type, shape }: Prop): string => shape ?? type;

const membersOf = (prop: Prop): string[] =>
  unionMembers(textOf(prop)).filter((member) => !/^(?:undefined|null)$/.test(member));

/** The sorts of value that a prop takes. Undefined where its type does not show them all. */
export function sortsOf(prop: Prop): Set<string> | undefined {
  const sorts = membersOf(prop).map(sortOf);
  if (textOf(prop).endsWith("…") || sorts.includes(undefined)) return undefined;
  return new Set(sorts as string[]);
}

/** What a new type does to the code that gave the old one. Lists of choices are compared elsewhere. */
export function compareTypes(before: Prop, after: Prop): "same" | "wider" | "breaks" | "unsure" {
  // One of the catalogs may have no shapes.
  const isSame = before.shape && after.shape
    ? before.shape === after.shape
    : before.type === after.type;
  if (isSame) return "same";
  const sorts = sortsOf(after);
  const members = membersOf(before);
  if (sorts && members.map(sortOf).some((sort) => sort && !sorts.has(sort))) return "breaks";
  const [old, kept] = [before, after].map((prop) =>
    membersOf(prop).filter((member) => !prop.values || !/^["'\d-]/.test(member))
  );
  const isChoice = (prop: Prop): boolean => !!prop.values && !prop.open;
  const isNarrowedText = isChoice(after) &&
    old.every((member) => /^(?:string|number)$/.test(member));
  if (isChoice(before) && isChoice(after) || isNarrowedText) return "same";
  if (!old.every((member) => kept.includes(member)) && !/^(?:any|unknown)$/.test(after.type)) {
    return "unsure";
  }
  return kept.length === old.length ? "same" : "wider";
}
