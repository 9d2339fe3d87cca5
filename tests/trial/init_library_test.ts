import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadExperiment } from "../../src/trial/experiment/experiment.ts";
import { makePlan } from "../../src/trial/planning/plan.ts";
import { dsx } from "../support/dsx.ts";
import { LIBRARY, libraryRepository } from "../support/library.ts";
import { project } from "../support/project.ts";

const init = (cwd, ...flags) =>
  dsx(["init", "--yes", "--no-render", "--command", "true", ...flags], { cwd });
const warningsIn = async (cwd) =>
  (await dsx(["run", "experiment.yaml", "--dry-run", "--json"], { cwd })).json.warnings.join("\n");
const armIn = async (cwd) => (await makePlan(loadExperiment(join(cwd, "experiment.yaml")))).arms[0];

Deno.test("init in a library's repository writes an app that gets the package and nothing else", async () => {
  // A theme that is merely on offer does not bring Tailwind, and with it an arm of `targets`.
  const cwd = libraryRepository({ "dist/tailwind.css": "@theme { --color-ink: #111; }" });
  const { code, stderr } = await init(cwd);
  assert.equal(code, 0, stderr);
  const { template, catalog } = await armIn(cwd);
  assert.deepEqual([...template.files.keys()].filter((path) => path.startsWith("src/")).sort(), [
    "src/App.tsx",
    "src/index.css",
    "src/main.tsx",
  ]);
  const packed = [...template.packages.get("@acme/kit").files.keys()];
  assert.deepEqual(packed.filter((path) => !path.startsWith("dist/")), ["package.json"]);
  // Else what an agent writes under src/ would pass for the library's own source.
  assert.ok(catalog.components.every(({ file }) => !file));
  assert.ok(catalog.sources.every(({ fingerprint }) => !fingerprint));
  assert.doesNotMatch(await warningsIn(cwd), /template|built/);

  writeFileSync(join(cwd, "dist/styles.css"), ".kit-neutral { padding: 9px; }");
  assert.notEqual((await armIn(cwd)).template.id, template.id, "a new build makes new trials");

  writeFileSync(join(cwd, ".dsx/app/src/index.css"), "/* ours */");
  await init(cwd, "--force", "--design", "targets");
  assert.equal(readFileSync(join(cwd, ".dsx/app/src/index.css"), "utf8"), "/* ours */");
  const { arms } = loadExperiment(join(cwd, "experiment.yaml"));
  assert.deepEqual(arms.map(({ library }) => library), [".", undefined, undefined]);

  const later = new Date(Date.now() + 60_000);
  utimesSync(join(cwd, "src/index.ts"), later, later);
  assert.match(await warningsIn(cwd), /was built before its src\/index.ts changed/);
  rmSync(join(cwd, "dist"), { recursive: true });
  assert.match(await warningsIn(cwd), /@acme\/kit is not built: .* Run `npm run build`/);
  const run = await dsx(["run", "experiment.yaml", "--out", "runs/1"], { cwd });
  assert.deepEqual([run.code, /is not built/.test(run.stderr)], [2, true]);
});

Deno.test("the dry run warns of a template that is the library itself", async () => {
  const experiment = {
    template: ".",
    unmet: "ignore",
    tasks: "dsx:battery/*",
    arms: [{ id: "a", agent: "handoff" }],
  };
  const cwd = libraryRepository({ "experiment.yaml": experiment });
  await dsx(["index", "src"], { cwd });
  const warnings = await warningsIn(cwd);
  assert.match(warnings, /holds the library @acme\/kit itself, .* 1 file of stories/);
  assert.match(warnings, /intents.jsonl names the right component for each intent/);
});

Deno.test("a monorepo's published library gets an app of its own, unless init runs in an app", async () => {
  const cwd = project({
    ...Object.fromEntries(Object.entries(LIBRARY).map(([path, text]) => [`kit/${path}`, text])),
    "package.json": { workspaces: ["kit", "site"] },
    "site/package.json": { name: "site" },
    "site/src/App.tsx": "export default () => null;",
  });
  await dsx(["index", "kit"], { cwd });
  for (const [folder, template] of [[".", ".dsx/app"], ["site", "."]]) {
    await init(join(cwd, folder));
    assert.equal(loadExperiment(join(cwd, folder, "experiment.yaml")).template, template);
  }
});

Deno.test("init gives an arm to each kind of help that the repository has, or that is named", async () => {
  const cwd = libraryRepository({
    "package.json": { ...LIBRARY["package.json"], bin: { kit: "dist/cli.js" } },
    "dist/cli.js": "",
    "docs/button.md": "# Button\n",
    "skills/kit/SKILL.md": "---\nname: kit\ndescription: Build with the kit\n---\n",
    "guide.md": "# Guide\n",
  });
  const arms = async (...flags) => {
    await init(cwd, "--force", ...flags);
    const plan = await makePlan(loadExperiment(join(cwd, "experiment.yaml")));
    return plan.arms.map(({ record }) => [record.id, ...record.context].join(" "));
  };
  assert.deepEqual(await arms("--design", "help"), [
    "bare",
    "docs docs",
    "skill own-skill",
    "cli own-cli",
  ]);
  assert.deepEqual(await arms("--docs", "guide.md"), ["bare", "docs docs"]);
  const { code, stderr } = await init(
    cwd,
    "--force",
    "--design",
    "drift",
    "--rename",
    "Modal:Dialog",
  );
  assert.deepEqual([code, /are for arbitration/.test(stderr)], [2, true]);
});

Deno.test("a replay takes the library's own catalog as that of a package", async () => {
  const cwd = libraryRepository({
    "agent.sh":
      `echo 'import { Button } from "@acme/kit"; export default () => <Button color="red" />;' |
      tee src/App.tsx > src/index.tsx`,
  });
  await init(cwd, "--design", "nightly", "--command", "sh agent.sh");
  const file = join(cwd, "experiment.yaml");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("sample: 12", "sample: 1\ninstall: false"),
  );
  const findings = async (...args) =>
    (await dsx([...args, "--json"], { cwd })).json.trials[0].scores.findings;
  assert.equal(await findings("run", "experiment.yaml", "--out", "runs/1"), 2);
  assert.equal(await findings("replay", "runs/1", "--catalog", ".dsx/catalog.json"), 2);
});

Deno.test("a library gets its styles and a peer's tokens, and no licence or task as its docs", async () => {
  const own = LIBRARY["package.json"];
  const files = {
    ...LIBRARY,
    "package.json": {
      ...own,
      peerDependencies: { react: "^19", "@emotion/react": "*", "@acme/design-tokens": "*" },
    },
    "src/Button/Button.stories.tsx": `/**\n * Copyright 2020, Acme Ltd.\n */\n${
      LIBRARY["src/Button/Button.stories.tsx"].replace(/^(.*\n)(.*\n)/, "$2$1")
    }`,
    "src/tasks/delete/prompt.md":
      "# Delete\n\nAsk the owner before a workspace is deleted for good.\n",
  };
  const cwd = project({
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`kit/${path}`, text])),
    "package.json": { workspaces: ["kit", "tokens"] },
    "tokens/package.json": { name: "@acme/design-tokens", version: "1.0.0" },
    "tokens/light.css": ":root { --kit-ink: #111; }",
  });
  mkdirSync(join(cwd, "node_modules/@acme"), { recursive: true });
  symlinkSync(join(cwd, "tokens"), join(cwd, "node_modules/@acme/design-tokens"));
  await init(cwd);
  assert.match(
    readFileSync(join(cwd, ".dsx/app/src/main.tsx"), "utf8"),
    /"@acme\/kit\/styles.css";\nimport "@acme\/design-tokens\/light.css"[^]*<AcmeProvider>/,
  );
  const catalog = readFileSync(join(cwd, ".dsx/catalog.json"), "utf8");
  assert.match(catalog, /--kit-ink/);
  assert.doesNotMatch(catalog, /Copyright|Ask the owner/);
});
