import type { Command } from "commander";
import { withoutLogCommands } from "../system/text/log_commands.ts";
import { count } from "../system/text/plain_text.ts";
import { diffMarkdown, diffText, hitsProject } from "../usage/changes/text.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, paint, print, printJson, warn } from "./output.ts";
import { outputFiles, STDOUT, writeOutput } from "./output_files.ts";

interface Flags {
  catalog?: string;
  json?: boolean;
  markdown?: string;
  in?: string[];
  used?: boolean;
  all?: boolean;
  fix?: boolean;
}

async function diff(old: string, next: string | undefined, flags: Flags): Promise<void> {
  const [markdown] = outputFiles(["markdown"], flags).map(([, path]) => path);
  const result = await openEngine(flags)
    .diff({ old, new: next, paths: flags.in ?? ["."], fix: flags.fix });
  if (flags.used) result.changes = result.changes.filter(hitsProject);
  result.warnings.forEach(warn);
  if (flags.fix) inform(`Made ${count(result.fixed, "fix", "fixes")}.`);
  if (flags.json) printJson(result);
  else if (markdown !== STDOUT) {
    print(withoutLogCommands(diffText(result, { bold: paint.bold, all: flags.all })));
  }
  if (markdown) writeOutput(markdown, withoutLogCommands(diffMarkdown(result)));
  const breaks = result.changes.some(({ breaking, uses }) =>
    breaking && (!flags.used || uses.length > 0)
  );
  // With --used, a file that was not searched could hold any break.
  const isPartial = result.unparsed.length + result.tagsUnread.length > 0;
  if (breaks || flags.used && isPartial) exitWith("findings");
}

export function define(command: Command): void {
  command
    .description("Say what changed between two versions of the system, and what that breaks")
    .argument("<old>", "a catalog's file, a git ref, a package's folder or an installed package")
    .argument("[new]", "the same (default: what this project has now)")
    .option("--used", "only the changes that hit this project, also for the exit code")
    .option("--in <path...>", "the code to search (default: this folder)")
    .option("--fix", "apply the moves and renames that are certain")
    .option("--all", "show every change and line")
    .option("--markdown <file>", "write a release note or migration brief (- for stdout)")
    .addOption(jsonOption())
    .addOption(catalogOption())
    .addHelpText(
      "after",
      examples(
        "dsx diff HEAD --used",
        "dsx diff v2.4.0 --markdown CHANGES.md",
        "dsx diff node_modules/@acme/ui ../ui-next --fix",
      ),
    )
    .action(diff);
}
