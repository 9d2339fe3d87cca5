import { type Command, InvalidArgumentError } from "commander";
import { readIntentSet, resolveGolden } from "../eval/intent_set.ts";
import { addToLedger, dayOf, readLedger, registrationOf } from "../eval/ledger.ts";
import { measure, type MeasureOptions, type SetResult } from "../eval/measure.ts";
import { EMBEDDED_SET, sampleProject } from "../eval/project.ts";
import { historyText, resultText } from "../eval/text.ts";
import { assetPath } from "../system/runtime/assets.ts";
import { UserError } from "../system/errors.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, print, printJson, progress, warn } from "./output.ts";

interface Flags {
  catalog?: string;
  json?: boolean;
  misses?: boolean;
  ablate?: boolean;
  compare?: boolean;
  min?: number;
  chooser?: string;
  model?: string;
  command?: string;
  summaries?: boolean;
  out?: string;
}

/** `90`, `90%` and `0.9` are one share. */
function share(text: string): number {
  const number = /^(\d+\.?\d*|\.\d+)%?$/.test(text) ? parseFloat(text) : NaN;
  if (number <= 100) return number > 1 || text.endsWith("%") ? number / 100 : number;
  throw new InvalidArgumentError("Give a share such as 90% or 0.9.");
}

function chooserOf({ chooser, model, command, summaries, out }: Flags): MeasureOptions["chooser"] {
  if (chooser) return { agent: chooser, model, command, summaries, folder: out ?? "." };
  const stray = Object.entries({ model, command, summaries, out }).find(([, value]) => value);
  if (!stray) return undefined;
  throw new UserError(`--${stray[0]} is for the chooser, and none is named`, {
    hint: "Add one, such as: --chooser anthropic",
  });
}

async function measureAll(files: string[], flags: Flags): Promise<SetResult[]> {
  const embedded = files.length === 0;
  if (embedded && flags.catalog) {
    throw new UserError("--catalog needs an intent set written for that catalog", {
      hint: "Name one: dsx eval intents.jsonl --catalog FILE",
    });
  }
  const options = { ...flags, embedded, chooser: chooserOf(flags), warn };
  const read = (embedded ? [assetPath(EMBEDDED_SET)] : files).map(readIntentSet);
  const subject = embedded ? sampleProject() : await openEngine(flags).project();
  const results: SetResult[] = [];
  for (const set of read.map((each) => resolveGolden(each, subject.catalog))) {
    progress(`Measuring ${set.name}`);
    results.push(await measure(set, subject, options));
  }
  return results;
}

function closingLines(sets: SetResult[], flags: Flags): string[] {
  const hasMisses = sets.some(({ top3, answerable, strong, unmet }) =>
    top3 < answerable || strong.miss > 0 || unmet.noStrongMatch < unmet.intents
  );
  const isAny = (label: string): boolean => sets.some((set) => set.label === label);
  const spending = isAny("held out") ? " (tuning after that spends a held-out set)" : "";
  return [
    "Intervals are 95%.",
    ...hasMisses && !flags.misses ? [`See the misses with --misses${spending}.`] : [],
    ...isAny("not registered") ? ["Seal a set before you tune: dsx eval register FILE"] : [],
    ...isAny("self-check") ? ["Measure your own system: dsx eval FILE"] : [],
  ];
}

function applyGate(sets: SetResult[], min: number): void {
  for (const { name, top3, answerable } of sets) {
    if (answerable > 0 && top3 / answerable >= min) continue;
    const gate = `${Number((min * 100).toFixed(2))}%`;
    inform(`${name}: top 3 is ${top3} of ${answerable}, which does not reach --min ${gate}`);
    exitWith("findings");
  }
}

async function evaluate(files: string[], flags: Flags): Promise<void> {
  const sets = await measureAll(files, flags);
  const replays = files.length === 0 ? await import("./shipped_replays.ts") : undefined;
  if (flags.json) printJson({ sets, replays: await replays?.replaySummaries() });
  else {
    print([...sets.map(resultText), closingLines(sets, flags).join(" ")].join("\n\n"));
    if (replays) print(`\n${await replays.replayText()}`);
  }
  if (sets.some(({ chooser }) => chooser?.status === "pending")) exitWith("pending");
  if (flags.min !== undefined) applyGate(sets, flags.min);
}

async function register(files: string[], flags: Flags): Promise<void> {
  const read = files.map(readIntentSet);
  // A wrong name could not be corrected once the set is sealed.
  const { catalog } = await openEngine(flags).project();
  const sets = read.map((set) => resolveGolden(set, catalog)).map((set) => {
    const ledger = readLedger(set);
    const seal = registrationOf(set, ledger) ?? addToLedger(set, { event: "registered" });
    const { name, intents, fingerprint } = set;
    const already = ledger.includes(seal) ? " already" : "";
    const text = `${name}: ${count(intents.length, "intent")}, sealed${already} on ${dayOf(seal)}`;
    return { text, data: { name, intents: intents.length, fingerprint, registered: seal.at } };
  });
  if (flags.json) return printJson({ sets: sets.map(({ data }) => data) });
  print([...sets.map(({ text }) => oneLine(text)), "Measure with: dsx eval FILE"].join("\n"));
}

function history(file: string, flags: Flags): void {
  const set = readIntentSet(file);
  const entries = readLedger(set).filter((entry) => entry.set === set.fingerprint);
  // Ranks are left out: they would show the misses of a held-out set.
  if (flags.json) printJson({ entries: entries.map((entry) => ({ ...entry, ranks: undefined })) });
  else print(entries.length > 0 ? historyText(entries) : "The ledger has nothing on this set.");
}

export function define(command: Command): void {
  command
    .description("Measure how often find gives the right component")
    .argument("[file...]", "intent sets in JSON Lines, CSV or YAML (default: the embedded one)")
    .option("--misses", "show the intents that were missed; the ledger notes it")
    .option("--compare", "compare with the measurement before, and show the intents that flipped")
    .option("--ablate", "measure again without each field and feature")
    .option("--min <share>", "exit 1 where top 3 is under this, such as 90%", share)
    .option("--chooser <agent>", "also score an agent that picks from the plain listing")
    .option("--model <name>", "the chooser's model")
    .option("--command <line>", "the shell line of --chooser command")
    .option("--summaries", "give the chooser a summary of each component")
    .option("--out <folder>", "where --chooser handoff keeps its prompt and reply (default: here)")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "dsx eval",
        "dsx eval register intents.jsonl",
        "dsx eval intents.jsonl --min 85%",
        "dsx eval intents.jsonl --compare --misses",
        "dsx eval intents.jsonl --chooser anthropic --summaries",
      ),
    )
    .action(evaluate);
  command.command("register")
    .description("Date and seal intent sets, so that they count as held out")
    .argument("<file...>", "intent sets")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .action((files: string[], _, self: Command) => register(files, self.optsWithGlobals()));
  command.command("history")
    .description("List every measurement of a set")
    .argument("<file>", "an intent set")
    .addOption(jsonOption())
    .action((file: string, _, self: Command) => history(file, self.optsWithGlobals()));
}
