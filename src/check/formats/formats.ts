import { jsonWithoutLogCommands, withoutLogCommands } from "../../system/text/log_commands.ts";
import { findingsText } from "./agent.ts";
import { github } from "./github.ts";
import { reportData } from "./json.ts";
import type { Format } from "./report.ts";
import { sarif } from "./sarif.ts";
import { baselineNotes, text } from "./text.ts";

const brief: Format = (report) =>
  [findingsText(report, { limit: Infinity }), ...baselineNotes(report)].join("\n");

const through = (format: Format, escape: (text: string) => string): Format => (report, options) =>
  escape(format(report, options));

export const FORMATS = {
  text: through(text, withoutLogCommands),
  brief: through(brief, withoutLogCommands),
  json: through((report) => JSON.stringify(reportData(report)), jsonWithoutLogCommands),
  sarif: through(sarif, jsonWithoutLogCommands),
  github,
} satisfies Record<string, Format>;
