import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { LIBRARIES, REACT } from "../../../bench/libraries.ts";
import { installed } from "../../../bench/measure.ts";
import { examplesOf, needsPackage, runExample } from "../../support/docs.ts";
import { project, ROOT } from "../../support/project.ts";

const APP = `import { Button } from "@primer/react";

export default () => <Button variant="destructive">Delete</Button>;
`;

Deno.test("the examples on an installed package print what the docs show", async () => {
  const examples = globSync(["README.md", "docs/*.md"], { cwd: ROOT }).flatMap(examplesOf)
    .filter(needsPackage);
  assert.ok(examples.length > 0);
  const { install } = LIBRARIES.find(({ name }) => name === "@primer/react");
  const packages = join(installed("compare-primerreact", [...install, ...REACT]), "node_modules");
  for (const steps of examples) {
    const cwd = project({ "package.json": {}, "App.tsx": APP });
    symlinkSync(packages, join(cwd, "node_modules"));
    await runExample(steps, cwd);
  }
});
