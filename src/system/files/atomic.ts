import {
  closeSync,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, fileError } from "../errors.ts";

export interface Draft {
  path: string;
  /** False where this user may not give a file the owner and group of the one that it replaces. */
  keepsOwner: boolean;
}

function copyOwnerAndMode(descriptor: number, { uid, gid, mode }: Stats): boolean {
  const own = fstatSync(descriptor);
  try {
    if (own.uid !== uid || own.gid !== gid) fchownSync(descriptor, uid, gid);
    // The umask has narrowed the mode that it was opened with.
    if (fstatSync(descriptor).mode !== mode) fchmodSync(descriptor, mode & 0o7777);
    return true;
  } catch {
    return false;
  }
}

/** Writes `content` beside `target`, to be renamed over it. `existing` gives its mode and owner. */
export function writeDraft(
  target: string,
  content: string | Uint8Array,
  { existing, durable }: { existing?: Stats; durable?: boolean },
): Draft {
  const name = `.dsx-${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`;
  const path = join(dirname(target), name);
  const descriptor = openSync(path, "wx", existing?.mode);
  try {
    try {
      writeFileSync(descriptor, content);
      if (durable) fsyncSync(descriptor);
      return { path, keepsOwner: !existing || copyOwnerAndMode(descriptor, existing) };
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

/**
 * Replaces one of dsx's own files in one step, so a failure leaves the old content whole. A file
 * that others write too needs `editFile`. `durable` also waits for the disk: use it for what was
 * paid for.
 */
export function writeAtomic(
  path: string,
  content: string | Uint8Array,
  { durable = false }: { durable?: boolean } = {},
): void {
  let draft: Draft | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over /dev/stdout or a named pipe would replace it.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    draft = writeDraft(target, content, { existing, durable });
    renameSync(draft.path, target);
  } catch (error) {
    if (draft) rmSync(draft.path, { force: true });
    // Whoever read the pipe, as `head` does, has seen enough.
    if (codeOf(error) !== "EPIPE") throw fileError("write", path, error);
  }
}

export function writeJson(path: string, value: unknown, options?: { durable?: boolean }): void {
  writeAtomic(path, JSON.stringify(value, null, 2) + "\n", options);
}
