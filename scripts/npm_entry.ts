// What the source uses and Node 20 lacks.
import "core-js/stable/array/from-async.js";
import "core-js/stable/iterator/index.js";
import "core-js/stable/map/index.js";
import "core-js/stable/object/group-by.js";
import "core-js/stable/promise/with-resolvers.js";
import "core-js/stable/regexp/escape.js";
import "core-js/stable/set/index.js";
import { Buffer } from "node:buffer";
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { writeAtomic } from "../src/system/files/atomic.ts";

declare const STAMP: string;

const entry = realpathSync(process.argv[1]);

function unpackAssets(folder: string): void {
  const archive = gunzipSync(readFileSync(join(dirname(entry), "assets.json.gz"))).toString();
  for (const [path, content] of JSON.parse(archive) as [string, string][]) {
    writeAtomic(join(folder, path), Buffer.from(content, "base64"));
  }
}

Object.assign(globalThis, {
  DSX_BUNDLE: {
    stamp: STAMP,
    command: [process.execPath, entry],
    assets: () => unpackedOnce(STAMP, "npm", unpackAssets),
    embedded: false,
  },
});

// These read DSX_BUNDLE as they load.
const { unpackedOnce } = await import("../src/system/runtime/assets.ts");
await import("../main.ts");
