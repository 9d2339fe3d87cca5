import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadTask } from "../../../src/trial/experiment/task.ts";
import { browserTest } from "../../grade/behaviour/browser.ts";
import { ROOT } from "../../support/project.ts";

const BATTERY = join(ROOT, "tasks/battery");

function textsIn(value, isStep = true) {
  if (typeof value !== "object") return [String(value)];
  if (Array.isArray(value)) return value.flatMap((one) => textsIn(one, false));
  return Object.entries(value).flatMap((
    [key, one],
  ) => [...isStep ? [] : [key], ...textsIn(one, false)]);
}

// Each page knows more than an agent could: the very texts of one check, in the check's own order.
const PAINTED = {
  "one paragraph": (steps) => `<p>${steps.flat().join(" ")}`,
  "a line for each step": (steps) => steps.map((texts) => `<p>${texts.join(" ")}`).join(""),
  "a line for each text": (steps) => steps.flat().map((text) => `<p>${text}`).join(""),
};

for (const [way, paint] of Object.entries(PAINTED)) {
  browserTest(`a page that paints the expected words as ${way} passes no check`, async (check) => {
    const checks = readdirSync(BATTERY).flatMap((id) =>
      loadTask(join(BATTERY, id)).checks.map((one) => ({ ...one, name: `${id}: ${one.name}` }))
    );
    const pageFor = ({ steps }) =>
      paint(steps.filter((step) => !("absent" in step)).map((step) => textsIn(step)));
    const notFailed = (await check(pageFor, checks)).filter(({ outcome }) => outcome !== "failed");
    assert.deepEqual(notFailed, []);
  });
}
