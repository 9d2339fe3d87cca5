import { type Check, isAction, kindOf, type Step } from "../../model/checks.ts";
import { messageOf } from "../../system/errors.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { CheckResult } from "../grader.ts";
import type { DevTools } from "../tools/chromium.ts";
import { PageHung, SCREENS, type Site, type Tab, type View } from "../tools/tab.ts";
import { act } from "./actions.ts";
import { type Before, noteBefore, verify } from "./assertions.ts";
import { Driver, StepFailed } from "./driver.ts";
import { shapeOfPage } from "./in_page/layout.ts";
import { isDialogOpen } from "./in_page/pointer.ts";

/** Each costs about as much as one view of the `page` grader. */
const MAX_STATES = 8;

export interface ReachedState {
  check: string;
  view: View;
  /** The check has steps left. */
  goesOn: boolean;
}

export interface CheckHooks {
  /** Stores the screenshot of a failed check, and gives its path. */
  keepScreenshot(index: number, png: Uint8Array): string;
  /** Called in each state that is unlike the first screen and the states before it. */
  onState?(tab: Tab, state: ReachedState): Promise<void>;
}

function describeStep(step: Step, index: number): string {
  const kind = kindOf(step);
  const value = JSON.stringify((step as Record<string, unknown>)[kind]).replace(
    /^\[(".*")\]$/,
    "$1",
  );
  return oneLine(`${index + 1}. ${kind}: ${value}${step.in ? ` in "${step.in}"` : ""}`, 200);
}

/** `isLost`: the tab may no longer answer. */
type Outcome = CheckResult & { isLost?: boolean };

class CheckRun {
  private readonly shapes = new Set<string>();
  private states = 0;

  constructor(private readonly hooks: CheckHooks) {}

  async run(driver: Driver, check: Check, index: number): Promise<Outcome> {
    const { name, steps, screen = "laptop" } = check;
    const view: View = { scheme: "light", ...SCREENS[screen] };
    let step: string | undefined;
    try {
      await driver.start(view);
      if (this.hooks.onState) this.shapes.add(screen + await driver.call(shapeOfPage));
      let before: Before | undefined;
      for (const [i, current] of steps.entries()) {
        step = describeStep(current, i);
        if (!isAction(current)) {
          await verify(driver, current, before);
          continue;
        }
        if (this.hooks.onState && before && await driver.call(isDialogOpen)) {
          await this.offerState(driver, screen, { check: name, view, goesOn: true });
        }
        const rest = steps.slice(i + 1);
        const next = rest.findIndex(isAction);
        before = await noteBefore(driver, next < 0 ? rest : rest.slice(0, next));
        await act(driver, current);
      }
      await this.offerState(driver, screen, { check: name, view, goesOn: false });
      return { name, outcome: "passed" };
    } catch (error) {
      const seen = oneLine(messageOf(error), 500);
      if (error instanceof StepFailed) {
        const screenshot = this.hooks.keepScreenshot(index, await driver.tab.capture());
        return { name, outcome: "failed", step, seen, screenshot };
      }
      // The page has loaded before, so a stall on loading is more likely this machine's.
      const isPagesFault = error instanceof PageHung && step !== undefined;
      return { name, outcome: isPagesFault ? "failed" : "not-measured", step, seen, isLost: true };
    }
  }

  private async offerState(driver: Driver, screen: string, state: ReachedState): Promise<void> {
    if (!this.hooks.onState || this.states >= MAX_STATES) return;
    const shape = screen + await driver.call(shapeOfPage);
    if (this.shapes.has(shape)) return;
    this.shapes.add(shape);
    this.states++;
    await this.hooks.onState(driver.tab, state);
  }
}

/** Runs each check on a freshly loaded page. */
export async function runChecks(
  browser: DevTools,
  site: Site,
  checks: Check[],
  hooks: CheckHooks,
): Promise<CheckResult[]> {
  const checkRun = new CheckRun(hooks);
  const results: CheckResult[] = [];
  let driver = await Driver.open(browser, site);
  for (const [index, check] of checks.entries()) {
    const { isLost, ...result } = await checkRun.run(driver, check, index);
    results.push(result);
    if (!isLost) continue;
    await driver.tab.close();
    driver = await Driver.open(browser, site);
  }
  await driver.tab.close();
  return results;
}
