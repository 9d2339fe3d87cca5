import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Budget } from "../../../src/trial/recording/budget.ts";
import { RunFolder } from "../../../src/trial/recording/run_folder.ts";
import { project } from "../../support/project.ts";

Deno.test("calls that keep to their allowances keep to the limit, however many run at once", () => {
  const call = fc.record({
    wants: fc.integer({ min: 0, max: 400 }),
    cap: fc.constantFrom(undefined, 50, 300),
    ticks: fc.nat(20),
  });
  const property = fc.asyncProperty(
    fc.array(call),
    fc.integer({ min: 1, max: 6 }),
    async (calls, jobs) => {
      const budget = new Budget(new RunFolder(project()), 500, jobs);
      await Promise.all(calls.map(async ({ wants, cap, ticks }) => {
        const allowance = await budget.allow("a call", cap);
        for (let i = 0; i < ticks; i++) await null;
        assert.ok(!allowance || allowance.dollars <= (cap ?? 500));
        allowance?.settle({ dollars: Math.min(wants, allowance.dollars) });
      }));
      assert.ok(budget.spent <= 500 + 1e-6);
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 100 });
});

Deno.test("once a cost is known, calls run side by side", async () => {
  const budget = new Budget(new RunFolder(project()), 21, 4);
  (await budget.allow("first")).settle({ dollars: 1 });
  const allowances = await Promise.all([1, 2, 3, 4].map(() => budget.allow("next")));
  assert.deepEqual(allowances.map(({ dollars }) => dollars), [5, 5, 5, 5]);
});

Deno.test("what was reserved stays spent, and is not taken for the cost of a call", async () => {
  const folder = new RunFolder(project());
  (await new Budget(folder, 10).allow("first")).settle({ dollars: 10, reserved: true });
  assert.equal(await new Budget(folder, 10).allow("second"), undefined);
  assert.equal((await new Budget(folder, 12).allow("second")).dollars, 2);
});
