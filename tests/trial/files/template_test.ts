import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { loadTemplate } from "../../../src/trial/files/template.ts";
import { project } from "../../support/project.ts";

Deno.test("a template honours the .gitignore files above and inside it", () => {
  const root = project({
    ".git/HEAD": "",
    ".gitignore": "*.log\n",
    "app/.gitignore": "/dist\n!keep.log\n",
    "app/a.log": "",
    "app/keep.log": "",
    "app/dist/a.js": "",
    "app/src/dist/b.js": "",
  });
  symlinkSync(join(root, "app"), join(root, "app/loop"));
  assert.deepEqual([...loadTemplate([join(root, "app")], new Set()).files.keys()].sort(), [
    ".gitignore",
    "keep.log",
    "src/dist/b.js",
  ]);
});
