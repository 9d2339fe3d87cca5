import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchemaText, SCHEMAS } from "../../src/cli/schema.ts";
import { BINARY, dsx, TEST_PATH } from "../support/dsx.ts";
import { project, ROOT } from "../support/project.ts";

const offline = ["unshare", "--map-root-user", "--net"];
const canGoOffline = spawnSync(offline[0], [...offline.slice(1), "true"]).status === 0;

Deno.test(`the binary alone passes eval and replay${canGoOffline ? ", with no network" : " (the network stays on: needs unshare)"}`, () => {
  const cwd = project();
  copyFileSync(BINARY, join(cwd, "dsx"));
  const [program, ...wrapper] = [
    ...canGoOffline ? offline : [],
    "env",
    "-i",
    `DSX_CACHE_DIR=${project()}`,
    "./dsx",
  ];
  const run = (...args) => execFileSync(program, [...wrapper, ...args], { cwd, encoding: "utf8" });
  assert.match(run("eval"), /self-check/);
  assert.ok(JSON.parse(run("eval", "--json")).sets[0].top3 > 0);
  const { trials } = JSON.parse(run("replay", "--json"));
  const handedOff = trials.filter((trial) =>
    trial.provenance === "handed-off" && trial.status === "done"
  );
  assert.ok(handedOff.length >= 24);
  assert.ok(new Set(handedOff.map((trial) => trial.task)).size >= 6);
  assert.ok(new Set(handedOff.map((trial) => trial.arm)).size >= 2);
});

Deno.test("the binary loads nothing from the folder that it starts in", async () => {
  const cwd = project({
    ".env": "DSX_CATALOG=from-dotenv.json",
    "bunfig.toml": 'preload = ["./preload.js"]',
    "preload.js": 'require("node:fs").writeFileSync("ran", "")',
  });
  assert.match((await dsx(["list"], { cwd })).stderr, /No catalog/);
  assert.ok(!existsSync(join(cwd, "ran")));
});

Deno.test("a wrong flag or command exits 2 with the next step", async () => {
  for (const args of [["list", "--jsno"], ["lsit"], ["find", "a", "--limit", "0"]]) {
    const { code, stdout, stderr } = await dsx(args);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, /--help/);
  }
});

Deno.test("a closed pipe ends the output quietly", () => {
  const env = { PATH: TEST_PATH, HOME: project() };
  const { stdout, stderr } = spawnSync("sh", ["-c", `"${BINARY}" licenses | head -1`], {
    env,
    encoding: "utf8",
  });
  assert.deepEqual([stdout, stderr], ["dsx\n", ""]);
});

Deno.test("the notices cover what is bundled", async () => {
  const { stdout } = await dsx(["licenses"]);
  for (const name of ["typescript", "oxc-parser", "axe-core", "zod", "Bun"]) {
    assert.match(stdout, new RegExp(`^${name} `, "m"));
  }
});

Deno.test("doctor says what each missing thing would enable, and prints no key", async () => {
  const env = { PATH: project(), ANTHROPIC_API_KEY: "dummy-anthropic-key" };
  const { code, json, stdout } = await dsx(["doctor", "--json"], { env });
  const items = Object.fromEntries(json.items.map((item) => [item.name, item]));
  assert.deepEqual([code, items.anthropic.present, items.git.present, items.codex.present], [
    0,
    true,
    false,
    false,
  ]);
  assert.match(items.git.enables, /--since/);
  assert.doesNotMatch(stdout, /dummy-anthropic-key/);
});

Deno.test("the version is the package's", async () => {
  const { version, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.equal((await dsx(["--version"])).stdout, `${version}\n`);
  // `deno add` writes here; everything but the native parser is bundled, and belongs in deno.json.
  assert.deepEqual(Object.keys(dependencies), ["oxc-parser"]);
});

Deno.test("schemas/ is up to date (deno task schemas)", () => {
  for (const name of Object.keys(SCHEMAS)) {
    assert.equal(
      readFileSync(join(ROOT, `schemas/${name}.schema.json`), "utf8"),
      jsonSchemaText(name),
    );
  }
});

Deno.test("with nowhere to write, the message names the variables that help", async () => {
  const blocked = `${project({ file: "" })}/file`;
  const { code, stderr } = await dsx(["tasks"], { env: { HOME: blocked, TMPDIR: blocked } });
  assert.equal(code, 2);
  assert.match(stderr, /Set DSX_CACHE_DIR or TMPDIR/);
});
