import { Command } from "commander";
import { overview } from "../lookups/overview.ts";
import { type LookupFlags, printAnswer } from "./print_answer.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, jsonOption } from "./options.ts";
import { print } from "./output.ts";

const FIRST_STEPS =
  `dsx indexes a design system for coding agents, checks their code, and measures what helps.
There is no catalog here yet. Next:
  dsx index PACKAGE  builds one from an installed package, a folder, a Storybook or a URL
  dsx eval           shows dsx at work on its own sample design system
  dsx --help         names every command`;

/** A bare `dsx`. Without a catalog it greets a newcomer, and fails only for a script. */
export async function showOverview(args: string[]): Promise<void> {
  const flags = new Command("dsx").addOption(catalogOption()).addOption(jsonOption()).exitOverride()
    .parse(args, { from: "user" }).opts<LookupFlags>();
  const engine = openEngine(flags);
  if (!flags.json && !engine.hasCatalog()) return print(FIRST_STEPS);
  const answer = overview(await engine.project());
  const text = `${answer.text}\nWire up your agents: dsx setup. Every command: dsx --help`;
  printAnswer("overview", "", { ...answer, text }, flags.json);
}
