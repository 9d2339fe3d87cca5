import { readFileSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "./errors.ts";
import { fingerprint } from "./hash.ts";

/** Names a process, in a form that `isAlive` can test later. Safe as part of a file name. */
export function processTag(pid: number = process.pid): string {
  let started = "";
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(
      " ",
    );
    started = state === "Z" ? "ended" : fields[18];
  } catch {
    // Without /proc, the id has to do.
  }
  return `${fingerprint(hostname()).slice(0, 6)}-${pid}-${started}`;
}

/** Whether the process with this tag still runs. Undefined for one on another machine. */
export function isAlive(tag: string): boolean | undefined {
  const [host, pid, started] = tag.split("-");
  if (!processTag().startsWith(`${host}-`)) return undefined;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) !== "EPERM") return false;
  }
  return processTag(Number(pid)) === `${host}-${pid}-${started}`;
}
