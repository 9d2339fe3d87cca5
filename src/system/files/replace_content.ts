import { Buffer } from "node:buffer";
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { codeOf } from "../errors.ts";
import { type Draft, writeDraft } from "./atomic.ts";

const same = (one: Uint8Array, other: Uint8Array): boolean => Buffer.compare(one, other) === 0;

function contentOf(descriptor: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(fstatSync(descriptor).size);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

function writeAt(descriptor: number, bytes: Uint8Array, from: number, to: number): void {
  while (from < to) from += writeSync(descriptor, bytes, from, to - from, from);
}

/** The file grows first, so that a full disk shows before anything is written over. */
function overwrite(descriptor: number, before: Uint8Array, after: Uint8Array): void {
  const shared = Math.min(before.length, after.length);
  let overwriting = false;
  try {
    writeAt(descriptor, after, shared, after.length);
    overwriting = true;
    writeAt(descriptor, after, 0, shared);
  } catch (error) {
    ftruncateSync(descriptor, before.length);
    if (overwriting) writeAt(descriptor, before, 0, shared);
    throw error;
  }
  if (after.length < before.length) ftruncateSync(descriptor, after.length);
}

/** Undefined where a new file cannot stand in for this one: for its hard links, owner or folder. */
function draftFor(path: string, content: Uint8Array, existing: Stats): Draft | undefined {
  if (existing.nlink > 1) return undefined;
  try {
    const draft = writeDraft(path, content, { existing });
    if (draft.keepsOwner) return draft;
    rmSync(draft.path);
  } catch (error) {
    if (codeOf(error) !== "EACCES") throw error;
  }
}

/** Brings over what reached the old file between the last look at it and the rename. */
function keepLateWrite(path: string, before: Uint8Array, late: Uint8Array): boolean {
  if (same(late, before)) return true;
  const isAppended = same(late.subarray(0, before.length), before);
  if (isAppended) appendFileSync(path, late.subarray(before.length));
  else writeFileSync(path, late);
  return isAppended;
}

/** Gives a file the content `after`, or deletes it, if it still holds `before`. Tells whether it did. */
export function replaceContent(path: string, before: Uint8Array, after?: Uint8Array): boolean {
  const descriptor = openSync(path, "r+");
  let draft: Draft | undefined;
  try {
    const opened = fstatSync(descriptor);
    draft = after && draftFor(path, after, opened);
    const isInPlace = statSync(path, { throwIfNoEntry: false })?.ino === opened.ino;
    if (!isInPlace || !same(contentOf(descriptor), before)) return false;
    if (!after) rmSync(path);
    else if (draft && tryRename(draft, path)) {
      draft = undefined;
      return keepLateWrite(path, before, contentOf(descriptor));
    } else overwrite(descriptor, before, after);
    return true;
  } finally {
    closeSync(descriptor);
    if (draft) rmSync(draft.path, { force: true });
  }
}

/** False for a file that is mounted by itself, as in a container, or that Windows holds open. */
function tryRename(draft: Draft, path: string): boolean {
  try {
    renameSync(draft.path, path);
    return true;
  } catch (error) {
    if (codeOf(error) === "EBUSY" || codeOf(error) === "EPERM") return false;
    throw error;
  }
}

/** Creates a file, unless there is one by now. Tells whether it did. */
export function createFile(path: string, content: Uint8Array): boolean {
  const draft = writeDraft(path, content, {});
  try {
    if (existsSync(path)) return false;
    renameSync(draft.path, path);
    return true;
  } finally {
    rmSync(draft.path, { force: true });
  }
}
