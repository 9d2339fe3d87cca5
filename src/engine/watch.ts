import { type FSWatcher, watch } from "node:fs";
import { dirname, join } from "node:path";
import { filesBehind } from "../catalog/changes/freshness.ts";
import { isRead } from "../check/filters/since.ts";
import { filesOnDisk } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { configuredAround, DEFAULT_CATALOG } from "../project/locate.ts";
import { filesUnder } from "../project/walk.ts";
import { codeOf, UserError } from "../system/errors.ts";
import { isFolder } from "../system/files/paths.ts";
import type { Context } from "./current_files.ts";

/** An editor's save or a checkout is many events, and deserves one answer. */
const QUIET_MS = 40;

export interface WatchJob {
  /** Also watch all code under these folders. Without them: the catalog, settings and sources. */
  trees?: string[];
  onChange(): void;
}

export interface Watch {
  close(): void;
}

/** The folders that a check of `top` would enter, the empty ones too. */
function foldersUnder(top: string): string[] {
  const disk = filesOnDisk(top);
  const entered: string[] = [];
  const list = (folder: string): string[] => {
    entered.push(join(top, folder));
    return disk.list(folder);
  };
  filesUnder(new Folders({ ...disk, list }), ".", () => false);
  return entered;
}

async function foldersBehind({ cwd, loader }: Context): Promise<string[]> {
  const usual = [cwd, configuredAround(cwd) ?? cwd]
    .flatMap((folder) => [folder, dirname(join(folder, DEFAULT_CATALOG))]);
  try {
    const named = loader.catalogPath(cwd);
    if (named) usual.push(dirname(named));
    const { catalog, root, settings } = await loader.open(cwd);
    return [...usual, settings.folder, ...filesBehind(catalog, root).map((file) => dirname(file))];
  } catch (error) {
    // A catalog that is missing or broken now is what the next change may mend.
    if (error instanceof UserError) return usual;
    throw error;
  }
}

/** Folders are watched one by one, since a recursive watch would enter node_modules. */
export async function watchProject(
  { trees = [], onChange }: WatchJob,
  context: Context,
): Promise<Watch> {
  const watchers = new Map<string, FSWatcher>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;
  let hasWarned = false;

  const drop = (folder: string): void => {
    watchers.get(folder)?.close();
    watchers.delete(folder);
  };
  function onEvent(folder: string, event: string, name: string | null): void {
    const path = join(folder, name ?? "");
    const isKnownFolder = watchers.has(path);
    if (name && !isKnownFolder && !isRead(name) && !isFolder(path)) return;
    // A folder that was removed and made again needs a new watcher.
    if (name && isKnownFolder && event === "rename") drop(path);
    clearTimeout(timer);
    timer = setTimeout(() => void updateWatchers().finally(() => isClosed || onChange()), QUIET_MS);
  }
  async function updateWatchers(): Promise<void> {
    const wanted = new Set([...await foldersBehind(context), ...trees.flatMap(foldersUnder)]);
    for (const folder of watchers.keys()) if (!wanted.has(folder)) drop(folder);
    for (const folder of isClosed ? [] : wanted) {
      if (watchers.has(folder) || !isFolder(folder)) continue;
      try {
        const watcher = watch(folder, (event, name) => onEvent(folder, event, name));
        watchers.set(folder, watcher.on("error", () => drop(folder)));
      } catch (error) {
        if (hasWarned || codeOf(error) === "ENOENT") continue;
        context.listener.warn(
          `Changes in ${folder} will be missed: it cannot be watched (${codeOf(error)}).`,
        );
        hasWarned = true;
      }
    }
  }

  await updateWatchers();
  return {
    close() {
      isClosed = true;
      clearTimeout(timer);
      for (const folder of watchers.keys()) drop(folder);
    },
  };
}
