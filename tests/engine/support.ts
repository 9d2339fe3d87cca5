import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** Waits until the files in `folder` are old enough for the engine to trust their times. */
export function settled(folder) {
  // A time that falls on a whole second looks like that of a disk with no finer clock.
  const isCoarse = readdirSync(folder, { recursive: true })
    .some((name) => statSync(join(folder, name)).mtimeMs % 1000 === 0);
  return setTimeout(isCoarse ? 2100 : 70);
}
