import { Buffer } from "node:buffer";
import { once } from "node:events";
import type { Command } from "commander";
import { DEFAULT_LIMIT, findView } from "../lookups/views/find.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import { CLI_HINTS } from "../lookups/hint_format.ts";
import { UserError } from "../system/errors.ts";
import { LIMITS } from "../system/limits.ts";
import { collectGarbage } from "../system/runtime/memory.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { tooLarge } from "../system/files/read.ts";
import { decodeText } from "../system/text/encoding.ts";
import { exitWhenUnread } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { type LookupFlags, printAnswer } from "./print_answer.ts";
import { catalogOption, examples, jsonOption, positiveInteger } from "./options.ts";
import { print } from "./output.ts";

const INTENTS_PER_COLLECTION = 2000;

/** One at a time, as a chunk of input may hold tens of thousands. */
function* linesOf(bytes: Uint8Array): Generator<string> {
  for (const [line] of decodeText(bytes).matchAll(/[^\n]+/g)) yield line;
}

/** Yields each line as soon as it is whole, so that a script can wait for one answer before it asks again. */
async function* inputLines(): AsyncGenerator<string> {
  let pending = Buffer.alloc(0);
  for await (const chunk of process.stdin) {
    pending = Buffer.concat([pending, chunk]);
    if (pending.length > LIMITS.documentBytes) {
      throw tooLarge("standard input", LIMITS.documentBytes);
    }
    // UTF-16 cannot be cut at a newline byte; it is decoded whole.
    if (pending.includes(0)) continue;
    const end = pending.lastIndexOf("\n") + 1;
    yield* linesOf(pending.subarray(0, end));
    pending = pending.subarray(end);
  }
  yield* linesOf(pending);
}

async function find(words: string[], flags: LookupFlags & { limit: number }): Promise<void> {
  const given = words.join(" ");
  if (!given.trim()) {
    throw new UserError("Cannot search for nothing", {
      hint: 'Say what you need: dsx find "confirm before deleting"',
    });
  }
  const engine = openEngine(flags);
  const project = await engine.project();
  const searcher = await engine.searcher(project, given);
  const ask = (intent: string) =>
    findView(project.catalog, searcher, { intent, limit: flags.limit }, CLI_HINTS);
  if (given !== "-") return printAnswer("find", given, ask(given), flags.json);
  exitWhenUnread();
  let answered = 0;
  for await (const line of inputLines()) {
    const intent = line.trim();
    if (!intent) continue;
    const answer = ask(intent);
    const text = flags.json
      ? JSON.stringify(answer.data)
      : `> ${oneLine(intent)}\n${answer.text}\n\n`;
    logLookup("find", intent, { ...answer, text });
    print(text);
    // Waiting input and cached words outlive quick collections, and Bun would let its heap double.
    if (++answered % INTENTS_PER_COLLECTION === 0) collectGarbage();
    // Answers that the reader has not taken yet would pile up in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

export function define(command: Command): void {
  command
    .description("Find the component for a need, in plain words")
    .argument("<intent...>", "what you need; - reads one a line from standard input")
    .option("--limit <n>", "how many matches at most", positiveInteger, DEFAULT_LIMIT)
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        'dsx find "confirm before deleting"',
        'dsx find "switch between views" --limit 3 --json',
        "dsx find - --json < intents.txt",
      ),
    )
    .action(find);
}
