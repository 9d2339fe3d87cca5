import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findChromium } from "../../../src/grade/tools/requirements.ts";
import { openRun } from "../../../src/trial/recording/open_run.ts";
import { experimentProject, filesUnder, shellArm } from "../../support/experiment.ts";

const SERVER = `import { createServer } from "node:http";
import { readFileSync } from "node:fs";
createServer((request, response) => {
  if (request.url === "/api") return setTimeout(() => response.end("Ada is invited"), 300);
  const page = readFileSync("built.html", "utf8");
  response.writeHead(page.includes("crash") ? 500 : 200, { "content-type": "text/html" }).end(page);
}).listen(process.env.PORT, process.env.HOST);`;

const page = (handler) =>
  `<!DOCTYPE html><html lang="en"><title>Guests</title><h1>Guests</h1><p id="out"></p>
  <button onclick="${handler}">Invite</button></html>`;
const INVITE =
  "fetch('/api').then((reply) => reply.text()).then((text) => out.innerHTML = text + '<input>')";

Deno.test({
  name:
    "the binary grades an app that its own commands build and serve, and replays it with no browser",
  ignore: !findChromium(),
  async fn() {
    const write = (id) => shellArm(id, `cp ${id}.txt page.html`);
    const experiment = experimentProject({
      graders: ["build", "page", "behaviour"],
      primary: "behaviour",
      arms: [
        ...["works", "inert", "crash"].map(write),
        shellArm("astray", "cp astray.txt other.html"),
      ],
    }, {
      files: {
        "app/dsx.json": {
          page: { build: "cp page.html built.html", serve: "node server.mjs", path: "/guests" },
        },
        "app/server.mjs": SERVER,
        "app/page.html": "<h1>The template</h1>",
        "app/works.txt": page(INVITE),
        "app/inert.txt": page(""),
        "app/astray.txt": page(INVITE),
        "app/crash.txt": page("crash"),
        "tasks/t1/task.yaml": {
          labels: 'The button is "Invite".',
          checks: [
            { name: "has a title", steps: [{ heading: "Guests" }] },
            { name: "invites", steps: [{ press: "Invite" }, { see: "Ada is invited" }] },
          ],
        },
      },
    });
    const scoresOf = ({ json }) =>
      Object.fromEntries(
        json.trials.map((
          { arm, scores },
        ) => [arm, [scores.builds, scores.renders, scores.behaviour]]),
      );
    const expected = {
      works: [1, 1, 1],
      inert: [1, 1, 0.5],
      crash: [1, 0, 0],
      astray: [1, null, null],
    };
    const ran = await experiment.run();
    assert.deepEqual(scoresOf(ran), expected, ran.stderr);

    const gradeOf = (arm, grader) =>
      openRun(experiment.out).trials.find((trial) => trial.arm === arm).grades.find((grade) =>
        grade.grader === grader
      );
    const [, failed] = gradeOf("inert", "behaviour").checks;
    assert.equal(failed.step, '2. see: "Ada is invited"');
    const picture = filesUnder(experiment.out).find((path) => path.endsWith(failed.screenshot));
    assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");
    assert.match(gradeOf("crash", "behaviour").notes[0].text, /answers \/guests with status 500/);
    const unlabelled = gradeOf("works", "page").notes.find(({ kind }) => kind === "label");
    assert.match(unlabelled.text, /after "invites"/);

    const replayed = await experiment.dsx(["replay", "out", "--json"], {
      DSX_CHROMIUM: join(experiment.folder, "none"),
    });
    assert.deepEqual(scoresOf(replayed), expected);
  },
});
