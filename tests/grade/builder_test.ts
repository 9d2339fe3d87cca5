import assert from "node:assert/strict";
import { join } from "node:path";
import { parse } from "yaml";
import { builderIn } from "../../src/grade/tools/builder.ts";
import { servingIn } from "../../src/grade/tools/page_settings.ts";
import { MISSING } from "../../src/grade/tools/requirements.ts";
import { causeIn } from "../../src/grade/tools/run_tool.ts";
import { entryIn } from "../../src/trial/authoring/app.ts";
import { experimentText } from "../../src/trial/authoring/designs.ts";
import { project } from "../support/project.ts";

const app = (name, files = {}) =>
  project({ "package.json": { devDependencies: { [name]: "1", vite: "8" } }, ...files });

Deno.test("an app's own tool builds it, unless it has Vite's page or names a server", () => {
  assert.deepEqual(
    ["nuxt", "@sveltejs/kit", "@angular/cli", "vue"].map((name) => builderIn(app(name)).name),
    ["Nuxt", "SvelteKit", "Angular's CLI", "Vite"],
  );
  assert.equal(builderIn(app("@angular/cli", { "index.html": "" })).name, "Vite");
  assert.match(MISSING.build(app("nuxt")), /^nuxt is not installed/);
  assert.match(servingIn(app("nuxt")).serve, /\.output/);
  assert.deepEqual(servingIn(app("nuxt", { "dsx.json": { page: { serve: "nuxt dev" } } })), {
    isBuilt: false,
    serve: "nuxt dev",
    path: undefined,
  });
});

Deno.test("Angular's CLI builds the workspace's own application, for development if it can", () => {
  const command = (projects) => {
    const folder = app("@angular/cli", { "angular.json": { projects } });
    return builderIn(folder).build(folder, "site").command.join(" ");
  };
  const kit = { projectType: "library", root: "" };
  const docs = { projectType: "application", root: "docs" };
  const architect = { build: { configurations: { development: {} } } };
  const shop = { projectType: "application", root: "", architect };
  assert.match(command({ kit, docs, shop }), /^ng build shop --configuration development --out/);
  assert.match(command({ kit, docs }), /^ng build docs --output-path site/);
});

Deno.test("SvelteKit's static variables are found by their imports", async () => {
  const folder = app("@sveltejs/kit", {
    "src/lib/db.ts": "import { DB_URL,\n  KEY as key, } from '$env/static/private';",
    "src/routes/+page.svelte": '<script>import { PUBLIC_ID } from "$env/static/public";</script>',
    "src/hooks.ts": 'import { env } from "$env/dynamic/private";',
  });
  const names = await builderIn(folder).variables(folder);
  assert.deepEqual(names.sort(), ["DB_URL", "KEY", "PUBLIC_ID"]);
});

Deno.test("a build's cause is Rollup's message, and not the code that it quotes", () => {
  const output =
    'error during build:\na.ts (2:9): "ID" is not exported\nfile: a.ts\n1: a\n2: b\n3: c';
  assert.match(causeIn({ output, code: 1 }), /^a\.ts \(2:9\): "ID" is not exported/);
});

Deno.test("init finds the first page in route groups, and tells how Angular's is exported", () => {
  const grouped = project({
    "src/routes/(auth)/login/+page.svelte": "",
    "src/routes/(shop)/(wide)/+page.svelte": "",
  });
  assert.equal(entryIn(grouped), "src/routes/(shop)/(wide)/+page.svelte");
  const written = (root, design = "context") =>
    parse(experimentText({
      design,
      agent: "codex",
      folder: root,
      project: { root, catalog: join(root, ".dsx/catalog.json") },
    }));
  assert.equal(written(grouped).instructions, undefined);
  const angular = project({ "src/app.component.ts": "" });
  assert.match(written(angular).instructions, /needs no default export/);
  for (const arm of written(angular, "targets").arms) {
    assert.equal(/no default export/.test(arm.instructions ?? ""), !arm.template, arm.id);
  }
});
