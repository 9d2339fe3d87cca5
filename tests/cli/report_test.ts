import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { simulateRun } from "../../bench/report/simulated_run.ts";
import { saveCatalog } from "../../src/catalog/store.ts";
import { catalogOf } from "../support/catalog.ts";
import { dsx } from "../support/dsx.ts";
import {
  BUTTON,
  experimentProject,
  shellArm,
  WRITE_BAD,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project } from "../support/project.ts";

const cwd = project();
const tasks = Array.from({ length: 12 }, (_, index) => `task-${index}`);
simulateRun(join(cwd, "history/monday"), { tasks, arms: { bare: 0.7, cli: 0 }, seed: 1 });
simulateRun(join(cwd, "history/tuesday"), { tasks, arms: { bare: 0.7, cli: 0.9 }, seed: 2 });
const report = (...args) => dsx(["report", ...args], { cwd });

Deno.test("a real run is reported as run printed it, and what-if shows what a catalog changes", async () => {
  const arms = [shellArm("bad", WRITE_BAD), shellArm("good", WRITE_GOOD)];
  const { folder, run, dsx } = experimentProject({ arms }, { tasks: 6 });
  const ran = await run();
  const { json } = await dsx(["report", "out", "--json"]);
  for (const key of ["trials", "comparisons", "fixes"]) assert.deepEqual(json[key], ran.json[key]);
  const { metric, arms: pair, verdict, p, effect, interval, tasks } = json.comparisons[0];
  assert.deepEqual([metric, pair, verdict, p, effect, interval, tasks], [
    "findings",
    ["bad", "good"],
    "better",
    0.03125,
    -2,
    [-2, -2],
    6,
  ]);
  assert.deepEqual(json.fixes.map(({ kind, subject, trials }) => [kind, subject, trials]), [
    ["invented-prop", "Button size", 6],
    ["invented-value", 'Button tone="red"', 6],
  ]);

  const props = [{ name: "tone", type: "string", values: ["plain", "red"] }];
  saveCatalog(join(folder, "next.json"), catalogOf([{ ...BUTTON, props }]));
  const { stdout } = await dsx(["replay", "out", "--catalog", "next.json"]);
  assert.match(stdout, /6 findings would go and 6 would appear/);
  assert.match(stdout, /Would go: invalid-value `Button tone="red"`/);
  assert.match(stdout, /Would appear: invalid-value `Button tone="danger"`/);
});

Deno.test("every format is written in one go, and stdout holds only the JSON", async () => {
  const files = {
    html: /^<!doctype html>/,
    csv: /^run,started,task/,
    markdown: /^# simulated/,
    junit: /^<\?xml/,
  };
  const flags = Object.keys(files).flatMap((format) => [`--${format}`, `out/report.${format}`]);
  const { code, json } = await report("history/monday", "--json", ...flags);
  assert.deepEqual([code, json.trials.length, json.version], [0, 24, 1]);
  for (const [format, start] of Object.entries(files)) {
    assert.match(readFileSync(join(cwd, `out/report.${format}`), "utf8"), start);
  }
  assert.match((await report("history/monday", "--csv", "-")).stdout, files.csv);
});

Deno.test("a folder of runs is merged, or with --trend shown over time", async () => {
  const [merged, trend] = await Promise.all([
    report("history", "--json"),
    report("history", "--json", "--trend"),
  ]);
  assert.deepEqual([merged.json.trials.length, merged.json.runs.length], [48, 2]);
  assert.deepEqual([trend.json.trials.length, trend.json.trend.length], [24, 2]);
  assert.equal(trend.json.runs[0].started, trend.json.trend[1].started);
});

Deno.test("--gate exits 1 on a regression only, and still writes its files", async () => {
  const failed = await report(
    "history/tuesday",
    "--gate",
    "history/monday",
    "--markdown",
    "gate.md",
  );
  assert.equal(failed.code, 1);
  assert.match(
    readFileSync(join(cwd, "gate.md"), "utf8"),
    /Gate failed: cli got worse on findings/,
  );
  assert.equal((await report("history/monday", "--gate", "history/tuesday")).code, 0);
});

Deno.test("bad input exits 2 with the cause and the next step", async () => {
  const damaged = simulateRun(project(), { tasks: ["one"], arms: { a: 0 } });
  writeFileSync(join(damaged, "trials/t0-a0-r1/trial.json"), '{"status": "do');
  const cases = [
    [[], /missing required argument/],
    [["nowhere"], /no such folder\n.*dsx run/],
    [[project()], /has no run.json/],
    [[damaged], /trial.json: it is not valid JSON/],
    [["history/monday", "history/monday"], /count twice/],
    [["history/monday", "--gate", "nowhere"], /no such folder/],
    [["history/monday", "--html", "history"], /it is a folder/],
    [["history/monday", "--html", "--json"], /--html needs a file/],
    [["history/monday", "--json", "--csv", "-"], /both write to standard output/],
    [["history/monday", "--csv", "x", "--html", "./x"], /both write to/],
    [["history/monday", "--upload", "sheet"], /starts with https/],
  ];
  await Promise.all(cases.map(async ([args, message]) => {
    const { code, stderr } = await report(...args);
    assert.equal(code, 2, args.join(" "));
    assert.match(stderr, message);
  }));
});

async function withEndpoint(respond, use) {
  const received = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (request.method === "POST") {
      received.push({ headers: new Headers(request.headers), body: await request.json() });
    }
    return respond(request, received.length);
  });
  try {
    await use(`http://127.0.0.1:${server.addr.port}/exec/s3cret`, received);
  } finally {
    await server.shutdown();
  }
}

Deno.test("a failed upload loses nothing, and the retry is the same batch", async () => {
  await withEndpoint(
    (_, posts) => new Response("", { status: posts === 1 ? 503 : 200 }),
    async (url, received) => {
      const failed = await report("history/monday", "--upload", url, "--csv", "kept.csv");
      assert.equal(failed.code, 2);
      assert.match(failed.stderr, /answered 503\nNothing is lost.*dsx report/);
      assert.ok(failed.stdout.includes("cli did better") && existsSync(join(cwd, "kept.csv")));
      const env = { DSX_UPLOAD_TOKEN: "t0ken" };
      const retried = await dsx(["report", "history/monday", "--upload", url], { cwd, env });
      assert.equal(retried.code, 0);
      assert.doesNotMatch(failed.stderr + retried.stderr, /s3cret|t0ken/);
      const [first, second] = received;
      assert.deepEqual(first.body, second.body);
      assert.deepEqual([first.body.version, first.body.rows.length, first.body.rows[0].arm], [
        1,
        24,
        "bare",
      ]);
      assert.equal(second.headers.get("authorization"), "Bearer t0ken");
      await report("history/tuesday", "--upload", url);
      assert.notEqual(received[2].body.batch, first.body.batch);
    },
  );
});

Deno.test("a redirect to a result is a delivery, and one to a sign-in page is not", async () => {
  for (const [type, code] of [["application/json", 0], ["text/html", 2]]) {
    const respond = ({ method, url }) =>
      method === "POST"
        ? Response.redirect(new URL("/next", url), 302)
        : new Response("{}", { headers: { "content-type": type } });
    await withEndpoint(
      respond,
      async (url) => assert.equal((await report("history/monday", "--upload", url)).code, code),
    );
  }
});

Deno.test("a run with nothing graded yet gives every format, and no figure is made up", async () => {
  const waiting = simulateRun(project(), { tasks: ["one"], arms: { a: 0, b: 0 } });
  rmSync(join(waiting, "trials"), { recursive: true });
  const files = ["html", "csv", "markdown", "junit"].map((
    format,
  ) => [`--${format}`, join(waiting, format)]);
  const { code, stdout } = await report(waiting, "--trend", ...files.flat());
  assert.equal(code, 0);
  assert.match(stdout, /No verdict[^]*Still pending: 2 trials/);
  for (const [, path] of files) {
    assert.doesNotMatch(readFileSync(path, "utf8"), /[ >"]NaN|>undefined</);
  }
});
