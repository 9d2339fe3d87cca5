import { Buffer } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { globSync } from "tinyglobby";
import type { z } from "zod";
import { parseJsonLine } from "../../system/data/json_line.ts";

function bytesFrom(path: string, offset: number): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const bytes = Buffer.alloc(Math.max(0, fstatSync(file).size - offset));
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, offset));
  } catch {
    // The file is the agent's, which may have removed it.
    return Buffer.alloc(0);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The JSON lines that a CLI writes under its HOME as it works, which outlast a kill. */
export class SessionLog<Line> {
  readonly #offsets = new Map<string, number>();

  constructor(readonly home: string, readonly pattern: string, readonly schema: z.ZodType<Line>) {}

  get exists(): boolean {
    return this.#offsets.size > 0;
  }

  /** The whole lines that were added since the last call. */
  newLines(): Line[] {
    return globSync(this.pattern, { cwd: this.home, dot: true, absolute: true }).flatMap((path) => {
      const offset = this.#offsets.get(path) ?? 0;
      const added = bytesFrom(path, offset);
      const whole = added.lastIndexOf("\n") + 1;
      this.#offsets.set(path, offset + whole);
      return added.toString("utf8", 0, whole).split("\n")
        .flatMap((line) => line && parseJsonLine(line, this.schema) || []);
    });
  }
}
