import assert from "node:assert/strict";
import { join } from "node:path";
import { notBuilt, packLibrary } from "../../../src/trial/library/pack.ts";
import { project } from "../../support/project.ts";

const pathsOf = (files) => [...[...packLibrary([project(files)]).values()][0].files.keys()].sort();
const FILES = {
  "dist/index.js": "",
  "dist/index.js.map": "",
  "dist/Button.stories.js": "",
  "src/index.ts": "",
  "README.md": "",
  ".env": "KEY=1",
  "intents.jsonl": '{"id": "1", "intent": "go", "golden": []}',
  "experiment.yaml": "tasks: [a]\narms: []\n",
  "tasks/a/prompt.md": "",
  "tasks/a/task.yaml": "",
  "coverage/lcov.info": "",
  ".gitignore": "dist\ncoverage\n",
};

Deno.test("a pack holds what `files` lists, without stories", () => {
  const manifest = { name: "kit", main: "dist/index.js", files: ["./dist/", "!**/*.map"] };
  assert.deepEqual(pathsOf({ ...FILES, "package.json": manifest }), [
    "README.md",
    "dist/index.js",
    "package.json",
  ]);
});

Deno.test("without `files` it holds the build, and no secret, intent, task or experiment", () => {
  assert.deepEqual(pathsOf({ ...FILES, "package.json": { name: "kit", main: "dist/index.js" } }), [
    "README.md",
    "dist/index.js",
    "dist/index.js.map",
    "package.json",
    "src/index.ts",
  ]);
});

Deno.test("a monorepo's package brings its siblings, its publishConfig and its catalog's versions", () => {
  const root = project({
    "package.json": { scripts: { build: "turbo build" } },
    "pnpm-lock.yaml": "",
    "pnpm-workspace.yaml": "packages: [packages/*]\ncatalog: {clsx: 2.1.1}\n",
    "packages/kit/package.json": {
      name: "kit",
      main: "src/index.ts",
      publishConfig: { main: "dist/index.js" },
      scripts: { postinstall: "exit 1" },
      dependencies: { hooks: "workspace:*", clsx: "catalog:" },
    },
    "packages/kit/dist/index.js": "",
    "packages/hooks/package.json": { name: "hooks", exports: { ".": "./dist/index.js" } },
  });
  const packed = packLibrary([join(root, "packages/kit")]);
  const { main, scripts, dependencies } = JSON.parse(packed.get("kit").files.get("package.json"));
  assert.deepEqual([main, scripts, dependencies.clsx], ["dist/index.js", undefined, "2.1.1"]);
  const { message, hint } = notBuilt(packed);
  assert.equal(message, "hooks is not built: it has no dist/index.js");
  assert.equal(hint, `Run \`pnpm run build\` in ${root}.`);
});
