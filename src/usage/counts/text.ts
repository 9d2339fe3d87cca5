import { alignColumns } from "../../system/text/columns.ts";
import { count, listed, oneLine } from "../../system/text/plain_text.ts";
import {
  ELEMENT_LABELS,
  headline,
  placeText,
  propsTable,
  scopeText,
  type Table,
  tablesOf,
} from "./tables.ts";
import type { ComponentUsage, Usage } from "./usage.ts";

const MOST_ROWS = 8;

export interface TextOptions {
  bold(text: string): string;
  /** No length limit. */
  all?: boolean;
}

function tableText({ title, head, rows }: Table, { bold, all }: TextOptions): string[] {
  if (rows.length === 0) return [];
  const shown = all ? rows : rows.slice(0, MOST_ROWS);
  const more = rows.length - shown.length;
  const lines = alignColumns([head, ...shown].map((row) => row.map((cell) => oneLine(cell))));
  return ["", bold(oneLine(title)), ...[...lines, ...more ? [`and ${more} more`] : []].map(indent)];
}

const indent = (line: string): string => `  ${line}`;

export function usageText(usage: Usage, options: TextOptions): string {
  const { history, rawValues, ...tables } = tablesOf(usage);
  const { bold, all } = options;
  const most = all ? Infinity : MOST_ROWS;
  const kinds = Object.entries(usage.elements).filter(([, n]) => n > 0)
    .map(([kind, n]) => `${n} ${ELEMENT_LABELS[kind as keyof typeof ELEMENT_LABELS]}`);
  const values = rawValues.rows.map(([value, uses]) => `${value} (${uses})`);
  const { unused, usedBySystem } = usage;
  return [
    bold(oneLine(headline(usage))),
    usage.definition,
    ...kinds.length > 0 ? [`Elements: ${kinds.join(", ")}.`] : [],
    ...tableText(history, { bold, all: true }),
    ...Object.values(tables).flatMap((table) => tableText(table, options)),
    ...values.length > 0 ? [indent(`Raw values: ${listed(values, most)}`)] : [],
    ...unused.length > 0
      ? ["", bold(`Never used: ${unused.length}`), indent(oneLine(listed(unused, 2 * most)))]
      : [],
    ...usedBySystem.length > 0
      ? [indent(oneLine(`The system itself needs: ${listed(usedBySystem, most)}`))]
      : [],
    "",
    scopeText(usage),
    ...all ? [] : ["Every row: dsx usage --all. One component: dsx usage --component NAME"],
  ].join("\n");
}

export function componentText(one: ComponentUsage, options: TextOptions): string {
  const { name, uses, wrapped, passed, files, unusedProps, places } = one;
  const ways = [
    count(uses, "use"),
    ...wrapped > 0 ? [`${wrapped} through wrappers`] : [],
    ...passed > 0 ? [`passed on in ${count(passed, "file")}`] : [],
  ];
  const where = { title: "Where", head: ["Line"], rows: places.map((at) => [placeText(at)]) };
  return [
    options.bold(oneLine(`${name} from ${one.import}: ${ways.join(", ")}`)) +
    ` (${count(files, "file")})`,
    ...tableText(propsTable(one), { ...options, all: true }),
    ...unusedProps.length > 0 ? ["", oneLine(`Never given: ${unusedProps.join(", ")}`)] : [],
    ...tableText(where, { ...options, all: true }).toSpliced(2, 1),
  ].join("\n");
}
