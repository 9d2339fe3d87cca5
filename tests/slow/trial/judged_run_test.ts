import assert from "node:assert/strict";
import { experimentProject, filesUnder, shellArm } from "../../support/experiment.ts";

const html = (body) =>
  `<!doctype html><html lang="en"><head><title>Invite</title></head><body>${body}</body></html>`;

// It fills in the form that ends the prompt, and refuses a design request that has no pictures.
const JUDGE = `cat > prompt.txt
  if grep -q ideal.png prompt.txt; then test -s ideal.png -a -s page.png || exit 1; fi
  grep '^{"ticket' prompt.txt | sed 's/<1-5>/4/g; s/<0-100>/70/g; s/"best":"[^"]*"/"best":"none"/'`;

Deno.test("the binary drives Chromium and a judge, and replays with neither", async () => {
  const { run, dsx, out } = experimentProject({
    catalog: "none",
    graders: ["page", "check", "scorecard"],
    judge: { agent: "command", command: JUDGE, scripted: true },
    arms: ["good", "broken"].map((id) =>
      shellArm(id, `cp ${id}.page index.html`, { scripted: true })
    ),
  }, {
    files: {
      "app/package.json": { private: true, type: "module", devDependencies: { vite: "8.4.5" } },
      "app/index.html": html(""),
      "app/good.page": html(`<label>Email <input type="email"></label>`),
      "app/broken.page": html(`<input type="email">`),
      "tasks/t1/ideal.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0]),
    },
  });
  const npm = Object.entries(process.env).filter(([name]) =>
    /^(npm_|HOME$|NODE_|DSX_CHROMIUM)|_proxy$/i.test(name)
  );
  const { trials } = (await run([], Object.fromEntries(npm))).json;
  const figures = Object.fromEntries(trials.map(({ arm, scores }) => [
    arm,
    [
      scores.renders,
      scores.axeViolations,
      scores.accessibility,
      scores.design,
      scores.judgedOverall,
    ],
  ]));
  assert.deepEqual(figures, { good: [1, 0, 100, 70, 4], broken: [1, 1, 85, 70, 4] });
  assert.equal(filesUnder(out).filter((path) => /(light|dark)-\d+\.png$/.test(path)).length, 8);

  const replayed = (await dsx(["replay", "out", "--json"], { PATH: "" })).json;
  assert.deepEqual(replayed.trials.map(({ scores }) => scores), trials.map(({ scores }) => scores));
});
