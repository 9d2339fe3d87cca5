import { dataAt, isUnreadable } from "../../syntax/folding/data.ts";
import { keyOf } from "../../syntax/scope.ts";
import { walkTree } from "../../syntax/walk.ts";
import { parseSheet, type Sheet } from "../css/sheet.ts";
import type { ThemeReader } from "./theme_reader.ts";

/** The Less variables that a bundler's config sets with `modifyVars`, as a stylesheet in its place. */
export function modifiedVariables(texts: Map<string, string>, reader: ThemeReader): Sheet[] {
  return [...texts].flatMap(([path, text]) => {
    const script = text.includes("modifyVars") ? reader.sources.script(path) : undefined;
    const sheet = parseSheet(path, "");
    walkTree(script?.program, (node) => {
      if (node.type !== "Property" || keyOf(node) !== "modifyVars") return;
      for (const [key, value] of Object.entries(dataAt(reader.light.fold(node.value, script!)))) {
        if (Object(value) === value || isUnreadable(value)) continue;
        sheet.variables.push({ name: key.replace(/^@?/, "@"), value: String(value) });
      }
    });
    return sheet.variables.length > 0 ? sheet : [];
  });
}
