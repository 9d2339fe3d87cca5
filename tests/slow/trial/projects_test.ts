import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { benchFolder, installed } from "../../../bench/measure.ts";
import { openRun } from "../../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../../support/agent_clis.ts";
import { BINARY, dsx, TEST_PATH } from "../../support/dsx.ts";
import {
  contentsOf,
  experimentProject,
  repliesIn,
  shellArm,
  WRITE_GOOD,
} from "../../support/experiment.ts";
import { project } from "../../support/project.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

const managers = join(installed("package-managers", ["pnpm@10", "yarn@1"]), "node_modules/.bin");

/** Installs need the registry settings of whoever runs the tests. */
const REGISTRY = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^npm_config_|proxy$|CA_CERTS/i.test(name)),
  ),
  HOME: homedir(),
  PATH: `${managers}:${TEST_PATH}`,
};

const MONOREPOS = {
  npm: { "package.json": { workspaces: ["app", "packages/*"] }, "package-lock.json": {} },
  yarn: { "package.json": { workspaces: ["app", "packages/*"] }, "yarn.lock": "" },
  pnpm: { "pnpm-workspace.yaml": "packages: [app, packages/*]", "pnpm-lock.yaml": "" },
};
for (const [manager, root] of Object.entries(MONOREPOS)) {
  Deno.test(`${manager} installs a template with its workspace packages`, async () => {
    const local = manager === "pnpm" ? "workspace:*" : "*";
    const use = `node -p 'require("@acme/ui")'; ls -A`;
    const lab = experimentProject({ repeats: 2, arms: [shellArm("a", `${use}; ${WRITE_GOOD}`)] }, {
      files: {
        ...root,
        ".gitignore": "dist",
        "app/package.json": { name: "app", version: "1.0.0", dependencies: { "@acme/ui": local } },
        "packages/ui/package.json": {
          name: "@acme/ui",
          version: "1.0.0",
          main: "dist/index.js",
          dependencies: { "@acme/time": local },
        },
        "packages/ui/dist/index.js": 'module.exports = "ui " + require("@acme/time");',
        "packages/time/package.json": {
          name: "@acme/time",
          version: "1.0.0",
          dependencies: { ms: "2.1.3" },
        },
        "packages/time/index.js": 'module.exports = require("ms")(60000);',
      },
    });
    const registry = execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" })
      .trim();
    const { code, stderr } = await lab.run([], {
      ...REGISTRY,
      YARN_REGISTRY: registry,
      DSX_CACHE_DIR: project(),
    });
    assert.equal(code, 0, stderr);
    assert.match(stderr, new RegExp(`once: ${manager} install`));
    assert.deepEqual(
      repliesIn(lab.out),
      Array(2).fill("ui 1m\nbad.txt\ngood.txt\nnode_modules\npackage.json\nsrc\n"),
    );
  });
}

Deno.test("a private package is installed with the project's token, which no trial sees", async () => {
  const source = project({
    "package/package.json": { name: "@acme/private", version: "1.0.0" },
    "package/index.js": "console.log('private')",
  });
  const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: source });
  await using registry = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url, headers }) => {
      if (headers.get("authorization") !== "Bearer token-for-the-registry") {
        return new Response(
          "{}",
          { status: 401 },
        );
      }
      if (url.endsWith(".tgz")) return new Response(tarball);
      const version = {
        name: "@acme/private",
        version: "1.0.0",
        dist: { tarball: new URL("/private.tgz", url) },
      };
      return Response.json({
        name: version.name,
        "dist-tags": { latest: "1.0.0" },
        versions: { "1.0.0": version },
      });
    },
  );
  const host = `//127.0.0.1:${registry.addr.port}/`;
  const lab = experimentProject({
    arms: [shellArm("a", `node node_modules/@acme/private; cat .npmrc; env; ${WRITE_GOOD}`)],
  }, {
    files: {
      ".npmrc": `@acme:registry=http:${host}\n${host}:_authToken=\${ACME}\nupdate-notifier=false\n`,
      "app/package.json": { dependencies: { "@acme/private": "1.0.0" } },
    },
  });
  const { code, stderr } = await lab.run([], { ACME: "token-for-the-registry" });
  assert.equal(code, 0, stderr);
  assert.match(repliesIn(lab.out)[0], /^private\n/);
  assert.doesNotMatch(contentsOf(lab.out), /token-for-the-registry|_authToken/);
});

const sampleRun = (experiment) =>
  experimentProject({ template: ["dsx:templates/base", "dsx:templates/sample"], ...experiment });
const SAMPLE_ENV = { ...REGISTRY, DSX_CACHE_DIR: benchFolder("trial-cache") };

Deno.test("the project's own tools grade a trial, whatever the agent did to them, and a replay keeps their grades", async () => {
  const page =
    'export default function App() {\n  const n: number = "1";\n  return <main><h1>Hello {n}</h1></main>;\n}\n';
  const answer = project({ "App.tsx": page });
  const command = `cp ${answer}/App.tsx src/; echo > node_modules/typescript/lib/tsc.js`;
  const lab = sampleRun({
    graders: ["check", "build", "types", "page"],
    arms: [shellArm("a", command)],
  });
  const { code, json, stderr } = await lab.run([], SAMPLE_ENV);
  assert.equal(code, 0, stderr);
  assert.equal(json.trials[0].scores.typeErrors, 1);
  const run = openRun(lab.out);
  const shots = run.trials[0].grades.flatMap(({ artifacts = [] }) => artifacts).filter(({ kind }) =>
    kind === "screenshot"
  );
  assert.equal(shots.filter(({ path }) => existsSync(run.artifact(run.trials[0], path))).length, 4);
  assert.doesNotMatch(contentsOf(lab.out), /dsx-run-/);
  assert.deepEqual((await dsx(["replay", lab.out, "--json"])).json.trials, json.trials);
});

Deno.test("an agent asks the workspace's own Storybook over MCP", async () => {
  await using model = scriptedModel(({ turn, body }) => {
    const name = body.tools.map(({ name }) => name).find((name) =>
      /^mcp__storybook__.*list/.test(name)
    );
    return [{ tool: { name, input: {} } }, {
      write: { path: "src/App.tsx", content: "export default () => <p>Hi</p>;" },
    }][turn];
  });
  const lab = sampleRun({ arms: [{ id: "a", agent: "anthropic", context: "storybook-dev" }] });
  const { code, stderr } = await lab.run([], { ...SAMPLE_ENV, ...scriptedEnv(model.url) });
  assert.equal(code, 0, stderr);
  assert.match(model.requests[1].text, /Masthead/);
  assert.ok(openRun(lab.out).trials[0].lookups[0].tokens > 100);

  const restore = new Deno.Command(BINARY, {
    args: ["restore", lab.out, "t1/a", "--out", project(), "--storybook"],
    env: SAMPLE_ENV,
    stdout: "null",
    stderr: "piped",
  }).spawn();
  let [said, index] = ["", undefined];
  for await (const text of restore.stderr.pipeThrough(new TextDecoderStream())) {
    const url = (said += text).match(/Storybook is at (\S+)\. /)?.[1];
    if (!url || index) continue;
    index = await (await fetch(`${url}/index.json`)).text();
    restore.kill("SIGINT");
  }
  assert.equal((await restore.status).code, 0, said);
  assert.match(index, /Masthead/);
});
