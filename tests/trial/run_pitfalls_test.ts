// What users of other harnesses ran into, one test each, and the ways in which a run can be cut off.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isAlive, processTag } from "../../src/system/process_tag.ts";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../support/agent_clis.ts";
import {
  contentsOf,
  experimentProject,
  filesUnder,
  GOOD_PAGE,
  linesOf,
  repliesIn,
  shellArm,
  startRun,
  until,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project, writeFiles } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";

const WRITE = { write: { path: "src/App.tsx", content: GOOD_PAGE } };
const statusesOf = ({ trials }) => trials.map(({ status }) => status);
const isRunning = (pid) =>
  !processTag(Number(pid)).endsWith("-ended") && isAlive(processTag(Number(pid)));

Deno.test("arms that differ only in an MCP server share no result", async () => {
  const showing = (id, url) =>
    shellArm(id, `cat $DSX_MCP_CONFIG; ${WRITE_GOOD}`, { context: { mcp: { docs: { url } } } });
  const experiment = (url) => ({
    template: "app",
    tasks: "tasks/*",
    arms: [showing("a", "http://127.0.0.1:1/one"), showing("b", url)],
  });
  const lab = experimentProject(experiment("http://127.0.0.1:1/two"));
  await lab.run();
  assert.deepEqual(repliesIn(lab.out).map((reply) => reply.match(/one|two/)[0]), ["one", "two"]);
  writeFiles(lab.folder, { "experiment.yaml": experiment("http://127.0.0.1:1/three") });
  assert.match((await lab.run()).stderr, /1 to run/);
  assert.match(repliesIn(lab.out)[1], /three/);
});

Deno.test("five repeats are five answers", async () => {
  const lab = experimentProject({ repeats: 5, arms: [shellArm("a", `echo $$; ${WRITE_GOOD}`)] });
  await lab.run();
  assert.equal(new Set(repliesIn(lab.out)).size, 5);
});

Deno.test("another value of a variable is another trial, and another key is not", async () => {
  const lab = experimentProject({
    arms: [shellArm("a", `echo $TONE; ${WRITE_GOOD}`, { env: ["TONE", "MY_KEY"] })],
  });
  await lab.run([], { TONE: "calm", MY_KEY: "first-key" });
  assert.match((await lab.run([], { TONE: "calm", MY_KEY: "second-key" })).stderr, /0 to run/);
  await lab.run([], { TONE: "loud", MY_KEY: "second-key" });
  assert.deepEqual(repliesIn(lab.out), ["loud\n"]);
});

Deno.test("a dry run says what is reused and why, and an undone edit finds its trials again", async () => {
  const lab = experimentProject({ arms: [shellArm("a", WRITE_GOOD)] }, { tasks: 2 });
  const standing = async () =>
    (await lab.dsx(["run", "experiment.yaml", "--out", "out", "--dry-run"])).stdout;
  await lab.run();
  writeFiles(lab.folder, { "tasks/t2/prompt.md": "Something else." });
  assert.match(
    await standing(),
    /1 to run, 1 finished and reused.\n +1 run again because the task t2 changed/,
  );
  await lab.run();
  writeFiles(lab.folder, { "tasks/t2/prompt.md": "Build page 2." });
  assert.match(await standing(), /0 to run, 2 finished and reused/);
  writeFiles(lab.folder, { "app/README.md": "New" });
  assert.match(
    await standing(),
    /2 run again because the template of the arm "a" changed \(README.md\)/,
  );
});

Deno.test("no key and no machine path is in any file or message", async () => {
  const env = { MY_TOKEN: "tok-1234567890", DOCS_AUTH: "hdr-abcdefghij" };
  const leak = "env; cat $DSX_MCP_CONFIG; echo $MY_TOKEN >&2; env > leak.txt; env > .env; pwd";
  const headers = { Authorization: "Bearer ${DOCS_AUTH}", "X-Api-Key": "literal-9876543210" };
  const lab = experimentProject({
    arms: [shellArm("a", `${leak}; ${WRITE_GOOD}`, {
      env: ["MY_TOKEN"],
      context: [{ mcp: { docs: { url: "http://127.0.0.1:1/", headers } } }],
    })],
  }, { files: { "app/.env.local": "A=dotenv-secret", "app/.npmrc": "_authToken=npmrc-secret" } });
  const { stdout, stderr } = await lab.run(["--verbose"], env);
  const everything = contentsOf(lab.out).replaceAll(lab.out, "") + stdout + stderr;
  assert.match(everything, /MY_TOKEN=\[secret\]/);
  for (
    const text of [
      ...Object.values(env),
      "literal-9876543210",
      "dotenv-secret",
      "npmrc-secret",
      "dsx-run-",
      lab.folder,
    ]
  ) {
    assert.ok(!everything.includes(text), text);
  }
});

Deno.test("a rate limit is named and waited out, off the agent's clock", async () => {
  const seen = join(project(), "seen");
  const limitedOnce = `test -e ${seen} || { touch ${seen}; echo rate limited >&2; exit 75; }`;
  const lab = experimentProject({
    arms: [shellArm("a", `${limitedOnce}; ${WRITE_GOOD}`, { timeout: 1.4 })],
  });
  const { code, json, stderr } = await lab.run();
  assert.deepEqual([code, statusesOf(json)], [0, ["done"]]);
  assert.match(stderr, /rate limited\. Trying again in 2 s/);
});

Deno.test("retries are bounded, and a 429 stays out of the scores and is counted for its arm", async () => {
  await using model = scriptedModel(({ text }) =>
    text.includes("page 2") ? { status: 429 } : text.includes("tool_result") ? undefined : WRITE
  );
  const lab = experimentProject({ retries: 0, arms: [{ id: "a", agent: "anthropic" }] }, {
    tasks: 2,
  });
  const { code, json, stderr } = await lab.run([], scriptedEnv(model.url));
  assert.deepEqual([code, statusesOf(json), json.trials[1].scores.findings], [
    2,
    ["done", "error"],
    null,
  ]);
  assert.match(stderr, /rate limited \(HTTP 429\)/);
  assert.deepEqual([json.arms[0].statuses.error, json.arms[0].estimates.findings.n], [1, 1]);
});

Deno.test("Ctrl-C saves the messages so far, marks the trial cancelled and says how to resume", async () => {
  const release = Promise.withResolvers();
  await using model = scriptedModel(({ turn }) =>
    turn === 0 ? { ...WRITE, text: "Half way." } : release.promise
  );
  const lab = experimentProject({ arms: [{ id: "a", agent: "anthropic" }] });
  const run = startRun(lab, [], scriptedEnv(model.url));
  await until(() => model.requests.length === 2);
  assert.match(
    readFileSync(filesUnder(lab.out).find((path) => path.endsWith(".events.jsonl")), "utf8"),
    /Half way/,
  );
  run.kill("SIGINT");
  const { code, stderr } = await run.ended;
  release.resolve();
  assert.equal(code, 3);
  assert.match(stderr, /run the same command again/);
  assert.deepEqual(openRun(lab.out).trials.map(({ status, reason }) => [status, reason]), [[
    "pending",
    "cancelled",
  ]]);
  assert.match(contentsOf(lab.out), /Half way/);
  assert.equal((await lab.run([], scriptedEnv(model.url))).code, 0);
});

Deno.test("a second Ctrl-C leaves at once, and takes the agent with it", async () => {
  const notes = project();
  const stubborn =
    `trap 'touch ${notes}/asked' TERM; echo $$ > ${notes}/pid; while :; do sleep 0.05; done`;
  const lab = experimentProject({ arms: [shellArm("a", stubborn)] });
  const run = startRun(lab);
  await until(() => linesOf(join(notes, "pid")).length > 0);
  run.kill("SIGINT");
  await until(() => existsSync(join(notes, "asked")));
  run.kill("SIGINT");
  assert.doesNotMatch((await run.ended).stderr, /To resume/);
  await until(() => !isRunning(linesOf(join(notes, "pid"))[0]));
  assert.deepEqual(statusesOf(openRun(lab.out)), ["pending"]);
});

Deno.test("the timeout holds for a model that never answers", async () => {
  const release = Promise.withResolvers();
  await using model = scriptedModel(() => release.promise);
  const lab = experimentProject({ timeout: 0.5, arms: [{ id: "a", agent: "anthropic" }] });
  const { json } = await lab.run([], scriptedEnv(model.url));
  release.resolve();
  assert.deepEqual(statusesOf(json), ["failed"]);
});

Deno.test("an agent that floods its pipes while it is ended does not hang the run", async () => {
  const lab = experimentProject({
    timeout: 0.3,
    arms: [
      shellArm(
        "a",
        "trap 'yes bye | head -c 5000000; exit' TERM; yes | head -c 5000000 >&2; sleep 30",
      ),
    ],
  });
  assert.deepEqual(statusesOf((await lab.run()).json), ["failed"]);
});

Deno.test("a timeout leaves no process, not one that detached or ignores SIGTERM, before grading", async () => {
  const notes = project();
  const writer =
    `trap "" TERM; echo $$ >> ${notes}/pids; while :; do echo x >> ticks.txt; cp ticks.txt ${notes}/; sleep 0.05; done`;
  const lab = experimentProject({
    timeout: 1,
    arms: [
      shellArm(
        "a",
        `(setsid env -i PATH=$PATH sh -c '${writer}' > /dev/null 2>&1 &); echo $$ >> ${notes}/pids; sleep 30`,
      ),
    ],
  });
  await lab.run();
  assert.deepEqual(linesOf(join(notes, "pids")).map(isRunning), [false, false]);
  const run = openRun(lab.out);
  const recorded = run.roundDetails(run.trials[0])[0].changes.get("ticks.txt");
  assert.ok(recorded.length >= readFileSync(join(notes, "ticks.txt")).length);
});

Deno.test("a server that a finished agent leaves running does not hold the run open", async () => {
  const pid = join(project(), "pid");
  const lab = experimentProject({
    arms: [shellArm("a", `sleep 600 & echo $! > ${pid}; ${WRITE_GOOD}`)],
  });
  assert.deepEqual(statusesOf((await lab.run()).json), ["done"]);
  assert.ok(!isRunning(linesOf(pid)[0]));
});

Deno.test("finished trials outlive a driver that is killed, and a second run is kept out until then", async () => {
  const notes = project();
  const hold = `[ $DSX_TASK != t3 ] || until [ -e ${notes}/go ]; do sleep 0.02; done`;
  const lab = experimentProject({
    arms: [shellArm("a", `echo $DSX_TASK >> ${notes}/calls; ${hold}; ${WRITE_GOOD}`)],
  }, { tasks: 3 });
  const run = startRun(lab, ["--jobs", "1"]);
  await until(() => linesOf(join(notes, "calls")).length === 3);
  const second = await lab.run();
  assert.equal(second.code, 2);
  assert.match(second.stderr, /another dsx run is using it/);
  run.kill("SIGKILL");
  await run.ended;
  writeFiles(notes, { go: "" });
  assert.deepEqual(statusesOf(openRun(lab.out)), ["done", "done", "pending"]);
  assert.equal((await lab.run()).code, 0);
  assert.deepEqual(linesOf(join(notes, "calls")), ["t1", "t2", "t3", "t3"]);
});

Deno.test("runs that start together on one folder do each trial once", async () => {
  const calls = join(project(), "calls");
  const lab = experimentProject({
    arms: [shellArm("a", `echo $DSX_TASK >> ${calls}; ${WRITE_GOOD}`)],
  }, { tasks: 4 });
  const codes = (await Promise.all([lab.run(), lab.run(), lab.run()])).map(({ code }) => code);
  assert.ok(codes.includes(0));
  assert.deepEqual(linesOf(calls).sort(), ["t1", "t2", "t3", "t4"]);
});

Deno.test("a prompt that starts with a dash arrives whole, on stdin", async () => {
  const prompt = '--help `date` $(date) "quoted" {{entry}}';
  const lab = experimentProject({ arms: [shellArm("a", `head -1; ${WRITE_GOOD}`)] }, {
    files: { "tasks/t1/prompt.md": prompt },
  });
  await lab.run();
  assert.deepEqual(repliesIn(lab.out), [`${prompt}\n`]);
});
