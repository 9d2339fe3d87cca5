import { Buffer } from "node:buffer";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileError, UserError } from "../errors.ts";
import { decodeText, editBytes } from "../text/encoding.ts";
import { applyEdits, type TextEdit } from "../text/text_edits.ts";
import { writeAtomic } from "./atomic.ts";
import { withLock } from "./lock.ts";
import { followLinks, isFile, isReadOnly } from "./paths.ts";
import { readBytes } from "./read.ts";
import { createFile, replaceContent } from "./replace_content.ts";

const ATTEMPTS = 5;

/** What to do to a file's text, which is undefined if there is no file. Edits are in order. */
export type Change = (text: string | undefined) => readonly TextEdit[] | "delete";

export class ChangedMeanwhile extends UserError {
  constructor(path: string) {
    super(`Cannot write ${path}: something else changed it meanwhile`, {
      hint: "That change is kept. Run the same command again.",
    });
  }
}

export class Unwritable extends UserError {
  constructor(path: string, readonly reason: string, hint: string) {
    super(`Cannot write ${path}: ${reason}`, { hint });
  }
}

/** What `edits` make of a file's bytes. Throws for a file that cannot take them. */
export function editedBytes(
  path: string,
  bytes: Uint8Array | undefined,
  edits: readonly TextEdit[],
): Uint8Array {
  if (isReadOnly(path)) throw new Unwritable(path, "the file is read-only", "Make it writable.");
  const edited = editBytes(bytes ?? Buffer.alloc(0), edits);
  if (edited) return edited;
  throw new Unwritable(path, "its encoding cannot hold the new text", "Save it as UTF-8.");
}

/** False if the file changed after it was read. */
function attempt(path: string, target: string, change: Change): boolean {
  const before = existsSync(target) ? readBytes(target) : undefined;
  const edits = change(before && decodeText(before));
  if (edits === "delete") return !before || replaceContent(target, before);
  if (before && edits.length === 0) return true;
  const after = editedBytes(path, before, edits);
  return before ? replaceContent(target, before, after) : createFile(target, after);
}

/**
 * The one way to change a file that people, agents or another dsx may write too. Only the bytes of
 * the edits change; the file keeps its mode, owner and links, and is whole after any failure.
 * If it changes before it is written, `change` is asked again.
 */
export function editFile(path: string, change: Change): void {
  if (existsSync(path) && !isFile(path)) {
    // A pipe, such as /dev/stdout, has no text to keep.
    const edits = change(undefined);
    return writeAtomic(path, edits === "delete" ? "" : applyEdits("", edits));
  }
  const target = followLinks(resolve(path));
  try {
    mkdirSync(dirname(target), { recursive: true });
    withLock(target, () => {
      for (let tries = 0; tries < ATTEMPTS; tries++) if (attempt(path, target, change)) return;
      throw new ChangedMeanwhile(path);
    });
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** `editFile` for a change that was worked out earlier, from the text `expected`. */
export function editUnchangedFile(
  path: string,
  expected: string | undefined,
  edits: ReturnType<Change>,
): void {
  editFile(path, (text) => {
    if (text !== expected) throw new ChangedMeanwhile(path);
    return edits;
  });
}
