import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../support/dsx.ts";
import { experimentProject, filesUnder, shellArm, WRITE_GOOD } from "../support/experiment.ts";
import { project, ROOT } from "../support/project.ts";
import { openRun } from "../../src/trial/recording/open_run.ts";

const COMING_SOON = `import { Card, Masthead, Page, Text } from "@/ds";
export default function App() {
  return <Page><Masthead title="Coming soon" /><Card><Text>We are working on it.</Text></Card></Page>;
}`;

/** The recorded answers with no help, each with a raw colour so that it has a finding. */
function realAnswers() {
  const run = openRun(join(ROOT, "tasks/recordings/context"));
  return run.trials.filter(({ arm }) => arm === "bare").slice(0, 8).map((trial) => [
    trial.task,
    run.roundDetails(trial)[0].changes.get("src/App.tsx") +
    `\nexport const Red = () => <p className="text-[#f00]" />;`,
  ]);
}

/** As the release left a run: with no evidence of delivery, and an older scorecard. */
function makeOlder(folder) {
  for (const path of filesUnder(folder).filter((path) => /(run|trial)\.json$/.test(path))) {
    const data = JSON.parse(readFileSync(path, "utf8"));
    if (data.graders) data.graders = { check: 1, scorecard: 1 };
    else data.grades = data.grades.filter(({ grader }) => grader !== "delivery");
    delete data.scores?.substance;
    writeFileSync(path, JSON.stringify(data));
  }
}

Deno.test("a run that answers Coming soon fails the gate, with no browser and no checks", async () => {
  const answers = realAnswers();
  const cwd = project(
    Object.fromEntries(answers.map(([task, text]) => [`answers/${task}.tsx`, text])),
  );
  writeFileSync(join(cwd, "soon.tsx"), COMING_SOON);
  async function run(out, source, primary = "findings") {
    const experiment = {
      template: ["dsx:templates/base", "dsx:templates/sample"],
      tasks: answers.map(([task]) => `dsx:battery/${task}`),
      graders: ["check", "scorecard"],
      primary,
      install: false,
      sandbox: "off",
      arms: [shellArm("agent", `cp ${cwd}/${source} src/App.tsx`)],
    };
    writeFileSync(join(cwd, "experiment.yaml"), JSON.stringify(experiment));
    const { code, stderr } = await dsx(["run", "experiment.yaml", "--out", out], { cwd });
    assert.equal(code, 0, stderr);
  }
  await run("real", "answers/$DSX_TASK.tsx");
  await run("soon", "soon.tsx");
  const gate = (now, ...flags) => dsx(["report", now, "--gate", "real", ...flags], { cwd });

  for (const older of [undefined, "real", "soon"]) {
    if (older) makeOlder(join(cwd, older));
    const { code, json } = await gate("soon", "--json");
    const [{ verdict, withheld }] = json.gate.comparisons;
    assert.deepEqual([code, verdict, withheld], [1, "inconclusive", "agent"], older);
  }
  assert.match((await gate("soon")).stdout, /Gate failed: agent delivered less than before/);
  assert.match(
    (await gate("soon", "--junit", "-")).stdout,
    /delivers no less on substance"><failure/,
  );
  assert.equal((await gate("real")).code, 0);
});

Deno.test("hidden tests that cannot run are warned of before the run", async () => {
  const lab = experimentProject({ graders: undefined, arms: [shellArm("a", WRITE_GOOD)] }, {
    files: { "tasks/t1/hidden/a.test.ts": "" },
  });
  for (const flags of [["--dry-run"], []]) {
    const { stderr, stdout } = await lab.run(flags);
    assert.match(
      stderr + stdout,
      /hidden tests of 1 task \(t1\) will not run: vitest is not installed/,
    );
  }
});

Deno.test("init writes quality, and a run says first what it lacks to measure it", async () => {
  const cwd = project();
  await dsx(["init", "--yes", "--command", "true"], { cwd });
  assert.match(
    readFileSync(join(cwd, "experiment.yaml"), "utf8"),
    /^primary: quality # what works/m,
  );
  const warned = async (flags, env) =>
    (await dsx(["run", "experiment.yaml", "--dry-run", "--json", ...flags], { cwd, env })).json
      .warnings
      .filter((text) => /quality/.test(text));
  assert.deepEqual(await warned([], { DSX_CHROMIUM: "/bin/sh" }), []);
  assert.match(
    (await warned([], { DSX_CHROMIUM: "absent" }))[0],
    /no verdict.*DSX_CHROMIUM names absent/,
  );
  assert.match((await warned(["--no-install"]))[0], /no verdict.*vite is not installed/);
});
