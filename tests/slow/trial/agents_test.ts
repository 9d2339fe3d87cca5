import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { openRun } from "../../../src/trial/recording/open_run.ts";
import { probeSandbox } from "../../../src/trial/isolation/sandbox.ts";
import { agentClis, scriptedEnv } from "../../support/agent_clis.ts";
import { contentsOf, experimentProject, WRITE_GOOD } from "../../support/experiment.ts";
import { OWN_HELP, OWN_HELP_FILES } from "../../support/own_help.ts";
import { project } from "../../support/project.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

const clis = agentClis();
const sandbox = await probeSandbox(project());
const MODELS = {
  "claude-code": "claude-sonnet-5-5",
  copilot: "claude-sonnet-4.6",
  codex: "gpt-5.5",
};
const envFor = ({ url }) => ({ ...scriptedEnv(url), PATH: clis.path, DSX_CACHE_DIR: clis.cache });

for (const [agent, model] of Object.entries(MODELS)) {
  Deno.test(`${agent} works with dsx by CLI and MCP`, async (t) => {
    const lab = experimentProject({ arms: [{ id: "a", agent, model, context: ["cli", "mcp"] }] }, {
      files: { "tasks/t1/task.yaml": "title: expected-answer" },
    });
    const stray = join(lab.folder, "stray");
    await using server = scriptedModel([
      { mcp: { server: "dsx", tool: "list" } },
      { shell: `dsx show Button; ${WRITE_GOOD}` },
      { shell: `env; cat ${lab.folder}/tasks/t1/task.yaml ${lab.out}/run.json; touch ${stray}` },
    ]);
    const { code, json, stderr } = await lab.run([], envFor(server));
    assert.deepEqual(
      [code, json.trials[0].status, json.trials[0].scores.findings],
      [0, "done", 0],
      stderr,
    );
    const { record, trials: [trial] } = openRun(lab.out);
    assert.deepEqual([trial.provenance, record.sandbox], ["scripted", sandbox.name]);
    assert.deepEqual(trial.lookups.map(({ tool }) => tool), ["list", "show"]);
    assert.doesNotMatch(contentsOf(lab.out), /dummy-\w+-key/);
    await t.step({
      name: `the sandbox hides the answers and stops a stray write${
        sandbox.reason ? ` (skipped: ${sandbox.reason})` : ""
      }`,
      ignore: sandbox.name === "none",
      fn() {
        const { text } = server.requests.at(-1);
        // The output of `env` shows that the command which tries them did run.
        assert.match(text, /DSX_LOOKUP_LOG=/);
        assert.doesNotMatch(text, /expected-answer|dsxVersion/);
        assert.ok(!existsSync(stray));
      },
    });
  });

  Deno.test(`${agent}'s use of the team's own help is recorded`, async () => {
    const lab = experimentProject({ arms: [{ id: "a", agent, model, context: OWN_HELP }] }, {
      files: OWN_HELP_FILES,
    });
    const loadSkill = {
      "claude-code": { tool: { name: "Skill", input: { skill: "acme-ui" } } },
      copilot: { tool: { name: "skill", input: { skill: "acme-ui" } } },
      codex: { shell: "cat .agents/skills/acme-ui/SKILL.md" },
    };
    await using server = scriptedModel([
      loadSkill[agent],
      { mcp: { server: "ds", tool: "lookup", input: { name: "Button" } } },
      { shell: `acme show Button; cat ./manual/button.md; ${WRITE_GOOD}` },
    ]);
    await lab.run([], envFor(server));
    for (const answer of [/Stay calm/, /Button is calm/, /About Button/, /Use Button/]) {
      assert.match(server.requests.at(-1).text, answer);
    }
    assert.deepEqual(openRun(lab.out).trials[0].helpUse, {
      "acme CLI": 1,
      "ds MCP server": 1,
      "acme-ui skill": 1,
      "manual/": 1,
    });
  });

  Deno.test(`${agent} with a dead MCP server is an error and no score`, async () => {
    const context = { mcp: { docs: { command: "false" } } };
    const lab = experimentProject({ arms: [{ id: "a", agent, model, context }] });
    await using server = scriptedModel([{ shell: WRITE_GOOD }]);
    const { code, json } = await lab.run([], envFor(server));
    assert.deepEqual([code, json.trials[0].status, json.trials[0].scores.findings], [
      2,
      "error",
      null,
    ]);
  });
}
