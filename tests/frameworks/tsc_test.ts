import assert from "node:assert/strict";
import { basename } from "node:path";
import * as ngc from "../../src/frameworks/angular/ngc.ts";
import * as svelteCheck from "../../src/frameworks/svelte/svelte_check.ts";
import * as tsc from "../../src/frameworks/tsc.ts";
import { project } from "../support/project.ts";

const configsOf = (checker, files) =>
  checker.argumentsFor(project(files), "scratch").map(([, config]) => basename(config));
const listing = (...names) => ({
  files: [],
  references: names.map((name) => ({ path: `./tsconfig.${name}.json` })),
});

Deno.test("svelte-check gets the app's config, wherever the root lists it", () => {
  const files = {
    "tsconfig.json": listing("node", "app"),
    "tsconfig.node.json": { include: ["vite.config.ts"] },
    "tsconfig.app.json": { include: ["src/**/*.ts", "src/**/*.svelte"] },
  };
  assert.deepEqual(configsOf(svelteCheck, files), ["tsconfig.app.json"]);
});

Deno.test("ngc does not get a config that only lists others", () => {
  const files = {
    "tsconfig.json": listing("lib", "spec"),
    "tsconfig.lib.json": { include: ["src/**/*.ts"] },
    "tsconfig.spec.json": { include: ["src/**/*.spec.ts"] },
  };
  assert.deepEqual(configsOf(ngc, files), ["tsconfig.lib.json"]);
});

Deno.test("a config that covers nothing is still given to the checker, which then fails", () => {
  for (const checker of [tsc, ngc, svelteCheck]) {
    assert.deepEqual(configsOf(checker, { "tsconfig.json": { files: [] } }), ["tsconfig.json"]);
  }
});
