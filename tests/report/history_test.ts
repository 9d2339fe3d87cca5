import assert from "node:assert/strict";
import { headline } from "../../src/report/text/wording.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { finding, reportOf, runWith, times } from "../support/runs.ts";

function gate(then, now, [thenOptions, nowOptions] = []) {
  const earlier = [runWith(then, thenOptions)];
  return reportOf(runWith(now, nowOptions), { earlier }).gate;
}

Deno.test("the gate fails on a significant regression of one arm, and on nothing less", () => {
  const then = { bare: times(8, 3), cli: times(8, 0) };
  const regressed = gate(then, { bare: times(8, 3), cli: times(8, 1) });
  assert.equal(regressed.passed, false);
  assert.deepEqual(regressed.comparisons.map(({ arm, verdict }) => [arm, verdict]), [[
    "bare",
    "inconclusive",
  ], ["cli", "worse"]]);
  assert.equal(gate(then, { bare: times(8, 3), cli: [9, 9, 9, 0, 0, 0, 0, 0] }).passed, true);
  assert.equal(gate(then, { bare: times(8, 0), cli: times(8, 0) }).passed, true);
});

Deno.test("an agent that stops delivering fails the gate, though its findings fall", () => {
  assert.equal(gate({ a: times(6, 3) }, { a: times(6, { status: "failed" }) }).passed, false);
});

Deno.test("only the primary metric can fail the gate", () => {
  const scoring = (overall) => ({ a: times(8, { scores: { findings: 1, overall } }) });
  const { passed, comparisons } = gate(scoring(90), scoring(50));
  assert.deepEqual([passed, comparisons[1].metric, comparisons[1].verdict], [
    true,
    "overall",
    "worse",
  ]);
});

Deno.test("a gate that cannot fail says so", () => {
  assert.match(
    gate({ a: [0, 0] }, { a: [5, 5] }).warnings[0],
    /shares 2 graded tasks.*cannot fail/,
  );
});

Deno.test("a rule that falls silent is not taken for progress", () => {
  const flawed = { found: [finding("restyle", "p-4")] };
  assert.match(
    gate({ a: times(6, flawed) }, { a: times(6, 0) }).warnings[0],
    /Rule restyle fired on 6 tasks then/,
  );
  assert.deepEqual(gate({ a: times(6, flawed) }, { a: [flawed, ...times(5, 0)] }).warnings, []);
});

Deno.test("the gate refuses what it cannot compare, instead of passing", () => {
  const arms = { a: times(6, 1) };
  assert.throws(() => gate(arms, { b: times(6, 1) }), /no arm has findings measured/);
  assert.throws(() => gate(arms, { a: times(6, { status: "error" }) }), /no arm has findings/);
  assert.throws(() => gate(arms, arms, [{ task: { fingerprint: "old" } }]), /no arm has findings/);
  assert.throws(() => gate(arms, arms, [{ provenance: "scripted" }]), /never mix/);
  assert.throws(() => gate(arms, arms, [{ record: { graders: { check: 0 } } }]), {
    message: /another version of the grader/,
    hint: /dsx replay/,
  });
});

Deno.test("from a history, the gate takes the last earlier run that has results", () => {
  const history = [5, 0, { status: "error" }, 2, 9].map((trial) => runWith({ a: times(6, trial) }));
  const { gate } = reportOf(history[3], { earlier: history });
  assert.deepEqual([gate.against.started, gate.passed], [history[1].record.started, false]);
  assert.match(reportOf(history[0], { earlier: history }).gate.warnings[0], /no earlier run/);
});

Deno.test("a trend is in order of time, and marks what changed", () => {
  const system = { name: "@acme/ui", version: "2.0.0", fingerprint: "b" };
  const history = [
    runWith({ a: [4, 2] }),
    runWith({ a: [2, 2] }, { arm: { a: { system } } }),
    runWith({ a: [1, 1, 1] }, {
      arm: { a: { system, model: "next" } },
      record: { graders: { check: 2 } },
    }),
  ];
  const { trend } = reportOf(history[2], { history: history.toReversed() });
  assert.deepEqual(trend.map(({ arms }) => arms.a.findings.mean), [3, 2, 1]);
  assert.deepEqual(trend.map(({ changes }) => changes.map(({ text }) => text)), [
    [],
    ["@acme/ui 1.0.0 → 2.0.0"],
    ["model default → next", "grader check v1 → v2", "1 task added"],
  ]);
});

Deno.test("a night that lost a shard does not borrow the next night's", () => {
  const shard = (day, index) =>
    runWith({ a: index === 1 ? [day] : [undefined, day] }, {
      record: { shard: { index, count: 2 }, started: `2026-03-0${day}T03:0${3 - index}:00.000Z` },
    });
  const history = [shard(1, 1), shard(2, 1), shard(2, 2)];
  const { trend } = reportOf(history.slice(1), { history });
  assert.deepEqual(trend.map(({ arms }) => [arms.a.findings.mean, arms.a.findings.n]), [[1, 1], [
    2,
    2,
  ]]);
});

Deno.test("what-if shows the findings that go and appear, not those that are reworded", () => {
  const [red, size] = [
    finding("invalid-value", "red", { component: "Button", prop: "tone" }),
    finding("unknown-prop", "size", { component: "Button" }),
  ];
  const old = finding("deprecated", "Card", { component: "Card", line: 9 });
  const recorded = runWith({ a: [{ found: [red, size] }, { found: [red, { ...red, line: 5 }] }] });
  const regraded = runWith({
    a: [{ found: [{ ...size, message: "other words" }, old] }, { found: [] }],
  });
  const props = [{ name: "tone", type: '"red"', values: ["red"] }];
  regraded.catalog = () => catalogOf([component("Button", { props })]);
  const { arms, gone, appeared } = reportOf(regraded, { recorded }).whatIf;
  const brief = (changes) =>
    changes.map(({ subject, findings, trials }) => [subject, findings, trials]);
  assert.deepEqual(arms, [{ arm: "a", before: 4, after: 2, unchecked: 0 }]);
  assert.deepEqual(brief(gone), [['Button tone="red"', 3, 2]]);
  assert.deepEqual(brief(appeared), [["Card", 1, 1]]);
});

Deno.test("corrections and drift are summed up by arm", () => {
  const corrected = (step, outcome, counts, fidelity) => ({
    scores: { findings: counts.at(-1), fidelity },
    rounds: counts.map((findings, round) => ({ round, findings })),
    correction: { outcome, findingsBefore: counts[0], findingsAfter: counts.at(-1), cost: null },
    drift: { step, variants: 10 + step, tokens: 20 },
    newTokens: ["--brand"],
  });
  const report = reportOf(
    runWith({ a: [corrected(2, "raw-css", [4, 2, 1], 6), corrected(1, "token-added", [2, 0], 9)] }),
  );
  const [{ outcomes, findingsBefore, findingsAfter, rounds, cost, fidelity, newTokens }] =
    report.correction;
  assert.deepEqual(outcomes, { "raw-css": 1, "token-added": 1 });
  assert.deepEqual([findingsBefore, findingsAfter, rounds, fidelity].map(({ mean }) => mean), [
    3,
    0.5,
    1.5,
    7.5,
  ]);
  assert.deepEqual([cost, newTokens], [null, ["--brand"]]);
  assert.deepEqual(report.drift[0].steps, [
    { step: 1, task: "t2", findingsBefore: 2, findingsAfter: 0, variants: 11, tokens: 20 },
    { step: 2, task: "t1", findingsBefore: 4, findingsAfter: 1, variants: 12, tokens: 20 },
  ]);
});

Deno.test("a trend of one arm leads with the change", () => {
  const leadOf = (...nights) => {
    const history = nights.map((findings) => runWith({ a: times(8, findings) }));
    return headline(reportOf(history.at(-1), { history }));
  };
  assert.match(leadOf(0, 3, 1), /^Better than the run of .*: findings went from 3(\.0)? to 1/);
  assert.match(leadOf(1, 3), /^Worse than the run of /);
  assert.match(leadOf(2), /^One arm, with findings at 2(\.0)?, and no earlier run/);
});

Deno.test("a night on which nothing is delivered fails the gate, also after another such night", () => {
  const broken = () => runWith({ a: times(2, { status: "failed", scores: { findings: 0 } }) });
  const history = [broken(), broken()];
  const report = reportOf(history[1], { earlier: [history[0]], history });
  assert.deepEqual([report.gate.passed, report.gate.emptyHanded], [false, ["a"]]);
  assert.match(headline(report), /^No trial of the latest run delivered/);
  assert.ok(report.trend.every(({ arms }) => arms.a.findings));
});
