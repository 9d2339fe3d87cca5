import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as yieldToEventLoop, setTimeout as sleep } from "node:timers/promises";
import { fileError } from "../../system/errors.ts";

/** The result of one install: `entries` are the paths in `folder` that it added to the template. */
export interface Installed {
  folder: string;
  entries: string[];
}

/** A copied file or folder. `changed` is its ctime, which no program can set to hide an edit. */
interface Copied {
  changed: number;
  children?: Map<string, Copied>;
}

const FILES_BETWEEN_YIELDS = 500;
let visited = 0;

async function copy(from: string, to: string): Promise<Copied> {
  if (++visited % FILES_BETWEEN_YIELDS === 0) await yieldToEventLoop();
  const stats = lstatSync(from);
  let children: Copied["children"];
  if (stats.isDirectory()) {
    mkdirSync(to);
    children = new Map();
    for (const name of readdirSync(from)) {
      children.set(name, await copy(`${from}/${name}`, `${to}/${name}`));
    }
  } else if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  else copyFileSync(from, to, constants.COPYFILE_FICLONE);
  return { changed: lstatSync(to).ctimeMs, children };
}

/** Makes `to` a true copy of `from` again, touching only what changed since it was `copied`. */
async function repair(from: string, to: string, copied: Copied): Promise<Copied> {
  const stats = lstatSync(to, { throwIfNoEntry: false });
  const { children } = copied;
  if (!children || !stats?.isDirectory()) {
    if (!children && stats?.ctimeMs === copied.changed) return copied;
    rmSync(to, { recursive: true, force: true });
    return await copy(from, to);
  }
  const touched = stats.ctimeMs !== copied.changed;
  for (const name of touched ? readdirSync(to) : []) {
    if (!children.has(name)) rmSync(`${to}/${name}`, { recursive: true });
  }
  for (const [name, child] of children) {
    const path = `${to}/${name}`;
    // Most entries are untouched files, and an await for each would double the time.
    const intact = !child.children &&
      lstatSync(path, { throwIfNoEntry: false })?.ctimeMs === child.changed;
    if (!intact) children.set(name, await repair(`${from}/${name}`, path, child));
  }
  return touched ? { changed: lstatSync(to).ctimeMs, children } : copied;
}

/**
 * Waits for the file system's clock to move, since a change within the same tick would not show.
 */
async function nextTick(probe: string): Promise<void> {
  const now = (): number => {
    writeFileSync(probe, ".");
    return lstatSync(probe).ctimeMs;
  };
  for (const start = now(); now() === start;) await sleep(1);
}

/** Gives a project a copy of its own, to keep. */
export async function copyDependencies(
  { folder, entries }: Installed,
  project: string,
): Promise<Copied[]> {
  const copies: Copied[] = [];
  try {
    for (const entry of entries) {
      mkdirSync(dirname(join(project, entry)), { recursive: true });
      copies.push(await copy(realpathSync(join(folder, entry)), join(project, entry)));
    }
  } catch (error) {
    throw fileError("write", project, error);
  }
  return copies;
}

/**
 * Lends real, private copies of an install. Links would let one trial write through to the next,
 * and a new copy for each is slow, so a copy moves from workspace to workspace and is repaired in
 * between. There are as many copies as trials that run at once.
 */
export class DependencyPool {
  readonly #idle: { storage: string; copies: Copied[] }[] = [];

  /** `scratch` is on the same file system as the workspaces. */
  constructor(readonly installed: Installed, readonly scratch: string) {}

  /** Puts the dependencies into `project`, and returns what takes them back. */
  async lend(project: string): Promise<() => void> {
    const { folder, entries } = this.installed;
    const idle = this.#idle.pop();
    const copies = idle?.copies ?? await copyDependencies(this.installed, project);
    if (idle) {
      for (const [i, entry] of entries.entries()) {
        copies[i] = await repair(
          realpathSync(join(folder, entry)),
          join(idle.storage, `${i}`),
          copies[i],
        );
        mkdirSync(dirname(join(project, entry)), { recursive: true });
        renameSync(join(idle.storage, `${i}`), join(project, entry));
      }
    }
    await nextTick(join(this.scratch, "clock"));
    return () => {
      const storage = idle?.storage ?? mkdtempSync(join(this.scratch, "shelf-"));
      for (const [i, entry] of entries.entries()) {
        const path = join(project, entry);
        try {
          if (realpathSync(path) === path) renameSync(path, join(storage, `${i}`));
        } catch {
          // The agent removed it. The next repair copies it again.
        }
      }
      this.#idle.push({ storage, copies });
    };
  }
}
