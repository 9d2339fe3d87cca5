import assert from "node:assert/strict";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { bytesOf, contentOf, isProjectPath, writeLayer } from "../../../src/trial/files/layer.ts";
import { project } from "../../support/project.ts";

const SEEDED = { seed: 7, numRuns: 40 };

Deno.test("any bytes survive being stored as JSON", async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      assert.deepEqual([...bytesOf(JSON.parse(JSON.stringify(contentOf(bytes))))], [...bytes]);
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
