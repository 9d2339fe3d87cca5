import { Buffer } from "node:buffer";
import * as fc from "fast-check";

const WINDOWS = { "é": 0xe9, "€": 0x80 };
const ENCODERS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-16le": (text) => Buffer.from(text, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
  "windows-1252": (text) =>
    Buffer.from(Array.from(text, (one) => WINDOWS[one] ?? (one < "\x80" ? one.charCodeAt(0) : 63))),
};

/** Ways to save a text: an encoding, a BOM or none, and an ending for each line in turn. */
export const savings = fc.record({
  encoding: fc.constantFrom(...Object.keys(ENCODERS)),
  bom: fc.boolean(),
  endings: fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1, maxLength: 5 }),
});

/** Written without the product's encoder, so that it can judge it. */
export function saved(text, { encoding = "utf-8", bom = false, endings = ["\n"] }) {
  let line = 0;
  const body = text.replace(/\n+/g, (run) => endings[line++ % endings.length].repeat(run.length));
  return ENCODERS[encoding]((bom && encoding !== "windows-1252" ? "\uFEFF" : "") + body);
}
