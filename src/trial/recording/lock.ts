import { existsSync, rmdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, fileError, UserError } from "../../system/errors.ts";
import { newClaim, releaseClaim, tryClaim } from "../../system/files/lock.ts";
import { isAlive } from "../../system/process_tag.ts";

export const LOCK_FOLDER = ".lock";

const HEARTBEAT_MS = 5_000;
const ATTEMPTS = 4;

/** Takes a run folder for this process, and returns what releases it. */
export async function lockFolder(root: string): Promise<() => void> {
  const isNew = !existsSync(root);
  const claim = newClaim(join(root, LOCK_FOLDER));
  for (let attempt = 1;; attempt++) {
    let otherClaim: string | undefined;
    try {
      otherClaim = tryClaim(claim);
    } catch (error) {
      // The last holder may have removed the folder just now.
      if (codeOf(error) === "ENOENT" && attempt < ATTEMPTS) continue;
      throw fileError("write", root, error);
    }
    if (!otherClaim) break;
    if (attempt >= ATTEMPTS) {
      const who = isAlive(otherClaim)
        ? `process ${otherClaim.split("-")[1]}`
        : "on another machine";
      throw new UserError(`Cannot run in ${root}: another dsx run is using it (${who})`, {
        hint:
          "Wait for it, or give this one its own --out. A lock lapses a minute after its run ends.",
      });
    }
    await sleep(20 + Math.random() * 100);
  }
  const ignoringErrors = (action: () => void): void => {
    try {
      action();
    } catch {
      // A claim that is left behind, or not renewed, lapses by itself.
    }
  };
  const heartbeat = setInterval(
    () => ignoringErrors(() => utimesSync(claim, new Date(), new Date())),
    HEARTBEAT_MS,
  );
  return () => {
    clearInterval(heartbeat);
    releaseClaim(claim);
    // A run that was refused leaves no folder behind. rmdir removes only an empty one.
    if (isNew) ignoringErrors(() => rmdirSync(root));
  };
}
