import assert from "node:assert/strict";
import { compareArms } from "../../src/report/analysis/compare_arms.ts";
import { metricsOf, observeAll } from "../../src/report/analysis/measures.ts";
import { poolOf } from "../../src/report/runs/pool.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { runWith } from "../support/runs.ts";

// On the logit scale: tasks differ in difficulty, and each suits one arm a little more than another.
const TASK_SPREAD = 1.5;
const FIT_SPREAD = 0.5;
/** The centres at which such tasks are passed at these rates on average. */
const CENTRE = { 0.55: 0.29, 0.75: 1.56 };

/** The share of simulated experiments in which the report names a winner, and the rates drawn. */
function simulate({ rates, tasks, repeats, runs, failures = 0 }) {
  const random = seededRandom(`${rates} ${tasks} ${repeats}`);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const passes = rates.map(() => 0);
  let decided = 0;
  for (let run = 0; run < runs; run++) {
    const ease = Array.from({ length: tasks }, () => TASK_SPREAD * normal());
    const trialsOf = (rate, arm) =>
      ease.map((ofTask) => {
        const chance = 1 / (1 + Math.exp(-(CENTRE[rate] + ofTask + FIT_SPREAD * normal())));
        return Array.from({ length: repeats }, () => {
          if (failures && random() < failures) return { status: "failed" };
          const passed = random() < chance;
          passes[arm] += Number(passed);
          return passed ? 0 : 1;
        });
      });
    const pool = poolOf([
      runWith(Object.fromEntries(rates.map((rate, arm) => [`arm${arm}`, trialsOf(rate, arm)]))),
    ]);
    const { comparisons } = compareArms(pool, observeAll(pool.counted, metricsOf([], "findings")));
    if (comparisons.some(({ verdict }) => verdict !== "inconclusive")) decided++;
  }
  return { decided: decided / runs, drawn: passes.map((n) => n / runs / tasks / repeats) };
}

for (
  const experiment of [
    { rates: [0.55, 0.55], tasks: 10, repeats: 3 },
    { rates: [0.55, 0.55], tasks: 10, repeats: 10 },
    { rates: [0.75, 0.75], tasks: 30, repeats: 3, failures: 0.1 },
    { rates: [0.55, 0.55, 0.55, 0.55], tasks: 16, repeats: 3 },
  ]
) {
  const { rates, tasks, repeats } = experiment;
  Deno.test(`${rates.length} equal arms on ${tasks} × ${repeats} get a winner in at most 5% of runs`, () => {
    const { decided } = simulate({ ...experiment, runs: 1000 });
    console.log(`a winner in ${(100 * decided).toFixed(1)}%`);
    assert.ok(decided > 0 && decided <= 0.05, `${decided}`);
  });
}

for (const [tasks, repeats, power] of [[10, 3, 0.19], [10, 10, 0.64], [30, 3, 0.81]]) {
  Deno.test(`0.55 against 0.75 on ${tasks} × ${repeats} is found about ${power * 100}% of the time`, () => {
    const { decided, drawn } = simulate({ rates: [0.55, 0.75], tasks, repeats, runs: 1000 });
    console.log(`found in ${(100 * decided).toFixed(1)}%`);
    assert.ok(Math.abs(drawn[0] - 0.55) < 0.01 && Math.abs(drawn[1] - 0.75) < 0.01, `${drawn}`);
    assert.ok(Math.abs(decided - power) < 0.04, `${decided}`);
  });
}
