import type { Command } from "commander";
import { rulesInForce, rulesText } from "../check/rules/rules_text.ts";
import { checkSettings } from "../check/settings.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { print, printJson } from "./output.ts";

export function define(command: Command): void {
  command
    .description("Print the rules that check enforces, as text to give an agent")
    .addOption(jsonOption())
    .addOption(catalogOption())
    .addHelpText("after", examples("dsx rules", "dsx rules >> AGENTS.md"))
    .action(async (flags: { catalog?: string; json?: boolean }) => {
      const opened = await openEngine(flags).project();
      const settings = checkSettings(opened.settings);
      const text = rulesText(opened.catalog, settings);
      if (flags.json) printJson({ rules: rulesInForce(settings), text });
      else print(text);
    });
}
