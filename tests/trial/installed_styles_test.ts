import assert from "node:assert/strict";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { experimentProject, shellArm } from "../support/experiment.ts";
import { project } from "../support/project.ts";

Deno.test("a theme in an installed package counts in grading, in a resumed run and in a replay", async () => {
  const sources = project({
    "node_modules/@acme/ui/package.json": {
      name: "@acme/ui",
      exports: { ".": "./index.js", "./theme.css": "./dist/theme.css" },
    },
    "node_modules/@acme/ui/index.js": "export const Button = () => null;",
    "node_modules/@acme/ui/dist/theme.css": "@theme { --color-moss: #353; }",
    "App.tsx": `import { Button } from "@acme/ui";
      export default () => <p className="bg-moss text-nope"><Button>Go</Button></p>;`,
  });
  const lab = experimentProject({
    install: `cp -r ${sources}/node_modules .`,
    arms: [shellArm("a", `cp ${sources}/App.tsx src/App.tsx`)],
  }, { files: { "app/src/index.css": `@import "tailwindcss";\n@import "@acme/ui/theme.css";` } });
  await lab.run();
  await lab.run();
  await lab.dsx(["replay", "out", "--out", "again"]);
  for (const folder of [lab.out, `${lab.folder}/again`]) {
    const { findings, notMeasured } = openRun(folder).trials[0].grades
      .find(({ grader }) => grader === "check");
    assert.deepEqual([findings.map(({ subject }) => subject), notMeasured], [
      ["text-nope"],
      undefined,
    ]);
  }
});
