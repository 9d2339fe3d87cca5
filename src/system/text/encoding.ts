// The one place where a user's bytes become text. Released formats may be UTF-16 with no byte
// order mark, or Windows-1252. No library call reads those and also UTF-8 exactly, so the choice
// of decoder is made here.
import { Buffer } from "node:buffer";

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

/** The text without its BOM, and with its line endings as they are. */
export function decodeExactly(bytes: Uint8Array): { text: string; saved: Saved } {
  let { encoding, bom } = unicodeForm(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    encoding = "windows-1252";
    text = new TextDecoder(encoding).decode(bom ? bytes.subarray(3) : bytes);
    bom = false;
  }
  return { text, saved: { encoding, bom, crlf: false } };
}

/** The text has no BOM, and its lines end in LF. */
export function decodeSaved(bytes: Uint8Array): { text: string; saved: Saved } {
  const { text, saved } = decodeExactly(bytes);
  if (!text.includes("\r")) return { text, saved };
  return { text: text.replace(/\r\n?/g, "\n"), saved: { ...saved, crlf: text.includes("\r\n") } };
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
