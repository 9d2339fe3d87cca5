import { resolve } from "node:path";
import { finalReply } from "../../agents/transcript.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { Answer } from "../../grade/grader.ts";
import { namesIn, type ProjectFiles, withChanges } from "../../project/files.ts";
import { afterChanges } from "../../engine/in_memory.ts";
import { remember } from "../../system/collections/remember.ts";
import { armOf, changesOf, type Recording, taskOf } from "../recording/open_run.ts";
import type { PlanEntry, RoundFile } from "../recording/run_format.ts";
import { contentIn, type Layer, layerFingerprint, textOf, textsOf } from "../files/layer.ts";

/** The root of a recorded project. It is not on disk, so no grade depends on the machine. */
const RECORDED_ROOT = resolve("/dsx-recorded/project");

export interface RecordedAnswer extends Answer {
  /** The catalog as it was for the project that the agent received. */
  catalogBefore: Catalog;
}

function filesIn(layers: Layer[], installedStyles?: Layer): ProjectFiles {
  const has = (path: string): boolean => contentIn(layers, path) !== undefined;
  let paths: string[] | undefined;
  return {
    root: RECORDED_ROOT,
    installedStyles: installedStyles && textsOf(installedStyles),
    has,
    read: (path) => has(path) ? textOf(contentIn(layers, path)!) : undefined,
    list: (folder) =>
      namesIn(folder, paths ??= layers.flatMap((layer) => [...layer.keys()]).filter(has)),
  };
}

/** By the top layer, so that an entry goes when the run folder drops that layer from memory. */
const starts = new WeakMap<Layer, Map<string, ProjectFiles>>();

/** One object for all trials with the same start, since grading reuses what it learns of it. */
function startingFiles(key: string, layers: Layer[], installedStyles?: Layer): ProjectFiles {
  const top = layers.at(-1);
  if (!top) return filesIn(layers);
  const known = remember(starts, top, () => new Map());
  return remember(known, key, () => filesIn(layers, installedStyles));
}

/**
 * A trial's work after `round`, from the run folder alone. A live run grades through this too,
 * which is why a replay gives the same grades.
 */
export async function answerOf(
  recording: Recording,
  entry: PlanEntry,
  round: RoundFile,
  first: RoundFile = round,
): Promise<RecordedAnswer> {
  const { folder } = recording;
  const [arm, task] = [armOf(recording, entry.arm), taskOf(recording, entry.task)];
  const layers = round.start.map((id) => folder.layer(id));
  const styles = arm.installedStyles ? folder.layer(arm.installedStyles) : undefined;
  const before = startingFiles(`${round.start} ${arm.installedStyles}`, layers, styles);
  const changes = textsOf(changesOf(round));
  const beyondTemplate = layers.slice(1).flatMap((layer) => [...layer.keys()]);
  const catalog = folder.catalog(arm.system.fingerprint);
  const catalogBefore = await afterChanges(catalog, before, beyondTemplate, () => `${round.start}`);
  const tests = textsOf(task.hiddenTests ? folder.layer(task.hiddenTests) : new Map());
  return {
    task: {
      id: task.id,
      prompt: task.prompt,
      expectation: task.expectations[arm.id] ?? { components: [] },
      checks: task.checks,
      labelsWithheld: task.labelsWithheld,
      hiddenTests: new Map(
        [...tests].flatMap(([path, text]) => text === null ? [] : [[path, text]]),
      ),
      idealImage: task.idealImage && folder.path(`images/${task.idealImage}`),
    },
    catalogBefore,
    catalog: await afterChanges(
      catalogBefore,
      withChanges(before, changes),
      [...changes.keys()],
      () => `${round.start} ${layerFingerprint(changes)}`,
    ),
    before,
    changes,
    reply: finalReply(first.transcript),
    sawOntology: arm.sawOntology,
  };
}
