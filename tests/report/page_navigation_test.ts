import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withBrowser } from "../../bench/report/browser.ts";
import { simulateRun } from "../../bench/report/simulated_run.ts";
import { METRICS } from "../../src/grade/metrics.ts";
import { findChromium } from "../../src/grade/tools/requirements.ts";
import { buildReport } from "../../src/report/build.ts";
import { render } from "../../src/report/page/page.ts";
import { correctionMetrics } from "../../src/report/runs/correction_metrics.ts";
import { EXPENSES } from "../../src/report/runs/expenses.ts";
import { poolOf } from "../../src/report/runs/pool.ts";
import { meaningOf } from "../../src/report/text/meanings.ts";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { embeddedRecordings, replay } from "../../src/trial/replay.ts";
import { PNG } from "../support/png.ts";
import { project } from "../support/project.ts";

const folder = project();

function pageOf(run, name) {
  const pool = poolOf([run]);
  const report = buildReport(pool, {});
  const file = join(folder, `${name}.html`);
  writeFileSync(file, render(report, { pool, all: false }));
  const placeOf = (isIt) => report.trials.findIndex(isIt);
  return { url: pathToFileURL(file).href, report, placeOf };
}

const recorded = async (name) => pageOf(await replay(embeddedRecordings().get(name)), name);

Deno.test("every metric has a meaning in plain words", () => {
  const unexplained = [...METRICS, ...EXPENSES, ...correctionMetrics()]
    .filter((metric) => !meaningOf(metric));
  assert.deepEqual(unexplained, []);
});

const ignore = !findChromium();
const name = `finding one's way in the page${ignore ? " (skipped: needs Chromium)" : ""}`;

Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (t) => {
  const simulated = pageOf(
    openRun(simulateRun(join(folder, "run"), {
      tasks: ["a", "b", "c", "d", "e", "f", "g"],
      arms: { bare: 0.9, cli: 0.1 },
      repeats: 3,
      arm: { provenance: "live" },
      screenshots: { "light 1280": PNG },
    })),
    "simulated",
  );
  const context = await recorded("context");
  await withBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 700 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const textOf = (selector) => page.locator(selector).first().innerText();
    const until = (isSo, argument) => page.waitForFunction(isSo, argument);
    const isInView = (selector) =>
      page.locator(selector).first().evaluate((element) => {
        const { x, y, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 6, y + height / 2));
      });

    async function open({ url }, hash = "") {
      await page.goto("about:blank");
      await page.goto(`${url}#${hash}`);
      await page.locator("nav [aria-current]").waitFor();
    }

    await t.step("the first screen explains its words, and uses no statistics", async () => {
      await open(simulated);
      const text = await textOf(".hero") + await textOf(".verdicts");
      assert.match(text, /2 setups, or arms: bare \(with no help\) and cli \(with dsx's commands/);
      assert.match(text, /A finding is a place where.*Fewer is better/);
      assert.match(text, /luck would give a gap this large about \d+ in 100 times/);
      assert.doesNotMatch(text, /\bp [=<]|interval|significant/);
    });

    await t.step("a copy of the address opens the repeats that were chosen", async () => {
      const chosen = () =>
        page.locator("select").evaluateAll((all) => all.map(({ value }) => value));
      await open(simulated, "trial=0&show=code");
      await page.locator("select").first().selectOption({ index: 2 });
      const before = await chosen();
      await open(simulated, new URL(page.url()).hash.slice(1));
      assert.deepEqual(await chosen(), before);
      assert.equal(await textOf("select option:checked"), "Repeat 3");
    });

    await t.step("checks are a story, level with the other arm's", async () => {
      await open(simulated);
      await page.locator(".fix summary").first().click();
      await page.locator(".evidence a").first().click();
      assert.match(
        await textOf(".scene.target"),
        /does not work\s+an item can be removed\s+Press Remove, at “Lamp”\s+No longer see “Lamp” ← stopped here/i,
      );
      assert.equal(await page.locator(".scene.target img").count(), 1);
      const tops = await page.locator("[data-check='1']")
        .evaluateAll((all) => all.map((scene) => scene.getBoundingClientRect().top));
      assert.deepEqual(tops, [tops[0], tops[0]]);
    });

    await t.step("a dead search's evidence leads to that search and its matches", async () => {
      await open(simulated);
      await page.evaluate(() => document.querySelectorAll("details").forEach((d) => d.open = true));
      await page.locator(".fix", { hasText: "Search led nowhere" }).locator(".evidence a").first()
        .click();
      assert.match(await textOf(".target"), /find empty state no sure match → Ghost/);
    });

    await t.step("Back closes a screenshot, and returns to where the reader was", async () => {
      await open(simulated, "trial=0&show=checks");
      await page.locator(".shot button:visible").last().click();
      const top = await page.evaluate(() => scrollY);
      assert.ok(top > 0);
      await page.goBack();
      await until(() => !document.querySelector("dialog").open);
      await page.locator("nav a", { hasText: "Method" }).click();
      await page.locator("#method:visible").waitFor();
      await page.goBack();
      await until((top) => scrollY === top, top);
      assert.equal(await textOf("h1:visible"), "a");
    });

    await t.step("every score opens, and leads to its lines", async () => {
      const trial = context.placeOf(({ scores }) => scores.escapeHatches > 15);
      await open(context, `trial=${trial}&show=grades`);
      const scoreOf = (id) => page.locator(`.chosen [data-score=${id}]`);
      for (const id of ["findings", "efficiency", "semanticRatio", "darkMode", "escapeHatches"]) {
        assert.ok(await scoreOf(id).locator("a").count() > 0, id);
      }
      assert.match(await scoreOf("overall").textContent(), /Maintainability: \d/);
      assert.match(await scoreOf("maintainability").textContent(), /cost at most 30/);
      assert.match(await scoreOf("escapeHatches").textContent(), /\(hard-coded \w+, extra css\)/);
      const hatches = await scoreOf("escapeHatches").locator("li").allTextContents();
      assert.deepEqual(hatches, [...new Set(hatches)]);

      await scoreOf("findings").locator("summary").click();
      const link = scoreOf("findings").locator("a").last();
      const [file, line] = (await link.innerText()).split(":");
      await link.click();
      await page.locator(`.line.target[data-line="${line}"]:focus`).waitFor();
      assert.ok(await isInView(`.chosen .code [data-file="${file}"] .path code`));
      assert.ok(await isInView(".chosen h2 small"));
      await page.goBack();
      await page.locator(".chosen [data-score=findings][open] a:focus").waitFor();
    });

    await t.step(
      "the header has a correction's fidelity and rounds, and a plan's misses",
      async () => {
        const [correction, composition] = [
          await recorded("correction"),
          await recorded("composition"),
        ];
        await open(correction, "trial=0");
        assert.match(await textOf(".trial-header"), /Fidelity\s+\d+[^]*Draft \d+ findings? left/);
        await page.locator(".round-links a", { hasText: "Correction 1" }).first().click();
        await page.locator(".target[data-round='1']").waitFor();
        assert.ok(await isInView(".target > summary b"));
        await open(
          composition,
          `trial=${composition.placeOf(({ scores }) => scores.planRecall < 1)}`,
        );
        assert.match(await textOf(".chosen .trial-header"), /Missing from its plan: \w+\/\w+/);
      },
    );

    await t.step(
      "a wrong address is told, the theme is kept, and each view has a title",
      async () => {
        await open(simulated, "trial=999");
        assert.match(await textOf("[role=alert]:visible"), /nothing at that address/);
        await page.locator("#theme").click();
        const titles = new Set();
        for (const hash of ["", "scores", "trial=0", "trial=6"]) {
          await open(simulated, hash);
          titles.add(await page.title());
          assert.equal(await page.locator("[role=alert]:visible").count(), 0);
        }
        assert.equal(titles.size, 4);
        assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
      },
    );

    await t.step("at 320 pixels nothing is cut, and a cell opens on its own arm", async () => {
      await page.setViewportSize({ width: 320, height: 700 });
      await open(context, "tasks");
      await page.locator("a.heat").nth(1).click();
      await page.locator(".chosen .trial-header").waitFor();
      const seen = await page.evaluate(() => ({
        cut: [...document.querySelectorAll("html, nav, .prompt, .aspects")].filter((box) =>
          box.scrollWidth > box.clientWidth ||
          (box.matches(".prompt") && box.scrollHeight > box.clientHeight)
        ).length,
        first: [...document.querySelectorAll(".column")].sort((a, b) =>
          a.offsetTop - b.offsetTop
        )[0]
          .querySelector(".arm").textContent,
      }));
      assert.deepEqual(seen, { cut: 0, first: context.report.arms[1].id });
    });

    assert.deepEqual(errors, []);
  });
});
