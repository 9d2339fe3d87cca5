import { oneLine } from "../system/text/plain_text.ts";
import type { Prop } from "./catalog.ts";

export type PropType = Pick<Prop, "type" | "values" | "open" | "openToNumbersOnly" | "patterns">;

const TYPE_LENGTH = 160;

/** A type on one short line, without comments, import paths or the `undefined` of an optional prop. */
export function tidyType(text: string, maxLength: number = TYPE_LENGTH): string {
  const plain = text.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "")
    .replace(/import\([^)]*\)\.|\b(?:React|react)(?:\$?\d+|_\d+)?\./g, "");
  return oneLine(oneLine(plain).replace(/^\| | \| undefined$/g, ""), maxLength);
}

/** The same type, where nothing proves that its values are all. */
export const opened = <T extends PropType>(type: T): T =>
  type.values ? { ...type, open: true, openToNumbersOnly: undefined, patterns: undefined } : type;

/** Whether a template literal type, as `Prop.patterns` has it, may accept `text`. */
export function fitsTemplate(text: string, pattern: string): boolean {
  const pieces = pattern.split(/\$\{(?:string|number)\}/);
  const hasDigit = !pattern.includes("${number}") || /\d/.test(text);
  let from = 0;
  return hasDigit && text.startsWith(pieces[0]) && text.endsWith(pieces.at(-1)!) &&
    pieces.every((piece) => (from = text.indexOf(piece, from)) >= 0);
}

/** The pieces of a type between each `separator` that stands outside brackets and quotes. */
export function splitOutside(text: string, separator: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|'[^']*'|`[^`]*`|=>|[^]/g)) {
    if (/^[([{<]$/.test(piece)) depth++;
    if (/^[)\]}>]$/.test(piece)) depth--;
    if (piece === separator && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += piece;
  }
  return pieces.map((piece) => piece.trim());
}

/** The members of a union. A function is one member. */
export function unionMembers(text: string): string[] {
  if (text.includes("=>") && splitOutside(text, "=>").length > 1) return [text];
  return splitOutside(text, "|").filter(Boolean);
}

/** The choices in a type that is known as text only. Any name in it may hide more, so it is open. */
export function typeFromText(text: string, members?: string[]): PropType {
  const values = new Set<string>();
  let open = false;
  for (const member of members ?? unionMembers(text.replace(/\/\*[\s\S]*?\*\//g, ""))) {
    const literal = member.match(/^(["'])(.*)\1$/)?.[2] ?? member.match(/^-?\d+(?:\.\d+)?$/)?.[0];
    if (literal !== undefined) values.add(oneLine(literal));
    else open ||= !/^(undefined|null|true|false|boolean)$/.test(member);
  }
  const type = tidyType(text) || "unknown";
  return values.size > 0 ? { type, values: [...values], open: open || undefined } : { type };
}
