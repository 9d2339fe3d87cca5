import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DOMParser } from "linkedom";
import Papa from "papaparse";
import colors from "picocolors";
import { buildReport } from "../../src/report/build.ts";
import { render as csv } from "../../src/report/formats/csv.ts";
import { render as junit } from "../../src/report/formats/junit.ts";
import { render as markdown } from "../../src/report/formats/markdown.ts";
import { renderTerminal } from "../../src/report/formats/terminal.ts";
import { poolOf } from "../../src/report/runs/pool.ts";
import { finding, runWith, times } from "../support/runs.ts";

function rendered(render, run, context) {
  const pool = poolOf([run]);
  return render(buildReport(pool, context), { pool, all: false });
}

const terminal = (report, { all }) =>
  renderTerminal(report, { paint: colors.createColors(false), columns: 80, all });
const inventing = (prop) => ({ found: [finding("unknown-prop", prop, { component: "Button" })] });

/** A run with `text` wherever outside text can reach a report. */
const runSaying = (text) =>
  runWith({ [`${text} `]: [{ status: "failed", reason: text }, inventing(text)], b: [0, 0] }, {
    record: { name: text, notes: text, skipped: [{ task: text, reason: text }] },
  });

const hostile = fc.array(
  fc.constantFrom(
    ..."=+-@;,\"'`\\|<>&*[]()#! \t\r\n",
    "\x1b[2J",
    "\0",
    "\u202e",
    "<img src=x>",
    "@team",
    "https://a.example",
    "x",
  ),
  { minLength: 1, maxLength: 10 },
).map((pieces) => pieces.join(""));
const forHostileText = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 300 });

Deno.test("many skipped tasks are named in one line", () => {
  const skipped = ["a", "b", "c", "d"].map((task) => ({ task, reason: "no chart" }));
  const text = rendered(terminal, runWith({ bare: times(2, 0) }, { record: { skipped } }));
  assert.match(text, /4 tasks were skipped[^.]*a,\s+b,\s+c,\s+d\./);
});

Deno.test("the terminal gives the verdict, the method, and what it left out", () => {
  const mistakes = Array.from({ length: 10 }, (_, index) => inventing(`prop${index}`));
  const record = { notes: "Written blind.", skipped: [{ task: "gantt", reason: "no chart" }] };
  const run = runWith({ bare: mistakes, cli: times(10, 0) }, { record, provenance: "scripted" });
  const text = rendered(terminal, run);
  for (
    const expected of [
      /^test \(self-check\)\n20 scripted trials, 10 tasks, 2 arms/,
      /cli against bare: better/,
      /p = 0\.002/,
      /Cost, time and tokens are unknown/,
      /See t1 in bare,\s+src\/App.tsx:3/,
      /Task gantt was skipped in every arm: no chart/,
      /Method: Written blind\./,
      /Left out: 2 fixes\. Add `--all`/,
    ]
  ) assert.match(text, expected);
  assert.ok(text.split("\n").every((line) => line.length <= 80));
  const whole = terminal(buildReport(poolOf([run])), { all: true });
  assert.match(whole, /10\. `Button` was given the prop `prop9`/);
  assert.doesNotMatch(whole, /Left out/);
});

Deno.test("outside text does reach each format that is held to keeping it harmless", () => {
  for (const format of [terminal, csv, markdown]) {
    assert.match(rendered(format, runSaying("plainword")), /plainword/);
  }
});

Deno.test("no outside text reaches a terminal as a control", async () => {
  await forHostileText((text) =>
    assert.doesNotMatch(rendered(terminal, runSaying(text)).replaceAll("\n", ""), /[\p{Cc}\p{Cf}]/u)
  );
});

Deno.test("CSV has a row a trial, numbers as numbers, and nothing for the unknown", () => {
  const run = runWith({
    a: [{ scores: { findings: 2 }, usage: { cost: 0.5 } }, {
      status: "error",
      reason: 'said "no", twice',
    }],
  });
  const { data } = Papa.parse(rendered(csv, run), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  assert.deepEqual(data.map(({ task, cost, findings, reason }) => [task, cost, findings, reason]), [
    ["t1", 0.5, 2, null],
    ["t2", null, null, 'said "no", twice'],
  ]);
});

Deno.test("no CSV cell can become a formula, whichever separator the spreadsheet uses", async () => {
  await forHostileText((text) => {
    const file = rendered(csv, runSaying(text));
    const cells = [
      ...Papa.parse(file, { delimiter: "," }).data.flat(),
      ...file.split(/[;\t\r\n]/).map((cell) => cell.replace(/^"+/, "")),
    ];
    for (const cell of cells) assert.doesNotMatch(cell, /^\s*[=+\-@]/);
  });
});

Deno.test("in Markdown, outside text makes no tag, link, mention or table cell", async () => {
  await forHostileText((text) => {
    const lines = rendered(markdown, runSaying(text)).replace(/<!-- dsx report -->\n$/, "").split(
      "\n",
    );
    for (const line of lines) {
      const prose = line.replace(/`[^`]+`/g, " ").replace(/\\./g, " ");
      assert.doesNotMatch(prose, /[<[`]|@\w|https:/, line);
    }
    const scores = lines.slice(lines.findIndex((line) => line.startsWith("| Mean"))).slice(0, 4);
    assert.deepEqual(scores.map((line) => line.split(/(?<!\\)\|/).length), [5, 5, 5, 5]);
  });
});

Deno.test("JUnit tells failures from errors and pending trials, and holds the gate", () => {
  const earlier = [runWith({ a: times(10, 0) })];
  const trials = [
    0,
    { status: "error" },
    { status: "pending" },
    { status: "failed" },
    ...times(6, inventing("<b>&\0")),
  ];
  const xml = new DOMParser().parseFromString(
    rendered(junit, runWith({ a: trials }), { earlier }),
    "text/xml",
  );
  const totals = (node) =>
    ["tests", "failures", "errors", "skipped"].map((name) => Number(node.getAttribute(name)));
  assert.deepEqual([...xml.querySelectorAll("testsuite")].map(totals), [[10, 7, 1, 1], [
    1,
    1,
    0,
    0,
  ]]);
  assert.equal(
    xml.querySelectorAll("failure")[1].textContent,
    "src/App.tsx:3 unknown-prop: unknown-prop <b>&",
  );
});
