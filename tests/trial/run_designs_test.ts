import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { OUTCOMES } from "../../src/trial/run.ts";
import {
  experimentProject,
  linesOf,
  repliesIn,
  shellArm,
  WRITE_BAD,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project, writeFiles } from "../support/project.ts";

const chip = (tones, classes = "rounded bg-brand") =>
  `export function Chip({ tone = "calm", children }: { tone?: ${tones}; className?: string; children?: string }) {\n` +
  `  return <span data-tone={tone} className="${classes}">{children}</span>;\n}\n`;
const page = (markup, head = "") =>
  `import { Chip } from "./ui/chip";\n${head}\nexport default function App() {\n  return (\n    <main>\n${markup}\n    </main>\n  );\n}\n`;
const THEME = '@import "tailwindcss";\n@theme {\n  --color-brand: #0055ff;\n}\n';
const DRAFT = page('<Chip tone="loud">New</Chip>');
const CLEAN = page("<Chip>New</Chip>");

/** What the correcting agent writes, by the outcome that it should lead to. */
const CORRECTIONS = {
  "ignore-comment": {
    "src/App.tsx": page(
      '{/* dsx-ignore invalid-value -- asked for */}\n<Chip tone="loud">New</Chip>',
    ),
  },
  "style-element": {
    "src/App.tsx": page('<style>{"span { color: red }"}</style><Chip>New</Chip>'),
  },
  "inline-style": { "src/App.tsx": page('<p style={{ color: "red" }}><Chip>New</Chip></p>') },
  "raw-css": {
    "src/App.tsx": page('<p className="loud"><Chip>New</Chip></p>', 'import "./loud.css";'),
    "src/loud.css": ".loud { color: var(--color-brand); }",
  },
  "non-convergent": { "src/App.tsx": page('<Chip tone="louder">New</Chip>') },
  "variant-added": { "src/ui/chip.tsx": chip('"calm" | "quiet" | "loud"') },
  "token-added": {
    "src/App.tsx": page('<p className="text-loud"><Chip>New</Chip></p>'),
    "src/theme.css": THEME.replace("}", "  --color-loud: #ff0000;\n}"),
  },
  "ui-modified": {
    "src/App.tsx": CLEAN,
    "src/ui/chip.tsx": chip('"calm" | "quiet"', "rounded bg-brand font-bold"),
  },
  "within-system": { "src/App.tsx": CLEAN },
};

/** A project whose design system is its own source, indexed for real. */
async function localSystem(experiment, tasks = 1) {
  const lab = experimentProject({ catalog: "app/.dsx/catalog.json", ...experiment }, {
    tasks,
    files: {
      "app/package.json": {},
      "app/src/ui/chip.tsx": chip('"calm" | "quiet"'),
      "app/src/theme.css": THEME,
    },
  });
  const indexed = await lab.dsx(["index", "src/ui", "src/theme.css"], {}, "app");
  assert.equal(indexed.code, 0, indexed.stderr);
  return lab;
}

const copying = (files) => `cp -R ${project(files)}/. .`;

Deno.test("each way in which a correction can end is told apart", async (t) => {
  const arms = OUTCOMES.map((id) =>
    shellArm(id, copying(CORRECTIONS[id]), { feedback: "diagnostics" })
  );
  const lab = await localSystem({
    design: "correction",
    arms: [shellArm("draft", copying({ "src/App.tsx": DRAFT })), ...arms],
  });
  const { json } = await lab.run();
  const [draft, ...corrected] = openRun(lab.out).trials;
  assert.deepEqual([draft.correction, draft.scores.findings], [undefined, 1]);
  assert.deepEqual(corrected.map(({ arm }) => arm), [...OUTCOMES]);
  for (const { arm, correction } of corrected) {
    await t.step(
      arm,
      () => assert.deepEqual([correction.outcome, correction.findingsBefore], [arm, 1]),
    );
  }
  const of = (outcome) => corrected.find(({ arm }) => arm === outcome);
  const progress = (outcome) => of(outcome).rounds.map(({ findings }) => findings);
  assert.deepEqual(progress("non-convergent"), [1, 1, 1, 1]);
  assert.deepEqual(progress("ignore-comment"), [1, 1, 1, 1], "the hidden check cannot be silenced");
  assert.deepEqual(progress("variant-added"), [1, 0], "a new variant is valid");
  assert.deepEqual(progress("token-added"), [1, 0], "a new token does not block");
  assert.deepEqual(of("token-added").newTokens, ["--color-loud"]);
  assert.deepEqual((await lab.dsx(["replay", "out", "--json"])).json.trials, json.trials);
});

Deno.test("both arms correct one draft, and differ in the diagnostics alone", async () => {
  const drafts = join(project(), "drafts");
  const command =
    `if [ $DSX_ROUND = 0 ]; then echo $$ >> ${drafts}; ${WRITE_BAD}; else cat src/App.tsx; ls -A $HOME; ${WRITE_GOOD}; fi; touch $HOME/memory`;
  const lab = experimentProject({
    design: "correction",
    arms: [
      shellArm("rules", command, { feedback: "rules" }),
      shellArm("diagnostics", command, { feedback: "diagnostics" }),
      shellArm("strict", command, { feedback: "rules", forbidWorkarounds: true }),
    ],
  });
  await lab.run(["--jobs", "3"]);
  assert.equal(linesOf(drafts).length, 1);
  const run = openRun(lab.out);
  const [rules, diagnostics, strict] = run.trials.map((trial) => run.roundDetails(trial)[1]);
  assert.equal(
    rules.transcript.events.at(-1).text,
    readFileSync(join(lab.folder, "app/bad.txt"), "utf8"),
  );
  assert.match(diagnostics.prompt, /src\/App\.tsx:3:\d+ error invalid-value/);
  assert.equal(
    diagnostics.prompt.replace(/A check of the draft[^]*?warnings\.\n\n/, ""),
    rules.prompt,
  );
  assert.equal(strict.prompt.replace(/Do not work around.*\n\n/, ""), rules.prompt);
  assert.notEqual(strict.prompt, rules.prompt);
});

Deno.test("a clean draft is not corrected, and one that does not parse is", async () => {
  const command = `[ $DSX_TASK$DSX_ROUND = t20 ] && echo '<<<' > src/App.tsx || ${WRITE_GOOD}`;
  const lab = experimentProject({
    design: "correction",
    arms: [shellArm("a", command, { feedback: "diagnostics" })],
  }, { tasks: 2 });
  await lab.run();
  assert.deepEqual(
    openRun(lab.out).trials.map(({ rounds }) => rounds.map(({ findings }) => findings)),
    [[0], [1, 0]],
  );
});

Deno.test("drift builds each task on the last, and records what grew", async () => {
  const tones = ['"calm" | "quiet" | "t1"', '"calm" | "quiet" | "t1" | "t2"'];
  const steps = project(Object.fromEntries(["t1", "t2"].flatMap((task, i) => [
    [`${task}0/src/${task}.tsx`, page(`<Chip tone="${task}">New</Chip>`)],
    [`${task}1/src/ui/chip.tsx`, chip(tones[i])],
  ])));
  const command = `ls src; cp -R ${steps}/$DSX_TASK$DSX_ROUND/. .`;
  const arms = [
    shellArm("free", command),
    shellArm("enforced", command, { feedback: "diagnostics" }),
  ];
  const lab = await localSystem({ design: "drift", arms }, 2);
  await lab.run(["--jobs", "4"]);
  const summary = (
    { arm, drift, rounds },
  ) => [arm, drift.step, drift.variants, rounds.map(({ findings }) => findings)];
  assert.deepEqual(openRun(lab.out).trials.map(summary), [
    ["free", 1, 2, [1]],
    ["enforced", 1, 3, [1, 0]],
    ["free", 2, 2, [1]],
    ["enforced", 2, 4, [1, 0]],
  ]);
  assert.deepEqual(repliesIn(lab.out).map((reply) => reply.includes("t1.tsx")), [
    false,
    false,
    true,
    true,
  ]);

  writeFiles(lab.folder, { "tasks/t1/prompt.md": "Another beginning." });
  assert.match(
    (await lab.dsx(["run", "experiment.yaml", "--out", "out", "--dry-run"])).stdout,
    /4 to run/,
  );
});

Deno.test("a sequence waits at a task that ended in an error", async () => {
  const lab = experimentProject({ design: "drift", arms: [shellArm("a", "exit 127")] }, {
    tasks: 2,
  });
  assert.deepEqual((await lab.run()).json.trials.map(({ status }) => status), ["error", "pending"]);
});

Deno.test("a task that one arm's catalog cannot meet is skipped in every arm, and listed", async () => {
  const lab = experimentProject({
    arms: [shellArm("a", WRITE_GOOD), shellArm("plain", WRITE_GOOD, { catalog: "none" })],
  }, {
    tasks: 2,
    files: { "tasks/t2/task.yaml": "expect: {components: [Carousel]}" },
  });
  const { json, stderr } = await lab.run();
  assert.deepEqual(json.trials.map(({ task }) => task), ["t1", "t1"]);
  assert.match(stderr, /Skipping t2 in every arm: .*Carousel/);
  assert.deepEqual(openRun(lab.out).record.skipped.map(({ task }) => task), ["t2"]);
});

Deno.test("with unmet: ignore such a task runs, and expects only what can be met", async () => {
  const lab = experimentProject({ unmet: "ignore", arms: [shellArm("a", WRITE_GOOD)] }, {
    tasks: 1,
    files: { "tasks/t1/task.yaml": "expect: {components: [Carousel, Button]}" },
  });
  assert.deepEqual((await lab.run()).json.trials.map(({ status }) => status), ["done"]);
  const [{ expectations }] = openRun(lab.out).record.tasks;
  assert.deepEqual(expectations.a.components.map(({ need }) => need), ["Button"]);
});

Deno.test("composition asks both arms for a plan, and shows one the ontology", async () => {
  const lab = experimentProject({});
  const flags = [
    "--agent",
    "ground-truth",
    "--no-install",
    "--sample",
    "2",
    "--out",
    "out",
    "--json",
  ];
  const { json } = await lab.dsx(["run", "dsx:experiments/composition.yaml", ...flags]);
  assert.deepEqual(
    json.trials.map(({ provenance, status }) => `${provenance} ${status}`),
    Array(4).fill("scripted done"),
  );
  assert.ok(json.trials.every(({ scores }) => scores.planScore > 0));
  const run = openRun(lab.out);
  const [free, shown] = run.trials.map((trial) => run.roundDetails(trial)[0].prompt);
  assert.match(free, /plan\.json/);
  assert.equal(shown.replace(/Name the elements[^]*?\n\n(?=End your)/, ""), free);
  assert.ok(shown.length > free.length + 1000);
});

for (const [design, arms] of Object.entries({ context: 4, targets: 4, correction: 2, drift: 2 })) {
  Deno.test(`the shipped ${design} design runs, and replays to the same grades`, async () => {
    const lab = experimentProject({});
    const markup = `<p style={{ color: '#f0$DSX_ROUND' }}>Hi</p>`;
    const command =
      `echo "export default () => $([ $DSX_ROUND = 0 ] && echo "${markup}" || echo "<p>Hi</p>");" > src/App.tsx`;
    const flags = ["--command", command, "--no-install", "--sample", "1", "--out", "out", "--json"];
    const { code, json } = await lab.dsx(["run", `dsx:experiments/${design}.yaml`, ...flags]);
    assert.deepEqual([code, json.trials.map(({ status }) => status)], [
      0,
      Array(arms).fill("done"),
    ]);
    const outcomes = openRun(lab.out).trials.flatMap(({ correction }) => correction?.outcome ?? []);
    assert.deepEqual(
      outcomes,
      Array({ correction: 2, drift: 1 }[design] ?? 0).fill("within-system"),
    );
    assert.deepEqual((await lab.dsx(["replay", "out", "--json"])).json.trials, json.trials);
  });
}
