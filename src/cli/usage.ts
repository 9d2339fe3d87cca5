import { type Command, Option } from "commander";
import { closest } from "../system/text/closest.ts";
import { withoutLogCommands } from "../system/text/log_commands.ts";
import { foldName } from "../system/text/names.ts";
import { componentText, usageText } from "../usage/counts/text.ts";
import type { Grouping, Usage } from "../usage/counts/usage.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption, positiveInteger } from "./options.ts";
import { inform, paint, print, printJson, warn } from "./output.ts";
import { outputFiles, STDOUT, writeOutput } from "./output_files.ts";

const FILE_FORMATS = {
  html: () => import("../report/usage/page.ts"),
  csv: () => import("../report/usage/csv.ts"),
};

interface Flags {
  catalog?: string;
  json?: boolean;
  all?: boolean;
  by?: Grouping;
  history?: boolean;
  points?: number;
  component?: string;
  html?: string;
  csv?: string;
}

const USUAL_POINTS = 12;

function showComponent({ components, unused }: Usage, asked: string, { json }: Flags): void {
  const isAsked = (name: string): boolean => foldName(name) === foldName(asked);
  const found = components.filter(({ name }) => isAsked(name));
  const idle = unused.filter(isAsked);
  if (found.length + idle.length === 0) {
    const meant = closest(asked, [...components.map(({ name }) => name), ...unused]);
    const advice = meant ? `Did you mean ${meant}?` : "See the names with: dsx usage --all";
    inform(`Found neither a use nor a component named "${asked}". ${advice}`);
    return exitWith("findings");
  }
  if (json) return printJson({ components: found, unused: idle });
  const texts = found.map((one) => componentText(one, paint));
  print(withoutLogCommands(texts.join("\n\n")) || "It is never used.");
}

async function usage(paths: string[], flags: Flags): Promise<void> {
  const files = outputFiles(["html", "csv"], flags);
  const result = await openEngine(flags).usage({
    paths: paths.length > 0 ? paths : ["."],
    by: flags.by,
    history: flags.points ?? (flags.history ? USUAL_POINTS : undefined),
  });
  result.warnings.forEach(warn);
  if (flags.component !== undefined) return showComponent(result, flags.component, flags);
  if (flags.json) printJson(result);
  else if (files.every(([, path]) => path !== STDOUT)) {
    print(withoutLogCommands(usageText(result, { bold: paint.bold, all: flags.all })));
  }
  for (const [id, path] of files) writeOutput(path, (await FILE_FORMATS[id]()).render(result));
}

export function define(command: Command): void {
  command
    .description("Count how far the design system is adopted")
    .argument("[path...]", "files and folders (default: this folder)")
    .addOption(
      new Option("--by <what>", "how to split the totals").choices(["folder", "workspace"]),
    )
    .option("--history", "also count earlier commits of this branch")
    .option("--points <n>", `how many commits to count (default: ${USUAL_POINTS})`, positiveInteger)
    .addOption(
      new Option("--component <name>", "one component's props, values and lines")
        .conflicts(["html", "csv", "history", "points"]),
    )
    .option("--all", "show every row")
    .option("--html <file>", "write a page with charts (- for stdout)")
    .option("--csv <file>", "write every count as a table (- for stdout)")
    .addOption(jsonOption())
    .addOption(catalogOption())
    .addHelpText(
      "after",
      examples(
        "dsx usage",
        "dsx usage --component Button",
        "dsx usage --history --html usage.html",
      ),
    )
    .action(usage);
}
