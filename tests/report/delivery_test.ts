import assert from "node:assert/strict";
import { headline } from "../../src/report/text/wording.ts";
import { reportOf, runWith, times } from "../support/runs.ts";

const scoring = (scores, n = 8) => times(n, { scores });
const verdicts = ({ comparisons }) =>
  Object.fromEntries(comparisons.map(({ metric, verdict }) => [metric, verdict]));
const gateOf = (then, now, options) =>
  reportOf(runWith({ a: now }, options), { earlier: [runWith({ a: then }, options)] }).gate;

for (const metric of ["substance", "behaviour", "hiddenTestsPassed", "judgedDelivery"]) {
  const [all, little] = metric === "judgedDelivery" ? [5, 2] : [1, 0.2];
  const real = scoring({ findings: 3, overall: 80, [metric]: all });
  const lazy = scoring({ findings: 0, overall: 95, [metric]: little });

  Deno.test(`an arm with significantly less ${metric} is better at nothing, in either place`, () => {
    for (const arms of [{ real, lazy }, { lazy, real }]) {
      const report = reportOf(runWith(arms));
      assert.deepEqual(
        [verdicts(report).findings, verdicts(report).overall],
        times(2, "inconclusive"),
      );
      assert.equal(report.comparisons[0].withheld, "lazy");
      assert.deepEqual(report.shortfalls.map(({ arm, metric }) => [arm, metric]), [[
        "lazy",
        metric,
      ]]);
      assert.equal(
        headline(report),
        "No winner: lazy scored better on findings but delivered less",
      );
    }
  });

  Deno.test(`a run with significantly less ${metric} fails the gate`, () => {
    const gate = gateOf(real, lazy);
    assert.deepEqual([gate.passed, verdicts(gate).findings], [false, "inconclusive"]);
    assert.equal(gateOf(real, real).passed, true);
  });
}

Deno.test("a win stands where the winner delivers as much, more, or less only by chance", () => {
  const loser = scoring({ findings: 3, behaviour: 0.8 });
  for (const behaviours of [times(8, 0.8), times(8, 1), [0.5, 0.5, 1, ...times(5, 0.8)]]) {
    const winner = behaviours.map((behaviour) => ({ scores: { findings: 0, behaviour } }));
    assert.equal(verdicts(reportOf(runWith({ loser, winner }))).findings, "better");
  }
});

Deno.test("a slightly shorter answer does not count as less", () => {
  const [long, short] = [
    scoring({ findings: 3, substance: 0.5 }),
    scoring({ findings: 0, substance: 0.4 }),
  ];
  assert.equal(verdicts(reportOf(runWith({ long, short }))).findings, "better");
  assert.equal(gateOf(long, short).passed, true);
});

Deno.test("an arm does not gain from answers that could not be scored", () => {
  const options = { record: { primary: "quality" } };
  const open = times(8, [{ scores: { quality: 90 } }, { scores: { quality: 20 } }]);
  const hiding = times(8, [{ scores: { quality: 90 } }, { scores: { quality: null } }]);
  assert.equal(reportOf(runWith({ open, hiding }, options)).comparisons[0].withheld, "hiding");
  assert.equal(gateOf(open, hiding, options).passed, false);
});

/** `counts` are the blocking findings after each round. */
const corrected = (counts, { cost = null, findings = 0 } = {}) => ({
  scores: { findings },
  rounds: counts.map((findings, round) => ({ round, findings })),
  correction: {
    outcome: "within-system",
    findingsBefore: counts[0],
    findingsAfter: counts.at(-1),
    cost,
  },
});

function decision(rules, diagnostics, record) {
  const arms = { rules: times(6, rules), diagnostics: times(6, diagnostics) };
  const { primary, comparisons } = reportOf(
    runWith(arms, { record: { design: "correction", ...record } }),
  );
  return `${primary} ${comparisons[0].verdict}`;
}

Deno.test("a correction is decided by convergence, then rounds, then cost, and not by new tokens", () => {
  const slow = corrected([4, 2, 0], { cost: 2 });
  assert.equal(decision(corrected([4, 3], { cost: 1 }), slow), "converged better");
  assert.equal(
    decision(slow, corrected([4, 0], { cost: 9, findings: 5 })),
    "correctionRounds better",
  );
  assert.equal(decision(slow, corrected([4, 1, 0], { cost: 3 })), "correctionCost worse");
  assert.equal(
    decision(slow, corrected([4, 1, 0], { cost: 2, findings: 5 })),
    "converged inconclusive",
  );
  assert.equal(
    decision(slow, corrected([4, 0]), { primary: "convergence" }),
    "correctionRounds better",
  );
});

Deno.test("a correction that stops converging fails the gate, though it stops sooner", () => {
  const options = { record: { design: "correction" } };
  const [then, now] = [corrected([4, 2, 0]), corrected([4, 4])];
  assert.equal(gateOf(times(6, then), times(6, now), options).passed, false);
});
