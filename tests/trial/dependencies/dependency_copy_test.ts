import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { DependencyPool } from "../../../src/trial/dependencies/dependency_copy.ts";
import { readFolder, storedForm, writeLayer } from "../../../src/trial/files/layer.ts";
import { project, writeFiles } from "../../support/project.ts";
import { layerOf, projects } from "../../support/layers.ts";

const SEEDED = { seed: 7, numRuns: 40 };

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
