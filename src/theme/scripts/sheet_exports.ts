import type { FoldedSources } from "../../syntax/folding/sources.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import { COMPUTED } from "../token_kind.ts";
import { variablesFor } from "./sheet_variables.ts";

const EXPORT = /:export\s*\{((?:[^{}]|[#@]\{[^{}]*\})*)\}/g;
const MEMBER = /([\w-]+)\s*:\s*([^;]+)/g;

/** What a CSS module gives to scripts with `:export`, with its variables worked out. */
export function sheetExports(
  path: string,
  sources: FoldedSources,
): Record<string, string> | undefined {
  const text = sources.folders.read(path)?.replace(/\/\*[^]*?\*\/|(?<!:)\/\/.*/g, "") ?? "";
  const members = [...text.matchAll(EXPORT)].flatMap(([, block]) => [...block.matchAll(MEMBER)]);
  if (members.length === 0) return undefined;
  const variables = variablesFor(path, sources);
  return Object.fromEntries(members.map(([, name, written]) => {
    const value = variables.valueIn(path, written.trim(), () => undefined);
    return [name, typeof value === "string" && !value.includes(COMPUTED) ? value : UNREADABLE];
  }));
}
