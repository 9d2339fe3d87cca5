import type { CheckResult } from "../../../grade/grader.ts";
import { checksOf } from "../../runs/findings.ts";
import type { PooledTrial } from "../../runs/pool.ts";
import { type Content, markup } from "../../text/markup.ts";
import { failureText } from "../../text/wording.ts";
import { pill, prose } from "../parts.ts";
import type { ScreenshotStore } from "./screenshots.ts";

const TONES = { passed: "good", failed: "bad", "not-measured": "warn" } as const;

/** Each of the task's checks; one that failed has its step, what was seen and a screenshot. */
export function checkList(trial: PooledTrial, screenshots: ScreenshotStore): Content {
  const item = (check: CheckResult): Content => {
    const { name, outcome, screenshot: path } = check;
    return markup`<li>
      <p>${pill(outcome.replace("-", " "), TONES[outcome])} <span>${name}</span></p>
      ${outcome !== "passed" && markup`<p class="seen">${prose(failureText(check))}</p>`}
      ${path && screenshots.figure(trial, { label: "At that step", path })}
    </li>`;
  };
  const checks = checksOf(trial);
  return checks.length > 0 && markup`<ul class="check-list">${checks.map(item)}</ul>`;
}
