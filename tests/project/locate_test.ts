import assert from "node:assert/strict";
import { join } from "node:path";
import { filesOnDisk } from "../../src/project/files.ts";
import {
  configuredAround,
  packageAround,
  projectAround,
  repositoryAround,
} from "../../src/project/locate.ts";
import { loadSettings, settingsIn } from "../../src/project/settings.ts";
import { project } from "../support/project.ts";

Deno.test("each kind of root is the nearest folder with its file", () => {
  const top = project({ ".git/HEAD": "", "apps/dsx.json": {}, "apps/web/package.json": {} });
  const start = join(top, "apps/web/src");
  assert.deepEqual(
    [repositoryAround, configuredAround, packageAround, projectAround].map((find) => find(start)),
    ["", "apps", "apps/web", "apps/web"].map((path) => join(top, path)),
  );
});

Deno.test("a package.json above the repository makes no project", () => {
  const start = join(project({ "package.json": {}, "repo/.git/HEAD": "" }), "repo/src");
  assert.equal(projectAround(start), start);
});

Deno.test("an unknown key is refused on disk, and passed over in a recorded project", () => {
  const root = project({ "dsx.json": { chek: {}, check: { ignore: ["a"] } } });
  assert.throws(() => loadSettings(root), /unknown key "chek"/);
  assert.deepEqual(settingsIn(filesOnDisk(root)).sections.check, { ignore: ["a"] });
});
