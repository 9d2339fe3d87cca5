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
    const notFailed = [];
    for (const id of readdirSync(BATTERY)) {
      for (const one of loadTask(join(BATTERY, id)).checks) {
        const shown = one.steps.filter((step) => !("absent" in step)).map((step) => textsIn(step));
        const [{ outcome }] = await check(`<meta charset="utf-8">${paint(shown)}`, [one]);
        if (outcome !== "failed") notFailed.push(`${id}: ${one.name}: ${outcome}`);
      }
    }
    assert.deepEqual(notFailed, []);
  });
}
