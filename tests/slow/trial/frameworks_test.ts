import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { dsx } from "../../support/dsx.ts";
import { shellArm } from "../../support/experiment.ts";
import { project } from "../../support/project.ts";
import { APP_SHAPES } from "./app_shapes.ts";
import { brokenTwin, KITS } from "./template_kits.ts";

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(npm_|HOME$|NODE_|DSX_CHROMIUM)|_proxy$/i.test(name)
  ),
);

const TASK = {
  expect: { concepts: ["button"] },
  checks: [
    { name: "the form shows", steps: [{ see: "Guests for dinner" }] },
    {
      name: "a guest is invited",
      steps: [{ fill: { Guest: "Ada" } }, { press: "Invite" }, { see: "Ada is pending" }],
    },
  ],
};

/** Runs the page and its broken twin in the app that `init` finds, or writes for the library. */
async function scoresIn({ entry, files, page, kit }) {
  const answers = project({ "good.txt": page, "broken.txt": brokenTwin(page) });
  const cwd = project({
    ...files,
    "tasks/guests/prompt.md": "Build a form that invites people.",
    "tasks/guests/task.yaml": TASK,
  });
  if (kit) assert.equal((await dsx(["index", kit], { cwd, env })).code, 0);
  const init = await dsx(["init", "--yes", "--command", "true"], { cwd, env });
  assert.equal(init.code, 0, init.stderr);
  const { template, catalog, library, entry: written } = parse(
    readFileSync(join(cwd, "experiment.yaml"), "utf8"),
  );
  assert.equal(written, entry);
  const arms = ["good", "broken"].map((id) =>
    shellArm(id, `cp ${answers}/${id}.txt "${entry}"`, { scripted: true })
  );
  const graders = ["check", "scorecard", "choice", "types"];
  writeFileSync(
    join(cwd, "experiment.yaml"),
    JSON.stringify({
      template,
      catalog,
      library,
      entry,
      tasks: "tasks/*",
      primary: "quality",
      graders,
      arms,
    }),
  );
  const run = await dsx(["run", "experiment.yaml", "--out", "out", "--json", "--jobs", "1"], {
    cwd,
    env,
  });
  assert.equal(run.code, 0, run.stderr);
  return Object.fromEntries(run.json.trials.map(({ arm, scores }) => [arm, scores]));
}

Deno.test("a page scores alike in each framework, and its broken twin loses", async (t) => {
  const qualities = [];
  for (const [name, kit] of Object.entries(KITS)) {
    await t.step(name, async () => {
      const { good, broken } = await scoresIn(kit);
      const facts = (one) => [one.findings, one.typeErrors, one.behaviour, one.choice];
      assert.deepEqual(
        [facts(good), facts(broken)],
        // Angular builds nothing that has a type error.
        [[0, 0, 1, 1], [1, 1, name === "angular" ? 0 : 0.5, 1]],
        JSON.stringify([good, broken]),
      );
      assert.ok(
        good.quality > 90 && broken.quality <= good.quality / 2,
        JSON.stringify([good, broken]),
      );
      assert.ok(broken.overall < good.overall);
      qualities.push(good.quality);
    });
  }
  assert.ok(Math.max(...qualities) - Math.min(...qualities) <= 3, String(qualities));
});

Deno.test("an app on Nuxt, SvelteKit or Angular's CLI is graded with no settings", async () => {
  const scores = await Promise.all(Object.values(APP_SHAPES).map(scoresIn));
  const facts = (one) => [one.builds, one.findings, one.typeErrors, one.behaviour, one.choice];
  for (const [i, name] of Object.keys(APP_SHAPES).entries()) {
    const { good, broken } = scores[i];
    const shown = `${name}: ${JSON.stringify(scores[i])}`;
    assert.deepEqual(
      [facts(good), facts(broken)],
      [[1, 0, 0, 1, 1], name === "angular-cli" ? [0, 1, 1, 0, 1] : [1, 1, 1, 0.5, 1]],
      shown,
    );
    assert.ok(good.quality > 90 && broken.quality <= good.quality / 2, shown);
  }
});
