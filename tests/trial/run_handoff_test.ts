import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { BAD_PAGE, experimentProject, GOOD_PAGE } from "../support/experiment.ts";
import { writeFiles } from "../support/project.ts";

function handBack({ workspace, reply }, page) {
  writeFiles(workspace, { "src/App.tsx": page });
  writeFileSync(reply, "Approach: by hand-off.");
}

Deno.test("a hand-off stays pending, keeps unfinished work, and is graded once it has a reply", async () => {
  const lab = experimentProject({ arms: [{ id: "helped", agent: "handoff", context: "cli" }] });
  const first = await lab.run();
  assert.deepEqual([first.code, first.json.trials[0].status], [3, "pending"]);
  const [handoff] = first.json.handoffs;
  assert.ok(first.stderr.includes(handoff.prompt));
  assert.ok(!handoff.workspace.startsWith(lab.folder) && !handoff.workspace.includes("helped"));
  assert.match(readFileSync(handoff.prompt, "utf8"), /Build page 1/);
  assert.match(
    execFileSync("./dsx", ["show", "Button"], { cwd: handoff.workspace }).toString(),
    /tone/,
  );

  writeFiles(handoff.workspace, { "src/App.tsx": BAD_PAGE });
  assert.equal((await lab.run()).code, 3);
  writeFileSync(handoff.reply, "\uFEFFDone.\r\n");
  const { code, json: { trials: [trial] } } = await lab.run();
  assert.deepEqual([code, trial.status, trial.provenance, trial.cost, trial.scores.findings], [
    0,
    "done",
    "handed-off",
    null,
    2,
  ]);
  const run = openRun(lab.out);
  assert.deepEqual(run.trials[0].lookups.map(({ query }) => query), ["Button"]);
  assert.deepEqual([...run.roundDetails(run.trials[0])[0].changes.keys()], ["src/App.tsx"]);
  assert.ok(!existsSync(handoff.workspace));
});

Deno.test("a correction is handed off round by round, from one draft", async () => {
  const lab = experimentProject({
    design: "correction",
    agent: "handoff",
    install: "mkdir node_modules; echo x > node_modules/x.js",
    arms: [{ id: "rules", feedback: "rules" }, { id: "diagnostics", feedback: "diagnostics" }],
  });
  const waiting = async () => (await lab.run(["--share-dependencies"])).json.handoffs;
  const drafts = await waiting();
  assert.equal(drafts.length, 1);
  assert.ok(existsSync(join(drafts[0].workspace, "node_modules/x.js")));
  handBack(drafts[0], BAD_PAGE);
  const [diagnostics, rules] = await waiting();
  assert.equal(readFileSync(join(rules.workspace, "src/App.tsx"), "utf8"), BAD_PAGE);
  handBack(diagnostics, GOOD_PAGE);
  handBack(rules, BAD_PAGE);
  const [again, ...others] = await waiting();
  assert.deepEqual([again.label, others], ["t1 / rules / 1, correction 2", []]);
  handBack(again, GOOD_PAGE);
  assert.deepEqual(await waiting(), []);
  assert.deepEqual(
    openRun(lab.out).trials.map(({ rounds }) => rounds.map(({ findings }) => findings)),
    [[2, 2, 0], [2, 0]],
  );
});

Deno.test("a hand-off's mcp.json names each server in the form that agents read", async () => {
  const url = "http://127.0.0.1:9/mcp";
  const context = ["mcp", { mcp: { docs: { url } } }];
  const lab = experimentProject({ arms: [{ id: "a", agent: "handoff", context }] });
  const [{ workspace }] = (await lab.run()).json.handoffs;
  const { mcpServers } = JSON.parse(readFileSync(join(workspace, "../mcp.json"), "utf8"));
  assert.deepEqual(mcpServers.docs, { type: "http", url, headers: {} });
  assert.equal(mcpServers.dsx.args.at(-1), "mcp");
});
