import { mkdirSync, readdirSync } from "node:fs";
import { closest } from "../system/text/closest.ts";
import { fileError, UserError } from "../system/errors.ts";
import { isFolder } from "../system/files/paths.ts";
import { shellCommand } from "../system/process/process.ts";
import { runPackageManager } from "./dependencies/install.ts";
import { managerFor } from "./dependencies/package_manager.ts";
import { STORYBOOK_DEV } from "./experiment/experiment_schema.ts";
import { changesOf, type Recording } from "./recording/open_run.ts";
import { roundPath } from "./recording/run_folder.ts";
import type { PlanEntry } from "./recording/run_format.ts";
import { type Layer, stack, writeLayer } from "./files/layer.ts";
import { type Server, startServer } from "../system/process/server.ts";
import { NEVER_COPIED } from "./files/template.ts";

export const nameOf = ({ task, arm, repeat }: PlanEntry): string => `${task}/${arm}/${repeat}`;

/** The trials that have work to restore. */
export function restorable({ folder, record }: Recording): PlanEntry[] {
  return record.plan.filter((entry) => folder.has(roundPath(entry, 0)));
}

/** `name` is a trial's id, TASK/ARM/REPEAT, or TASK/ARM for the first repeat. */
export function findTrial(recording: Recording, name: string): PlanEntry {
  const entries = restorable(recording);
  const entry = entries.find((entry) =>
    entry.id === name || [name, `${name}/1`].includes(nameOf(entry))
  );
  if (entry) return entry;
  const meant = closest(`${name}/1`, entries.map(nameOf));
  throw new UserError(`The run has no recorded work for the trial "${name}"`, {
    hint: meant ? `Did you mean ${meant}?` : `List them with: dsx restore ${recording.folder.root}`,
  });
}

/** Writes a trial's project as it was after `round`, by default the last. It runs nothing. */
export function restoreProject(
  { folder }: Recording,
  entry: PlanEntry,
  target: string,
  round?: number,
): { files: Layer; changed: string[] } {
  const rounds = folder.rounds(entry);
  const chosen = rounds.at(round ?? -1);
  if (!chosen) {
    throw new UserError(`${nameOf(entry)} has no round ${round}`, {
      hint: `Its rounds are 0 (the draft) to ${rounds.length - 1}.`,
    });
  }
  if (isFolder(target) && readdirSync(target).length > 0) {
    throw new UserError(`Cannot restore to ${target}: it is not empty`, {
      hint: "Give --out a new folder.",
    });
  }
  const changes = changesOf(chosen);
  // dsx never records NEVER_COPIED files, and a stranger's .npmrc could make an install run code.
  const files = new Map([...stack(...chosen.start.map((id) => folder.layer(id)), changes)]
    .filter(([path, content]) =>
      content !== null && !path.split("/").some((part) => NEVER_COPIED.test(part))
    ));
  try {
    mkdirSync(target, { recursive: true });
  } catch (error) {
    throw fileError("write", target, error);
  }
  writeLayer(target, files);
  return { files, changed: [...changes.keys()] };
}

/** Installs a restored project's dependencies and starts its Storybook. This runs its code. */
export async function startStorybook(
  folder: string,
  files: Layer,
  signal: AbortSignal,
  inform: (text: string) => void,
): Promise<Server> {
  if (![...files.keys()].some((path) => path.startsWith(".storybook/"))) {
    throw new UserError(`Cannot start Storybook: ${folder} has no .storybook folder`, {
      hint: "The project is restored; start it in its own way.",
    });
  }
  const { install, env } = managerFor({ files, folders: [] });
  inform(`Installing its dependencies: ${install}`);
  await runPackageManager(install, folder, {
    ...env,
    npm_config_ignore_scripts: "true",
    YARN_ENABLE_SCRIPTS: "false",
  }, signal);
  const server = await startServer({
    command: shellCommand(STORYBOOK_DEV),
    cwd: folder,
    env: process.env as Record<string, string>,
    signal,
  });
  if ("url" in server) return server;
  throw new UserError(`Storybook did not start: ${server.failure}`, {
    hint: `The project is in ${folder}.`,
  });
}
