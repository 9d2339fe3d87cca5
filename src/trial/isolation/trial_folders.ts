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
import { isAlive, processTag } from "../../system/process/process_tag.ts";

const SCRATCH_PREFIX = "dsx-run-";

/** The folders of one agent call. Nothing in them tells which arm or task it is. */
export interface Site {
  root: string;
  workspace: string;
  home: string;
  /** Goes first on the agent's PATH. */
  bin: string;
  temporary: string;
  lookupLog: string;
}

export function siteAt(root: string): Site {
  return {
    root,
    workspace: join(root, "workspace"),
    home: join(root, "home"),
    bin: join(root, "bin"),
    temporary: join(root, "tmp"),
    lookupLog: join(root, "lookups.jsonl"),
  };
}

export function createSite(root: string): Site {
  const site = siteAt(root);
  try {
    for (const folder of [site.workspace, site.home, site.bin, site.temporary]) {
      mkdirSync(folder, { recursive: true });
    }
    writeFileSync(site.lookupLog, "");
  } catch (error) {
    throw fileError("write", root, error);
  }
  return site;
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

/** Removes a folder that an agent worked in. One that cannot be removed must not stop a run. */
export function discard(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    try {
      unlock(folder);
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // The next run tries again.
    }
  }
}

/** Where workspaces go: away from the user's repository and HOME, whose instructions agents read. */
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
      if (isAlive(folder.split(SCRATCH_PREFIX).at(-1)!) === false) discard(folder);
    }
    return realpathSync(mkdtempSync(join(workRoot(), `${SCRATCH_PREFIX}${processTag()}-`)));
  } catch (error) {
    throw fileError("write", workRoot(), error);
  }
}
