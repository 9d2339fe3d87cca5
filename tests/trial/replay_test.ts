import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { saveCatalog } from "../../src/catalog/store.ts";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { catalogOf } from "../support/catalog.ts";
import { dsx } from "../support/dsx.ts";
import {
  BAD_PAGE,
  BUTTON,
  contentsOf,
  experimentProject,
  filesUnder,
  GOOD_PAGE,
  shellArm,
  WRITE_BAD,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";

const ran = join(project(), "ran");
let recording;

/** A copy of one recorded run, whose project no longer exists. */
async function recorded() {
  recording ??= (async () => {
    const corrected =
      `[ $DSX_ROUND = 0 ] && ${WRITE_BAD} || ${WRITE_GOOD}; printf '\\0\\377' > a.png; echo : > run.sh; chmod +x run.sh`;
    const lab = experimentProject({
      graders: undefined,
      arms: [
        shellArm("bad", `touch ${ran}; ${WRITE_BAD}`),
        shellArm("good", corrected, { feedback: "rules" }),
      ],
    });
    const { json } = await lab.run();
    const folder = project();
    cpSync(lab.out, folder, { recursive: true });
    rmSync(lab.folder, { recursive: true });
    rmSync(ran);
    return { folder, trials: json.trials };
  })();
  const { folder: source, trials } = await recording;
  const folder = project();
  cpSync(source, folder, { recursive: true });
  return { folder, trials };
}

function edit(folder, pattern, change) {
  const path = filesUnder(folder).find((path) => pattern.test(path));
  const data = JSON.parse(readFileSync(path, "utf8"));
  change(data);
  writeFiles("/", { [path]: data });
}

const findingsOf = ({ json }) => json.trials.map(({ scores }) => scores.findings);

Deno.test("a run replays elsewhere to the same grades, runs nothing and changes nothing", async () => {
  const { folder, trials } = await recorded();
  const before = contentsOf(folder);
  const { code, json } = await dsx(["replay", folder, "--json"], { env: { PATH: "" } });
  assert.deepEqual([code, json.trials], [0, trials]);
  assert.equal(contentsOf(folder), before);
  assert.ok(!existsSync(ran));
});

Deno.test("a replay grades the code, and does not trust the stored scores", async () => {
  const { folder } = await recorded();
  edit(folder, /bad.*trial\.json/, (trial) => trial.scores.findings = 0);
  assert.deepEqual(findingsOf(await dsx(["report", folder, "--json"])), [0, 0]);
  assert.deepEqual(findingsOf(await dsx(["replay", folder, "--json"])), [2, 0]);
});

Deno.test("--catalog shows which findings go and appear, and --out keeps the result", async () => {
  const { folder } = await recorded();
  const next = project();
  const props = [{ name: "tone", type: '"red"', values: ["red"] }, {
    name: "size",
    type: "string",
  }];
  saveCatalog(join(next, "catalog.json"), catalogOf([{ ...BUTTON, props }]));
  const whatIf = ["replay", folder, "--catalog", "catalog.json"];
  const { stdout } = await dsx(whatIf, { cwd: next });
  assert.match(stdout, /size/);
  assert.match(stdout, /danger/);
  assert.deepEqual(findingsOf(await dsx([...whatIf, "--out", "out", "--json"], { cwd: next })), [
    0,
    1,
  ]);
  assert.deepEqual(findingsOf(await dsx(["replay", "out", "--json"], { cwd: next })), [0, 1]);
  for (const out of [folder, join(folder, "inside"), next]) {
    assert.equal((await dsx(["replay", folder, "--out", out])).code, 2);
  }
});

Deno.test("--catalog tells a finding that is fixed from one that is no longer checked", async () => {
  const { folder } = await recorded();
  const cwd = project();
  const replayWith = (components, ...flags) => {
    saveCatalog(join(cwd, "catalog.json"), catalogOf(components));
    return dsx(["replay", folder, "--catalog", "catalog.json", ...flags], { cwd });
  };
  const rules = (changes) => changes.map(({ rule }) => rule).sort();
  const tone = { name: "tone", type: '"red" | "danger"', values: ["red", "danger"] };
  const unsure = [{ ...BUTTON, props: [tone], propsComplete: false }];
  const { whatIf } = (await replayWith(unsure, "--json")).json;
  assert.deepEqual([rules(whatIf.gone), rules(whatIf.unchecked)], [["invalid-value"], [
    "unknown-prop",
  ]]);

  const moved = [{ ...BUTTON, import: "other-kit" }];
  const files = { html: "r.html", markdown: "r.md", csv: "r.csv", junit: "r.xml" };
  const flags = Object.entries(files).flatMap(([format, file]) => [`--${format}`, file]);
  const { stdout } = await replayWith(moved, ...flags);
  const written = (format) => readFileSync(join(cwd, files[format]), "utf8");
  for (const text of [stdout.replace(/\s+/g, " "), written("html"), written("markdown")]) {
    assert.match(text, /0 findings would go.*2 would not be fixed, but no longer checked/);
  }
  assert.match(written("csv"), /,noLongerChecked\r\n.*,2\r\n.*,0\r\n/);
  assert.match(written("junit"), /<skipped message="2 findings no longer checked"/);
});

const outside = project({ "secret.json": { files: {} } });
const DAMAGE = [
  [
    "a path that climbs out",
    /outside the project|invalid key/i,
    (folder) => edit(folder, /round-0/, ({ changes }) => changes["../evil"] = "x"),
  ],
  [
    "a git hook",
    /outside the project|invalid key/i,
    (folder) => edit(folder, /layers/, ({ files }) => files[".git/hooks/x"] = "x"),
  ],
  [
    "an id that is a path",
    /plain file name/,
    (folder) => edit(folder, /run\.json/, ({ plan }) => plan[0].id = "../../x"),
  ],
  ["a link to another folder", /leads outside/, (folder) => {
    rmSync(join(folder, "layers"), { recursive: true });
    symlinkSync(outside, join(folder, "layers"));
  }],
  [
    "a missing round",
    /round-0\.json: it is missing/,
    (folder) => rmSync(filesUnder(folder).find((path) => /round-0/.test(path))),
  ],
  [
    "a later format",
    /Upgrade dsx/,
    (folder) => edit(folder, /run\.json/, (run) => run.version = 2),
  ],
  ["no run.json", /has no run\.json/, (folder) => rmSync(join(folder, "run.json"))],
];
for (const [name, message, damage] of DAMAGE) {
  Deno.test(`a run folder with ${name} is refused`, async () => {
    const { folder } = await recorded();
    damage(folder);
    const { code, stderr } = await dsx(["replay", folder]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  });
}

Deno.test("restore lists the trials, and writes any round's project byte for byte", async () => {
  const { folder } = await recorded();
  assert.equal((await dsx(["restore", folder])).stdout, "t1/bad/1\nt1/good/1\n");
  const restored = async (...args) =>
    (await dsx(["restore", folder, "t1/good", "--out", project(), "--json", ...args])).json.folder;
  const [last, draft] = [await restored(), await restored("--round", "0")];
  assert.equal(readFileSync(join(last, "src/App.tsx"), "utf8"), GOOD_PAGE);
  assert.equal(readFileSync(join(draft, "src/App.tsx"), "utf8"), BAD_PAGE);
  assert.deepEqual([...readFileSync(join(last, "a.png"))], [0, 255]);
  assert.ok(statSync(join(last, "run.sh")).mode & 0o100);
  assert.match((await dsx(["restore", folder, "t1/god"])).stderr, /Did you mean t1\/good\/1/);
  assert.match((await dsx(["restore", folder, "t1/good", "--out", last])).stderr, /not empty/);
});

Deno.test("a bare replay gives the shipped recording, with nothing installed", async () => {
  const { code, json } = await dsx(["replay", "--json"], { env: { PATH: "", HOME: "" } });
  assert.deepEqual([code, json.name], [0, "context"]);
  assert.ok(json.trials.length > 0 && json.trials.every(({ status }) => status !== "pending"));
});

Deno.test("the binary alone replays the leading recording, with quality for every trial", async () => {
  const env = { PATH: "", HOME: "" };
  const { json } = await dsx(["replay", "dsx:recordings/help", "--json"], { env });
  const measured = json.trials.filter(({ scores }) => scores.behaviour > 0 && scores.quality > 0);
  assert.deepEqual([json.primary, measured.length, json.tasks.length], ["quality", 48, 24]);
  const { replays } = (await dsx(["eval", "--json"], { env })).json;
  assert.deepEqual(replays.map(({ name }) => name), [
    "composition",
    "context",
    "correction",
    "help",
  ]);
  assert.deepEqual(replays.at(-1).comparisons, [json.comparisons[0]]);
});

Deno.test("a run folder of version 1 opens and replays", async () => {
  const folder = join(ROOT, "tests/fixtures/formats/run-v1");
  assert.deepEqual(openRun(folder).trials.map(({ correction }) => correction.outcome), [
    "non-convergent",
    "within-system",
  ]);
  assert.deepEqual(findingsOf(await dsx(["replay", folder, "--json"])), [2, 0]);
});
