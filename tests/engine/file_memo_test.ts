import assert from "node:assert/strict";
import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createFileMemo } from "../../src/engine/file_memo.ts";
import { project } from "../support/project.ts";
import { settled } from "./support.ts";

function counted(text) {
  const path = join(project({ file: text }), "file");
  const memo = createFileMemo();
  const state = { path, reads: 0 };
  state.read = () =>
    memo("key", () => [path], () => {
      state.reads++;
      return readFileSync(path, "utf8");
    });
  return state;
}

Deno.test("a file that has not changed is read once", async () => {
  const file = counted("one");
  await settled(dirname(file.path));
  assert.deepEqual([file.read(), file.read(), file.read(), file.reads], ["one", "one", "one", 1]);
});

Deno.test("writes of one length in quick succession are all seen", () => {
  const file = counted("000");
  for (let n = 100; n < 400; n++) {
    writeFileSync(file.path, String(n));
    assert.equal(file.read(), String(n));
  }
});

Deno.test("a write that keeps the size and the time is seen, and so is a deletion", async () => {
  const file = counted("one");
  // Deno gives the time of a file's last status change in whole seconds.
  await setTimeout(1000);
  file.read();
  const { atime, mtime } = statSync(file.path);
  writeFileSync(file.path, "two");
  utimesSync(file.path, atime, mtime);
  await settled(dirname(file.path));
  assert.equal(file.read(), "two");
  rmSync(file.path);
  assert.throws(file.read, /ENOENT/);
});

Deno.test("work in progress is shared, and a failure is tried again", async () => {
  const memo = createFileMemo();
  let tries = 0;
  const ask = () =>
    memo("key", () => [], () => ++tries === 1 ? Promise.reject(new Error("no")) : tries);
  await Promise.all([ask(), ask()].map((answer) => assert.rejects(answer)));
  assert.deepEqual([ask(), ask()], [2, 2]);
});
