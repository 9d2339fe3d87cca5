import type { Command } from "commander";
import type { Catalog } from "../model/catalog.ts";
import { TOPIC_VIEWS } from "../lookups/views/topics.ts";
import { CLI_HINTS, type Topic } from "../lookups/hint_format.ts";
import { type LookupFlags, printAnswer } from "./print_answer.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, jsonOption } from "./options.ts";

/** What `examples`, `tokens` and `guides` share: a name or search words in, a view out. */
export function answerTopic(
  command: Command,
  topic: Topic,
  vet?: (catalog: Catalog, words: string[]) => void,
): void {
  command
    .option("--all", "lift the length limit")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .action(async (words: string[], flags: LookupFlags & { all?: boolean }) => {
      const query = words.join(" ").trim();
      const catalog = await openEngine(flags).catalogFor(topic, query);
      vet?.(catalog, words);
      const answer = TOPIC_VIEWS[topic](catalog, { query, all: flags.all }, CLI_HINTS);
      printAnswer(topic, query, answer, flags.json);
    });
}
