import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { codeOf, fileError } from "../errors.ts";

/**
 * Replaces a file in one step, so a failure leaves the old content whole.
 * `durable` also waits for the disk: use it for what was paid for.
 */
export function writeAtomic(
  path: string,
  content: string | Uint8Array,
  { durable = false }: { durable?: boolean } = {},
): void {
  let draft: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    const existing = statSync(path, { throwIfNoEntry: false });
    // Renaming over /dev/stdout or a named pipe would replace it.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    const name = `${target}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`;
    const descriptor = openSync(name, "wx", existing?.mode);
    draft = name;
    try {
      writeFileSync(descriptor, content);
      if (durable) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    // Whoever read the pipe, as `head` does, has seen enough.
    if (codeOf(error) !== "EPIPE") throw fileError("write", path, error);
  }
}

export function writeJson(path: string, value: unknown, options?: { durable?: boolean }): void {
  writeAtomic(path, JSON.stringify(value, null, 2) + "\n", options);
}
