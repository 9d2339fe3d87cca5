import { Buffer } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { codeOf, fileError, UserError } from "../errors.ts";
import { LIMITS, MEGABYTE } from "../limits.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** How a file was saved, so that an edit can save it the same way. */
export interface Saved {
  encoding: Encoding;
  bom: boolean;
  crlf: boolean;
}

function unicodeForm(bytes: Uint8Array): Omit<Saved, "crlf"> {
  const [first, second, third, fourth] = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return { encoding: "utf-8", bom: true };
  if (first === 0xff && second === 0xfe) return { encoding: "utf-16le", bom: true };
  if (first === 0xfe && second === 0xff) return { encoding: "utf-16be", bom: true };
  if (first && second === 0 && third && fourth === 0) return { encoding: "utf-16le", bom: false };
  if (first === 0 && second && third === 0 && fourth) return { encoding: "utf-16be", bom: false };
  return { encoding: "utf-8", bom: false };
}

/** Decodes any common encoding. The text has no BOM, and its lines end in LF. */
export function decodeSaved(bytes: Uint8Array): { text: string; saved: Saved } {
  let { encoding, bom } = unicodeForm(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    encoding = "windows-1252";
    text = new TextDecoder(encoding).decode(bom ? bytes.subarray(3) : bytes);
    bom = false;
  }
  const saved = { encoding, bom, crlf: text.includes("\r\n") };
  return { text: text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text, saved };
}

export function decodeText(bytes: Uint8Array): string {
  return decodeSaved(bytes).text;
}

/** The inverse of `decodeSaved`. Text that Windows-1252 cannot hold is saved as UTF-8. */
export function encodeSaved(text: string, { encoding, bom, crlf }: Saved): Uint8Array {
  const whole = (bom ? "\uFEFF" : "") + (crlf ? text.replaceAll("\n", "\r\n") : text);
  if (encoding === "utf-16le") return Buffer.from(whole, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(whole, "utf16le").swap16();
  if (encoding === "windows-1252") {
    const alphabet = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()));
    const codes = Array.from(whole, (character) => alphabet.indexOf(character));
    if (!codes.includes(-1)) return Uint8Array.from(codes);
  }
  return Buffer.from(whole, "utf8");
}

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
