import { argumentOf, type Check, isAction, kindOf, type Step } from "../../model/checks.ts";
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
  /** Its screenshot, if one has been taken. */
  picture?: Uint8Array;
}

export interface CheckHooks {
  /** Stores the screenshot of where a check ended, and gives its path. */
  keepScreenshot(index: number, png: Uint8Array): string;
  /** Called in each state that is unlike the first screen and the states before it. */
  onState?(tab: Tab, state: ReachedState): Promise<void>;
}

/** `error` is what stopped the check, if anything did. */
interface Attempt {
  step?: string;
  error?: unknown;
  /** The page after a check that passed, unless the check left it as it opens. */
  picture?: Uint8Array;
}

function describeStep(step: Step, index: number): string {
  const kind = kindOf(step);
  const value = JSON.stringify(argumentOf(step))
    .replace(/^\[(".*")\]$/, "$1");
  return oneLine(`${index + 1}. ${kind}: ${value}${step.in ? ` in "${step.in}"` : ""}`, 200);
}

/** Passes on the states that are new, by their shape. */
class StateFilter {
  private readonly shapes = new Set<string>();
  private offered = 0;

  constructor(private readonly onState: CheckHooks["onState"]) {}

  async isNew(driver: Driver, { width }: View): Promise<boolean> {
    if (!this.onState || this.offered >= MAX_STATES) return false;
    const { size } = this.shapes;
    return this.shapes.add(width + await driver.call(shapeOfPage)).size > size;
  }

  async offer(driver: Driver, state: ReachedState): Promise<void> {
    if (!await this.isNew(driver, state.view)) return;
    this.offered++;
    await this.onState!(driver.tab, state);
  }
}

async function attempt(driver: Driver, check: Check, states: StateFilter): Promise<Attempt> {
  const { name, steps, screen = "laptop" } = check;
  const view: View = { scheme: "light", ...SCREENS[screen] };
  let step: string | undefined;
  try {
    await driver.start(view);
    await states.isNew(driver, view);
    let before: Before | undefined;
    for (const [i, current] of steps.entries()) {
      if (isAction(current) && before && await driver.call(isDialogOpen)) {
        await states.offer(driver, { check: name, view, goesOn: true });
      }
      step = describeStep(current, i);
      if (isAction(current)) {
        const rest = steps.slice(i + 1);
        const next = rest.findIndex(isAction);
        before = await noteBefore(driver, next < 0 ? rest : rest.slice(0, next));
        await act(driver, current);
      } else await verify(driver, current, before);
      step = undefined;
    }
    const picture = before || screen !== "laptop" ? await driver.tab.capture() : undefined;
    await states.offer(driver, { check: name, view, goesOn: false, picture });
    return { picture };
  } catch (error) {
    return { step, error };
  }
}

/** Runs each check on a freshly loaded page. */
export async function runChecks(
  browser: DevTools,
  site: Site,
  checks: Iterable<Check>,
  hooks: CheckHooks,
): Promise<CheckResult[]> {
  const states = new StateFilter(hooks.onState);
  let driver = await Driver.open(browser, site);

  async function run(check: Check, index: number, first?: Attempt): Promise<CheckResult> {
    const { name } = check;
    const { step, error, picture } = await attempt(driver, check, states);
    if (!error) {
      const passed = { name, outcome: "passed" } as const;
      return picture ? { ...passed, screenshot: hooks.keepScreenshot(index, picture) } : passed;
    }
    const seen = oneLine(messageOf(error), 500);
    if (error instanceof StepFailed) {
      const screenshot = hooks.keepScreenshot(index, await driver.tab.capture());
      return { name, outcome: "failed", step, seen, screenshot };
    }
    await driver.tab.close();
    driver = await Driver.open(browser, site);
    if (!first) return run(check, index, { step, error });
    // A busy machine stalls too, but not twice at one step.
    const hangs = step && step === first.step &&
      [error, first.error].every((one) => one instanceof PageHung);
    return { name, outcome: hangs ? "failed" : "not-measured", step, seen };
  }

  const results: CheckResult[] = [];
  for (const check of checks) results.push(await run(check, results.length));
  await driver.tab.close();
  return results;
}
