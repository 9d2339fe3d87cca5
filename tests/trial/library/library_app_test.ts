import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dryRun } from "../../../src/trial/dry_run.ts";
import { loadExperiment } from "../../../src/trial/experiment/experiment.ts";
import { writeLayer } from "../../../src/trial/files/layer.ts";
import {
  keepLibraryInstallable,
  restoreLibraryPath,
} from "../../../src/trial/library/installable.ts";
import { asInstalled } from "../../../src/trial/library/installed_catalog.ts";
import { missingTheme } from "../../../src/trial/library/missing_theme.ts";
import { makePlan } from "../../../src/trial/planning/plan.ts";
import { changesIn } from "../../../src/trial/workspace/snapshot.ts";
import { dsx } from "../../support/dsx.ts";
import { LIBRARY, libraryRepository } from "../../support/library.ts";
import { project } from "../../support/project.ts";

/** A library with no provider of its own, whose styles read a peer's theme. */
const THEMED = {
  "package.json": {
    ...LIBRARY["package.json"],
    peerDependencies: { react: "^19", "styled-components": "^5" },
    devDependencies: { "@types/styled-components": "^5.1.25" },
  },
  "src/index.ts": `export { Button } from "./Button/Button";
    export { Modal as Window } from "./Modal/Modal";`,
  "dist/look.js": "export const ink = ({ theme }) => theme.ink;",
};

const README = `\`\`\`jsx
import { ThemeProvider } from "styled-components";
import { day } from "@acme/kit";
export default () => <ThemeProvider theme={day}><Page /></ThemeProvider>;
\`\`\``;

async function initIn(files) {
  const cwd = libraryRepository({ ...THEMED, ...files });
  const { code, stderr } = await dsx(["init", "--yes", "--no-render"], { cwd });
  assert.equal(code, 0, stderr);
  const experiment = loadExperiment(join(cwd, "experiment.yaml"));
  const [{ template, catalog }] = (await makePlan(experiment)).arms;
  return { cwd, stderr, experiment, template, catalog };
}

Deno.test("the app gets the README's provider and the peers' types, and keeps its library", async () => {
  const { template } = await initIn({ "README.md": README });
  assert.match(template.files.get("src/main.tsx"), /<ThemeProvider theme=\{day\}>\s*<App \/>/);
  assert.equal(missingTheme(template), undefined);
  const given = JSON.parse(template.files.get("package.json"));
  assert.equal(given.devDependencies["@types/styled-components"], "^5.1.25");

  const workspace = project({});
  writeLayer(workspace, template.files);
  keepLibraryInstallable(workspace, template);
  const path = join(workspace, "package.json");
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  const copy = manifest.dependencies["@acme/kit"].replace("file:", "");
  assert.match(readFileSync(join(workspace, copy, "package.json"), "utf8"), /"@acme\/kit"/);
  const recorded = () => {
    const { changes } = changesIn(workspace, template.files, [".dsx-packages"]);
    restoreLibraryPath(changes, template.files, template);
    return changes;
  };
  assert.equal(recorded().size, 0, "what dsx did is not the agent's work");
  manifest.dependencies.clsx = "2";
  writeFileSync(path, JSON.stringify(manifest));
  assert.deepEqual(JSON.parse(recorded().get("package.json")).dependencies, {
    ...given.dependencies,
    clsx: "2",
  });
  writeFileSync(path, "{");
  assert.equal(recorded().get("package.json"), "{");
});

Deno.test("a missing theme, a doubtful component and a low limit are named before a run", async () => {
  const { cwd, stderr, experiment, template } = await initIn({
    "src/Look.tsx": `import { ThemeProvider } from "styled-components";
      export const Look = () => <ThemeProvider theme={{ ink: "#111111" }} />;`,
  });
  assert.match(missingTheme(template), /reads a theme through styled-components/);
  assert.match(stderr, /can meet \d+ of 48 tasks\..* sample of 24\..* perhaps Window/);
  assert.match((await dsx(["show", "theme.ink"], { cwd })).stderr, /is a token: #111111/);
  const tasks = await dsx(["tasks", "experiment.yaml"], { cwd });
  assert.match(tasks.stdout, /alert-dialog or dialog: perhaps Window/);
  const { estimate, warnings } = await dryRun(experiment, { outputs: [], maxCost: 20 });
  assert.deepEqual([estimate.cost, Math.round(estimate.guess[0])], [null, 35]);
  assert.match(warnings.join("\n"), /above --max-cost, .* about 57%/);
});

Deno.test("an installed library's constants are named by its package, or not at all", () => {
  const token = (name) => ({ name, source: "src/tokens.ts", written: { constant: name } });
  const { catalog } = asInstalled(
    {
      components: [],
      sources: [],
      modules: { kit: { names: ["colors"] } },
      tokens: [token("colors.ink"), token("inner.ink")],
    },
    new Map([["kit", {}]]),
    () => true,
  );
  assert.deepEqual(catalog.tokens.map(({ name, source }) => [name, source]), [[
    "colors.ink",
    "kit",
  ]]);
});
