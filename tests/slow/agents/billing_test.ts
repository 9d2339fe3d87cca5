// The real CLIs, in whole runs, against a scripted model that keeps its own bill.
import assert from "node:assert/strict";
import { join } from "node:path";
import { sum } from "../../../src/stats/summary.ts";
import { agentClis, scriptedEnv } from "../../support/agent_clis.ts";
import { experimentProject, linesOf, WRITE_GOOD } from "../../support/experiment.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

const clis = agentClis();

/** Dollars per million tokens, as the vendors list them. Claude Code takes its own default model. */
const ARMS = [
  [{ agent: "claude-code" }, { input: 4, cacheWrite: 5, cacheRead: 0.2, output: 20 }],
  [
    { agent: "copilot", model: "claude-sonnet-4.6" },
    { input: 3, cacheWrite: 3.75, cacheRead: 0.3, output: 15 },
  ],
  [{ agent: "codex", model: "gpt-5.5" }, { input: 5, cacheWrite: 5, cacheRead: 0.5, output: 30 }],
];

/** Six of these pass the size at which one request would cost more for each token. */
const usage = { input: 10_000, cacheWrite: 0, cacheRead: 40_000, output: 500 };

for (const [arm, prices] of ARMS) {
  const priceOf = (tokens) =>
    sum(Object.keys(prices).map((kind) => tokens[kind] * prices[kind])) / 1e6;

  const run = async (script, { args = [], tasks = 1, ...settings } = {}) => {
    await using model = scriptedModel(script);
    const lab = experimentProject({ arms: [{ id: "a", ...arm, ...settings }] }, { tasks });
    const env = { ...scriptedEnv(model.url), PATH: clis.path, DSX_CACHE_DIR: clis.cache };
    const { json: { trials } } = await lab.run(args, env);
    const ledger = linesOf(join(lab.out, "spending.jsonl")).map((line) => JSON.parse(line).dollars);
    const bill = sum(model.billed.map(priceOf));
    assert.equal(sum(ledger).toFixed(6), bill.toFixed(6), "the ledger equals the bill");
    return { trials, bill, requests: model.requests.length };
  };

  Deno.test(`${arm.agent} records the bill of a long round`, async () => {
    const { trials: [trial], bill } = await run(({ turn }) =>
      turn < 7 ? { shell: WRITE_GOOD, usage } : { text: "Done.", usage }
    );
    assert.deepEqual([trial.status, trial.cost.toFixed(6)], ["done", bill.toFixed(6)]);
  });

  Deno.test(`${arm.agent} records the bill of a round that times out, and stops there`, async () => {
    const limit = 3 * priceOf(usage);
    const { trials, bill } = await run(
      ({ turn }) => turn < 2 ? { shell: WRITE_GOOD, usage } : { hang: true },
      { timeout: 15, tasks: 2, args: ["--max-cost", `${limit}`] },
    );
    assert.deepEqual(trials.map(({ status }) => status).sort(), ["failed", "pending"]);
    assert.ok(bill > 0);
    assert.equal(sum(trials.map(({ cost }) => cost ?? 0)).toFixed(6), bill.toFixed(6));
  });

  Deno.test(`${arm.agent} is stopped by --max-cost in the middle of a round`, async () => {
    const limit = 2.5 * priceOf(usage);
    const { trials, requests } = await run(
      ({ turn }) => ({ shell: turn < 2 ? "true" : "sleep 60", usage }),
      { tasks: 3, args: ["--max-cost", `${limit}`, "--jobs", "3"] },
    );
    assert.deepEqual([requests, ...new Set(trials.map(({ status }) => status))], [3, "pending"]);
  });
}
