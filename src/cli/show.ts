import type { Command } from "commander";
import { logLookup } from "../lookups/lookup_log.ts";
import { type ShowOptions, showViews } from "../lookups/views/show.ts";
import { CLI_HINTS } from "../lookups/hint_format.ts";
import { type LookupFlags, printAnswer } from "./print_answer.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, print } from "./output.ts";

async function show(names: string[], flags: ShowOptions & LookupFlags): Promise<void> {
  const { from } = flags;
  const project = await openEngine(flags).projectWithExamples(names, { from, quick: true });
  const shown = await showViews(project, names, flags, CLI_HINTS);
  for (const [i, { asked, data, ...answer }] of shown.entries()) {
    if (data) {
      if (i > 0 && !flags.json) print("");
      printAnswer("show", asked, { ...answer, data }, flags.json);
    } else {
      logLookup("show", asked, answer);
      inform(answer.text);
      exitWith("findings");
    }
  }
}

export function define(command: Command): void {
  command
    .description("Give the import, props, parts and an example of a component, function or type")
    .argument(
      "<name...>",
      "components, parts, hooks, functions or types; with --json, one object is printed for each",
    )
    .option("--from <module>", "which one, where two modules export the name")
    .option("--full", "every prop with its documentation")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("dsx show Button", "dsx show Dialog Tabs.Item --full", "dsx show Button --json"),
    )
    .action(show);
}
