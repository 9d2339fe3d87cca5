import type { Step } from "../../model/checks.ts";
import { choose } from "./choose.ts";
import { type Driver, StepFailed } from "./driver.ts";
import { fill } from "./fill.ts";
import { giveFiles } from "./in_page/fields.ts";
import { isHovering, setHovering } from "./in_page/memory.ts";
import { findAny, findPressable, findSwitch, focusTarget } from "./in_page/search.ts";
import { activate, locate } from "./locate.ts";

const WAIT_PART_SECONDS = 5;
/** One grey pixel. */
const PICTURE =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

export async function press(
  driver: Driver,
  name: string,
  anchor?: string,
  acceptsDisabled = false,
): Promise<void> {
  const find = () => driver.call(findPressable, name, anchor);
  const found = await locate(driver, name, find, { acceptsDisabled });
  if (found.access !== "disabled") await activate(driver, name, found);
}

async function focus(driver: Driver, name: string, anchor?: string): Promise<void> {
  await driver.moveAway();
  // Libraries explain a control only when the last input was a key.
  await driver.key("Tab");
  await driver.settle();
  await locate(driver, name, () => driver.call(findAny, name, anchor));
  if (!await driver.call(focusTarget)) throw new StepFailed(`the keyboard cannot reach "${name}"`);
}

async function hover(driver: Driver, name: string, anchor?: string): Promise<void> {
  const find = () => driver.call(findAny, name, anchor);
  const { x, y } = await locate(driver, name, find, { acceptsDisabled: true });
  // Some libraries wait for a second movement, to tell a real pointer from a touch.
  await driver.move({ x: 1, y: 1 });
  await driver.move({ x: x - 1, y });
  await driver.move({ x, y });
  await driver.call(setHovering, true);
}

async function upload(driver: Driver, names: string[], anchor?: string): Promise<void> {
  const give = (some: string[]): Promise<boolean> => driver.call(giveFiles, some, PICTURE, anchor);
  if (await give(names)) return;
  for (const name of names) {
    if (!await give([name])) throw new StepFailed("the page has nowhere to put a file");
    await driver.settle();
  }
}

export async function act(driver: Driver, step: Step): Promise<void> {
  if ("wait" in step) {
    // A toast stays for as long as the pointer happens to rest on it.
    if (!await driver.call(isHovering)) await driver.moveAway();
    // In parts, so that a page with many timers is not taken to hang.
    for (let left = step.wait; left > 0; left -= WAIT_PART_SECONDS) {
      await driver.settle(Math.min(left, WAIT_PART_SECONDS) * 1000);
    }
    return;
  }
  await driver.call(setHovering, false);
  if ("fill" in step) {
    for (const [i, [name, text]] of Object.entries(step.fill).entries()) {
      if (i > 0) await driver.settle();
      await fill(driver, name, text, step.in);
    }
  } else if ("choose" in step) {
    const choices = typeof step.choose === "string"
      ? [[undefined, step.choose] as const]
      : Object.entries(step.choose);
    for (const [i, [group, option]] of choices.entries()) {
      if (i > 0) await driver.settle();
      await choose(driver, group, option, step.in);
    }
  } else if ("toggle" in step) {
    const find = () => driver.call(findSwitch, step.toggle, step.in);
    await activate(driver, step.toggle, await locate(driver, step.toggle, find));
  } else if ("press" in step) await press(driver, step.press, step.in);
  else if ("attempt" in step) await press(driver, step.attempt, step.in, true);
  else if ("click" in step) await driver.clickOutside();
  else if ("key" in step) await driver.key(step.key);
  else if ("hover" in step) await hover(driver, step.hover, step.in);
  else if ("focus" in step) await focus(driver, step.focus, step.in);
  else if ("upload" in step) await upload(driver, step.upload, step.in);
  await driver.settle();
}
