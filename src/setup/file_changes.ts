import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { LIMITS } from "../system/limits.ts";
import { followLinks, isFolder, portablePath, resolveInside } from "../system/files/paths.ts";
import { readText } from "../system/files/read.ts";

/** A file as it is and as it will be. Undefined text is no file. */
export interface FileChange {
  /** From the project's root, with links followed. */
  path: string;
  before?: string;
  after?: string;
  purposes: Set<string>;
}

/** The folders that a path from the root lies in, the innermost first. */
export function* foldersOf(path: string): Generator<string> {
  for (let folder = posix.dirname(path); folder !== "."; folder = posix.dirname(folder)) {
    yield folder;
  }
}

export const isEmptyFolder = (path: string): boolean =>
  isFolder(path) && readdirSync(path).length === 0;

/** Pending changes to a project's files. Two names for one file (a linked CLAUDE.md) share a change. */
export class PendingChanges {
  readonly #root: string;
  readonly #files = new Map<string, FileChange>();

  constructor(root: string) {
    this.#root = followLinks(root);
  }

  open(name: string): FileChange {
    const target = followLinks(resolveInside(this.#root, name));
    const path = portablePath(this.#root, target);
    if (!this.#files.has(path)) {
      const text = existsSync(target) ? readText(target, LIMITS.documentBytes) : undefined;
      this.#files.set(path, { path, before: text, after: text, purposes: new Set() });
    }
    return this.#files.get(path)!;
  }

  changed(): FileChange[] {
    return [...this.#files.values()].filter(({ before, after }) => before !== after);
  }
}
