import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { finding, reportOf, runWith, times } from "../support/runs.ts";

const tone = { name: "tone", type: "string", values: ["plain", "danger"] };
const catalog = () =>
  catalogOf([
    component("Button", { props: [tone] }),
    component("Sheet", { import: "@acme/ui/next" }),
    component("Modal", { status: "deprecated", replacement: "Dialog" }),
  ]);

const fixesOf = (trials, options) =>
  reportOf(runWith({ a: trials }, { catalog, ...options })).fixes;
const twice = (...args) => times(2, { found: [finding(...args)] });
const missing = (miss, rest) => ({ choice: { rendered: [], missed: [miss] }, ...rest });
const button = { component: "Button" };

const CASES = [
  [
    twice("unknown-prop", "kind", { ...button, suggestion: "tone" }),
    "invented-prop",
    "Button kind",
    /meant `tone`.*alias/,
  ],
  [
    twice("unknown-prop", "busy", button),
    "invented-prop",
    "Button busy",
    /It has `tone`.*if none does, add it/,
  ],
  [
    twice("invalid-value", "red", { ...button, prop: "tone" }),
    "invented-value",
    'Button tone="red"',
    /alias of `plain` or `danger`/,
  ],
  [
    twice("unknown-import", "Btn", { suggestion: "Button" }),
    "invented-name",
    "Btn",
    /meant `Button`/,
  ],
  [twice("unknown-import", "Modal"), "invented-name", "Modal", /Export `Dialog` under it/],
  [twice("unknown-import", "Sheet"), "wrong-import", "Sheet", /comes from `@acme\/ui\/next`/],
  [
    twice("unknown-part", "Tabs.Tab", { component: "Tabs", suggestion: "Tabs.Item" }),
    "invented-name",
    "Tabs.Tab",
    /`Tabs.Item`/,
  ],
  [
    twice("unknown-part", "Tabs", { component: "Tabs", suggestion: "Tabs.Root" }),
    "invented-name",
    "Tabs",
    /as `Tabs.Root` does/,
  ],
  [
    twice("unknown-class", "text-muted-foreground"),
    "invented-class",
    "text-muted-foreground",
    /alias/,
  ],
  [twice("missing-prop", "label", button), "omitted-prop", "Button label", /default/],
  [
    twice("deprecated", "Modal", { component: "Modal", suggestion: "Dialog" }),
    "deprecated",
    "Modal",
    /find `Dialog`/,
  ],
  [
    twice("deprecated", "Dialog", { component: "Dialog", suggestion: "Dialog" }),
    "deprecated",
    "Dialog",
    /same name/,
  ],
  [twice("raw-element", "button", button), "rebuilt", "Button", /Name `Button`/],
  [twice("restyle", "bg-pink-500", button), "missing-variant", "Button", /variant of `Button`/],
  [twice("new-token", "--color-gold"), "missing-token", "--color-gold", /Adopt it/],
  [
    times(2, missing({ need: "empty-state", expected: "Vacancy" })),
    "missed",
    "Vacancy",
    /“empty state”/,
  ],
  [
    times(2, missing({ need: "drawer", expected: "Sheet", usedInstead: "Dialog" })),
    "confused",
    "Dialog for Sheet",
    /when to take `Sheet`/,
  ],
  [
    times(
      2,
      missing({ need: "drawer", expected: "Sheet" }, {
        lookups: [{ tool: "show", query: "Sheet" }],
      }),
    ),
    "missed",
    "Sheet",
    /read the docs of `Sheet` and still passed it over/,
  ],
];
for (const [trials, kind, subject, advice] of CASES) {
  Deno.test(`fix ${kind}: ${subject}, ${advice.source}`, () => {
    const fixes = fixesOf(trials);
    assert.deepEqual(fixes.map((fix) => [fix.kind, fix.subject, fix.trials]), [[kind, subject, 2]]);
    assert.match(fixes[0].advice, advice);
  });
}

Deno.test("fixes rank by trials, not by how often one trial repeats a mistake", () => {
  const [rare, common] = [
    finding("unknown-prop", "a", button),
    finding("unknown-prop", "b", { ...button, line: 7 }),
  ];
  const fixes = fixesOf([{ found: times(30, rare) }, { found: [common] }, { found: [common] }]);
  assert.deepEqual(fixes.map(({ subject, trials }) => [subject, trials]), [["Button b", 2], [
    "Button a",
    1,
  ]]);
  assert.deepEqual(fixes[0].evidence.map(({ trial, line }) => [trial, line]), [["t2.a.1", 7], [
    "t3.a.1",
    7,
  ]]);
});

Deno.test("one value under several classes is one missing token, and once is not a pattern", () => {
  const coloured = (...classes) => classes.map((name) => ({ found: [finding("raw-color", name)] }));
  const fixes = fixesOf(
    coloured(
      "bg-green-100",
      "dark:text-green-800/50",
      "bg-[#F0F]",
      "hover:text-[#f0f]",
      "bg-red-500",
    ),
  );
  assert.deepEqual(fixes.map(({ subject }) => subject), ["green", "#f0f"]);
});

Deno.test("a component rebuilt by hand is not also listed as missed", () => {
  const trial = missing({ need: "button", expected: "Button" }, {
    found: [finding("raw-element", "button", button)],
  });
  assert.deepEqual(fixesOf([trial]).map(({ kind }) => kind), ["rebuilt"]);
});

Deno.test("a mistake that was corrected still counts, but a shared draft only once", () => {
  const corrected = (mistake) => ({
    rounds: [{ round: 0, found: [mistake] }, { round: 1, found: [] }],
  });
  assert.equal(
    fixesOf([corrected(finding("unknown-prop", "kind", button))])[0].evidence[0].round,
    0,
  );
  const draft = [corrected(finding("restyle", "p-9", button))];
  const run = runWith({ rules: draft, diagnostics: draft }, { record: { design: "correction" } });
  assert.deepEqual(reportOf(run).fixes, []);
});

Deno.test("a correction counts drafts, not the arms that share them", () => {
  const drafts = twice("restyle", "p-9", button);
  const run = runWith({ rules: drafts, diagnostics: drafts }, { record: { design: "correction" } });
  const [{ trials, sharedDrafts, evidence }] = reportOf(run).fixes;
  assert.deepEqual([trials, sharedDrafts, evidence.length], [2, true, 2]);
});

Deno.test("an answer's own class is not quoted as a look", () => {
  const run = runWith({ a: twice("restyle", "hero", button) }, { catalog });
  const changes = new Map([["src/app.css", ".hero { color: red }"]]);
  run.roundDetails = () => [{ changes, prompt: "", transcript: { events: [] } }];
  assert.match(reportOf(run).fixes[0].problem, /overridden with plain CSS/);
});

Deno.test("tokens that were added together are one entry", () => {
  const found = [finding("new-token", "--color-sun"), finding("new-token", "--color-sky")];
  assert.deepEqual(fixesOf(times(2, { found })).map(({ problem }) => problem), [
    "`--color-sun` and `--color-sky` were added to the theme.",
  ]);
});

Deno.test("a dead search comes with the alias that would have answered it", () => {
  const search = (query, results = []) => ({ tool: "find", query, results, answered: false });
  const expectations = {
    a: { components: [{ need: "empty-state", strict: ["Vacancy"], valid: [] }] },
  };
  const fixes = fixesOf([
    { lookups: [search("empty states")] },
    { lookups: [search("an empty state for a list")] },
    {
      lookups: [search("snackbar"), { tool: "show", query: "Toast", answered: true }],
      choice: { rendered: ["Toast"], missed: [] },
    },
    {
      lookups: [search("gantt chart", ["Table"]), {
        tool: "find",
        query: "button",
        answered: true,
      }],
    },
  ], { task: { expectations } });
  assert.deepEqual(fixes.map(({ kind, trials }) => [kind, trials]), [["dead-search", 2], [
    "dead-search",
    1,
  ], ["dead-search", 1]]);
  assert.match(fixes[0].advice, /"Vacancy": \["empty states","an empty state for a list"\]/);
  assert.match(fixes[1].advice, /"Toast": \["snackbar"\]/);
  assert.match(fixes[2].advice, /a gap in the system/);
});

Deno.test("a weak match that the task happens to need answers only a search that names it", () => {
  const expectations = { a: { components: [{ need: "tag", strict: ["Badge"], valid: [] }] } };
  const adviceFor = (query) => {
    const lookups = [{ tool: "find", query, results: ["Badge"], answered: false }];
    return fixesOf([{ lookups }], { task: { expectations } })[0].advice;
  };
  assert.match(adviceFor("small badges"), /`Badge` was the likely answer/);
  assert.match(adviceFor("dark theme"), /a gap in the system/);
});

Deno.test("going on to browse, or rendering a weak match, does not answer a search", () => {
  const show = (query) => ({ tool: "show", query, answered: true });
  const search = { tool: "find", query: "confetti", results: ["Text"], answered: false };
  const [fix] = fixesOf([{
    lookups: [search, show("Facts"), show("List")],
    choice: { rendered: ["Text", "Facts"], missed: [] },
  }]);
  assert.match(fix.advice, /a gap in the system/);
});

Deno.test("docs are costly when they are large, or far above the usual", () => {
  const reading = (
    sizes,
  ) => [{
    lookups: Object.entries(sizes).map(([query, tokens]) => ({ tool: "show", query, tokens })),
  }];
  const costly = (sizes) => fixesOf(reading(sizes)).map(({ subject }) => subject);
  assert.deepEqual(costly({ A: 200, B: 250, C: 300, Table: 900 }), ["Table"]);
  assert.deepEqual(costly({ A: 800, B: 850, Table: 900 }), []);
  assert.deepEqual(costly({ Table: 4000 }), ["Table"]);
});

Deno.test("design systems keep their own fixes, and scripts add none to a measured run", () => {
  const trial = { found: [finding("unknown-prop", "kind", button)] };
  const arms = { ours: [trial], rival: [trial], script: [{ ...trial, provenance: "scripted" }] };
  const { fixes } = reportOf(runWith(arms, { arm: { rival: { system: { name: "rival" } } } }));
  assert.deepEqual(fixes.map(({ system, arms }) => [system, arms]), [["@acme/ui", { ours: 1 }], [
    "rival",
    { rival: 1 },
  ]]);
});

Deno.test("one mistake is one entry: nothing more is said of a deprecated or a misnamed prop's owner", () => {
  const modal = { component: "Modal" };
  const found = [
    finding("deprecated", "Modal", modal),
    finding("unknown-prop", "open", modal),
    finding("restyle", "p-9", modal),
    finding("unknown-prop", "title", { ...button, suggestion: "label" }),
    finding("missing-prop", "label", button),
  ];
  const fixes = fixesOf(
    times(2, missing({ need: "dialog", expected: "Dialog", usedInstead: "Modal" }, { found })),
  );
  assert.deepEqual(fixes.map(({ subject }) => subject), ["Button title", "Modal"]);
});

Deno.test("a look is what recurs together on a component", () => {
  const styled = (...looks) => ({
    found: looks.map(([subject, aspect]) => finding("restyle", subject, { ...button, aspect })),
  });
  const [round, pink, wide] = [["rounded-full", "shape"], ["bg-pink-500", "colour"], [
    "px-8",
    "spacing",
  ]];
  const fixes = fixesOf([
    styled(round, pink, wide),
    styled(round, pink),
    styled(wide),
    styled(wide, ["italic", "typography"]),
  ]);
  assert.deepEqual(fixes.map(({ problem, trials }) => [problem, trials]), [
    ["`Button` had its spacing overridden with `px-8`.", 3],
    ["`Button` had its shape and colour overridden with `rounded-full` and `bg-pink-500`.", 2],
  ]);
});

Deno.test("a class that holds a raw colour is not listed as a hard-coded value", () => {
  const found = ["hero", "teal"].map((subject) => finding("raw-color", subject));
  const roundDetails = () => [{ changes: new Map([["src/a.css", ".hero { color: teal }"]]) }];
  const fixes = fixesOf([{ found }, { found }], { roundDetails });
  assert.deepEqual(fixes.map(({ subject }) => subject), ["teal"]);
});
