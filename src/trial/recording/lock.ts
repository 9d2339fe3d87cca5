import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, fileError, UserError } from "../../system/errors.ts";
import { isAlive, processTag } from "../../system/process/process_tag.ts";

export const LOCK_FOLDER = ".lock";

const HEARTBEAT_MS = 5_000;
const STALE_MS = 60_000;
const ATTEMPTS = 4;

function liveClaims(folder: string, own: string): string[] {
  return readdirSync(folder).filter((name) => {
    if (name === own) return false;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const alive = isAlive(name) ?? Date.now() - touched < STALE_MS;
    if (!alive) rmSync(join(folder, name), { force: true, recursive: true });
    return alive;
  });
}

/**
 * Takes a run folder for this process, and returns what releases it. Each process leaves a claim
 * and then looks for others, so two can never both win, and the claim of a killed run is harmless.
 */
export async function lockFolder(root: string): Promise<() => void> {
  const folder = join(root, LOCK_FOLDER);
  const own = `${processTag()}-${randomUUID().slice(0, 8)}`;
  const isNew = !existsSync(root);
  const claim = join(folder, own);
  for (let attempt = 1;; attempt++) {
    let otherClaim: string | undefined;
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(claim, "");
      [otherClaim] = liveClaims(folder, own);
    } catch (error) {
      // The last holder may have removed the folder just now.
      if (codeOf(error) === "ENOENT" && attempt < ATTEMPTS) continue;
      throw fileError("write", root, error);
    }
    if (!otherClaim) break;
    rmSync(claim);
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
    ignoringErrors(() => rmSync(claim));
    ignoringErrors(() => rmdirSync(folder));
    // A run that was refused leaves no folder behind. rmdir removes only an empty one.
    if (isNew) ignoringErrors(() => rmdirSync(root));
  };
}
