import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { count, oneLine } from "../system/text/plain_text.ts";
import { runPath } from "../trial/experiment/experiment.ts";
import { openRecording } from "../trial/recording/open_run.ts";
import { findTrial, nameOf, restorable, restoreProject, startStorybook } from "../trial/restore.ts";
import { interruptible } from "./interrupt.ts";
import { examples, jsonOption } from "./options.ts";
import { inform, print, printJson } from "./output.ts";

interface Options {
  out?: string;
  round?: number;
  storybook?: boolean;
  json?: boolean;
}

function roundNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give 0 for the draft, or a correction's number.");
}

async function restore(dir: string, name: string | undefined, options: Options): Promise<void> {
  const recording = openRecording(runPath(dir));
  if (name === undefined) {
    const trials = restorable(recording).map(nameOf);
    if (options.json) return printJson({ trials });
    print(trials.map((trial) => oneLine(trial)).join("\n") || "No trial has recorded work yet.");
    return inform(`Restore one with: dsx restore ${dir} TRIAL`);
  }
  const entry = findTrial(recording, name);
  const folder = resolve(options.out ?? mkdtempSync(join(tmpdir(), "dsx-trial-")));
  const { files, changed } = restoreProject(recording, entry, folder, options.round);
  inform(
    oneLine(
      `Restored ${nameOf(entry)}. Its agent changed ${count(changed.length, "file")}: ${
        changed.join(", ")
      }`,
      400,
    ),
  );
  if (options.json) printJson({ trial: nameOf(entry), folder, changed });
  else print(folder);
  if (!options.storybook) return;
  await interruptible("Stopping Storybook.", async (signal) => {
    const { url, ended } = await startStorybook(folder, files, signal, inform);
    inform(`Storybook is at ${url}. Press Ctrl-C to stop it.`);
    await ended;
  });
}

export function define(command: Command): void {
  command.description("Write out a trial's project to look at, or start its Storybook")
    .argument("<dir>", "a run folder, or dsx:recordings/NAME")
    .argument("[trial]", "TASK/ARM or TASK/ARM/REPEAT (default: list them)")
    .option("--out <dir>", "a new folder for the project (default: a temporary one)")
    .option(
      "--round <n>",
      "as it was after this round; 0 is the draft (default: the last)",
      roundNumber,
    )
    .option(
      "--storybook",
      "install its dependencies and start Storybook, which runs the project's code",
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "dsx restore runs/first",
        "dsx restore runs/first settings/cli --out /tmp/settings",
        "dsx restore runs/first settings/cli/2 --storybook",
      ),
    )
    .action(restore);
}
