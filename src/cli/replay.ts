import type { Command } from "commander";
import { loadCatalog } from "../catalog/store.ts";
import { runPath } from "../trial/experiment/experiment.ts";
import { openRun } from "../trial/recording/open_run.ts";
import { embeddedRecordings, LEADING_RECORDING, replay } from "../trial/replay.ts";
import { examples } from "./options.ts";
import { print, progress } from "./output.ts";
import { addReportOptions, printReport, type ReportOptions } from "./print_report.ts";

/** The shipped recording that scripts have always got, where the output can hold only one. */
const SCRIPTED_RECORDING = "context";

type Options = ReportOptions & { catalog?: string; out?: string };

async function replayOne(path: string, options: Options): Promise<void> {
  const catalog = options.catalog === undefined ? undefined : loadCatalog(options.catalog);
  const onProgress = (done: number, total: number): void =>
    progress(`Grading ${done} of ${total} trials again`);
  const run = await replay(path, { catalog, out: options.out, onProgress });
  await printReport([run], options, catalog && { recorded: openRun(path) });
}

/** Replays the runs that dsx ships: all of them as text, or one where a flag asks for more. */
async function replayEmbedded(options: Options = {}): Promise<void> {
  const recordings = embeddedRecordings();
  const flags = Object.keys(options).filter((flag) => flag !== "all");
  if (flags.length > 0) {
    const isForReading = flags.every((flag) => flag === "html");
    const name = isForReading ? LEADING_RECORDING : SCRIPTED_RECORDING;
    return await replayOne(recordings.get(name)!, options);
  }
  const paths = new Set([recordings.get(LEADING_RECORDING)!, ...recordings.values()]);
  for (const [i, path] of [...paths].entries()) {
    if (i > 0) print("");
    await replayOne(path, options);
  }
}

export function define(command: Command): void {
  command.description("Grade a recorded run again, with no model and at no cost")
    .argument(
      "[dir]",
      "a run folder, or dsx:recordings/NAME (default: the runs that dsx ships; with --html, help; with other flags, context)",
    )
    .option("--catalog <file>", "grade against this catalog, and show which findings go and appear")
    .option("--out <dir>", "save the new grades as a run folder; DIR itself is never changed");
  addReportOptions(command).addHelpText(
    "after",
    examples(
      "dsx replay",
      "dsx replay runs/first --html report.html",
      "dsx replay runs/first --catalog next/catalog.json",
    ),
  ).action((dir: string | undefined, options: Options) =>
    dir === undefined ? replayEmbedded(options) : replayOne(runPath(dir), options)
  );
}
