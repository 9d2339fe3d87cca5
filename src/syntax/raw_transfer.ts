// Reads a syntax tree straight from the native parser's memory, in about half the time of going
// through JSON. oxc-parser's own code for this cannot be given an addon that is embedded.
import type { ParserOptions } from "oxc-parser";
import {
  ACTIVE_SIZE,
  BUFFER_SIZE,
  COMMITTED_START_POINTER_POS,
  SOURCE_PADDING,
} from "oxc-parser/src-js/generated/constants";
import { deserialize } from "oxc-parser/src-js/generated/deserialize/js";
import { nativeParser, type ParsedScript } from "./native_parser.ts";

export type RawParse = (path: string, text: string, options: ParserOptions) => ParsedScript;

/**
 * A parser for trees without types. It holds 2 GB of addresses, though not of memory, until it is
 * dropped. Undefined where the system refuses those, as under `ulimit -v`.
 */
export function createRawParse(): RawParse | undefined {
  const native = nativeParser();
  let buffer: ArrayBuffer;
  try {
    buffer = native.createBuffer();
  } catch {
    return undefined;
  }
  const views = Object.assign(new Uint8Array(buffer, 0, BUFFER_SIZE), {
    int32: new Int32Array(buffer, 0, BUFFER_SIZE / 4),
    float64: new Float64Array(buffer, 0, BUFFER_SIZE / 8),
  });
  const firstWritable = new Int32Array(buffer, COMMITTED_START_POINTER_POS, 1);
  const encoder = new TextEncoder();
  return (path, text, options) => {
    // The text goes at the buffer's end, where a character may take three bytes.
    const room = text.length * 3;
    const start = ACTIVE_SIZE - SOURCE_PADDING - room;
    if (start < firstWritable[0]) native.commitBuffer(buffer, start);
    const { written } = encoder.encodeInto(text, new Uint8Array(buffer, start, room));
    native.parseRawSync(path, buffer, start, written, options);
    const { program, comments, errors }: ParsedScript = deserialize(views, text, start, written);
    if (program.hashbang) comments.unshift({ ...program.hashbang, type: "Line" });
    return { program, comments, errors };
  };
}
