import assert from "node:assert/strict";
import { globSync } from "tinyglobby";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../support/agent_clis.ts";
import {
  BAD_PAGE,
  experimentProject,
  GOOD_PAGE,
  linesOf,
  shellArm,
  WRITE_BAD,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { BINARY, TEST_PATH } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";

const rowsOf = ({ json }) =>
  json.trials.map((
    { task, arm, repeat, status, scores },
  ) => [task, arm, repeat, status, scores.findings]);

Deno.test("run grades each arm on each task, and leaves the template alone", async () => {
  const lab = experimentProject({
    arms: [shellArm("bad", WRITE_BAD), shellArm("good", WRITE_GOOD)],
  }, { tasks: 2 });
  const result = await lab.run();
  assert.equal(result.code, 0);
  assert.deepEqual(rowsOf(result), [
    ["t1", "bad", 1, "done", 2],
    ["t1", "good", 1, "done", 0],
    ["t2", "bad", 1, "done", 2],
    ["t2", "good", 1, "done", 0],
  ]);
  assert.match(readFileSync(join(lab.folder, "app/src/App.tsx"), "utf8"), /return null/);
  const run = openRun(lab.out);
  const [{ prompt, changes }] = run.roundDetails(run.trials[0]);
  assert.match(prompt, /^Build page 1\.\n/);
  assert.deepEqual([...changes], [["src/App.tsx", BAD_PAGE]]);
  assert.match(run.original(run.trials[0], "src/App.tsx"), /return null/);
});

Deno.test("two arms run through the real SDK, are reported, and replay to the same grades", async () => {
  await using model = scriptedModel(({ turn, text }) => {
    const hasTools = text.includes("mcp__dsx__show");
    const write = { write: { path: "src/App.tsx", content: hasTools ? GOOD_PAGE : BAD_PAGE } };
    const lookUp = { mcp: { server: "dsx", tool: "list" } };
    return (hasTools ? [lookUp, write] : [write])[turn] ??
      { text: "Approach: a button.\n**Doubts:** none" };
  });
  const lab = experimentProject({
    graders: undefined,
    agent: "anthropic",
    model: "claude-sonnet-5-5",
    arms: [{ id: "bare" }, { id: "mcp", context: ["mcp"] }],
  });
  const result = await lab.run([], scriptedEnv(model.url));
  assert.deepEqual(rowsOf(result), [["t1", "bare", 1, "done", 2], ["t1", "mcp", 1, "done", 0]]);
  assert.ok(
    result.json.trials.every(({ provenance, cost }) => provenance === "scripted" && cost > 0),
  );
  const [, helped] = openRun(lab.out).trials;
  assert.deepEqual(helped.lookups.map(({ tool, tokens }) => [tool, tokens > 0]), [["list", true]]);
  assert.deepEqual(helped.account, { approach: "a button.", doubts: "none" });

  const asked = model.requests.length;
  assert.deepEqual((await lab.dsx(["replay", "out", "--json"])).json.trials, result.json.trials);
  assert.deepEqual((await lab.dsx(["report", "out", "--json"])).json.trials, result.json.trials);
  assert.equal((await lab.run()).code, 0, "a finished run needs no key");
  assert.equal(model.requests.length, asked);
});

Deno.test("what the agent did wrong is failed, and what it could not help is an error", async () => {
  const lab = experimentProject({
    arms: [
      shellArm("idle", "true"),
      shellArm("slow", "sleep 30", { timeout: 0.2 }),
      shellArm("crashed", "exit 1"),
      shellArm("absent", "no-such-agent"),
    ],
  });
  const result = await lab.run();
  assert.equal(result.code, 2);
  assert.deepEqual(result.json.trials.map(({ status, scores }) => [status, scores.findings]), [
    ["failed", null],
    ["failed", null],
    ["failed", null],
    ["error", null],
  ]);
  assert.match(result.stderr, /no-such-agent/);
});

Deno.test("a second run repeats only the errors, and a new grader costs no agent", async () => {
  const notes = project();
  const counted = (id, command) => shellArm(id, `echo ${id} >> ${notes}/calls; ${command}`);
  const arms = [
    counted("fine", WRITE_GOOD),
    counted("flaky", `test -e ${notes}/up || exit 127; ${WRITE_GOOD}`),
  ];
  const lab = experimentProject({ arms });
  assert.equal((await lab.run()).code, 2);
  writeFiles(notes, { up: "" });
  assert.equal((await lab.run()).code, 0);
  const regraded = await lab.run(["--graders", "check,scorecard"]);
  assert.match(regraded.stderr, /2 reused and graded again/);
  assert.deepEqual(regraded.json.trials.map(({ scores }) => scores.overall > 0), [true, true]);
  assert.deepEqual(linesOf(join(notes, "calls")).sort(), ["fine", "flaky", "flaky"]);
});

Deno.test("a trial whose grader broke down is graded again, and no agent is paid twice", async () => {
  const calls = join(project(), "calls");
  const lab = experimentProject({ arms: [shellArm("a", `echo a >> ${calls}; ${WRITE_GOOD}`)] });
  await lab.run();
  assert.match((await lab.run()).stderr, /1 finished and reused/);
  const [file] = globSync("**/trial.json", { cwd: lab.out, absolute: true });
  const stored = JSON.parse(Deno.readTextFileSync(file));
  stored.grades[0].faulty = true;
  Deno.writeTextFileSync(file, JSON.stringify(stored));
  assert.match((await lab.run()).stderr, /1 reused and graded again/);
  assert.deepEqual(linesOf(calls), ["a"]);
});

Deno.test("arms take turns to go first", async () => {
  const log = join(project(), "order");
  const arms = ["a", "b"].map((id) =>
    shellArm(id, `echo \${DSX_TASK}${id} >> ${log}; ${WRITE_GOOD}`)
  );
  await experimentProject({ arms }, { tasks: 3 }).run(["--jobs", "1"]);
  assert.deepEqual(linesOf(log), ["t1a", "t1b", "t2b", "t2a", "t3a", "t3b"]);
});

Deno.test("jobs run at the same time", async () => {
  const meeting = project();
  const meet =
    `touch ${meeting}/$DSX_TASK; until [ $(ls ${meeting} | wc -l) = 3 ]; do sleep 0.02; done`;
  const lab = experimentProject({ timeout: 20, arms: [shellArm("a", `${meet}; ${WRITE_GOOD}`)] }, {
    tasks: 3,
  });
  assert.deepEqual((await lab.run(["--jobs", "3"])).json.trials.map(({ status }) => status), [
    "done",
    "done",
    "done",
  ]);
});

Deno.test("shards share out the trials, and their reports merge", async () => {
  const lab = experimentProject({
    arms: [shellArm("bad", WRITE_BAD), shellArm("good", WRITE_GOOD)],
  }, { tasks: 3 });
  const shards = await Promise.all(
    [1, 2, 7].map((i) =>
      lab.dsx([
        "run",
        "experiment.yaml",
        "--out",
        `s${i}`,
        "--shard",
        i === 7 ? "7/7" : `${i}/2`,
        "--json",
      ])
    ),
  );
  assert.deepEqual(shards.map(({ code, json }) => [code, json.trials.length]), [[0, 4], [0, 2], [
    0,
    0,
  ]]);
  assert.deepEqual(
    rowsOf(await lab.dsx(["report", "s1", "s2", "--json"])).sort(),
    rowsOf(await lab.run()).sort(),
  );
});

Deno.test("a dry run shows prompts, count and estimate, needs no key, and writes nothing", async () => {
  const lab = experimentProject({
    repeats: 3,
    agent: "anthropic",
    price: { input: 3, output: 15 },
    arms: [{ id: "bare" }, { id: "cli", context: "cli", persona: "naive", referenceOnly: true }],
  }, { tasks: 2 });
  const { code, stdout, stderr } = await lab.dsx([
    "run",
    "experiment.yaml",
    "--out",
    "out",
    "--dry-run",
  ]);
  assert.equal(code, 0);
  for (
    const expected of [
      /Build page 2/,
      /dsx show/,
      /not a front-end/,
      /all that you may use/,
      /12 trials: 12 to run/,
      /about \$\d/,
    ]
  ) {
    assert.match(stdout, expected);
  }
  assert.match(stderr, /too small to decide/);
  assert.match(stderr, /ANTHROPIC_API_KEY/);
  assert.ok(!existsSync(lab.out));
});

Deno.test("--max-cost leaves trials pending, counts earlier spending and is divided among shards", async () => {
  // Each trial is two calls of ten output tokens: 20 cents.
  await using model = scriptedModel([{ write: { path: "src/App.tsx", content: GOOD_PAGE } }]);
  const price = { input: 0, output: 10_000 };
  const lab = experimentProject({ arms: [{ id: "a", agent: "anthropic", price }] }, { tasks: 6 });
  const doneAfter = async (...args) => {
    const { code, json } = await lab.run(["--jobs", "4", ...args], scriptedEnv(model.url));
    return [code, json.trials.filter(({ status }) => status === "done").length];
  };
  assert.deepEqual(await doneAfter("--max-cost", "0.5"), [3, 2]);
  assert.deepEqual(await doneAfter("--max-cost", "0.5"), [3, 2]);
  assert.deepEqual(await doneAfter("--max-cost", "1.3"), [0, 6]);
  assert.equal(model.requests.length, 12);
  rmSync(lab.out, { recursive: true });
  assert.deepEqual(await doneAfter("--max-cost", "0.5", "--shard", "1/2"), [3, 1]);
});

Deno.test("an agent that the run's cost limit cuts short is pending, not failed", async () => {
  await using model = scriptedModel(() => ({ write: { path: "src/App.tsx", content: GOOD_PAGE } }));
  const lab = experimentProject({
    arms: [{ id: "a", agent: "anthropic", price: { input: 0, output: 10_000 } }],
  });
  const { code, json } = await lab.run(["--max-cost", "0.25"], scriptedEnv(model.url));
  assert.deepEqual([code, json.trials[0].status, model.requests.length], [3, "pending", 3]);
});

Deno.test("one task runs from flags alone, in the project itself", async () => {
  const lab = experimentProject({}, { files: { "agent.sh": "cp app/bad.txt page.tsx; ls -A" } });
  const { code, json } = await lab.dsx([
    "run",
    "tasks/t1",
    "--command",
    "sh agent.sh",
    "--out",
    "one",
    "--json",
  ]);
  assert.deepEqual([code, json.trials[0].task, json.trials[0].scores.findings], [0, "t1", 2]);
});

Deno.test("a script beside the experiment is found, and editing it makes new trials", async () => {
  const lab = experimentProject({ arms: [shellArm("a", "sh my-agent.sh")] }, {
    files: { "my-agent.sh": WRITE_BAD },
  });
  assert.equal((await lab.run()).json.trials[0].scores.findings, 2);
  writeFiles(lab.folder, { "my-agent.sh": WRITE_GOOD });
  assert.equal((await lab.run()).json.trials[0].scores.findings, 0);
});

Deno.test("what a run writes into a project that is its own template repeats no trial", async () => {
  const { folder } = experimentProject({
    template: ".",
    arms: [shellArm("a", "cp app/good.txt page.tsx")],
  });
  const line =
    `${BINARY} run experiment.yaml --out out --csv rows.csv --html page.html --json > result.json 2>> log.txt`;
  const env = { PATH: TEST_PATH, HOME: project() };
  await new Deno.Command("sh", { args: ["-c", `${line}; ${line}`], cwd: folder, env }).output();
  assert.match(linesOf(join(folder, "log.txt")).join(), /1 to run.*0 to run/);
});

Deno.test("reports and catalogs written into the template make no trial new", async () => {
  const lab = experimentProject({ template: ".", arms: [shellArm("a", WRITE_GOOD)] }, { tasks: 1 });
  const here = (...args) => lab.dsx(args);
  await here("run", "experiment.yaml", "--out", "runs/1");
  const formats = ["--csv", "r.csv", "--markdown", "r.md", "--junit", "r.xml", "--json"];
  const { stdout } = await here("report", "runs/1", ...formats);
  writeFiles(lab.folder, { "r.json": stdout });
  assert.equal((await here("index", "app/src", "--out", "next.json")).code, 0);
  assert.match((await here("run", "experiment.yaml", "--out", "runs/1")).stderr, /0 to run/);
});

Deno.test("no link in a template or a task brings in a file from outside", async () => {
  const outside = project({ "key.txt": "private words" });
  const lab = experimentProject({ arms: [shellArm("a", "ls > seen.txt")] }, {
    tasks: 1,
    files: { "app/.env": "KEY=1", "app/own.txt": "x" },
  });
  const link = (target, path) => symlinkSync(target, join(lab.folder, path));
  link(join(outside, "key.txt"), "app/stray.txt");
  link(outside, "app/stray-folder");
  link(".env", "app/stray-keys");
  link("own.txt", "app/alias.txt");
  assert.match((await lab.run()).stderr, /stray.txt is left out: it links outside/);
  const [trial] = readdirSync(join(lab.out, "trials"));
  const { changes } = JSON.parse(readFileSync(join(lab.out, "trials", trial, "round-0.json")));
  assert.match(changes["seen.txt"], /alias.txt/);
  assert.doesNotMatch(changes["seen.txt"], /stray/);

  const climb = relative(join(lab.folder, "tasks/t1"), outside);
  writeFiles(lab.folder, { "tasks/t1/task.yaml": { hiddenTests: climb } });
  assert.match((await lab.run()).stderr, /leads outside its project/);
  writeFiles(lab.folder, { "tasks/t1/task.yaml": {} });
  link(join(outside, "key.txt"), "tasks/t1/extra-prompt-1.md");
  assert.match((await lab.run()).stderr, /extra-prompt-1.md leads outside its project/);
});

Deno.test("a template below the project's root is held to the project's rules", async () => {
  const check = { overrides: [{ files: ["app/src/**"], rules: { "unknown-prop": "off" } }] };
  const lab = experimentProject({ arms: [shellArm("a", WRITE_BAD)] }, {
    files: { "dsx.json": { check } },
  });
  assert.equal((await lab.run()).json.trials[0].scores.findings, 1);
});

const arm = shellArm("a", WRITE_GOOD);
const REFUSALS = [
  ["a misspelt key", { repeat: 2, arms: [arm] }, [], /unknown key "repeat".*"repeats"/],
  ["an unknown agent", { arms: [{ id: "a", agent: "claude" }] }, [], /no agent "claude"/],
  ["an unknown context", { arms: [{ ...arm, context: ["clii"] }] }, [], /did you mean "cli"/],
  ["two arms with one id", { arms: [arm, arm] }, [], /"a" appears twice/],
  ["no command", { arms: [{ id: "a", agent: "command" }] }, [], /has no command/],
  ["no task", { tasks: ["nowhere/*"], arms: [arm] }, [], /No task matches nowhere/],
  [
    "no template",
    { template: "gone", arms: [arm] },
    [],
    /template .*gone: there is no such folder/,
  ],
  ["no catalog", { catalog: "gone.json", arms: [arm] }, [], /has no catalog[^]*dsx index/],
  ["no key", { arms: [{ id: "a", agent: "anthropic" }] }, [], /ANTHROPIC_API_KEY/],
  ["an unset variable", { arms: [{ ...arm, env: ["NOT_SET"] }] }, [], /not set: NOT_SET/],
  ["an unmeasured primary", { primary: "overall", arms: [arm] }, [], /Add "scorecard"/],
  ["a judge without an agent", { graders: ["check", "design"], arms: [arm] }, [], /needs an agent/],
  ["a later format", { version: 2, arms: [arm] }, [], /Upgrade dsx/],
  [
    "a limit without a price",
    { arms: [arm] },
    ["--max-cost", "5"],
    /price of the arm "a" is unknown/,
  ],
  ["a shard out of range", { arms: [arm] }, ["--shard", "0/2"], /I from 1 to N/],
  ["a folder that holds other things", { arms: [arm] }, ["--out", "app"], /holds other files/],
];
for (const [name, experiment, args, message] of REFUSALS) {
  Deno.test(`run refuses ${name}, and leaves nothing behind`, async () => {
    const lab = experimentProject(experiment);
    const { code, stdout, stderr } = await lab.run(args);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, message);
    assert.ok(!existsSync(lab.out));
  });
}

Deno.test("select ignores letter case", async () => {
  const lab = experimentProject({ select: { category: "forms" }, arms: [shellArm("a", "true")] }, {
    tasks: 2,
    files: { "tasks/t2/task.yaml": "category: Forms" },
  });
  assert.deepEqual((await lab.run(["--dry-run"])).json.trials.map(({ task }) => task), ["t2"]);
});

Deno.test("a closed pipe costs no file and no exit code, and ends endless input", async () => {
  const lab = experimentProject({ arms: [shellArm("a", WRITE_GOOD), shellArm("b", "exit 127")] });
  const script = `
    { ${BINARY} run experiment.yaml --out out --csv run.csv 2>&1; echo $? > code; } | true
    ${BINARY} report out --html /dev/stdout --csv report.csv | true
    yes button | ${BINARY} find - | head -1`;
  const env = { PATH: TEST_PATH, HOME: project() };
  await new Deno.Command("sh", { args: ["-c", script], cwd: lab.folder, env }).output();
  const lines = (name) => linesOf(join(lab.folder, name));
  assert.deepEqual([lines("code"), lines("run.csv").length, lines("report.csv").length], [
    ["2"],
    3,
    3,
  ]);
});

Deno.test("paths as Windows writes them, and a quoted script, are found", async () => {
  const lab = experimentProject({
    template: ".\\app",
    tasks: ["tasks\\*"],
    arms: [shellArm("a", 'sh "my agent.sh"')],
  }, { files: { "my agent.sh": WRITE_GOOD } });
  assert.deepEqual((await lab.run()).json.trials.map(({ status }) => status), ["done"]);
});
