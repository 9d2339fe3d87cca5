import { Buffer } from "node:buffer";
import { fingerprint } from "../../system/hash.ts";
import type { Catalog } from "../../model/catalog.ts";
import { onFirstRead, unpack } from "./sharing.ts";

export const CATALOG_VERSION = 1;

const header = (body: Uint8Array): string =>
  `{\n"version": ${CATALOG_VERSION},\n"checksum": "${fingerprint(body)}",\n`;
const HEADER_LENGTH = 48;
const TYPES = ',\n"types": [';

/** The whole file, from its members after the version and the checksum. */
export const withChecksum = (body: string): string => header(Buffer.from(body)) + body;

/**
 * The catalog in a file that is exactly as dsx wrote it. It was validated then, and doing so again
 * would double the time of most commands.
 */
export function parseIfUntouched(bytes: Uint8Array): Catalog | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.toString("latin1", 0, HEADER_LENGTH) !== header(file.subarray(HEADER_LENGTH))) {
    return undefined;
  }
  // Only `show` reads the types, which are written last and may be a third of the file.
  const cut = file.lastIndexOf(TYPES);
  const text = cut < 0 ? file.toString() : `${file.toString("utf8", 0, cut)}}`;
  const { version: _version, checksum: _checksum, ...packed } = JSON.parse(text);
  const catalog = unpack(packed);
  if (cut >= 0) {
    onFirstRead(catalog, "types", () => JSON.parse(`{${file.toString("utf8", cut + 1)}`).types);
  }
  return catalog;
}
