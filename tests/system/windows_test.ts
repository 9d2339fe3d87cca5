import assert from "node:assert/strict";
import { homeVariables } from "../../src/agents/environment.ts";
import { shellCommand } from "../../src/system/process/process.ts";
import { localShellWord } from "../../src/system/process/shell_word.ts";

Deno.test("a command for Windows has its own form of paths, quotes and $PORT", () => {
  assert.equal(
    shellCommand("node_modules/.bin/storybook dev --port $PORT", "win32").at(-1),
    String.raw`"node_modules\.bin\storybook dev --port %PORT%"`,
  );
  assert.equal(
    localShellWord(String.raw`C:\My Work\a.mjs`, "win32"),
    String.raw`"C:\My Work\a.mjs"`,
  );
});

Deno.test("a fresh home on Windows replaces USERPROFILE", () => {
  assert.equal(homeVariables("C:\\trial", "win32").USERPROFILE, "C:\\trial");
});
