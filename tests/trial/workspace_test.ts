import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { DependencyPool } from "../../src/trial/dependencies/dependency_copy.ts";
import {
  bytesOf,
  contentOf,
  isProjectPath,
  readFolder,
  storedForm,
  writeLayer,
} from "../../src/trial/files/layer.ts";
import { localPackages } from "../../src/trial/dependencies/local_packages.ts";
import { managerFor } from "../../src/trial/dependencies/package_manager.ts";
import { probeSandbox } from "../../src/trial/isolation/sandbox.ts";
import { changesIn } from "../../src/trial/workspace/snapshot.ts";
import { loadTemplate } from "../../src/trial/files/template.ts";
import { project, writeFiles } from "../support/project.ts";

const SEEDED = { seed: 7, numRuns: 40 };
// "d" is a file in some projects and a folder in others.
const projects = fc.dictionary(
  fc.constantFrom("a", "b/c", "b/e/f", "d", "d/g"),
  fc.uint8Array({ maxLength: 6 }),
)
  .filter((files) => !("d" in files && "d/g" in files));
const layerOf = (files) =>
  new Map(Object.entries(files).map(([path, bytes]) => [path, contentOf(bytes)]));

Deno.test("any bytes survive being stored as JSON", async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      assert.deepEqual([...bytesOf(JSON.parse(JSON.stringify(contentOf(bytes))))], [...bytes]);
    }),
    SEEDED,
  );
});

Deno.test("the recorded changes turn the given project into the agent's", async () => {
  await fc.assert(
    fc.property(projects, projects, (before, after) => {
      const restored = project(before);
      writeLayer(restored, changesIn(project(after), layerOf(before), []).changes);
      assert.deepEqual(storedForm(readFolder(restored)), storedForm(layerOf(after)));
    }),
    SEEDED,
  );
});

Deno.test("a layer is never written through a link, or to a path outside", () => {
  const [folder, outside] = [project(), project()];
  symlinkSync(outside, join(folder, "src"));
  writeLayer(folder, new Map([["src/a", "x"]]));
  assert.deepEqual([existsSync(join(folder, "src/a")), existsSync(join(outside, "a"))], [
    true,
    false,
  ]);
  assert.deepEqual(
    ["../a", "/a", "a/../../b", "C:/a", "a\\..\\b", ".GIT/config", ""].filter(isProjectPath),
    [],
  );
});

Deno.test("whatever a borrower does to its dependencies, the next gets them as installed", async () => {
  // All at once, since Deno's file times count whole seconds and each loan waits for the next.
  const cases = await fc.sample(fc.tuple(projects, projects), SEEDED);
  await Promise.all(cases.map(async ([files, edit]) => {
    const installed = { ...files, keep: new Uint8Array() };
    const folder = project();
    writeFiles(join(folder, "node_modules"), installed);
    const pool = new DependencyPool({ folder, entries: ["node_modules"] }, project());
    for (const workspace of [project(), project()]) {
      const takeBack = await pool.lend(workspace);
      const copy = join(workspace, "node_modules");
      assert.deepEqual(storedForm(readFolder(copy)), storedForm(layerOf(installed)));
      writeLayer(copy, layerOf(edit));
      rmSync(join(copy, "b/e"), { recursive: true, force: true });
      takeBack();
    }
  }));
});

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

Deno.test("a monorepo's member gets its package manager, its siblings and its catalog versions", () => {
  const root = project({
    "pnpm-lock.yaml": "",
    "pnpm-workspace.yaml": "packages: [apps/*, packages/*]\ncatalog: {react: 19.0.0}",
    "apps/web/package.json": {
      name: "web",
      dependencies: { ui: "workspace:*", react: "catalog:" },
    },
    "packages/ui/package.json": { name: "ui", dependencies: { icons: "workspace:^" } },
    "packages/ui/dist/index.js": "",
    "packages/ui/.env": "KEY=1",
    "packages/icons/package.json": { name: "icons" },
  });
  const template = loadTemplate([join(root, "apps/web")], new Set());
  const layer = localPackages(template, "/p");
  assert.equal(managerFor(template).name, "pnpm");
  assert.deepEqual(JSON.parse(layer.get("package.json")).dependencies, {
    ui: "file:/p/.dsx-packages/0",
    react: "19.0.0",
  });
  assert.deepEqual([...layer.keys()].sort(), [
    ".dsx-packages/0/dist/index.js",
    ".dsx-packages/0/package.json",
    ".dsx-packages/1/package.json",
    "package.json",
  ]);
});

const sandbox = await probeSandbox(project());
Deno.test({
  name: `a confined program writes to its own folder only, and cannot read what is hidden${
    sandbox.reason ? ` (skipped: ${sandbox.reason})` : ""
  }`,
  ignore: sandbox.name === "none",
  fn() {
    const root = project({
      "tasks/t/task.yaml": "expected",
      "tasks/tool.sh": "tool",
      "open.txt": "open",
      "own/.keep": "",
      ".env": "key",
    });
    const script = `cd ${root}; cat open.txt tasks/t/task.yaml tasks/tool.sh .env; touch own/a b`;
    const [program, ...args] = sandbox.wrap(["/bin/sh", "-c", script], {
      writable: [join(root, "own")],
      temporary: project(),
      hidden: [join(root, "tasks"), join(root, ".env")],
      needed: [join(root, "tasks/tool.sh")],
    });
    assert.equal(spawnSync(program, args, { encoding: "utf8" }).stdout, "opentool");
    assert.deepEqual([existsSync(join(root, "own/a")), existsSync(join(root, "b"))], [true, false]);
  },
});
