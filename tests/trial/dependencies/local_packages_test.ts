import assert from "node:assert/strict";
import { join } from "node:path";
import { localPackages } from "../../../src/trial/dependencies/local_packages.ts";
import { managerFor } from "../../../src/trial/dependencies/package_manager.ts";
import { loadTemplate } from "../../../src/trial/files/template.ts";
import { project } from "../../support/project.ts";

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
