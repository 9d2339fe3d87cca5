import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { findProgram } from "../../../src/system/process/process.ts";
import { TEST_PATH } from "../../support/dsx.ts";
import { project, ROOT } from "../../support/project.ts";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

function assertDoesItsJob(dsx) {
  const env = { PATH: TEST_PATH, HOME: process.env.HOME, DSX_CACHE_DIR: project() };
  const output = execFileSync(join(ROOT, "scripts/smoke.sh"), [dsx], {
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
  assert.match(output, /smoke test passed/);
}

Deno.test("dsx works when installed from npm pack's tarball", () => {
  const app = project({ "package.json": { private: true } });
  const tarball = run(ROOT, "npm", "pack", "--silent", "--pack-destination", app).trim().split("\n")
    .at(-1);
  run(app, "npm", "install", `./${tarball}`);
  assertDoesItsJob(join(app, "node_modules/.bin/dsx"));
});

Deno.test("dsx works when installed from a git URL", () => {
  const app = project({ "package.json": { private: true } });
  run(app, "npm", "install", `git+file://${ROOT}`);
  assertDoesItsJob(join(app, "node_modules/.bin/dsx"));
});

Deno.test("dsx works when installed by deno install", () => {
  const root = project();
  run(
    ROOT,
    Deno.execPath(),
    "install",
    "-gA",
    "--name",
    "dsx",
    "--config",
    "deno.json",
    "--root",
    root,
    "main.ts",
  );
  assertDoesItsJob(join(root, "bin/dsx"));
});

Deno.test("a release for another system has its format and a checksum that holds", () => {
  run(ROOT, "./compile.sh", "--target", "linux-arm64", "windows-x64");
  const release = join(ROOT, "dist/release");
  assert.equal(run(release, "sha256sum", "--check", "SHA256SUMS").match(/: OK$/gm).length, 3);
  assert.equal(readFileSync(join(release, "dsx-linux-arm64")).readUInt16LE(18), 0xb7);
  assert.equal(readFileSync(join(release, "dsx-windows-x64.exe")).toString("latin1", 0, 2), "MZ");
});

const hasActionlint = !!findProgram("actionlint");
Deno.test({
  name: `the workflows pass actionlint${hasActionlint ? "" : " (skipped: needs actionlint)"}`,
  ignore: !hasActionlint,
  fn: () =>
    assert.equal(
      run(ROOT, "actionlint", ...globSync(".github/workflows/*.yml", { cwd: ROOT })),
      "",
    ),
});
