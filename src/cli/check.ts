import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { checkProject, listFiles, type ProjectResult } from "../check/check_project.ts";
import { FORMATS } from "../check/formats/formats.ts";
import { reportData } from "../check/formats/json.ts";
import type { Report } from "../check/formats/report.ts";
import { remember } from "../system/collections/remember.ts";
import { checkSettings } from "../check/settings.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import { count } from "../system/text/plain_text.ts";
import { readStdin } from "../system/files/read.ts";
import { targetsOf } from "../engine/check_targets.ts";
import { exitWith } from "./exit.ts";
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
  stdinFilename?: string;
  maxWarnings?: number;
  runConfig?: boolean;
  verbose?: boolean;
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
    .option("--fix", "apply the corrections that are certain")
    .option("--stdin-filename <path>", "where the text on standard input belongs")
    .addOption(
      new Option("--format <name>", "how to print findings").choices(Object.keys(FORMATS))
        .default("text").conflicts("json"),
    )
    .addOption(jsonOption())
    .option("--max-warnings <n>", "exit 1 if there are more warnings", wholeNumber)
    .option("--run-config", "run the Tailwind config, where reading it is not enough")
    .option("--verbose", "also list suppressions and what was not measured")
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

async function readUnsaved(
  given: string[],
  flags: Flags,
): Promise<{ path: string; text: string } | undefined> {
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
  return { path: resolve(flags.stdinFilename), text: await readStdin() };
}

async function check(given: string[], flags: Flags): Promise<void> {
  const cwd = process.cwd();
  const unsaved = await readUnsaved(given, flags);
  const paths = (given.length > 0 || unsaved ? given : ["."]).filter((path) => path !== "-")
    .map((path) => resolve(path));
  const found = listFiles(cwd, paths).map((path) => resolve(path));
  const { targets, orphans } = await targetsOf(
    unsaved ? [unsaved.path, ...found] : found,
    flags.catalog,
  );
  if (targets.length > 1 && (flags.baseline || flags.writeBaseline)) {
    throw new UserError(`Cannot use one baseline for ${targets.length} projects`, {
      hint: 'Run this in each project, or name a "baseline" under "check" in each dsx.json.',
    });
  }
  const results: ProjectResult[] = [];
  for (const { catalog, root, settings, files } of targets) {
    const request = {
      catalog,
      root,
      settings: checkSettings(settings),
      paths,
      listed: files.map((file) => portablePath(root, file)),
      unsaved: unsaved && files.includes(unsaved.path) ? unsaved : undefined,
      since: flags.since,
      baseline: flags.baseline,
      writeBaseline: flags.writeBaseline,
      fix: flags.fix,
      runConfig: flags.runConfig,
    };
    results.push(await checkProject(request));
  }
  const report = reportOf(results, cwd);
  for (const path of results.flatMap(({ skipped }) => skipped)) {
    warn(`Skipped ${path}: it is not a script, stylesheet or page that dsx checks.`);
  }
  if (orphans.length > 0) {
    warn(`Skipped ${count(orphans.length, "file")} with no catalog above them.`);
  }
  if (found.length === 0 && !unsaved) warn("Found no files to check.");
  if (flags.writeBaseline) {
    inform(`Wrote ${flags.writeBaseline} with ${count(report.baseline!.accepted, "finding")}.`);
  }
  show(report, flags, given);
  exitWith(fails(report, flags) ? "findings" : "clean");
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

function fails(
  { findings, unparsed, baseline }: Report,
  { maxWarnings = Infinity }: Flags,
): boolean {
  return unparsed.length > 0 || !!baseline?.risen.length || findings.length > maxWarnings ||
    findings.some(({ severity }) => severity === "error");
}

/** Joins the results of several projects, with paths from the current folder. */
function reportOf(results: ProjectResult[], cwd: string): Report {
  const origins = new Map<string, () => string | undefined>();
  const gather = <Item extends { file: string }>(pick: (result: ProjectResult) => Item[]): Item[] =>
    results.flatMap((result) => {
      const { sources } = result;
      const shown = new Map<string, string>();
      return pick(result).map((item) => {
        const file = remember(
          shown,
          item.file,
          () => portablePath(cwd, join(sources.root, item.file)),
        );
        remember(origins, file, () => () => sources.read(item.file));
        return file === item.file ? item : { ...item, file };
      });
    });
  const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
  const verdicts = results.flatMap(({ baseline }) => baseline ?? []);
  return {
    files: sum(results.map(({ files }) => files)),
    findings: gather(({ findings }) => findings),
    suppressions: gather(({ suppressions }) => suppressions),
    suppressed: sum(results.map(({ suppressed }) => suppressed)),
    notMeasured: gather(({ notMeasured }) => notMeasured),
    unparsed: gather(({ unparsed }) => unparsed),
    fixed: sum(results.map(({ fixed }) => fixed)),
    baseline: verdicts.length === 0 ? undefined : {
      accepted: sum(verdicts.map(({ accepted }) => accepted)),
      fixed: sum(verdicts.map(({ fixed }) => fixed)),
      risen: verdicts.flatMap(({ risen }) => risen),
      vanished: verdicts.flatMap(({ vanished }) => vanished),
    },
    read: (file) => origins.get(file)?.(),
  };
}
