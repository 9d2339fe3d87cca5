import assert from "node:assert/strict";
import { headline, howToSettle } from "../../src/report/text/wording.ts";
import { noticeOf, reportOf, runWith, times } from "../support/runs.ts";

const compare = (arms, options) => reportOf(runWith(arms, options));
const on = (report, metric) =>
  report.comparisons.find((comparison) => comparison.metric === metric);

Deno.test("fewer findings on six tasks is better, said of the second arm", () => {
  const report = compare({ bare: [3, 2, 4, 1, 2, 3], cli: [1, 0, 1, 0, 1, 0] });
  const { arms, verdict, p, effect, tasks, wins, ties, losses, interval } = on(report, "findings");
  assert.deepEqual(
    { arms, verdict, p, effect, tasks, wins, ties, losses },
    {
      arms: ["bare", "cli"],
      verdict: "better",
      p: 0.03125,
      effect: -2,
      tasks: 6,
      wins: 6,
      ties: 0,
      losses: 0,
    },
  );
  assert.deepEqual(interval.map((end) => end.toFixed(3)), ["-2.939", "-1.061"]);
  assert.equal(headline(report), "cli did better than bare on findings");
});

Deno.test("a higher score is better, and the first arm can win", () => {
  const scoring = (overall) => times(6, { scores: { overall } });
  const report = compare({ a: scoring(90), b: scoring(70) }, { record: { primary: "overall" } });
  assert.equal(on(report, "overall").verdict, "worse");
  assert.equal(headline(report), "a did better than b on overall score");
});

Deno.test("repeats do not stand in for tasks", () => {
  const comparison = on(
    compare({ bare: times(5, times(50, 9)), cli: times(5, times(50, 0)) }),
    "findings",
  );
  assert.deepEqual([comparison.verdict, comparison.tasks, comparison.tasksNeeded], [
    "inconclusive",
    5,
    6,
  ]);
  assert.match(howToSettle(comparison), /Only 5 tasks differed.*about 6 tasks would settle it/);
});

Deno.test("the tasks needed allow for ties, and all ties ask for harder tasks", () => {
  const some = on(compare({ a: [1, 1, 0, 0, 0, 0, 0, 0], b: times(8, 0) }), "findings");
  assert.ok(some.tasksNeeded >= 24, "a quarter differ, and six must");
  const all = on(compare({ a: times(8, 1), b: times(8, 1) }), "findings");
  assert.equal(all.tasksNeeded, null);
  assert.match(howToSettle(all), /harder tasks/);
});

Deno.test("only the tasks that both arms have are compared", () => {
  const comparison = on(compare({ a: [1, 2, 99], b: [0, 1, undefined, 50] }), "findings");
  assert.deepEqual([comparison.tasks, comparison.means], [2, [1.5, 0.5]]);
});

Deno.test("a failed trial or an empty page counts against its arm, even with no findings", () => {
  for (
    const lost of [{ status: "failed", scores: { findings: 0 } }, {
      scores: { findings: 0, delivered: 0 },
    }]
  ) {
    const honest = { scores: { findings: 4, overall: 60 } };
    const report = compare({ honest: times(6, honest), lazy: times(6, lost) });
    assert.deepEqual([on(report, "findings").verdict, on(report, "findings").means], ["worse", [
      4,
      5,
    ]]);
    assert.deepEqual(on(report, "overall").means, [60, 0]);
    assert.equal(report.arms[1].clean.rate, 0);
    assert.equal(report.trials[1].scores.findings, 0, "the trial's own row stays true");
    assert.match(noticeOf(report, "forfeits"), /6 trials in lazy/);
  }
});

Deno.test("a forfeit changes comparisons, and not what is said to have happened", () => {
  const clean = { scores: { findings: 0, suppressions: 0, configChanges: 0, renders: 1 } };
  const unbuilt = { scores: { ...clean.scores, renders: 0 } };
  const report = compare({
    a: [clean, clean],
    b: [clean, unbuilt],
    c: [clean, { status: "failed", scores: { suppressions: 0, configChanges: 0 } }],
  });
  const means = ({ estimates }) => [estimates.suppressions.mean, estimates.configChanges.mean];
  assert.deepEqual(report.arms.map(means), times(3, [0, 0]));
  assert.deepEqual(on(report, "findings").means, [0, 0.5]);
});

Deno.test("a failure is not scored on a metric that its task or arm never has", () => {
  const planned = { scores: { findings: 0, planScore: 1 } };
  const failed = { status: "failed" };
  const report = compare({ a: [planned, [0, failed]], b: [[0, failed], 0] });
  assert.equal(report.arms[0].estimates.planScore.n, 1);
  assert.equal(report.arms[1].estimates.planScore, null);
});

Deno.test("errors and pending trials are shown, and are in no rate", () => {
  const error = { status: "error", reason: "429", usage: { cost: 1 } };
  const done = { scores: { findings: 0 }, usage: { cost: 2 } };
  const report = compare({ a: [[done, error], { status: "pending" }], b: [1, 1] });
  const [arm] = report.arms;
  assert.deepEqual(arm.statuses, { done: 1, failed: 0, error: 1, pending: 1 });
  assert.deepEqual([arm.clean.rate, arm.estimates.cost.n, arm.spent], [1, 1, 3]);
  assert.equal(on(report, "findings").tasks, 1);
  assert.match(noticeOf(report, "errors"), /1 trial in a .*429/);
  assert.match(noticeOf(report, "pending"), /1 trial in a/);
});

Deno.test("cost is compared as a ratio, and an unknown cost is not 0", () => {
  const costing = (...costs) => costs.map((cost) => ({ usage: { cost, toolCalls: 0 } }));
  const report = compare({ a: costing(1, 10, 4), b: costing(2, 20, null) });
  const { scale, effect, tasks } = on(report, "cost");
  assert.deepEqual([scale, effect.toFixed(6), tasks], ["ratio", "2.000000", 2]);
  const { median, min, max } = report.arms[0].estimates.cost;
  assert.deepEqual([median, min, max], [4, 1, 10]);
  assert.deepEqual(report.arms.map(({ spent }) => spent), [15, null]);
  assert.equal(on(compare({ a: costing(0, 1), b: costing(1, 1) }), "cost").scale, "difference");
});

Deno.test("the primary metric stands alone, and the others are corrected for their number", () => {
  const scoring = (n) =>
    times(6, { scores: { findings: 9 - n, overall: n, efficiency: n, delivered: 1 } });
  const { comparisons } = compare({ a: scoring(1), b: scoring(5) });
  assert.deepEqual(comparisons.map(({ metric, p, verdict }) => [metric, p, verdict]), [
    ["findings", 0.03125, "better"],
    ["overall", 0.0625, "inconclusive"],
    ["efficiency", 0.0625, "inconclusive"],
  ]);
});

Deno.test("with three arms every pair is compared, and corrected", () => {
  const report = compare({ a: times(8, 5), b: times(8, 3), c: times(8, 0) });
  assert.deepEqual(report.comparisons.map(({ arms }) => arms.join()), ["a,b", "a,c", "b,c"]);
  assert.equal(report.comparisons[0].p, 3 * report.comparisons[0].uncorrectedP);
  assert.equal(headline(report), "c did better than every other arm on findings");
});

Deno.test("reliability is given at the repeats that every task has", () => {
  const { clean } = compare({ a: [[0, 0], [0, 1], [1, 1]] }).arms[0];
  assert.deepEqual([clean.rate, clean.k, clean.atLeastOnce, clean.everyTime], [
    0.5,
    2,
    2 / 3,
    1 / 3,
  ]);
});

Deno.test("different design systems compare provisionally until a judge has seen both", () => {
  const arm = { rival: { system: { name: "rival", fingerprint: "b" } } };
  const unjudged = compare({ ours: times(6, 0), rival: times(6, 2) }, { arm });
  assert.equal(on(unjudged, "findings").provisional, true);
  assert.match(headline(unjudged), /provisionally$/);
  const marked = (findings) => times(6, { scores: { findings, judgedOverall: 3 } });
  const judged = compare({ ours: marked(0), rival: marked(2) }, { arm });
  assert.equal(on(judged, "findings").provisional, undefined);
  assert.equal(noticeOf(judged, "provisional"), "");
});

Deno.test("a scripted arm is never set against a measured one", () => {
  const report = compare({ model: times(6, 3), script: times(6, { provenance: "scripted" }) });
  assert.deepEqual([report.comparisons, report.selfCheck], [[], false]);
  assert.match(noticeOf(report, "mixed-provenance"), /6 trials in script/);
  const withinArm = compare({ a: [[4, { provenance: "scripted" }]] });
  assert.equal(withinArm.arms[0].estimates.findings.mean, 4);
  assert.equal(compare({ a: [1] }, { provenance: "scripted" }).selfCheck, true);
});

Deno.test("with nothing measured there is no verdict, and no zero", () => {
  const report = compare({ a: [{ status: "error" }], b: [{ status: "failed" }] });
  assert.deepEqual([report.comparisons, report.arms[1].estimates], [[], { findings: null }]);
  assert.deepEqual(report.trials[0].scores, { findings: null, overall: null });
  assert.match(headline(report), /^No verdict/);
});

Deno.test("an arm does not win on cost by giving up", () => {
  const arms = {
    steady: times(6, { usage: { cost: 2 } }),
    quitter: times(6, { status: "failed", usage: { cost: 0.1 } }),
  };
  const report = compare(arms, { record: { primary: "cost" } });
  assert.deepEqual([on(report, "cost").verdict, on(report, "cost").effect], ["inconclusive", 1]);
  assert.equal(report.arms[1].estimates.cost.median, 0.1, "what it spent is still shown");
});
