import type { ImportFact } from "../../model/facts.ts";
import type { Edit } from "../finding.ts";

/** The edits that have a file import one name from `home`. Undefined where that takes more. */
export function moveImport(item: ImportFact, home: string, text: string): Edit[] | undefined {
  const { source, statement, name, local } = item;
  if (!source || !statement || name === "default") return undefined;
  const quote = text[source.start];
  const specifier = quote + home + quote;
  if (statement.names === 1) return [{ start: source.start, end: source.end, text: specifier }];
  const entry = /^(?:\s+as\s+[\w$]+)?\s*,?[ \t]*/.exec(text.slice(item.end, statement.end))![0];
  if (item.typeOnly || !text.startsWith("import", statement.start)) return undefined;
  const ending = text[statement.end - 1] === ";" ? ";" : "";
  const line = `import { ${
    name === local ? name : `${name} as ${local}`
  } } from ${specifier}${ending}`;
  const before = text.slice(statement.start, item.start);
  const ownLine = /\n[ \t]*$/.exec(before)?.[0];
  const comma = entry.includes(",") ? "" : /,\s*$/.exec(before)?.[0];
  const start = item.start - (ownLine ?? comma ?? "").length;
  const end = entry.includes(",") ? item.end + entry.length : item.end + entry.trimEnd().length;
  return [{ start, end, text: "" }, {
    start: statement.end,
    end: statement.end,
    text: `\n${line}`,
  }];
}
