import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { installed } from "../../../bench/measure.ts";
import { findProgram } from "../../../src/system/process/process.ts";
import { scriptedEnv } from "../../support/agent_clis.ts";
import { BINARY, TEST_PATH } from "../../support/dsx.ts";
import { experimentProject, GOOD_PAGE } from "../../support/experiment.ts";
import { project, ROOT } from "../../support/project.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

const [workflow, job] = ["shards", "kubernetes-job"]
  .map((name) => readFileSync(join(ROOT, `docs/workflows/${name}.yml`), "utf8"));
const validators = installed("manifest-validators", [
  "@action-validator/cli@0.6.0",
  "@action-validator/core@0.6.0",
  "kubernetes-models@5",
]);

const VALIDATORS = {
  "action-validator": join(validators, "node_modules/.bin/action-validator"),
  actionlint: findProgram("actionlint"),
};
for (const [tool, program] of Object.entries(VALIDATORS)) {
  const name = `the documented workflow passes ${tool}, and a broken one does not`;
  Deno.test(program ? name : `${name} (skipped: needs ${tool})`, { ignore: !program }, () => {
    const validate = (text) =>
      spawnSync(program, [join(project({ "run.yml": text }), "run.yml")], { encoding: "utf8" });
    const { status, stdout, stderr } = validate(workflow);
    assert.equal(status, 0, stdout + stderr);
    assert.notEqual(validate(workflow.replace("fail-fast", "fail-slow")).status, 0);
  });
}

Deno.test("the documented Job passes Kubernetes' schema, and a broken one does not", () => {
  const script =
    `import { Job } from "kubernetes-models/batch/v1"; new Job(JSON.parse(process.argv[1])).validate();`;
  const validate = (text) =>
    spawnSync("node", ["--input-type=module", "-e", script, JSON.stringify(parse(text))], {
      cwd: validators,
      encoding: "utf8",
    });
  const { status, stderr } = validate(job);
  assert.equal(status, 0, stderr);
  assert.notEqual(validate(job.replace("completions: 4", "completions: four")).status, 0);
});

Deno.test("the documented commands run every trial between them", async () => {
  await using model = scriptedModel([{ write: { path: "src/App.tsx", content: GOOD_PAGE } }]);
  const lab = experimentProject({
    arms: [{ id: "a", agent: "anthropic", price: { input: 1, output: 1 } }],
  }, { tasks: 6 });
  const shell = async (line, env) => {
    const { code, stderr } = await new Deno.Command("sh", {
      args: ["-c", line.replace("npx --no ", "").replace('"/runs', '"runs')],
      cwd: lab.folder,
      clearEnv: true,
      env: {
        PATH: `${dirname(BINARY)}:${TEST_PATH}`,
        HOME: project(),
        ...scriptedEnv(model.url),
        ...env,
      },
    }).output();
    assert.equal(code, 0, new TextDecoder().decode(stderr));
  };
  const [run, report] = workflow.match(/npx --no dsx .*/g);
  const pod = parse(job).spec.template.spec.containers[0].command[2];
  for (const SHARD of ["1", "2"]) await shell(run, { SHARD });
  for (const JOB_COMPLETION_INDEX of ["2", "3"]) await shell(pod, { JOB_COMPLETION_INDEX });
  await shell(report, { GITHUB_STEP_SUMMARY: "summary.md" });
  assert.match(readFileSync(join(lab.folder, "summary.md"), "utf8"), /6 scripted trials/);
});
