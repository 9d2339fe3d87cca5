import { splitOutside, unionMembers } from "../../model/type_text.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { clip, fitting } from "./prose.ts";

/** A function or a list of choices may be this long, whatever the limit. */
const RICH_TYPE = 90;

export function compactType(type: string): string {
  return tightened(oneLine(type).replace(/ \| undefined\b|^undefined \| /g, ""))
    .replace(/^\((\(.*\) => [^()]*)\)$/, "$1");
}

/** A type without what its reader can do without. Unlike `compactType`, it keeps `undefined`. */
export function tightened(type: string): string {
  return oneLine(type).replace(/\bReact\./g, "")
    .replace(
      /\bReactElement<(any|unknown)(, string \| JSXElementConstructor<any>)?>/g,
      "ReactElement",
    )
    .replaceAll(" | ", "|");
}

export const alternatives = (type: string): string[] => [...new Set(unionMembers(type))];

/** A long union keeps its shortest members, whole; any other long type keeps its start. */
export function shortType(type: string, maxLength: number): string {
  const members = alternatives(type).filter((member) => member !== "null");
  if (members.join("|").length <= maxLength) return members.join("|") || type;
  const kept = fitting(members.toSorted((a, b) => a.length - b.length), maxLength);
  if (kept.length === 0) {
    return clip(type, Math.max(maxLength, /=>|"/.test(type) ? RICH_TYPE : 0));
  }
  return [...members.filter((member) => kept.includes(member)), "…"].join("|");
}

/** Every parameter keeps its name, and the first ones their types. */
function shortFunction(head: string, result: string, maxLength: number): string {
  const [generics] = head.match(/^(?:new )?(?:<.*?>(?=\())?/)!;
  const parameters = splitOutside(head.slice(generics.length + 1, -1), ",").filter(Boolean);
  const returned = shortShape(result, Math.max(24, maxLength - head.length));
  let room = maxLength - returned.length;
  const texts = parameters.map((parameter, i) => {
    const [name, ...type] = splitOutside(parameter, ":");
    const text = i === 0 ? `${name}: ${shortShape(type.join(": "), room)}` : parameter;
    if (i > 0 && text.length > room) return name;
    room -= text.length + 2;
    return text;
  });
  return `${generics}(${texts.join(", ")}) => ${returned}`;
}

/** Every field keeps its name, and the first ones their types. */
function shortObject(type: string, end: number, maxLength: number): string {
  let room = maxLength;
  const fields = splitOutside(type.slice(1, end), ";").filter(Boolean).map((field) => {
    const [name] = splitOutside(field, ":");
    const text = field.length <= room || !name.endsWith("?") && field.length < 40 ? field : name;
    room -= text.length + 2;
    return text;
  });
  const kept = fitting(fields, 2 * maxLength);
  return `{ ${[...kept, ...kept.length < fields.length ? ["…"] : []].join("; ")} ${
    type.slice(end)
  }`;
}

/** A type in about `maxLength` characters, of which a caller can still tell what to write. */
export function shortShape(type: string, maxLength: number): string {
  if (type.length <= maxLength) return type;
  const [head, ...result] = splitOutside(type, "=>");
  if (result.length > 0 && head.endsWith(")")) {
    return shortFunction(head, result.join(" => "), maxLength);
  }
  const members = alternatives(type);
  if (members.length > 4) return shortType(type, maxLength);
  const pieces = members.length > 1 ? members : splitOutside(type, "&");
  if (pieces.length > 1) {
    const share = Math.max(40, maxLength / 2);
    return pieces.map((one) => shortShape(one, share)).join(members.length > 1 ? "|" : " & ");
  }
  const [, before, inner, after] = type.match(/^((?:readonly )?\()(.*)(\)(?:\[\])?)$/) ??
    type.match(/^(readonly )(\{.*)()$/) ?? [];
  if (inner) return before + shortShape(inner, maxLength) + after;
  const object = type.match(/^\{.*(?=\}(?:\[\])?$)/);
  return object
    ? shortObject(type, object[0].length, maxLength)
    : clip(type, Math.max(maxLength, 40));
}
