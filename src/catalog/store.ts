import { Buffer } from "node:buffer";
import { writeAtomic } from "../system/files/atomic.ts";
import { UserError } from "../system/errors.ts";
import { parseJson } from "../system/data/json.ts";
import { readText } from "../system/files/read.ts";
import { requireKnownVersion, validate } from "../system/data/validate.ts";
import { CATALOG_VERSION, parseIfUntouched, withChecksum } from "./stored/checksum.ts";
import { layOut } from "./stored/layout.ts";
import { storedCatalogSchema } from "./stored/schema.ts";
import { missingSets, pack, type PackedCatalog, unpack } from "./stored/sharing.ts";
import type { Catalog } from "../model/catalog.ts";

export { CATALOG_VERSION };

const REBUILD = "Build it again with: dsx index [PACKAGE or FOLDER]";

function validated(data: unknown, name: string): PackedCatalog {
  const { version: _version, checksum: _checksum, ...packed } = validate(
    storedCatalogSchema(),
    data,
    name,
    REBUILD,
  );
  const [missing] = missingSets(packed);
  if (missing === undefined) return packed;
  throw new UserError(`Cannot use ${name}: the set "${missing}" is not defined`, { hint: REBUILD });
}

export function serializeCatalog(catalog: Catalog): string {
  const body = `${
    layOut(validated({ ...pack(catalog), version: CATALOG_VERSION }, "the new catalog"))
  }\n}\n`;
  return withChecksum(body);
}

export function parseCatalog(text: string, path: string): Catalog {
  const untouched = parseIfUntouched(Buffer.from(text));
  if (untouched) return untouched;
  let data: unknown;
  try {
    data = parseJson(text, path);
  } catch (error) {
    const cause = /^<{7} /m.test(text)
      ? `Cannot read ${path}: it holds a merge conflict`
      : (error as Error).message;
    throw new UserError(cause, { hint: REBUILD, cause: error });
  }
  requireKnownVersion(data, CATALOG_VERSION, path);
  return unpack(validated(data, path));
}

export function loadCatalog(path: string): Catalog {
  return parseCatalog(readText(path), path);
}

export function saveCatalog(path: string, catalog: Catalog): void {
  writeAtomic(path, serializeCatalog(catalog));
}
