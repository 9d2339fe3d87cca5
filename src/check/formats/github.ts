import { withoutLogCommands } from "../../system/text/log_commands.ts";
import { oneLine, plainText } from "../../system/text/plain_text.ts";
import { catalogWarning } from "./coverage_text.ts";
import type { Format } from "./report.ts";
import { repositoryPaths } from "./repository_path.ts";
import { summaryOf } from "./text.ts";

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, encodeURIComponent);

function annotation(level: string, fields: Record<string, unknown>, message: string): string {
  const properties = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(plainText(String(value)), /[%:,\n]/g)}`);
  return `::${level} ${properties.join(",")}::${escaped(oneLine(message), /%/g)}`;
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export const github: Format = (report) => {
  const fromTop = repositoryPaths();
  const warning = catalogWarning(report.coverage);
  return [
    ...warning ? [annotation("warning", { title: "dsx" }, warning)] : [],
    ...report.findings.map(({ severity, file, line, column, endLine, endColumn, rule, message }) =>
      annotation(severity, {
        file: fromTop(file),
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
        { file: fromTop(file), line, col: column, title: "dsx could not check this" },
        reason,
      )
    ),
    ...summaryOf(report, false).map(withoutLogCommands),
  ].join("\n");
};
