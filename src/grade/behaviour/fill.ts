import { choose, chooseFromList } from "./choose.ts";
import { type Driver, StepFailed } from "./driver.ts";
import {
  describeField,
  type FieldFacts,
  findDay,
  findField,
  findStepTowards,
  focusField,
  setValue,
} from "./in_page/fields.ts";
import { findLabelledButton, type Found } from "./in_page/search.ts";
import { locate, MOMENT_MS } from "./locate.ts";

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const NUMBER = /^-?\d+(\.\d+)?$/;
const NATIVE_PICKER = /^(date|time|month|week|color|datetime-local)$/;
const MAX_SLIDER_KEYS = 300;
const MAX_CLICKS = 40;

async function slide(driver: Driver, name: string, wanted: number): Promise<void> {
  const read = async (): Promise<number> => Number((await driver.call(describeField)).value);
  await driver.call(focusField);
  let value = await read();
  const direction = Math.sign(wanted - value);
  for (let keys = 0; keys < MAX_SLIDER_KEYS && (wanted - value) * direction > 1e-9; keys++) {
    await driver.key(direction > 0 ? "ArrowRight" : "ArrowLeft");
    await driver.settle(20);
    const before = value;
    value = await read();
    if (value === before) break;
  }
  if (Math.abs(value - wanted) > 1e-9) throw new StepFailed(`"${name}" stops at ${value}`);
}

/** False where the page has no such stepper. */
async function step(driver: Driver, name: string, wanted: number): Promise<boolean> {
  for (let clicks = 0; clicks < MAX_CLICKS; clicks++) {
    const button = await driver.call(findStepTowards, name, wanted);
    if (button === "there") return true;
    if ("missing" in button) return false;
    await driver.click(button);
    await driver.settle(MOMENT_MS);
  }
  throw new StepFailed(`"${name}" does not reach ${wanted}`);
}

async function pickDay(driver: Driver, opener: Found, iso: string): Promise<void> {
  await driver.click(opener);
  for (let clicks = 0; clicks < MAX_CLICKS; clicks++) {
    await driver.settle();
    const found = await locate(driver, iso, () => driver.call(findDay, iso));
    await driver.click(found);
    if (found.isDay) return;
  }
  throw new StepFailed(`the calendar does not reach ${iso}`);
}

async function focus(driver: Driver, field: Found): Promise<void> {
  if (field.access === "free") await driver.click(field);
  await driver.settle(MOMENT_MS);
  if (!(await driver.call(describeField)).hasFocus) await driver.call(focusField);
}

/** The form that the field's hints ask for comes first. */
function spellingsOf(iso: string, hints: string): string[] {
  const [, yyyy, mm, dd] = ISO_DATE.exec(iso)!;
  const parts: Record<string, string> = { yyyy, mm, dd };
  const month = (month: "long" | "short"): string =>
    new Date(iso).toLocaleString("en", { month, timeZone: "UTC" });
  const hinted = /\b(yyyy|mm|dd)\W+(mm|dd)\W+(yyyy|mm|dd)\b/i.exec(hints)?.[0]
    .replace(/\w+/g, (part) => parts[part.toLowerCase()]);
  const named = [month("long"), month("short")].flatMap((name) => [
    `${Number(dd)} ${name} ${yyyy}`,
    `${name} ${Number(dd)}, ${yyyy}`,
  ]);
  const numbered = [
    `${dd}/${mm}/${yyyy}`,
    `${mm}/${dd}/${yyyy}`,
    `${yyyy}/${mm}/${dd}`,
    `${dd}.${mm}.${yyyy}`,
  ];
  return [...hinted ? [hinted] : [], iso, ...numbered, ...named];
}

async function typeDate(
  driver: Driver,
  field: Found,
  facts: FieldFacts,
  iso: string,
): Promise<void> {
  if (facts.segments.length > 0) {
    const [, year, month, day] = ISO_DATE.exec(iso)!;
    for (const [i, part] of facts.segments.entries()) {
      await driver.call(focusField, i);
      for (const digit of { year, month, day }[part] ?? "") {
        await driver.key(digit);
        await driver.settle(0);
      }
    }
    return;
  }
  if (!facts.editable) return pickDay(driver, field, iso);
  // A picker takes a date when it is left, and drops one in a form that it does not know.
  for (const spelling of spellingsOf(iso, facts.placeholder)) {
    await focus(driver, field);
    await driver.type(spelling);
    await driver.settle(MOMENT_MS);
    await driver.key("Tab");
    await driver.settle();
    const { value, invalid } = await driver.call(describeField);
    if (value && value !== facts.value && !invalid) return;
    if (value === spelling && !invalid) return;
  }
  await pickDay(driver, field, iso);
}

/** A number or a date may have buttons in place of a field. False where it has neither. */
async function fillWithButtons(
  driver: Driver,
  name: string,
  text: string,
  anchor?: string,
): Promise<boolean> {
  if (NUMBER.test(text) && await step(driver, name, Number(text))) return true;
  const button = await driver.call(findLabelledButton, name, anchor);
  if ("missing" in button) return false;
  if (ISO_DATE.test(text)) await pickDay(driver, button, text);
  else if (NUMBER.test(text)) await choose(driver, name, text, anchor);
  else return false;
  return true;
}

export async function fill(
  driver: Driver,
  name: string,
  text: string,
  anchor?: string,
): Promise<void> {
  const find = () => driver.call(findField, name, anchor);
  if ("missing" in await find() && await fillWithButtons(driver, name, text, anchor)) return;
  const field = await locate(driver, name, find);
  const facts = await driver.call(describeField);
  if (field.kind === "slider") return slide(driver, name, Number(text));
  if (NATIVE_PICKER.test(facts.type)) return driver.call(setValue, text);
  if (ISO_DATE.test(text)) return typeDate(driver, field, facts, text);
  if (!facts.editable && field.kind === "dropdown") return chooseFromList(driver, field, text);
  if (!facts.editable) {
    if (NUMBER.test(text) && await step(driver, name, Number(text))) return;
    throw new StepFailed(`"${name}" cannot be typed in`);
  }
  await focus(driver, field);
  await driver.type(text);
}
