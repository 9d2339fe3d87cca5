import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder } from "../../system/files/paths.ts";
import { runPath } from "../../trial/experiment/experiment.ts";
import { isRunFolder, openRun } from "../../trial/recording/open_run.ts";
import type { Run } from "../../trial/run.ts";

/** Enough for a history of nights, each with its shards. */
const DEEPEST = 2;

function runFoldersIn(path: string, depth: number): string[] {
  if (isRunFolder(path)) return [path];
  if (depth === 0 || !isFolder(path)) return [];
  return readdirSync(path).filter((name) => !name.startsWith(".") && name !== "node_modules").sort()
    .flatMap((name) => runFoldersIn(join(path, name), depth - 1));
}

/** The run at a path, or the runs in it. Where there is none, `openRun` says what is wrong. */
export function openRuns(given: string): Run[] {
  const path = runPath(given);
  const folders = runFoldersIn(path, DEEPEST);
  return (folders.length > 0 ? folders : [path]).map((folder) => openRun(folder));
}
