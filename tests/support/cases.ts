import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { dsx } from "./dsx.ts";
import { project, ROOT } from "./project.ts";

/** Git or Deno would ignore or obey these under their real names. */
const REAL_NAMES = new Map([["installed", "node_modules"], ["gitignore", ".gitignore"], [
  "workspace.json",
  "package.json",
]]);

/**
 * Runs the `commands` of a case.json under tests/fixtures/cases, in a copy of its folder.
 * The test asserts the case's `expected`, on `results` or by asking more of `dsx`.
 * Only the slow suite `installs` the packages that a case needs.
 */
export async function runCase(name, { installs = false } = {}) {
  const cwd = project();
  cpSync(join(ROOT, "tests/fixtures/cases", name), cwd, { recursive: true });
  const { commands, install } = JSON.parse(readFileSync(join(cwd, "case.json"), "utf8"));
  assert.ok(!install || installs, `${name} needs packages from the network`);
  rmSync(join(cwd, "case.json"));
  // Deepest first, so that no path is renamed before what lies in it.
  for (const path of readdirSync(cwd, { recursive: true }).sort().reverse()) {
    const real = REAL_NAMES.get(basename(path));
    if (real) renameSync(join(cwd, path), join(cwd, dirname(path), real));
  }
  if (install) {
    execFileSync("npm", ["install", "--ignore-scripts", "--legacy-peer-deps", "--no-audit"], {
      cwd,
    });
  }
  const results = [];
  for (const args of commands) results.push(await dsx(args, { cwd }));
  return { cwd, results, dsx: (...args) => dsx(args, { cwd }) };
}
