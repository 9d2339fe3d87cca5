import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";

// Writes a page with a raw colour, and mends it once it is shown the finding.
const AGENT = `
if grep -q 'src/App.tsx:[0-9]'; then look=''; else look=' style={{ color: "#ff0000" }}'; fi
echo "export default function App() { return <main><h1$look>Page $$</h1></main>; }" > src/App.tsx
`;

/** Runs a shipped design as init writes it, but small, and with no install. */
async function runDesign(design, agent = ["--command", "sh agent.sh"]) {
  const cwd = project({ "agent.sh": AGENT });
  await dsx(["init", "--yes", "--design", design, ...agent], { cwd });
  const file = join(cwd, "experiment.yaml");
  const small =
    "sample: 2\nscripted: true\ninstall: false\ngraders: [check, choice, plan, scorecard]\n";
  writeFileSync(file, readFileSync(file, "utf8").replace(/^sample: .*\n/m, "") + small);
  const { code, json, stderr } = await dsx(["run", "experiment.yaml", "--out", "run", "--json"], {
    cwd,
  });
  assert.equal(code, 0, stderr);
  assert.deepEqual(
    [...new Set(json.trials.map((trial) => `${trial.status} ${trial.provenance}`))],
    ["done scripted"],
  );
  const scores = (arm, metric) =>
    json.trials.filter((trial) => trial.arm === arm).map((trial) => trial.scores[metric]);
  return { ...json, scores };
}

Deno.test("the context design runs its four arms", async () => {
  const { trials } = await runDesign("context");
  assert.deepEqual([...new Set(trials.map((trial) => trial.arm))], ["bare", "cli", "mcp", "skill"]);
});

Deno.test("the targets design marks comparisons across systems as provisional", async () => {
  const { comparisons } = await runDesign("targets");
  const provisional = (arm) =>
    !!comparisons.find((c) => c.metric === "overall" && c.arms[1] === arm).provisional;
  assert.deepEqual(["system-tailwind", "rival", "plain"].map(provisional), [false, true, true]);
});

for (
  const [design, without, withFindings] of [["correction", "rules", "diagnostics"], [
    "drift",
    "unenforced",
    "enforced",
  ]]
) {
  Deno.test(`the ${design} design shows findings to one arm only`, async () => {
    const { scores } = await runDesign(design);
    assert.ok(scores(without, "findings")[0] > 0);
    assert.deepEqual(scores(withFindings, "findings"), [0, 0]);
  });
}

Deno.test("the composition design replays its ground truth with no model", async () => {
  const { scores } = await runDesign("composition", ["--agent", "ground-truth"]);
  assert.deepEqual(scores("ontology", "planRecall"), [1, 1]);
  assert.deepEqual(scores("free", "criteriaMet"), [1, 1]);
});
