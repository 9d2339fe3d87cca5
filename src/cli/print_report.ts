import { type Command, Option } from "commander";
import { buildReport, type Context } from "../report/build.ts";
import { type FormatId, FORMATS } from "../report/formats/formats.ts";
import { renderTerminal } from "../report/formats/terminal.ts";
import { poolOf } from "../report/runs/pool.ts";
import type { Report } from "../report/report.ts";
import { UserError } from "../system/errors.ts";
import { count } from "../system/text/plain_text.ts";
import type { Run } from "../trial/run.ts";
import { jsonOption } from "./options.ts";
import { inform, paint, print, printJson } from "./output.ts";
import { outputFiles, STDOUT, writeOutput } from "./output_files.ts";

export type ReportOptions =
  & { json?: boolean; all?: boolean; upload?: string }
  & Partial<Record<FormatId, string>>;

interface PrintContext extends Context {
  /** More fields for --json. */
  extra?: object;
}

const filesOf = (options: ReportOptions): [FormatId, string][] =>
  outputFiles(Object.keys(FORMATS) as FormatId[], options);

/** The address may hold a secret, so no message repeats it. */
function uploadUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new UserError("Cannot use the address after --upload", {
    hint: "Give a URL that starts with https:// or http://. A token goes in DSX_UPLOAD_TOKEN.",
  });
}

/** Runs before the command does, so that a wrong flag is refused before trials are paid for. */
function checkOptions(options: ReportOptions): void {
  if (options.upload !== undefined) uploadUrl(options.upload);
  filesOf(options);
}

/** The flags that `report`, `run` and `replay` share. */
export function addReportOptions(command: Command): Command {
  command.addOption(jsonOption())
    .option("--all", "show every metric, comparison and fix, not the main ones");
  for (const [id, { description }] of Object.entries(FORMATS)) {
    command.addOption(new Option(`--${id} <file>`, `write ${description} (- for stdout)`));
  }
  return command.option("--upload <url>", "post a row for each trial to your own endpoint")
    .hook("preAction", () => checkOptions(command.opts()));
}

function reportAsText(report: Report, all = false): string {
  return renderTerminal(report, { paint, columns: process.stdout.columns || 100, all });
}

/** Prints, writes and uploads the report of `runs` as the flags ask. The exit code is the caller's. */
export async function printReport(
  runs: Run[],
  options: ReportOptions,
  { extra, ...context }: PrintContext = {},
): Promise<Report> {
  const pool = poolOf(runs);
  const report = buildReport(pool, context);
  const all = !!options.all;
  const files = filesOf(options);
  if (options.json) printJson({ ...report, ...extra });
  else if (files.every(([, path]) => path !== STDOUT)) print(reportAsText(report, all));
  for (const [id, path] of files) {
    writeOutput(path, (await FORMATS[id].load()).render(report, { pool, all }));
  }
  if (options.upload !== undefined) {
    const { upload } = await import("../report/upload.ts");
    const url = uploadUrl(options.upload);
    const retry = context.recorded
      ? "the same command"
      : `dsx report ${runs.map(({ folder }) => folder).join(" ")} --upload URL`;
    const { batch, rows } = await upload(
      report,
      { url, token: process.env.DSX_UPLOAD_TOKEN },
      retry,
    );
    inform(`Uploaded ${count(rows, "row")} to ${url.host} as batch ${batch}`);
  }
  return report;
}
