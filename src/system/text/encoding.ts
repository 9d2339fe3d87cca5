// The one place where a user's bytes become text. Released formats may be UTF-16 with no byte
// order mark, or Windows-1252. No library call reads those and also UTF-8 exactly, so the choice
// of decoder is made here.
import { Buffer } from "node:buffer";
import type { TextEdit } from "./text_edits.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

interface Decoded {
  /** Without its BOM, and with its line endings as they are. */
  text: string;
  encoding: Encoding;
  bomBytes: number;
}

const STRICT_UTF_8 = new TextDecoder("utf-8", { fatal: true });

function unicodeForm(bytes: Uint8Array): [Encoding, bomBytes: number] {
  const { 0: first, 1: second, 2: third, 3: fourth } = bytes;
  if (first === 0xef && second === 0xbb && third === 0xbf) return ["utf-8", 3];
  if (first === 0xff && second === 0xfe) return ["utf-16le", 2];
  if (first === 0xfe && second === 0xff) return ["utf-16be", 2];
  if (first && second === 0 && third && fourth === 0) return ["utf-16le", 0];
  if (first === 0 && second && third === 0 && fourth) return ["utf-16be", 0];
  return ["utf-8", 0];
}

function decodeExactly(bytes: Uint8Array): Decoded {
  const [encoding, bomBytes] = unicodeForm(bytes);
  try {
    const text = (encoding === "utf-8" ? STRICT_UTF_8 : new TextDecoder(encoding)).decode(bytes);
    return { text, encoding, bomBytes };
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes.subarray(bomBytes));
    return { text, encoding: "windows-1252", bomBytes };
  }
}

/** The text has no BOM, and its lines end in LF. */
export function decodeText(bytes: Uint8Array): string {
  const { text } = decodeExactly(bytes);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

let windowsAlphabet: string | undefined;

/** Undefined where the encoding lacks one of the characters. */
export function encodeText(text: string, encoding: Encoding): Uint8Array | undefined {
  if (encoding === "utf-8") return Buffer.from(text, "utf8");
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  windowsAlphabet ??= new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()));
  const codes = Array.from(text, (character) => windowsAlphabet!.indexOf(character));
  return codes.includes(-1) ? undefined : Uint8Array.from(codes);
}

/**
 * `bytes` with edits to their `decodeText`, which are in order and do not overlap. Every byte
 * outside an edit is copied, and a new line ends as the line that it is put in does. Undefined
 * where the encoding cannot hold the new text.
 */
export function editBytes(bytes: Uint8Array, edits: readonly TextEdit[]): Uint8Array | undefined {
  const { text, encoding, bomBytes } = decodeExactly(bytes);
  const bytesPerUnit = encoding === "windows-1252" ? 1 : 2;
  // One place, counted in the edits' offsets, in `text` and in `bytes`. It only moves forward.
  let [offset, index, byte] = [0, 0, bomBytes];
  const moveTo = (wanted: number): number => {
    const from = index;
    for (; offset < wanted; offset++) index += text.startsWith("\r\n", index) ? 2 : 1;
    return byte += encoding === "utf-8"
      ? Buffer.byteLength(text.slice(from, index))
      : (index - from) * bytesPerUnit;
  };
  const lineEnd = /\r\n?|\n/g;
  const lastEnd = Math.max(text.lastIndexOf("\n") - 1, text.lastIndexOf("\r"), 0);
  const endingHere = (): string => {
    lineEnd.lastIndex = Math.min(index, lastEnd);
    return lineEnd.exec(text)?.[0] ?? "\n";
  };
  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const edit of edits) {
    pieces.push(bytes.subarray(copied, moveTo(edit.start)));
    const previous = text[index - 1];
    let ending: string | undefined;
    let added = edit.text.replace(/\r\n?|\n/g, () => ending ??= endingHere());
    // A lone CR and an LF that an edit brings together would read as one line ending.
    if (added[0] === "\n" && previous === "\r") added = `\r${added}`;
    copied = moveTo(edit.end);
    if ((added.at(-1) ?? previous) === "\r" && text[index] === "\n") added += "\n";
    const encoded = encodeText(added, encoding);
    if (!encoded) return undefined;
    pieces.push(encoded);
  }
  return Buffer.concat([...pieces, bytes.subarray(copied)]);
}
