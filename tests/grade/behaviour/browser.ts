import assert from "node:assert/strict";
import { runChecks } from "../../../src/grade/behaviour/run_checks.ts";
import { withChromium } from "../../../src/grade/tools/chromium.ts";
import { findChromium } from "../../../src/grade/tools/requirements.ts";
import { checksSchema } from "../../../src/model/checks.ts";
import { project, writeFiles } from "../../support/project.ts";

const START = "<!DOCTYPE html>";

/**
 * A test with one browser. `check(page, checks, hooks)` gives the results for a page: its HTML, its
 * files, or a function that gives either for each check.
 */
export function browserTest(name, fn) {
  const ignore = !findChromium();
  Deno.test({
    name: ignore ? `${name} (skipped: needs Chromium)` : name,
    ignore,
    sanitizeOps: false,
    sanitizeResources: false,
    fn(t) {
      const folder = project();
      const env = { PATH: process.env.PATH, HOME: folder };
      const context = { folder, artifacts: folder, env, signal: new AbortController().signal };
      return withChromium(context, (browser) =>
        fn((page, checks, hooks) => {
          const site = project();
          const prepared = checks.values().map((check) => {
            const own = typeof page === "function" ? page(check) : page;
            writeFiles(site, typeof own === "string" ? { "index.html": START + own } : own);
            return checksSchema.parse([check])[0];
          });
          return runChecks(browser, { folder: site }, prepared, {
            keepScreenshot: (_, png) => `${png.length} bytes`,
            ...hooks,
          });
        }, t));
    },
  });
}

/** Each case is a page, then steps with what their failure must say, or with nothing if they pass. */
export function testPages(name, cases) {
  browserTest(name, async (check, t) => {
    for (const [title, [page, ...tries]] of Object.entries(cases)) {
      await t.step(title, async () => {
        const results = await check(page, tries.map(([steps]) => ({ name: title, steps })));
        for (const [i, { outcome, step, seen }] of results.entries()) {
          const [steps, failure] = tries[i];
          const account = `${JSON.stringify(steps)}: ${outcome} at ${step}: ${seen}`;
          assert.equal(outcome, failure ? "failed" : "passed", account);
          if (failure) assert.match(seen, failure, account);
        }
      });
    }
  });
}
