import { type Driver, StepFailed } from "./driver.ts";
import {
  chooseNatively,
  findChoice,
  findListed,
  hasNativeList,
  noteDropdown,
} from "./in_page/choices.ts";
import { describeField } from "./in_page/fields.ts";
import type { Found } from "./in_page/search.ts";
import { activate, locate, MOMENT_MS } from "./locate.ts";

/** A virtual list draws only the options near its cursor. */
const MAX_SCROLLS = 15;
const KEYS_PER_SCROLL = 4;

/** Picks from the list of the select, combobox or menu that was just located. */
export async function chooseFromList(
  driver: Driver,
  dropdown: Found,
  option: string,
): Promise<void> {
  await driver.call(noteDropdown);
  if (await driver.call(hasNativeList)) {
    const fault = await driver.call(chooseNatively, option);
    if (fault) throw new StepFailed(fault);
    return;
  }
  const find = () => driver.call(findListed, option);
  const isListed = async (): Promise<boolean> => !("missing" in await find());
  const showsAfter = async (action: Promise<void>, time?: number): Promise<boolean> => {
    await action;
    await driver.settle(time);
    return isListed();
  };
  const scroll = async (): Promise<void> => {
    for (let i = 0; i < KEYS_PER_SCROLL; i++) await driver.key("ArrowDown");
  };
  let listed = await isListed() || await showsAfter(activate(driver, option, dropdown));
  if (!listed && (await driver.call(describeField)).editable) {
    listed = await showsAfter(driver.type(option));
  } else {
    for (let i = 0; i < MAX_SCROLLS && !listed; i++) listed = await showsAfter(scroll(), MOMENT_MS);
  }
  await activate(driver, option, await locate(driver, option, find));
}

export async function choose(
  driver: Driver,
  group: string | undefined,
  option: string,
  anchor?: string,
): Promise<void> {
  const found = await locate(
    driver,
    group ?? option,
    () => driver.call(findChoice, group, option, anchor),
  );
  await (found.opensList ? chooseFromList(driver, found, option) : activate(driver, option, found));
}
