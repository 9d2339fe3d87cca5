import assert from "node:assert/strict";
import { runChecks } from "../../../src/grade/behaviour/run_checks.ts";
import { withChromium } from "../../../src/grade/tools/chromium.ts";
import { findChromium } from "../../../src/grade/tools/requirements.ts";
import { checksSchema } from "../../../src/model/checks.ts";
import { project } from "../../support/project.ts";

/** A test with one browser. `check(html, checks, hooks)` gives the results for that page. */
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
          const files = typeof page === "string"
            ? { "index.html": `<!DOCTYPE html>${page}` }
            : page;
          return runChecks(browser, { folder: project(files) }, checksSchema.parse(checks), {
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
