import { oneLine } from "../../system/text/plain_text.ts";
import type { Format } from "./report.ts";
import { summaryOf } from "./text.ts";

const escaped = (text: string, special: RegExp): string =>
  oneLine(text).replace(special, encodeURIComponent);

function annotation(level: string, fields: Record<string, unknown>, message: string): string {
  const properties = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  return `::${level} ${properties.join(",")}::${escaped(message, /%/g)}`;
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export const github: Format = (report) =>
  [
    ...report.findings.map(({ severity, file, line, column, endLine, endColumn, rule, message }) =>
      annotation(severity, {
        file,
        line,
        col: column,
        endLine,
        endColumn: endLine === line ? endColumn : undefined,
        title: `dsx ${rule}`,
      }, message)
    ),
    ...report.unparsed.map(({ file, line, column, reason }) =>
      annotation(
        "error",
        { file, line, col: column, title: "dsx could not parse this file" },
        reason,
      )
    ),
    ...summaryOf(report, false),
  ].join("\n");
