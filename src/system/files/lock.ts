// Node has no file locks, and the libraries that imitate them go by a lock's age alone, so they
// wait out a killed process and can take the lock of a slow one.
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, UserError } from "../errors.ts";
import { fingerprint } from "../hash.ts";
import { isAlive, processTag } from "../process_tag.ts";
import { isFile } from "./paths.ts";

/** How long the claim of a process on another machine holds without being touched. */
const STALE_MS = 60_000;
const PATIENCE_MS = 30_000;

let ownTag: string | undefined;

export const newClaim = (folder: string): string =>
  join(folder, `${ownTag ??= processTag()}-${Math.random().toString(36).slice(2, 10)}`);

/**
 * Leaves a claim in its folder and then looks for others, so two processes can never both win,
 * and the claim of a killed one is harmless. Gives the name of a rival claim, if it lost to one.
 */
export function tryClaim(claim: string): string | undefined {
  const folder = dirname(claim);
  mkdirSync(folder, { recursive: true });
  writeFileSync(claim, "");
  const [rival] = readdirSync(folder).filter((name) => {
    if (name === basename(claim)) return false;
    const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const alive = isAlive(name) ?? Date.now() - touched < STALE_MS;
    if (!alive) rmSync(join(folder, name), { force: true, recursive: true });
    return alive;
  });
  if (rival) rmSync(claim);
  return rival;
}

export function releaseClaim(claim: string): void {
  try {
    rmSync(claim, { force: true });
    rmdirSync(dirname(claim));
  } catch {
    // The folder holds another's claim, and one that is left behind lapses by itself.
  }
}

function isWon(claim: string): boolean {
  try {
    return !tryClaim(claim);
  } catch (error) {
    // The last holder has removed the folder just now.
    if (codeOf(error) === "ENOENT") return false;
    // Or while `mkdir`, which had found it there, was making sure that it is a folder.
    if (codeOf(error) === "EEXIST" && !isFile(dirname(claim))) return false;
    // Where this user can make no lock, a change meanwhile is still noticed by its content.
    if (codeOf(error) === "EACCES") return true;
    throw error;
  }
}

/** Runs `action` while no other dsx holds the lock for `path`. */
export function withLock<Result>(path: string, action: () => Result): Result {
  const folder = join(dirname(path), `.dsx-${fingerprint(basename(path)).slice(0, 8)}.lock`);
  const claim = newClaim(folder);
  const deadline = Date.now() + PATIENCE_MS;
  try {
    while (!isWon(claim)) {
      if (Date.now() > deadline) {
        throw new UserError(`Cannot write ${path}: another dsx is writing it`, {
          hint: `Wait for it to end. If none is running, delete ${folder}`,
        });
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 45);
    }
    return action();
  } finally {
    releaseClaim(claim);
  }
}
