import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { HOST } from "../../../scripts/toolchain.ts";
import { BINARY, TEST_PATH } from "../../support/dsx.ts";
import { project, ROOT, writeFiles } from "../../support/project.ts";

const OTHER = HOST === "darwin-arm64" ? "linux-x64" : "darwin-arm64";
const PACKAGES = join(ROOT, "dist/packages");
const run = promisify(execFile);

/** Serves the platform packages as a registry does, so that npm itself picks among them. */
function serveRegistry() {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const name = decodeURIComponent(new URL(url).pathname.slice(1));
    if (name.endsWith(".tgz")) return new Response(readFileSync(join(PACKAGES, name)));
    const file = readdirSync(PACKAGES).find((one) => one.startsWith(`dsx-${name.split("/")[1]}-`));
    const manifest = JSON.parse(
      execFileSync("tar", ["xzOf", join(PACKAGES, file), "package/package.json"], {
        encoding: "utf8",
      }),
    );
    const dist = { tarball: new URL(`/${file}`, url).href };
    return Response.json({ name, versions: { [manifest.version]: { ...manifest, dist } } });
  });
}

Deno.test("installed from the built packages, dsx is the native binary", async (t) => {
  const release = project({ [`dsx-${OTHER}`]: "another system's binary" });
  writeFiles(release, { [`dsx-${HOST}`]: readFileSync(BINARY) });
  await run("./compile.sh", ["--packages", release], { cwd: ROOT });
  const cwd = project({
    "package.json": { private: true },
    "ds/button.tsx":
      'export const Button = (props: { tone?: "calm" }) => <button>{props.tone}</button>;',
    "App.tsx": 'import { Button } from "./ds/button"; export default () => <Button tone="red" />;',
  });
  const registry = serveRegistry();
  const main = readdirSync(PACKAGES).find((name) => /^dsx-\d/.test(name));
  await run("npm", [
    "install",
    "--save-dev",
    "--ignore-scripts",
    "--no-audit",
    `--@dsx:registry=http://127.0.0.1:${registry.addr.port}/`,
    join(PACKAGES, main),
  ], { cwd }).finally(() => registry.shutdown());
  const env = { PATH: TEST_PATH, HOME: project() };
  const npx = (...args) =>
    run("npx", ["--no-install", "dsx", ...args], { cwd, env }).catch((failed) => failed);
  const runtime = async () => JSON.parse((await npx("doctor", "--json")).stdout).runtime;

  await t.step("only this platform's is installed, and its exit code comes through", async () => {
    assert.deepEqual(readdirSync(join(cwd, "node_modules/@dsx")), [`cli-${HOST}`]);
    assert.equal(await runtime(), "binary");
    await npx("index", "ds");
    assert.equal((await npx("check")).code, 1);
  });

  await t.step("what setup writes runs with no dsx on PATH", async () => {
    assert.doesNotMatch((await npx("setup", "--yes", "--agent", "claude")).stderr, /not on PATH/);
    const { hooks } = JSON.parse(readFileSync(join(cwd, ".claude/settings.json"), "utf8"));
    const input = JSON.stringify({ cwd, tool_input: { file_path: join(cwd, "App.tsx") } });
    const told = execFileSync("sh", ["-c", hooks.PostToolUse[0].hooks[0].command], {
      cwd,
      env,
      input,
    });
    assert.match(told.toString(), /invalid-value/);
  });

  await t.step("ending the launcher ends the binary", async () => {
    const child = spawn(join(cwd, "node_modules/.bin/dsx"), ["check", "--watch"], { cwd, env });
    await once(child.stdout, "data");
    child.stdout.resume();
    child.stderr.resume();
    child.kill();
    // The streams close only when the binary, which shares them, has ended too.
    assert.deepEqual(await once(child, "close"), [null, "SIGTERM"]);
  });

  await t.step("without the binary, the bundle for Node does the job", async () => {
    rmSync(join(cwd, "node_modules/@dsx"), { recursive: true });
    assert.match(await runtime(), /^Node/);
    assert.match((await npx("check")).stdout, /invalid-value/);
    assert.match((await npx("usage")).stdout, /^100% adoption/);
  });
});
