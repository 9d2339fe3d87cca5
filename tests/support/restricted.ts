import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../../src/system/process/process.ts";
import { BINARY, dsx } from "./dsx.ts";
import { project } from "./project.ts";

const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;
const setpriv = findProgram("setpriv");

/** A test that says so where it has to skip. */
export function testIf(condition, need, name, fn) {
  Deno.test({
    name: condition ? name : `${name} (skipped: needs ${need})`,
    ignore: !condition,
    fn,
  });
}

export const testAsUser = (name, fn) => testIf(!isRoot || !!setpriv, "setpriv, as root", name, fn);
export const testAsRoot = (name, fn) => testIf(isRoot && !!setpriv, "root and setpriv", name, fn);

let copy;

/** Runs the binary as a user whom permissions bind. For root, that is another one. */
export function dsxAsUser(args, cwd) {
  if (!isRoot) return dsx(args, { cwd });
  if (!copy) {
    copyFileSync(BINARY, copy = join(project(), "dsx"));
    for (const folder of [dirname(copy), dirname(dirname(copy))]) chmodSync(folder, 0o755);
  }
  chmodSync(cwd, 0o755);
  const user = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"];
  return dsx([...user, copy, ...args], { cwd, binary: setpriv, env: { DSX_NO_CACHE: "1" } });
}

/** Runs the binary with no file allowed to grow past `blocks` of 512 bytes, which is how a full disk acts. */
export const dsxWithLittleRoom = (args, cwd, blocks) =>
  dsx(["-c", `trap "" XFSZ; ulimit -f ${blocks}; exec "$0" "$@"`, BINARY, ...args], {
    cwd,
    binary: "/bin/sh",
    env: { DSX_NO_CACHE: "1" },
  });

/** A folder on a disk of 256 kB. Undefined where none can be mounted. */
export function smallDisk() {
  const folder = project();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=256k", "tmpfs", folder]).status !== 0) return;
  return { folder, [Symbol.dispose]: () => execFileSync("umount", [folder]) };
}

export function canMount() {
  using disk = isRoot ? smallDisk() : undefined;
  return !!disk;
}
