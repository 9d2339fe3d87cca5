import type { CheckResult } from "../../../grade/grader.ts";
import type { Step } from "../../../model/checks.ts";
import { checksOf } from "../../runs/findings.ts";
import type { PooledTrial } from "../../runs/pool.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { stepInWords } from "../../text/steps.ts";
import { pill, prose } from "../parts.ts";
import { screenshotsOf, type ScreenshotStore } from "./screenshots.ts";

const OUTCOMES = {
  passed: pill("works", "good"),
  failed: pill("does not work", "bad"),
  "not-measured": pill("not measured", "warn"),
};

/** The steps, with the one at which the check stopped marked, and those after it faint. */
function stepList(steps: Step[], { outcome, step }: CheckResult): Markup {
  const stop = outcome === "passed" ? steps.length : parseInt(step ?? "0") - 1;
  const item = (one: Step, index: number): Markup =>
    markup`<li class="${index === stop ? "bad" : index > stop && "quiet"}">${stepInWords(one)}${
      index === stop && markup` <b>← stopped here</b>`
    }</li>`;
  return markup`<ol class="steps">${steps.map(item)}</ol>`;
}

/**
 * The page as it opens, then each check with its steps and how the page looked at its end. Each
 * has a row of the columns' grid, so that the arms stay level.
 */
export function checkStory(trial: PooledTrial, screenshots: ScreenshotStore): Content {
  const results = checksOf(trial);
  const checks = trial.source.record.tasks.find(({ id }) => id === trial.task)?.checks;
  const [opening] = screenshotsOf(trial);
  const scene = (result: CheckResult, index: number): Markup => {
    const { name, outcome, seen, screenshot: path } = result;
    const label = outcome === "passed" ? "After these steps" : "Where it stopped";
    return markup`<div class="scene" data-check="${index}" style="--row:${index + 3}">
      <h3>${OUTCOMES[outcome]} <span>${name}</span></h3>
      ${checks?.[index] && stepList(checks[index].steps, result)}
      ${seen && markup`<p class="seen">${prose(seen)}</p>`}
      ${path && screenshots.figure(trial, { label, path })}
    </div>`;
  };
  return results.length > 0 && [
    markup`<div class="scene" style="--row:2">${
      opening && screenshots.figure(trial, { ...opening, label: "As it opens" })
    }</div>`,
    results.map(scene),
  ];
}
