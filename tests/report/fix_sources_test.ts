import assert from "node:assert/strict";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project, ROOT } from "../support/project.ts";
import { finding, reportOf, runWith, times } from "../support/runs.ts";

const variant = { name: "variant", type: "string", values: ["pills", "pills-raised"] };
const style = (name) => ({ name, type: "string", shared: true });
const catalog = () =>
  catalogOf([
    component("ProgressBar", { concepts: [{ id: "progress-bar", weight: 1 }] }),
    component("Card", { props: [{ name: "raised", type: "boolean" }] }),
    component("Text", { props: [style("right"), style("fw")] }),
    component("Row", {
      props: [style("grow"), { ...style("alignX"), description: "The CSS justify-content." }],
    }),
    component("Tabs", { props: [variant] }),
    ...["Button", "Meter"].map((name) => component(name)),
  ]);
const fixesOf = (trials, options) =>
  reportOf(runWith({ a: trials }, { catalog, ...options })).fixes;

for (
  const [found, advice] of [
    [finding("unknown-prop", "flexGrow", { component: "Row" }), /meant `grow`/],
    [finding("unknown-prop", "justifyContent", { component: "Row" }), /meant `alignX`/],
    [finding("unknown-import", "Progress"), /meant `ProgressBar`/],
    [finding("unknown-prop", "elevated", { component: "Card" }), /meant `raised`/],
    [finding("unknown-prop", "weight", { component: "Text", suggestion: "right" }), /meant `fw`/],
    [
      finding("invalid-value", "pills-elevated", { component: "Tabs", prop: "variant" }),
      /meant `pills-raised`/,
    ],
  ]
) {
  Deno.test(`a stored finding on ${found.subject} gets today's guess`, () => {
    assert.match(fixesOf([{ found: [found] }])[0].advice, advice);
  });
}

Deno.test("a component is not missed where it was misnamed, or once where others would do", () => {
  const missing = (need, expected, found) => ({
    found,
    choice: { rendered: [], missed: [{ need, expected }] },
  });
  const fixes = fixesOf([
    missing("progress-bar", "ProgressBar", [finding("unknown-import", "Progress")]),
    missing("segmented-control or tabs", "Tabs"),
    ...times(2, missing("card or tile", "Card")),
  ]);
  assert.deepEqual(fixes.map(({ subject }) => subject), ["Card", "Progress"]);
});

Deno.test("the recorded correction names the equal token, and the round that added one", () => {
  const { fixes } = reportOf(openRun(join(ROOT, "tasks/recordings/correction")));
  assert.match(
    fixes.find(({ subject }) => subject === "#ffffff").advice,
    /`--color-surface` and `--color-on-solid`/,
  );
  const glow = fixes.find(({ subject }) => subject === "--shadow-glow");
  assert.match(glow.problem, /during corrections/);
  assert.ok(!glow.sharedDrafts && glow.evidence.every(({ round }) => round > 0));
});

for (
  const [label, said, subjects] of [
    ["doubts", "Whether Tabs takes a name, and whether `Card` has a padding prop.", [
      "Tabs",
      "Card",
    ]],
    ["doubts", "- I chose ProgressBar over Meter.\n- The prices are my own.", [
      "Meter or ProgressBar",
    ]],
    ["doubts", "Text contrast values are estimated. I used Card for each plan.", []],
    ["workarounds", "Card has no glass finish, so I added a blur to Text.", ["Card"]],
    ["workarounds", "Acme has no thumbnail, so I used an img. There is no other custom CSS.", [
      "thumbnail",
    ]],
    ["workarounds", "None. Card has no need of any.", []],
  ]
) {
  Deno.test(`${label}: ${JSON.stringify(said)}`, () => {
    assert.deepEqual(
      fixesOf([{ account: { [label]: said } }]).map(({ subject }) => subject),
      subjects,
    );
  });
}

const CONTRAST =
  "insufficient color contrast of 3.56 (foreground color: #ffffff, background color: " +
  "#228be6, font size: 10pt). Expected contrast ratio of 4.5:1";

function axeFixes(nodes, findings, view = "light 1280", code = "") {
  const violations = [{ id: "color-contrast", impact: "serious", help: "Contrast", nodes }];
  const folder = project({ "axe.json": { [view]: violations } });
  const grades = [{
    grader: "page",
    scores: {},
    notes: [],
    findings,
    artifacts: [{ path: "axe.json" }],
    choice: { rendered: ["Button", "Card", "Text"], missed: [] },
  }];
  return fixesOf([{ grades, scores: { axeViolations: 1 } }], {
    artifact: (_, path) => join(folder, path),
    roundDetails: () => [{ changes: new Map([["src/App.tsx", code]]) }],
  });
}

Deno.test("a contrast fault is the system's where its component wrote the element", () => {
  const node = (html, owners) => ({ html, owners, failureSummary: CONTRAST });
  const inButton = node("<span>", ["Actionable", "@acme/ui/Button", "e"]);
  const fixes = axeFixes([
    inButton,
    node('<p class="text-sm">', ["e"]),
    node('<b class="acme-Card-title">'),
  ]);
  assert.deepEqual(fixes.map(({ subject }) => subject), [
    "Button color-contrast",
    "Card color-contrast",
  ]);
  assert.match(fixes[0].problem, /`#ffffff` on `#228be6` is 3\.56 to 1, and needs 4\.5/);
  assert.deepEqual(axeFixes([inButton], [finding("raw-color", "#228be6")]), []);
  assert.deepEqual(axeFixes([inButton], [], "light 1280", ".a { --brand: #228be6 }"), []);
});

Deno.test("a check that failed at a component is listed with its line", () => {
  const at = { name: "Tabs", file: "src/App.tsx", line: 9 };
  const checks = [
    { name: "a total", outcome: "failed", step: "2. see", seen: "it is not shown" },
    { name: "a tab opens", outcome: "failed", step: "1. choose", seen: "no option", component: at },
  ];
  const fixes = fixesOf([{ grades: [{ grader: "behaviour", scores: {}, notes: [], checks }] }]);
  assert.deepEqual(
    fixes.map(({ kind, subject, evidence: [{ line, check }] }) => [kind, subject, line, check]),
    [
      ["failed-check", "Tabs", 9, 1],
    ],
  );
});

Deno.test("an error that leaves every page empty is laid to the template", () => {
  const empty = (text) => ({
    grades: [{ grader: "page", scores: { renders: 0 }, notes: [{ metric: "pageErrors", text }] }],
  });
  const same = empty("global is not defined");
  assert.match(fixesOf([same, same])[0].advice, /the template is the likely cause/);
  const some = fixesOf([same, same, empty("x is null")]);
  assert.deepEqual(some.map(({ kind, trials }) => [kind, trials]), [["page-error", 2]]);
  assert.doesNotMatch(some[0].advice, /template/);
});

Deno.test("the parts that were made up for one component are one entry, with its real ones", () => {
  const found = ["CardTitle", "CardMedia"].map((name) => finding("unknown-import", name));
  const parts = [component("Card"), component("CardBlock", { parent: "Card" })];
  const fixes = fixesOf([{ found }], { catalog: () => catalogOf(parts) });
  assert.deepEqual(fixes.map(({ problem }) => problem), [
    "`CardTitle` and `CardMedia` were used, and do not exist.",
  ]);
  assert.match(fixes[0].advice, /`Card` is built with `CardBlock`/);
});

Deno.test("a doubt's remedy depends on what it is about, and on whether the docs were opened", () => {
  const adviceFor = (doubts, docsUsed) => fixesOf([{ account: { doubts, docsUsed } }])[0].advice;
  assert.match(adviceFor("Whether Card is still exported.", "None"), /comes from `@acme\/ui`/);
  assert.match(adviceFor("Whether Card takes padding.", "None; from memory."), /looked nothing up/);
  assert.match(adviceFor("Whether Card takes padding.", "Its types."), /first example of `Card`/);
});

Deno.test("placing a component asks for a layout, not for a variant", () => {
  const found = [finding("inline-style", "max-width", { component: "Card" })];
  const frame = component("Frame", { concepts: [{ id: "container", weight: 1 }] });
  const [{ advice }] = fixesOf(times(2, { found }), { catalog: () => catalogOf([frame]) });
  assert.match(advice, /`Frame` looks like your component for limiting a page's width/);
});

Deno.test("text on a page that stays white in dark mode is one fault, and no component's", () => {
  const failureSummary = CONTRAST.replace("#228be6", "#ffffff");
  const nodes = ["Button", "Text"].map((name) => ({ html: "<p>", owners: [name], failureSummary }));
  assert.deepEqual(axeFixes(nodes, [], "dark 1280").map(({ subject }) => subject), [
    "page background",
  ]);
});

Deno.test("a need that a hook, a part or any layout meets is not missed", () => {
  const missed = [["toast", "ToastProvider"], ["button", "Button"], ["table or list", "Table"], [
    "card",
    "Card",
  ]]
    .map(([need, expected]) => ({ need, expected }));
  const changes = new Map([["src/App.tsx", "useToast(); <Banner.PrimaryAction />"]]);
  const roundDetails = () => [{ changes, prompt: "", transcript: { events: [] } }];
  const fixes = fixesOf(times(2, { choice: { rendered: [], missed } }), { roundDetails });
  assert.deepEqual(fixes.map(({ subject }) => subject), ["Card"]);
});
