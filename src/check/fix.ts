import { editFile } from "../system/files/edit_file.ts";
import { editsBetween } from "../system/text/text_difference.ts";
import type { Edit, Finding } from "./finding.ts";

/** Applies the fixes that do not touch each other; a later pass can take the rest. */
export function applyFixes(text: string, findings: Finding[]): { text: string; fixed: number } {
  const accepted: Edit[] = [];
  let fixed = 0;
  for (const { fix } of findings) {
    const touches = (edit: Edit): boolean =>
      accepted.some(({ start, end }) => edit.start <= end && start <= edit.end);
    if (!fix || fix.some(touches)) continue;
    accepted.push(...fix);
    fixed++;
  }
  for (const { start, end, text: replacement } of accepted.sort((a, b) => b.start - a.start)) {
    text = text.slice(0, start) + replacement + text.slice(end);
  }
  return { text, fixed };
}

/** Saves `text` in the encoding and line endings that the file has. */
export function saveFixed(path: string, text: string): void {
  editFile(path, (before = "") => editsBetween(before, text));
}
