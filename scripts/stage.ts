import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { fingerprint } from "../src/system/hash.ts";
import { ASSETS, GENERATED } from "./assets.ts";

/** Where a build's entry file and assets are put together. */
export const STAGE = "dist/stage";

export interface Staged {
  assets: Map<string, string | Uint8Array>;
  stamp: string;
}

export async function stage(): Promise<Staged> {
  const shipped = globSync(ASSETS, { dot: true, ignore: ["tasks/**/node_modules"] }).sort();
  const assets: Staged["assets"] = new Map(shipped.map((path) => [path, readFileSync(path)]));
  for (const [path, generate] of Object.entries(GENERATED)) assets.set(path, await generate());
  rmSync(STAGE, { recursive: true, force: true });
  for (const [path, content] of assets) {
    const copy = join(STAGE, "assets", path);
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, content);
  }
  const code = globSync(["main.ts", "deno.lock", "src/**", "scripts/*.{ts,js}"]).sort().map((
    path,
  ) => readFileSync(path));
  return { assets, stamp: fingerprint(...[...assets].flat(), ...code) };
}
