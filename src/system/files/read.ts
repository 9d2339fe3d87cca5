import { Buffer } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { codeOf, fileError, UserError } from "../errors.ts";
import { LIMITS, MEGABYTE } from "../limits.ts";
import { decodeText } from "../text/encoding.ts";

export function tooLarge(name: string, maxBytes: number): UserError {
  return new UserError(`Cannot read ${name}: it is over the limit of ${maxBytes / MEGABYTE} MB`, {
    hint: "Check that it is the right file, or split it.",
  });
}

export function readBytes(path: string, maxBytes: number = LIMITS.dataBytes): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.size > maxBytes) throw tooLarge(path, maxBytes);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) {
      throw new UserError(`Cannot read ${path}: it is a device`, {
        hint: "Give the path of a file.",
      });
    }
    return readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export function readText(path: string, maxBytes: number = LIMITS.dataBytes): string {
  return decodeText(readBytes(path, maxBytes));
}

export function readTextIfPresent(path: string, maxBytes?: number): string | undefined {
  try {
    return readText(path, maxBytes);
  } catch (error) {
    const code = codeOf((error as Error).cause);
    if (code === "ENOENT" || code === "ENOTDIR" || code === "EISDIR") return undefined;
    throw error;
  }
}

export async function readStdin(maxBytes: number = LIMITS.sourceBytes): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge("standard input", maxBytes);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}
