import assert from "node:assert/strict";
import { join } from "node:path";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { Folders, foldersOnDisk } from "../../src/project/folders.ts";
import { workspaceAround, workspacePackages } from "../../src/project/workspaces.ts";
import { project } from "../support/project.ts";

const PACKAGES = Object.fromEntries(
  ["apps/web", "apps/old", "libs/a/b/c/d/ui", "libs/node_modules/x", "docs", "examples/ui"]
    .map((
      folder,
    ) => [`${folder}/package.json`, JSON.stringify({ name: folder.split("/").at(-1) })]),
);
const PATTERNS = ["./apps/*/", "libs/**", "docs", "!apps/old"];
const MEMBERS = ["apps/web", "docs", "libs/a/b/c/d/ui"];

const DECLARATIONS = {
  npm: ["package.json", JSON.stringify({ workspaces: PATTERNS })],
  Yarn: ["package.json", JSON.stringify({ workspaces: { packages: PATTERNS } })],
  pnpm: ["pnpm-workspace.yaml", `packages: ${JSON.stringify(PATTERNS)}`],
};

for (const [manager, [file, text]] of Object.entries(DECLARATIONS)) {
  Deno.test(`the members of a workspace are those that its patterns name: ${manager}`, () => {
    const files = { ...PACKAGES, [file]: text };
    const top = project(files);
    const recorded = withChanges(filesOnDisk(project()), new Map(Object.entries(files)));
    for (const folders of [foldersOnDisk(top), new Folders(recorded)]) {
      assert.deepEqual(workspaceAround(folders, "apps/web").members, MEMBERS);
    }
    assert.deepEqual(
      [...workspacePackages(join(top, "apps/web")).values()].sort(),
      MEMBERS.map((member) => join(top, member)),
    );
  });
}

Deno.test("a pnpm file with settings alone has no members, and a broken one is named", () => {
  const around = (text) =>
    workspaceAround(foldersOnDisk(project({ ...PACKAGES, "pnpm-workspace.yaml": text })), ".");
  const { members, catalogs } = around("catalog: { react: 19 }");
  assert.deepEqual([members, catalogs], [[], { default: { react: "19" } }]);
  assert.throws(() => around("packages: 3"), /pnpm-workspace.yaml/);
});
