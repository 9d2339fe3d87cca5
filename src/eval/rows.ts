import { extname } from "node:path";
import Papa from "papaparse";
import { isMap, isNode, isSeq, LineCounter, parseDocument } from "yaml";
import { UserError } from "../system/errors.ts";
import { parseJson } from "../system/data/json.ts";
import { withoutFence } from "../system/text/code_fences.ts";
import { parseYaml } from "../system/data/yaml.ts";

/** One entry of an intent file, not yet validated. */
export interface Row {
  line: number;
  data: unknown;
}

export const SHAPE = '{"id": "1", "intent": "confirm before deleting", "golden": ["Dialog"]}';

function jsonLines(text: string, path: string): Row[] {
  return text.split("\n").flatMap((content, i) => {
    if (/^\s*(#|\/\/|$)/.test(content)) return [];
    try {
      return [{ line: i + 1, data: parseJson(content, path) }];
    } catch (cause) {
      const quotes = /[“”]/.test(content) ? " (it has curly quotes)" : "";
      throw new UserError(`Cannot read ${path}: line ${i + 1} is not valid JSON${quotes}`, {
        hint: `Write one intent a line: ${SHAPE}`,
        cause,
      });
    }
  });
}

/** A list, or a map with an `intents` list. JSON is YAML too, which gives each entry its line. */
function listed(data: unknown, text: string, path: string): Row[] {
  const entries = Array.isArray(data) ? data : (data as { intents?: unknown } | null)?.intents;
  if (data === null) return [];
  if (!Array.isArray(entries)) {
    throw new UserError(`Cannot use ${path}: it is not a list of intents`, {
      hint: `Write a list of entries such as: ${SHAPE}`,
    });
  }
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter });
  const list = isMap(contents) ? contents.get("intents") : contents;
  return entries.map((entry, i) => {
    const node = isSeq(list) ? list.items[i] : undefined;
    return { line: lineCounter.linePos(isNode(node) ? node.range?.[0] ?? 0 : 0).line, data: entry };
  });
}

const DELIMITERS = [",", ";", "\t", "|"];
const columnName = (cell: string): string => cell.trim().toLowerCase();

function table(text: string, path: string): Row[] {
  // A spreadsheet may have a title above its header, and any delimiter.
  const lines = text.split("\n");
  const header = lines.findIndex((line) => /\bintent\b/i.test(line) && /\bgolden\b/i.test(line));
  const cellsBy = (delimiter: string): string[] =>
    Papa.parse<string[]>(lines[header] ?? "", { delimiter }).data[0]?.map(columnName) ?? [];
  const delimiter = DELIMITERS.find((each) => cellsBy(each).includes("intent"));
  if (!delimiter || !cellsBy(delimiter).includes("golden")) {
    throw new UserError(`Cannot use ${path}: no row names the columns "intent" and "golden"`, {
      hint: "Start it with: id,intent,golden",
    });
  }
  const columns = cellsBy(delimiter);
  const body = lines.slice(header + 1).join("\n");
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: "\n" });
  let next = header + 2;
  return data.flatMap((cells, i) => {
    const line = next;
    next += cells.join().split("\n").length;
    const isComment = /^#(\s|$)/.test(cells[0]);
    if (isComment || cells.every((cell) => !cell.trim())) return [];
    const isTooWide = cells.slice(columns.length).some((cell) => cell.trim());
    const problem = errors.find(({ row }) => row === i)?.message.toLowerCase() ??
      (isTooWide && "it has more cells than the header");
    if (problem) {
      throw new UserError(`Cannot read ${path}: line ${line}: ${problem}`, {
        hint: "Put a cell that holds the delimiter in double quotes, and part golden names with |.",
      });
    }
    return [{ line, data: Object.fromEntries(columns.map((name, j) => [name, cells[j] ?? ""])) }];
  });
}

/** The entries of JSON Lines, JSON, CSV or YAML, told apart by the file's name or else its start. */
export function rowsOf(saved: string, path: string): Row[] {
  const text = withoutFence(saved);
  const extension = extname(path).toLowerCase();
  const start = text.replace(/^(\s*(#|\/\/).*\n)*/, "").trimStart();
  if (!start) return [];
  if (/^\.[ct]sv$/.test(extension)) return table(text, path);
  if (/^\.ya?ml$/.test(extension) || /^(-|intents:)/.test(start)) {
    return listed(parseYaml(text, path), text, path);
  }
  if (/^(\[|\{\s*"intents")/.test(start)) return listed(parseJson(text, path), text, path);
  const isJson = start.startsWith("{") || extension.includes("json");
  return isJson ? jsonLines(text, path) : table(text, path);
}
