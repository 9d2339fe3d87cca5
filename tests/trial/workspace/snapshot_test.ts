import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readFolder, storedForm, writeLayer } from "../../../src/trial/files/layer.ts";
import { changesIn } from "../../../src/trial/workspace/snapshot.ts";
import { project } from "../../support/project.ts";
import { layerOf, projects } from "../../support/layers.ts";

const SEEDED = { seed: 7, numRuns: 40 };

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
