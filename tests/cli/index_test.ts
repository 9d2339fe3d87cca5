import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { declared, installedPackage } from "../catalog/support.ts";
import { dsx } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";

const button = (values) =>
  `export const Button = (props: React.ComponentProps<"button"> & { tone?: ${values} }) => <button />;`;
const stored = (cwd) => readFileSync(join(cwd, ".dsx/catalog.json"), "utf8");
const MANIFEST = {
  v: 0,
  components: { a: { name: "Dial", import: 'import { Dial } from "dials";' } },
};

Deno.test("a bare index says what it chose, and local edits are picked up unasked", async () => {
  const cwd = project({
    "package.json": {},
    "ds/button.tsx": button('"calm"'),
    ...installedPackage("kit", { types: "i.d.ts" }, { "i.d.ts": declared("Knob") }),
  });
  const first = await dsx(["index", "--json"], { cwd });
  assert.match(first.stderr, /Chose \.\/ds: [^]*Found no tokens/);
  assert.deepEqual([first.json.components, first.json.warnings], [1, []]);
  await dsx(["index", "ds", "kit"], { cwd });
  assert.match((await dsx(["index"], { cwd })).stdout, /up to date/);

  writeFiles(cwd, { "ds/button.tsx": button('"calm" | "loud"') });
  const before = stored(cwd);
  const shown = await dsx(["show", "Button", "--json"], { cwd, env: { CI: "true" } });
  assert.deepEqual(shown.json.props[0].values, ["calm", "loud"]);
  const stale = await dsx(["index", "--check"], { cwd });
  assert.deepEqual([stale.code, stored(cwd)], [1, before]);
  assert.match(stale.stdout, /1 component changed: Button/);

  await dsx(["list"], { cwd });
  assert.equal((await dsx(["index", "--check"], { cwd })).code, 0);

  writeFiles(cwd, installedPackage("kit", { version: "2.0.0", types: "i.d.ts" }, {}));
  assert.match((await dsx(["list"], { cwd })).stderr, /kit is now 2\.0\.0.*dsx index/);

  const away = project({ "ds/other.tsx": "" });
  cpSync(join(cwd, ".dsx"), join(away, ".dsx"), { recursive: true });
  const copied = await dsx(["list", "--json"], { cwd: away });
  assert.deepEqual([copied.json.components.length, copied.stderr], [2, ""]);
});

Deno.test("a failed index exits 2 with the next step, and leaves the old catalog whole", async () => {
  const cwd = project({ "m.json": MANIFEST, "cut.json": "{" });
  await dsx(["index", "m.json"], { cwd });
  const before = stored(cwd);
  for (
    const [source, message] of [["@acme/gone", /npm install @acme\/gone/], [
      "cut.json",
      /not valid JSON/,
    ]]
  ) {
    const { code, stderr } = await dsx(["index", "m.json", source], { cwd });
    assert.deepEqual([code, stored(cwd)], [2, before]);
    assert.match(stderr, message);
  }
});

Deno.test("a private site's header goes to that site only, and is not stored", async () => {
  const seen = {};
  const serve = (name, answer) =>
    Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      seen[name] = request.headers.get("x-key");
      return request.url.endsWith("components.json") ? answer() : new Response("", { status: 404 });
    });
  const mirror = serve("mirror", () => Response.json(MANIFEST));
  const site = serve(
    "site",
    () => Response.redirect(`http://127.0.0.1:${mirror.addr.port}/components.json`),
  );
  const cwd = project();
  const { code } = await dsx(["index", `http://127.0.0.1:${site.addr.port}`], {
    cwd,
    env: { DSX_AUTH_HEADER: "X-Key: hunter2" },
  });
  await Promise.all([site.shutdown(), mirror.shutdown()]);
  assert.deepEqual([code, seen], [0, { site: "hunter2", mirror: null }]);
  assert.ok(!stored(cwd).includes("hunter2"));
});

Deno.test("model-written phrases are added once, and outlive a new index", async () => {
  const cwd = project({ "m.json": MANIFEST });
  const enriched = await dsx([
    "index",
    "m.json",
    "--enrich",
    "--command",
    `echo '{"Dial": ["volume knob"]}'`,
  ], { cwd });
  assert.equal(enriched.code, 0, enriched.stderr);
  await dsx(["index", "m.json"], { cwd });
  assert.match(stored(cwd), /volume knob/);
});
