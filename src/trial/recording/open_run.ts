import { UNKNOWN_USAGE } from "../../agents/usage.ts";
import { UserError } from "../../system/errors.ts";
import { resolveInside } from "../../system/files/paths.ts";
import type { Run, Trial } from "../run.ts";
import { contentIn, type Layer, textOf, textsOf } from "../files/layer.ts";
import { artifactsPath, RunFolder } from "./run_folder.ts";
import type { PlanEntry, RoundFile, RunFile, TrialFile } from "./run_format.ts";

export { isRunFolder } from "./run_folder.ts";

/** A run folder with its run.json read. */
export interface Recording {
  folder: RunFolder;
  record: RunFile;
}

export function openRecording(path: string): Recording {
  const folder = new RunFolder(path);
  return { folder, record: folder.record() };
}

function named<T extends { id: string }>(items: T[], id: string, kind: string): T {
  const item = items.find((item) => item.id === id);
  if (item) return item;
  throw new UserError(`The run has no ${kind} "${id}"`, { hint: "Its run.json is damaged." });
}

export const armOf = ({ record }: Recording, id: string): RunFile["arms"][number] =>
  named(record.arms, id, "arm");

export const taskOf = ({ record }: Recording, id: string): RunFile["tasks"][number] =>
  named(record.tasks, id, "task");

export const changesOf = (round: RoundFile): Layer => new Map(Object.entries(round.changes));

/** A file of the project as a round's agent would first have found it. */
function startingText(folder: RunFolder, start: string[], path: string): string | undefined {
  const content = contentIn(start.map((id) => folder.layer(id)), path);
  return content === undefined ? undefined : textOf(content);
}

/** A trial that has no scores, with the reason. */
export function ungraded(
  recording: Recording,
  entry: PlanEntry,
  status: TrialFile["status"],
  reason: string,
): TrialFile {
  const { provenance } = armOf(recording, entry.arm);
  const nothing = {
    lookups: [],
    rounds: [],
    grades: [],
    scores: { findings: null, overall: null },
  };
  return { status, reason, provenance, usage: UNKNOWN_USAGE, ...nothing };
}

/** The run, with each trial as `read` gives it. */
export function runOf(
  recording: Recording,
  read: (entry: PlanEntry) => TrialFile | undefined,
): Run {
  const { folder, record: { plan, ...record } } = recording;
  const entries = new Map(plan.map((entry) => [entry.id, entry]));
  const trials = plan.flatMap((entry): Trial[] => {
    const stored = read(entry);
    if (!stored && entry.elsewhere) return [];
    const { id, task, arm, repeat } = entry;
    const { gradedWith: _, ...trial } = stored ??
      ungraded(recording, entry, "pending", "It has not run yet");
    return [{ id, task, arm, repeat, ...trial }];
  });
  let latest: { id: string; rounds: RoundFile[] } | undefined;
  const roundsOf = ({ id }: Trial): RoundFile[] => {
    if (latest?.id !== id) latest = { id, rounds: folder.rounds(entries.get(id)!) };
    return latest.rounds;
  };
  return {
    folder: folder.root,
    record,
    trials,
    catalog: (arm) => folder.catalog(armOf(recording, arm).system.fingerprint),
    roundDetails: (trial) =>
      roundsOf(trial).map((round) => ({
        prompt: round.prompt,
        transcript: round.transcript,
        changes: textsOf(changesOf(round)),
      })),
    original: (trial, path) => startingText(folder, roundsOf(trial).at(-1)?.start ?? [], path),
    artifact: (trial, path) => resolveInside(folder.path(artifactsPath(trial)), path),
  };
}

/** Opens a run folder as it was graded. It runs nothing and writes nothing. */
export function openRun(path: string): Run {
  const recording = openRecording(path);
  return runOf(recording, (entry) => recording.folder.trial(entry));
}
