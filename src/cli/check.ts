import { type Command, Option } from "commander";
import { catalogWarning, uncataloguedNote } from "../check/formats/coverage_text.ts";
import { FORMATS } from "../check/formats/formats.ts";
import { reportData } from "../check/formats/json.ts";
import type { Report } from "../check/formats/report.ts";
import type { CheckJob, CheckOutcome } from "../engine/check.ts";
import { fails } from "../engine/reports.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import { groupsOf } from "../system/collections/groups.ts";
import { UserError } from "../system/errors.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { readStdin } from "../system/files/read.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, paint, print, printJson, warn } from "./output.ts";

interface Flags {
  catalog?: string;
  json?: boolean;
  format: keyof typeof FORMATS;
  since?: string;
  baseline?: string;
  writeBaseline?: string;
  fix?: boolean;
  strict?: boolean;
  stdinFilename?: string;
  maxWarnings?: number;
  runConfig?: boolean;
  verbose?: boolean;
  watch?: boolean;
}

export function define(command: Command): void {
  command
    .description("Check code against the design system")
    .argument("[path...]", "files and folders, or - for standard input (default: this folder)")
    .option("--since <ref>", "report only what has come in since a git commit or branch")
    .option("--baseline <file>", "report only findings that the baseline does not hold")
    .addOption(
      new Option("--write-baseline <file>", "accept today's findings and tokens").conflicts(
        "since",
      ),
    )
    .option("--strict", "also report minor findings")
    .option("--fix", "apply the corrections that are certain")
    .addOption(
      new Option("--watch", "check again whenever a file changes")
        .conflicts(["fix", "writeBaseline", "stdinFilename"]),
    )
    .option("--stdin-filename <path>", "where the text on standard input belongs")
    .addOption(
      new Option("--format <name>", "how to print findings").choices(Object.keys(FORMATS))
        .default("text").conflicts("json"),
    )
    .addOption(jsonOption())
    .option("--max-warnings <n>", "exit 1 if there are more warnings", wholeNumber)
    .option("--run-config", "run the Tailwind config, where reading it is not enough")
    .option("--verbose", "list each finding by itself, suppressions and what was not measured")
    .addOption(catalogOption())
    .addHelpText(
      "after",
      examples(
        "dsx check src",
        "dsx check --since main --format github",
        "dsx check --write-baseline dsx-baseline.json",
        "dsx check - --stdin-filename src/page.tsx --json",
      ),
    )
    .action(check);
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new UserError(`Cannot use --max-warnings ${text}`, {
    hint: "Give a whole number, such as 0.",
  });
}

async function readSnippet(given: string[], flags: Flags): Promise<CheckJob["snippet"]> {
  if (!given.includes("-") && (given.length > 0 || !flags.stdinFilename)) return undefined;
  if (!flags.stdinFilename) {
    throw new UserError(
      "Cannot check standard input without a name, which tells its language and place",
      {
        hint: "Add: --stdin-filename src/page.tsx",
      },
    );
  }
  if (flags.fix) {
    throw new UserError("Cannot fix standard input", {
      hint: "Save it, and give --fix the file's path.",
    });
  }
  return { path: flags.stdinFilename, text: await readStdin() };
}

async function check(given: string[], flags: Flags): Promise<void> {
  const snippet = await readSnippet(given, flags);
  const paths = (given.length > 0 || snippet ? given : ["."]).filter((path) => path !== "-");
  const { since, baseline, writeBaseline, fix, runConfig, strict } = flags;
  const job = { paths, snippet, since, baseline, writeBaseline, fix, runConfig, strict };
  const engine = openEngine(flags, { staysOpen: flags.watch });
  const tell = (outcome: CheckOutcome): void => tellOutcome(outcome, flags, given);
  if (flags.watch) await (await import("./check_watch.ts")).keepChecking(engine, job, tell);
  else tell(await engine.check(job));
}

function tellOutcome(outcome: CheckOutcome, flags: Flags, given: string[]): void {
  const { report, byProject, named, skipped, uncatalogued } = outcome;
  for (const path of skipped) {
    warn(`Skipped ${path}: it is not a script, stylesheet or page that dsx checks.`);
  }
  if (uncatalogued.length > 0) {
    warn(uncataloguedNote(uncatalogued));
  }
  for (const { coverage } of byProject) {
    const warning = catalogWarning(coverage);
    if (warning) warn(warning);
  }
  if (named === 0) warn("Found no files to check.");
  if (flags.writeBaseline) {
    inform(`Wrote ${flags.writeBaseline} with ${count(report.baseline!.accepted, "finding")}.`);
  }
  if (flags.fix) explainUnfixed(report);
  show(report, flags, given);
  exitWith(fails(report, flags.maxWarnings) ? "findings" : "clean");
}

function explainUnfixed({ findings }: Report): void {
  const reasons = groupsOf(findings.filter(({ notFixed }) => notFixed), ({ notFixed }) => notFixed);
  for (const [{ file, line, notFixed }, ...others] of reasons) {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    inform(`Did not fix ${oneLine(file)}:${line}${more}, as ${notFixed}.`);
  }
}

function show(report: Report, flags: Flags, given: string[]): void {
  const format = flags.json ? "json" : flags.format;
  let text = "";
  if (format === "json") {
    for (const { file, line, reason } of report.unparsed) {
      warn(`${file}:${line} does not parse: ${reason}`);
    }
    printJson(reportData(report));
  } else print(text = FORMATS[format](report, { paint, verbose: !!flags.verbose }));
  logLookup("check", given.join(" "), { text, results: [], answered: true });
}
