import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assetPath, readAsset } from "../system/runtime/assets.ts";
import { fingerprint } from "../system/hash.ts";

const STORED = "src/search/ranker_version.json";

/** Fingerprints that change whenever this module's code, or its lexicon, does. */
export interface RankerVersion {
  ranker: string;
  lexicon: string;
}

export function workOutRankerVersion(): RankerVersion {
  const folder = assetPath("src/search");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const of = (pattern: RegExp): string =>
    fingerprint(
      ...files.filter((file) => pattern.test(file))
        .map((file) => readFileSync(join(folder, file), "utf8").replace(/\s+/g, " ")),
    );
  return { ranker: of(/\.ts$/), lexicon: of(/\.(json|txt)$/) };
}

/** A build holds no source, so it stores the answer. */
export function rankerVersion(): RankerVersion {
  return existsSync(assetPath(STORED)) ? JSON.parse(readAsset(STORED)) : workOutRankerVersion();
}
