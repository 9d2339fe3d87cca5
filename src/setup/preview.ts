import { diffArrays } from "diff";
import { parseJson } from "../system/data/json.ts";
import { plainText } from "../system/text/plain_text.ts";
import type { FileChange } from "./file_changes.ts";

export function actionOf({ before, after }: FileChange): "create" | "update" | "delete" {
  return before === undefined ? "create" : after === undefined ? "delete" : "update";
}

/** JSON is compared as it would be printed, so that settings on one line do not show whole. */
function linesOf(path: string, text: string | undefined): string[] {
  if (!text?.trim()) return [];
  const printed = path.endsWith(".json") ? JSON.stringify(parseJson(text, path), null, 2) : text;
  return printed.trimEnd().split(/\r?\n/);
}

/** The added and removed lines, with no context: the lines around them may hold another server's secrets. */
export function changedLines({ path, before, after }: FileChange): string[] {
  const comparator = (a: string, b: string): boolean => a.replace(/,$/, "") === b.replace(/,$/, "");
  return diffArrays(linesOf(path, before), linesOf(path, after), { comparator })
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value.map((line) => plainText(`${added ? "+" : "-"} ${line}`).trimEnd())
    );
}
