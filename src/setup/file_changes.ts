import { Buffer } from "node:buffer";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LIMITS } from "../system/limits.ts";
import { portablePath, resolveInside } from "../system/files/paths.ts";
import { readBytes } from "../system/files/read.ts";
import { decodeExactly, decodeSaved, encodeSaved, type Saved } from "../system/text/encoding.ts";

/** A file as it is and as it will be. Undefined text is no file. */
export interface FileChange {
  /** From the project's root, with links followed. */
  path: string;
  before?: string;
  after?: string;
  saved: Saved;
  purposes: Set<string>;
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function read(path: string): { text?: string; saved: Saved } {
  if (!existsSync(path)) return { saved: { encoding: "utf-8", bom: false, crlf: false } };
  const bytes = readBytes(path, LIMITS.documentBytes);
  const { text, saved } = decodeSaved(bytes);
  if (Buffer.compare(encodeSaved(text, saved), bytes) === 0) return { text, saved };
  // Its line endings are mixed, and each must stay as it is.
  return decodeExactly(bytes);
}

/** Pending changes to a project's files. Two names for one file (a linked CLAUDE.md) share a change. */
export class PendingChanges {
  readonly #root: string;
  readonly #files = new Map<string, FileChange>();

  constructor(root: string) {
    this.#root = realPath(root);
  }

  open(name: string): FileChange {
    const target = realPath(resolveInside(this.#root, name));
    const path = portablePath(this.#root, target);
    if (!this.#files.has(path)) {
      const { text, saved } = read(target);
      this.#files.set(path, { path, before: text, after: text, saved, purposes: new Set() });
    }
    return this.#files.get(path)!;
  }

  changed(): FileChange[] {
    return [...this.#files.values()].filter(({ before, after }) => before !== after);
  }
}
