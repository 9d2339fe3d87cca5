import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { Folders, foldersOnDisk } from "../../src/project/folders.ts";
import { filesUnder } from "../../src/project/walk.ts";
import { project, writeFiles } from "../support/project.ts";

const isScript = (name) => name.endsWith(".ts");
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const walk = (root, start = ".", options) =>
  filesUnder(foldersOnDisk(root), start, isScript, options);

Deno.test("under any nested .gitignore files, a walk finds what git does", async () => {
  const scripts = ["", "app/", "app/lib/", "app/lib/[id]/", "app/gen/", "lib/"]
    .flatMap((folder) => [`${folder}a.ts`, `${folder}b.local.ts`]);
  const root = project(empty(...scripts));
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) => execFileSync("git", args, { cwd: root, env, encoding: "utf8" });
  git("init", "--quiet");
  const pattern = fc.constantFrom(
    ...["lib/", "/lib", "gen", "*.local.ts", "a.ts", "/a.ts", "lib/*", "**/gen/*.ts", "\\[id\\]/"],
  );
  const rules = fc.array(fc.tuple(fc.constantFrom("", "!"), pattern), { maxLength: 3 })
    .map((lines) => lines.map((line) => line.join("")).join("\n"));
  await fc.assert(
    fc.property(rules, rules, rules, (top, app, lib) => {
      const ignoreFiles = { ".gitignore": top, "app/.gitignore": app, "app/lib/.gitignore": lib };
      writeFiles(root, ignoreFiles);
      const kept = git("ls-files", "--others", "--exclude-standard").split("\n").filter(isScript);
      assert.deepEqual(walk(root).sort(), kept.sort());
      const inApp = kept.filter((path) => path.startsWith("app/"));
      assert.deepEqual(walk(join(root, "app")).map((path) => `app/${path}`).sort(), inApp);
      const texts = new Map(Object.entries({ ...empty(...scripts), ...ignoreFiles }));
      const recorded = new Folders(withChanges(filesOnDisk(join(root, "../none")), texts));
      assert.deepEqual(filesUnder(recorded, ".", isScript).sort(), kept);
    }),
    { seed: 14, numRuns: 80, examples: [["lib/\n*.local.ts", "!lib/", ""]] },
  );
});

Deno.test("an ignored folder that is named is read, with its own .gitignore", () => {
  const root = project({
    ".gitignore": "gen/",
    "gen/.gitignore": "b.ts",
    ...empty("gen/a.ts", "gen/b.ts"),
  });
  assert.deepEqual([walk(root), walk(root, "gen")], [[], ["gen/a.ts"]]);
  assert.deepEqual(walk(root, ".", { gitignore: false }), ["gen/a.ts", "gen/b.ts"]);
});

Deno.test("a .gitignore above the repository does not count", () => {
  const top = project({ ".gitignore": "*.ts", ...empty("repo/.git/HEAD", "repo/app/a.ts") });
  assert.deepEqual(walk(join(top, "repo/app")), ["a.ts"]);
});

Deno.test("output is skipped beside a package.json, and node_modules everywhere", () => {
  const root = project(
    empty("package.json", "build/a.ts", "src/build/a.ts", "src/a.ts", "src/node_modules/a.ts"),
  );
  assert.deepEqual(walk(root), ["src/a.ts", "src/build/a.ts"]);
  assert.deepEqual(walk(root, ".", { skips: () => false, depth: 1 }), ["build/a.ts", "src/a.ts"]);
});
