import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { isFinished } from "../agents/endings.ts";
import type { Catalog } from "../model/catalog.ts";
import { GRADERS, JUDGES } from "../grade/graders.ts";
import { assetFolder } from "../system/runtime/assets.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { UserError } from "../system/errors.ts";
import { isFolder, isInside } from "../system/files/paths.ts";
import { readBytes } from "../system/files/read.ts";
import { rebased } from "./experiment/rebase.ts";
import { assess } from "./grading/assessment.ts";
import { applyJudgements, judgedTrialsOf, type StoredTrial } from "./grading/judging.ts";
import { asInstalled } from "./library/installed_catalog.ts";
import { versionsOf } from "./planning/grader_choice.ts";
import { blocksOf } from "./planning/schedule.ts";
import { openRecording, type Recording, runOf } from "./recording/open_run.ts";
import { isRunFolder, RUN_FILE, RunFolder, systemOf } from "./recording/run_folder.ts";
import type { TrialFile } from "./recording/run_format.ts";
import type { Run } from "./run.ts";

/** The shipped run that a newcomer sees first. */
export const LEADING_RECORDING = "help";

/** The run folders that dsx ships, by name. */
export function embeddedRecordings(): Map<string, string> {
  const root = assetFolder("tasks/recordings");
  const names = readdirSync(root).filter((name) => isRunFolder(join(root, name))).sort();
  return new Map(names.map((name) => [name, join(root, name)]));
}

function requireFreshFolder(out: string, source: string): void {
  const problem = isInside(source, resolve(out))
    ? "a replay never changes the folder that it reads"
    : isFolder(out) && readdirSync(out).length > 0 && "it is not empty";
  if (problem) {
    throw new UserError(`Cannot write to ${out}: ${problem}`, { hint: "Give --out a new folder." });
  }
}

/** Copies regular files only: a link in a stranger's folder could point anywhere. */
function copyFiles(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.name.startsWith(".") || entry.name === RUN_FILE) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFiles(source, target);
    else if (entry.isFile()) writeAtomic(target, readBytes(source));
  }
}

function saveAs(
  out: string,
  { folder, record }: Recording,
  trials: Map<string, TrialFile>,
): Recording {
  const copy = new RunFolder(out);
  copyFiles(folder.root, copy.root);
  for (const { system } of record.arms) copy.saveCatalog(folder.catalog(system.fingerprint));
  for (const entry of record.plan) {
    if (trials.has(entry.id)) copy.saveTrial(entry, trials.get(entry.id)!);
  }
  copy.write(RUN_FILE, record);
  return { folder: copy, record };
}

/** Gives `catalog` to the arms whose catalog has its name, or to every arm where none has. */
function replaceCatalog({ folder, record }: Recording, catalog: Catalog): void {
  const sameName = record.arms.filter(({ system }) => system.name === catalog.name);
  for (const arm of sameName.length > 0 ? sameName : record.arms) {
    const { ontology } = folder.catalog(arm.system.fingerprint);
    const packages = arm.packages && new Map(Object.entries(arm.packages));
    const seen = packages ? asInstalled(catalog, packages, () => true).catalog : catalog;
    const next = rebased({ ...seen, ontology: catalog.ontology ?? ontology }, arm.subfolder);
    folder.cacheCatalog(next);
    arm.system = systemOf(next);
  }
}

/** The judges whose stored replies still apply. Another version's recorded grades stay. */
function replayableJudges({ record }: Recording): typeof JUDGES {
  return JUDGES.filter(({ id, version }) => record.judge && record.graders[id] === version);
}

/**
 * Grades a recorded run again, optionally against another catalog. It calls no model and executes
 * nothing: the grades of the project's own tools are kept as recorded.
 */
export async function replay(
  path: string,
  { catalog, out, onProgress }: {
    catalog?: Catalog;
    out?: string;
    onProgress?(done: number, total: number): void;
  } = {},
): Promise<Run> {
  const recording = openRecording(path);
  const { folder, record } = recording;
  if (out) requireFreshFolder(out, folder.root);
  if (catalog) replaceCatalog(recording, catalog);
  const graders = GRADERS.filter((grader) =>
    grader.needs === "nothing" && (grader.always || grader.id in record.graders)
  );
  const judges = replayableJudges(recording);
  const trials = new Map<string, TrialFile>();
  for (const planned of blocksOf(record.plan.map((entry) => ({ entry })))) {
    const block: StoredTrial[] = [];
    for (const { entry } of planned) {
      const stored = folder.trial(entry);
      if (!stored) continue;
      let trial = stored;
      if (isFinished(stored)) {
        const rounds = folder.requireRounds(entry, stored.rounds.length);
        const { draftScreenshots } = stored;
        trial = {
          ...await assess(recording, entry, rounds, graders, stored.grades),
          draftScreenshots,
        };
        block.push({ entry, trial });
      }
      trials.set(entry.id, trial);
    }
    if (judges.length > 0 && block.length === planned.length) {
      await applyJudgements(recording, judges, block, await judgedTrialsOf(recording, block));
    }
    onProgress?.(trials.size, record.plan.length);
  }
  Object.assign(record.graders, versionsOf(graders));

  return runOf(out ? saveAs(out, recording, trials) : recording, ({ id }) => trials.get(id));
}
