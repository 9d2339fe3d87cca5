import { diffLines } from "diff";
import type { TextEdit } from "./text_edits.ts";

/** Comparing takes the square of this. Past it, all between the first and last change is one edit. */
const MAX_CHANGED_LINES = 1000;

const isSecondHalf = (unit = ""): boolean => unit >= "\uDC00" && unit <= "\uDFFF";

/** The edit without what it leaves the same at either end. */
function narrowed({ start, end, text }: TextEdit, before: string): TextEdit {
  const most = Math.min(end - start, text.length);
  let head = 0;
  while (head < most && before[start + head] === text[head]) head++;
  if (isSecondHalf(text[head])) head--;
  let tail = 0;
  while (head + tail < most && before[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  if (isSecondHalf(text[text.length - tail])) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** The edits that turn one text into another. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const parts = diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return [narrowed({ start: 0, end: before.length, text: after }, before)];
  const edits: TextEdit[] = [];
  let offset = 0;
  for (const { added, removed, value } of parts) {
    if (!added && !removed) {
      offset += value.length;
      continue;
    }
    if (edits.at(-1)?.end !== offset) edits.push({ start: offset, end: offset, text: "" });
    if (added) edits.at(-1)!.text += value;
    else edits.at(-1)!.end = offset += value.length;
  }
  return edits.map((edit) => narrowed(edit, before));
}
