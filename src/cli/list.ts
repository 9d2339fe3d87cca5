import { type Command, Option } from "commander";
import { STATUSES } from "../model/catalog.ts";
import { type ListOptions, listView } from "../lookups/views/list.ts";
import { CLI_HINTS } from "../lookups/hint_format.ts";
import { plainText } from "../system/text/plain_text.ts";
import { type LookupFlags, printAnswer } from "./print_answer.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";

type Flags = ListOptions & LookupFlags & { names?: boolean };

export function define(command: Command): void {
  command
    .description("Name the components, grouped by import")
    .argument("[filter]", "part of a name, import or description")
    .option("--all", "lift the length limit and add deprecated components")
    .option("--summaries", "add a line about each")
    .option("--names", "only the names, one a line")
    .option("--from <module>", "only what this module exports")
    .addOption(new Option("--status <status>", "only those of this status").choices(STATUSES))
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("dsx list", "dsx list menu --summaries", "dsx list --status deprecated --json"),
    )
    .action(async (filter: string | undefined, flags: Flags) => {
      const { catalog } = await openEngine(flags).project();
      const answer = listView(catalog, { ...flags, filter }, CLI_HINTS);
      if (flags.names) answer.text = plainText([...new Set(answer.results)].join("\n"));
      printAnswer("list", filter ?? "", answer, flags.json);
    });
}
