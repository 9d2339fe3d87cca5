import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../../system/errors.ts";
import { isAlive, processTag } from "../../system/process_tag.ts";

const SCRATCH_PREFIX = "dsx-run-";

/** The folders of one agent call. Nothing in them tells which arm or task it is. */
export interface TrialFolders {
  root: string;
  workspace: string;
  home: string;
  /** Goes first on the agent's PATH. */
  bin: string;
  temporary: string;
  lookupLog: string;
}

export function trialFoldersAt(root: string): TrialFolders {
  return {
    root,
    workspace: join(root, "workspace"),
    home: join(root, "home"),
    bin: join(root, "bin"),
    temporary: join(root, "tmp"),
    lookupLog: join(root, "lookups.jsonl"),
  };
}

export function createTrialFolders(root: string): TrialFolders {
  const folders = trialFoldersAt(root);
  try {
    for (const folder of [folders.workspace, folders.home, folders.bin, folders.temporary]) {
      mkdirSync(folder, { recursive: true });
    }
    writeFileSync(folders.lookupLog, "");
  } catch (error) {
    throw fileError("write", root, error);
  }
  return folders;
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}

/** Removes a folder that an agent worked in. One that cannot be removed must not stop a run. */
export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    try {
      makeWritable(folder);
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // The next run clears away the scratch folders of those that have ended.
    }
  }
}

/**
 * Where workspaces go: away from the user's repository and HOME, whose instructions agents read.
 */
const workRoot = (): string => process.env.DSX_WORK_DIR || tmpdir();

export function scratchFolders(): string[] {
  return readdirSync(workRoot()).filter((name) => name.startsWith(SCRATCH_PREFIX))
    .map((name) => join(workRoot(), name));
}

/** A private folder for this process. Those of runs that were killed are cleared away. */
export function createScratch(): string {
  try {
    mkdirSync(workRoot(), { recursive: true });
    for (const folder of scratchFolders()) {
      if (isAlive(folder.split(SCRATCH_PREFIX).at(-1)!) === false) removeFolder(folder);
    }
    return realpathSync(mkdtempSync(join(workRoot(), `${SCRATCH_PREFIX}${processTag()}-`)));
  } catch (error) {
    throw fileError("write", workRoot(), error);
  }
}
