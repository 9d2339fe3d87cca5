import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withBrowser } from "../../bench/report/browser.ts";
import { simulateRun } from "../../bench/report/simulated_run.ts";
import { findChromium } from "../../src/grade/tools/requirements.ts";
import { buildReport } from "../../src/report/build.ts";
import { render } from "../../src/report/page/page.ts";
import { poolOf } from "../../src/report/runs/pool.ts";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { dsx } from "../support/dsx.ts";
import { PNG } from "../support/png.ts";
import { project, ROOT } from "../support/project.ts";

const HOSTILE =
  `</script></template></svg>"'><img src=x onerror="hacked=1" class=hacked><script>hacked=1</script>&lt;`;
const AXE = readFileSync(join(ROOT, "node_modules/axe-core/axe.min.js"), "utf8");
const ASPECTS = ["checks", "screenshots", "code", "rounds", "grades", "transcript"];

const folder = project();
const simulation = {
  tasks: ["plain", `task ${HOSTILE}`, "third"],
  arms: { bare: 0.9, [`<b>&"${HOSTILE}`]: 0.5 },
  repeats: 2,
  remark: HOSTILE,
  trouble: 0.1,
  screenshots: {
    "light 390": PNG,
    "dark 390": Buffer.from(`<svg onload="hacked=1">${" ".repeat(30)}`),
  },
  record: { name: HOSTILE, notes: HOSTILE, skipped: [{ task: HOSTILE, reason: HOSTILE }] },
};
const simulate = (name, fields) => simulateRun(join(folder, name), { ...simulation, ...fields });

/** The binary's page for a history of corrections: every view but drift and what-if. */
async function correctionPage() {
  simulate("history/1", { design: "correction", seed: 1 });
  simulate("history/2", { design: "correction", seed: 2, arm: { model: HOSTILE } });
  const args = ["report", "history", "--trend", "--gate", "history", "--html", "correction.html"];
  const { code, stderr } = await dsx(args, { cwd: folder });
  assert.equal(code, 0, stderr);
  return pathToFileURL(join(folder, "correction.html")).href;
}

function driftPage() {
  const [recorded, regraded] = [3, 4].map((seed) =>
    openRun(simulate(`drift-${seed}`, { design: "drift", seed }))
  );
  const pool = poolOf([regraded]);
  writeFileSync(
    join(folder, "drift.html"),
    render(buildReport(pool, { recorded }), { pool, all: false }),
  );
  return pathToFileURL(join(folder, "drift.html")).href;
}

const ignore = !findChromium();
const name = `the page${ignore ? " (skipped: needs Chromium)" : ""}`;

Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (t) => {
  const [correction, drift] = [await correctionPage(), driftPage()];
  await withBrowser(async (browser) => {
    const page = await browser.newPage();
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      if (![correction, drift].includes(request.url().split("#")[0])) {
        complaints.push(request.url());
      }
    });
    await page.addInitScript(AXE);
    const heading = () => page.locator("h1:visible").textContent();

    async function visit(url, hash) {
      await page.goto(`${url}#${hash}`);
      const aspect = hash.match(/show=(\w+)/)?.[1];
      await page.locator(aspect ? `.aspect.${aspect}:visible` : `#${hash}:visible`).first()
        .waitFor();
    }

    async function inspect(where) {
      const found = await page.evaluate(async () => {
        for (const details of document.querySelectorAll("details")) details.open = true;
        const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
        return {
          violations: violations.map(({ id, nodes }) =>
            `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`
          ),
          injected: document.querySelectorAll(".hacked, [onerror]").length +
            (globalThis.hacked ?? 0),
          overflow: document.documentElement.scrollWidth - innerWidth,
        };
      });
      assert.deepEqual({ where, ...found }, { where, violations: [], injected: 0, overflow: 0 });
    }

    const places = [
      ...["summary", "scores", "tasks", "correction", "trend", "method"].map((
        view,
      ) => [correction, view]),
      ...ASPECTS.map((aspect) => [correction, `trial=4&show=${aspect}`]),
      ...["drift", "what-if"].map((view) => [drift, view]),
    ];
    for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
      await t.step(
        `every view is accessible, inert and fits: ${colorScheme}, ${width} wide`,
        async () => {
          await page.emulateMedia({ colorScheme });
          await page.setViewportSize({ width, height: 800 });
          for (const [url, hash] of places) {
            await visit(url, hash);
            await inspect(hash);
          }
        },
      );
    }

    await t.step("hostile text is shown as it was written", async () => {
      for (const aspect of ["grades", "transcript"]) {
        await visit(correction, `trial=4&show=${aspect}`);
        assert.ok(
          (await page.locator(`.aspect.${aspect}`).first().textContent()).includes(HOSTILE),
        );
      }
      assert.equal(await heading(), `task ${HOSTILE}`);
      assert.ok(
        (await page.locator(".aspect.code").first().textContent()).includes(
          JSON.stringify(HOSTILE).slice(1, -1),
        ),
      );
      assert.match(
        await page.locator(".aspect.screenshots").first().textContent(),
        /dark 390: .*not a PNG/,
      );
    });

    await t.step("by keyboard, a fix leads to its line and back", async () => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.goto("about:blank");
      await page.goto(correction);
      assert.match(await heading(), /convergence|rounds/);
      const focused = (selector) =>
        page.evaluate((selector) => document.activeElement.matches(selector), selector);
      const tabTo = async (selector) => {
        for (let presses = 0; !await focused(selector); presses++) {
          assert.ok(presses < 40, `Tab never reached ${selector}`);
          await page.keyboard.press("Tab");
        }
      };
      await tabTo(".split .fix summary");
      await page.keyboard.press("Enter");
      await tabTo(".evidence a");
      await page.keyboard.press("Enter");
      assert.match(
        await page.locator(".target:visible + .finding").first().textContent(),
        /\w+-\w+ /,
      );
      assert.equal(await page.locator(".column:visible").count(), 2);
      await page.locator("[name=show]:checked").focus();
      await page.keyboard.press("ArrowRight");
      assert.match(page.url(), /show=(rounds|grades)$/);
      await page.goBack();
      await page.locator("#summary:visible").waitFor();
      assert.ok(await focused(".evidence a"));
    });

    await t.step(
      "a cell of the grid opens the task, with its repeats and screenshots",
      async () => {
        await visit(correction, "tasks");
        await page.locator("a.heat").first().click();
        await page.locator("[name=show][value=screenshots]").check();
        await page.locator(".shot img:visible").first().click();
        assert.equal(
          await page.locator("dialog img").evaluate((image) =>
            image.decode().then(() => image.naturalWidth)
          ),
          1,
        );
        await page.keyboard.press("Escape");
        const first = await page.locator(".aspect.code").first().elementHandle();
        await page.locator(".column select").first().selectOption({ index: 1 });
        await page.waitForFunction((element) => !element.isConnected, first);
        assert.notEqual(
          await page.locator(".aspect.code").first().textContent(),
          await first.textContent(),
        );
      },
    );

    await t.step("the switch changes the theme", async () => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const before = await background();
      await page.locator("#theme").click();
      assert.notEqual(await background(), before);
    });

    assert.deepEqual(complaints, [], "no console message, error or request");
  });
});
