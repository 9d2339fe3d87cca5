import { type Driver, StepFailed } from "./driver.ts";
import { dropFocus, focusTarget, type Found, type Search } from "./in_page/search.ts";

/** Enough for a few frames, in which a page answers a scroll or the pointer. */
export const MOMENT_MS = 100;

const isFound = (search: Search): search is Found => !("missing" in search);

/** Finds a control and clears the way to it as a person would. It may still be disabled or covered. */
export async function locate<T extends Search>(
  driver: Driver,
  name: string,
  find: () => Promise<T>,
  { acceptsDisabled = false } = {},
): Promise<Extract<T, Found>> {
  const ask = async (): Promise<T> => {
    const first = await find();
    if (!isFound(first) || !first.scrolled) return first;
    await driver.settle(MOMENT_MS);
    return find();
  };
  const isReady = (one: T): boolean =>
    isFound(one) && one.access !== "dialog" && (acceptsDisabled || one.access !== "disabled");
  let found = await driver.until(ask, isReady);
  const after = async (remedy: Promise<unknown>): Promise<T> => {
    await remedy;
    await driver.settle();
    return ask();
  };
  if (isFound(found) && found.access === "menu" && found.kind) {
    found = await after(driver.click(found));
  }
  if (isFound(found) && found.access === "covered") found = await after(driver.moveAway());
  if (isFound(found) && found.access === "covered") found = await after(driver.call(dropFocus));
  if (isFound(found) && found.faded) found = await after(driver.move(found));
  const last: Search = found;
  if (!isFound(last)) throw new StepFailed(last.missing);
  if (last.faded) throw new StepFailed(`"${name}" cannot be seen`);
  if (last.access === "dialog" || (last.access === "menu" && last.kind)) {
    throw new StepFailed(`"${name}" is behind a dialog`);
  }
  if (last.access === "disabled" && !acceptsDisabled) throw new StepFailed(`"${name}" is disabled`);
  return last as Extract<T, Found>;
}

/** Clicks what was located, or uses the keyboard where something small lies over it. */
export async function activate(driver: Driver, name: string, found: Found): Promise<void> {
  if (found.access !== "covered" || !found.kind) return driver.click(found);
  if (!await driver.call(focusTarget)) throw new StepFailed(`something covers "${name}"`);
  await driver.key(found.kind === "button" ? "Enter" : "Space");
}
