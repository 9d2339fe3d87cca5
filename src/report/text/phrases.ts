import { oneLine } from "../../system/text/plain_text.ts";

const MAX_CODE_LENGTH = 160;

/** Marks outside text as code in a sentence. Each format shows the backticks in its own way. */
export function code(text: string): string {
  return `\`${oneLine(text, MAX_CODE_LENGTH).replaceAll("`", "'") || " "}\``;
}

/** A sentence's pieces in turn: prose at even places, code at odd ones. */
export const splitCode = (text: string): string[] => text.split(/`([^`\n]+)`/);

export const quoted = (text: string): string => `“${oneLine(text, MAX_CODE_LENGTH)}”`;

/** `a, b and c`, or `a, b and 3 more`. */
export function listOf(items: string[], most = Infinity, joint = "and"): string {
  const shown = items.length > most
    ? [...items.slice(0, most), `${items.length - most} more`]
    : items;
  return shown.length > 1
    ? `${shown.slice(0, -1).join(", ")} ${joint} ${shown.at(-1)}`
    : shown.join("");
}

export function codeList(items: string[], most?: number, joint?: string): string {
  return listOf(items.map(code), most, joint);
}
