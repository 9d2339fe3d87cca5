import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DESIGNS } from "../../src/trial/authoring/designs.ts";
import { dsx } from "../support/dsx.ts";
import { project, ROOT } from "../support/project.ts";

function shadcnStyleApp() {
  const cwd = project();
  for (const layer of ["base", "rival"]) {
    cpSync(join(ROOT, "tasks/templates", layer), cwd, { recursive: true });
  }
  return cwd;
}

for (const design of Object.keys(DESIGNS)) {
  Deno.test(`init writes a ${design} experiment that a dry run accepts`, async () => {
    for (const [cwd, sample] of [[project(), true], [shadcnStyleApp(), false]]) {
      const written = await dsx(["init", "--yes", "--design", design, "--json"], { cwd });
      assert.equal(written.json.sample, sample);
      const { code, stdout, stderr } = await dsx(["run", "experiment.yaml", "--dry-run"], { cwd });
      assert.equal(code, 0, stderr);
      assert.match(stdout, /\d+ trials/);
    }
  });
}

Deno.test("init keeps an experiment that exists, unless forced", async () => {
  const cwd = project({ "experiment.yaml": "mine" });
  const { code, stderr } = await dsx(["init", "--yes"], { cwd });
  assert.deepEqual([code, readFileSync(join(cwd, "experiment.yaml"), "utf8")], [2, "mine"]);
  assert.match(stderr, /--force/);
  await dsx(["init", "--yes", "--force", "--command", "sh agent.sh"], { cwd });
  assert.match(
    readFileSync(join(cwd, "experiment.yaml"), "utf8"),
    /^agent: command\ncommand: sh agent.sh$/m,
  );
});

const BUTTON = "export const Button = (props: { tone?: 'calm' }) => <button />;";

Deno.test("init gives a system of one component enough tasks to decide", async () => {
  const cwd = project({ "src/ds/Button.tsx": BUTTON });
  await dsx(["index"], { cwd });
  const dryRun = (...flags) => dsx(["run", "experiment.yaml", "--dry-run", ...flags], { cwd });
  for (const design of Object.keys(DESIGNS).reverse()) {
    await dsx(["init", "--yes", "--force", "--design", design], { cwd });
    const { code, stderr } = await dryRun();
    assert.equal(code, 0, stderr);
  }
  const { json } = await dryRun("--json");
  assert.deepEqual([json.trials.length, json.skipped], [24 * 4, []]);
  const review = await dsx(["tasks", "experiment.yaml"], { cwd });
  assert.match(review.stdout, /can meet 0 of 48 tasks\. The others run too/);
});

Deno.test("init at the root of a monorepo aims at an app, and names the others", async () => {
  const cwd = project({
    "package.json": { workspaces: ["apps/*", "packages/*"] },
    "packages/ui/package.json": { name: "@acme/ui" },
    "packages/ui/Button.tsx": BUTTON,
    "apps/shop/package.json": { name: "shop" },
    "apps/shop/app/page.tsx": "export default () => null;",
    "apps/web/package.json": { name: "web" },
    "apps/web/src/App.tsx": "export default () => null;",
  });
  await dsx(["index"], { cwd });
  const { stderr } = await dsx(["init", "--yes"], { cwd });
  assert.match(stderr, /build in apps\/shop\. For apps\/web, run dsx init there/);
  const text = readFileSync(join(cwd, "experiment.yaml"), "utf8");
  assert.match(text, /^template: apps\/shop$/m);
  assert.match(text, /^entry: app\/page.tsx$/m);
});
