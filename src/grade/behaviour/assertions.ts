import type { Step } from "../../model/checks.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { press } from "./actions.ts";
import { type Driver, StepFailed } from "./driver.ts";
import { pictureFault, progressFault } from "./in_page/graphics.ts";
import { groupsFault, headingFault, sequenceFault, shownTexts } from "./in_page/layout.ts";
import {
  addressesOf,
  countShown,
  holdNavigation,
  isAnchorShown,
  isBlank,
  messageFault,
  stateFault,
  valueFault,
} from "./in_page/states.ts";
import { MOMENT_MS } from "./locate.ts";

type Fault = string | undefined;

/** The page just before the last action. */
export interface Before {
  texts: string[];
  /** For each `see` and `gone` that follows the action: how often each of its texts was shown. */
  counts: Map<Step, number[]>;
}

export async function noteBefore(driver: Driver, assertions: Step[]): Promise<Before> {
  const counts: Before["counts"] = new Map();
  for (const step of assertions) {
    const texts = "see" in step ? step.see : "gone" in step ? step.gone : undefined;
    if (texts) counts.set(step, await driver.call(countShown, texts, step.in));
  }
  return { counts, texts: assertions.length > 0 ? await driver.call(shownTexts) : [] };
}

async function firstFault<T>(items: T[], faultOf: (item: T) => Promise<Fault>): Promise<Fault> {
  for (const item of items) {
    const fault = await faultOf(item);
    if (fault) return fault;
  }
}

async function shownFault(
  driver: Driver,
  texts: string[],
  step: Step,
  before?: number[],
): Promise<Fault> {
  const counts = await driver.call(countShown, texts, step.in);
  const i = counts.findIndex((count, i) => count <= (before?.[i] ?? 0));
  if (i < 0) return undefined;
  return counts[i] === 0
    ? `"${texts[i]}" is not shown`
    : `"${texts[i]}" was already shown before the last action`;
}

async function hiddenFault(driver: Driver, texts: string[], step: Step): Promise<Fault> {
  const i = (await driver.call(countShown, texts, step.in)).findIndex((count) => count > 0);
  if (i >= 0) return `"${texts[i]}" is shown`;
  // A page that crashes loses every text.
  return await driver.call(isBlank) ? "the page is blank" : undefined;
}

async function linkFault(
  driver: Driver,
  name: string,
  wanted: string,
  anchor?: string,
): Promise<Fault> {
  let addresses = await driver.call(addressesOf, name, anchor);
  const leadsThere = (): boolean =>
    addresses.some((one) => one.toLowerCase().includes(wanted.toLowerCase()));
  if (leadsThere()) return undefined;
  driver.opened.length = 0;
  await driver.call(holdNavigation, true);
  await press(driver, name, anchor);
  await driver.settle();
  const destination = await driver.call(holdNavigation, false);
  addresses = [...addresses, ...driver.opened, ...destination ? [destination] : []];
  return leadsThere()
    ? undefined
    : `"${name}" leads ${addresses[0] ? `to ${addresses[0]}` : "nowhere"}`;
}

function faultOf(driver: Driver, step: Step, before?: Before): Promise<Fault> {
  const anchor = step.in;
  if ("see" in step) return shownFault(driver, step.see, step, before?.counts.get(step));
  if ("still" in step) return shownFault(driver, step.still, step);
  if ("gone" in step) return hiddenFault(driver, step.gone, step);
  if ("absent" in step) return hiddenFault(driver, step.absent, step);
  if ("value" in step) {
    return firstFault(
      Object.entries(step.value),
      (pair) => driver.call(valueFault, ...pair, anchor),
    );
  }
  if ("state" in step) {
    return firstFault(
      Object.entries(step.state),
      (pair) => driver.call(stateFault, ...pair, anchor),
    );
  }
  if ("message" in step) {
    return firstFault(
      Object.entries(step.message),
      (pair) => driver.call(messageFault, ...pair, anchor),
    );
  }
  if ("link" in step) {
    return firstFault(Object.entries(step.link), (pair) => linkFault(driver, ...pair, anchor));
  }
  if ("heading" in step) {
    return firstFault(step.heading, (text) => driver.call(headingFault, text, anchor));
  }
  if ("picture" in step) {
    return firstFault(step.picture, (name) => driver.call(pictureFault, name, anchor));
  }
  if ("progress" in step) return driver.call(progressFault, step.progress, anchor);
  if ("rows" in step) return driver.call(groupsFault, step.rows, false, anchor);
  if ("cards" in step) return driver.call(groupsFault, step.cards, true, anchor);
  if ("order" in step) return driver.call(sequenceFault, "order", step.order, anchor);
  if ("beside" in step) return driver.call(sequenceFault, "beside", step.beside, anchor);
  if ("stacked" in step) return driver.call(sequenceFault, "stacked", step.stacked, anchor);
  throw new Error(`There is no step ${JSON.stringify(step)}`);
}

async function whatIsShown(driver: Driver, before?: Before): Promise<string> {
  const texts = await driver.call(shownTexts);
  const added = texts.filter((text) => !before?.texts.includes(text));
  if (added.length === 0) {
    return texts.length > 0 ? "the last action added no text" : "the page shows no text";
  }
  return `${before ? "the last action added" : "the page shows"} "${
    oneLine(added.join(" | "), 240)
  }"`;
}

export async function verify(driver: Driver, step: Step, before?: Before): Promise<void> {
  if ("gone" in step) {
    const i = before?.counts.get(step)?.indexOf(0) ?? -1;
    if (i >= 0) throw new StepFailed(`"${step.gone[i]}" was not shown before the last action`);
  }
  if ("absent" in step && step.in && !await driver.call(isAnchorShown, step.in)) {
    throw new StepFailed(`"${step.in}" is not shown`);
  }
  if ("state" in step && Object.values(step.state).includes("current")) {
    // An item under the pointer looks unlike its fellows too.
    await driver.moveAway();
    await driver.settle(MOMENT_MS);
  }
  const ask = (): Promise<Fault> => faultOf(driver, step, before);
  // What should never have been shown does not pass by going away in time.
  const isFinal = "absent" in step || "link" in step;
  const fault = await (isFinal ? ask() : driver.until(ask, (found) => !found));
  if (!fault) return;
  throw new StepFailed(
    fault.endsWith(" is not shown") ? `${fault}; ${await whatIsShown(driver, before)}` : fault,
  );
}
