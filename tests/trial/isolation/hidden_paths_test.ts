import assert from "node:assert/strict";
import { join } from "node:path";
import { RunContext } from "../../../src/trial/run_context.ts";
import { project } from "../../support/project.ts";

Deno.test("pins are hidden from agents, whether their path is relative or absolute", () => {
  const folder = project();
  const recording = { folder: { root: join(folder, "out") } };
  for (const pins of ["pins.yaml", join(folder, "pins.yaml")]) {
    const plan = { experiment: { folder, pins }, taskFolders: [], arms: [] };
    const hidden = RunContext.prototype.hiddenPaths.call({ plan, recording });
    assert.ok(hidden.includes(join(folder, "pins.yaml")), pins);
  }
});
