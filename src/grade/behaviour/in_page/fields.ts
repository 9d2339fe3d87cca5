// Finds fields, reads them, and sets those that the browser draws outside the page.
import { controls, isField, kindOfControl, labelsOf, namesOf } from "./controls.ts";
import { memory } from "./memory.ts";
import {
  type Candidate,
  controlsOf,
  labelled,
  named,
  ranked,
  type Search,
  take,
  whyMissing,
} from "./search.ts";
import { piecesIn, placeOf, shownTextIn, textOf } from "./shown.ts";
import { allMatching, focused, holds, pathOf } from "../../tools/drawn_tree.ts";
import { howSaid, matchesOf } from "./words.ts";

export interface FieldFacts {
  /** The `type` of an input, or else the element's name. */
  type: string;
  editable: boolean;
  hasFocus: boolean;
  value: string;
  placeholder: string;
  invalid: boolean;
  /** Of a date that is typed in parts: "year", "month" or "day" for each. */
  segments: string[];
}

export function fieldsNamed(name: string, anchor?: string): Candidate[] {
  // A select's own text is its value, and says nothing of which field it is.
  const found = labelled(name, controls().filter(isField));
  return ranked(found.map((one) => ({ ...one, aim: undefined })), anchor);
}

export function findField(name: string, anchor?: string): Search {
  return take(
    fieldsNamed(name, anchor),
    () => whyMissing("field", name, controls().filter(isField), anchor),
  );
}

export function segmentsWith(first: Element): Element[] {
  const all = controlsOf("segment");
  const group = pathOf(first).find((one) => all.filter((part) => holds(one, part)).length >= 3);
  return group ? all.filter((part) => holds(group, part)).slice(0, 3) : [];
}

export function valueOf(field: Element): string {
  if (field instanceof HTMLSelectElement) {
    return [...field.selectedOptions].filter(({ value }) => value).map(({ label }) => label).join(
      ", ",
    );
  }
  if (kindOfControl(field) === "slider") {
    return field.getAttribute("aria-valuenow") ?? (field as HTMLInputElement).value;
  }
  if (kindOfControl(field) === "segment") return segmentsWith(field).map(shownTextIn).join(" ");
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) {
    return field.matches("[data-placeholder]") ? "" : shownTextIn(field);
  }
  if (field.value || kindOfControl(field) !== "dropdown") return field.value;
  return textOf(
    piecesIn(pathOf(field)[2]).filter(({ inField, element }) =>
      inField && !/placeholder/.test(element.className)
    ),
  );
}

export function describeField(): FieldFacts {
  const field = memory().target as HTMLInputElement;
  const partOf = (segment: Element): string =>
    /year|month|day/i.exec(`${segment.getAttribute("data-type")} ${namesOf(segment)}`)?.[0]
      .toLowerCase() ?? "";
  return {
    type: field.localName === "input" ? field.type : field.localName,
    editable: field.matches(":read-write"),
    hasFocus: holds(field, focused()),
    value: valueOf(field),
    placeholder: `${field.placeholder ?? ""} ${namesOf(field).join(" ")}`,
    invalid: field.ariaInvalid === "true",
    segments: kindOfControl(field) === "segment" ? segmentsWith(field).map(partOf) : [],
  };
}

export function focusField(segment?: number): void {
  const field = memory().target!;
  ((segment === undefined ? field : segmentsWith(field)[segment]) as HTMLElement).focus();
}

/** For native selects and pickers, whose lists are no part of the page. */
export function setValue(value: string): void {
  const field = memory().target as HTMLInputElement;
  field.focus();
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** The buttons that raise and lower a number which has no field, with the number between them. */
export function stepperOf(name: string): { up: Element; down: Element; value: number } | undefined {
  const buttons = controlsOf("button");
  const called = (pattern: RegExp, holder: Element): Element | undefined =>
    buttons.find((one) =>
      holds(holder, one) && namesOf(one).some((text) => pattern.test(text.trim()))
    );
  const starts = [...matchesOf(name), ...named(name, buttons)];
  for (const holder of starts.flatMap(({ element }) => pathOf(element).slice(0, 4))) {
    const up = called(/^\+$|^(add|increase|increment|more|plus)\b/i, holder);
    const down = called(/^[-−–]$|^(remove|decrease|decrement|fewer|less|minus)\b/i, holder);
    const input = holder.querySelector("input");
    const digits = input?.value ?? /\d+/.exec(shownTextIn(holder))?.[0];
    if (up && down && digits) return { up, down, value: Number(digits) };
  }
}

/** The stepper's button that leads towards `wanted`, or "there". */
export function findStepTowards(name: string, wanted: number): Search | "there" {
  const stepper = stepperOf(name);
  if (stepper?.value === wanted) return "there";
  const button = stepper && (stepper.value < wanted ? stepper.up : stepper.down);
  return take(button ? [{ element: button, rank: 0 }] : [], () => "there is no stepper");
}

/** In a calendar that is open: the day, or else the button that turns to the next month. */
export function findDay(iso: string): Search & { isDay?: boolean } {
  const date = new Date(iso);
  const month = date.toLocaleString("en", { month: "long" });
  const [year, day] = [date.getFullYear(), date.getDate()];
  const spellings = [iso, `${day} ${month} ${year}`, `${month} ${day} ${year}`];
  const cells = allMatching("td, button, [role=gridcell], [role=button]").filter((cell) =>
    piecesIn(cell).length > 0 &&
    [...namesOf(cell), cell.getAttribute("data-day") ?? ""].some((text) =>
      spellings.some((one) => howSaid(text.replace(/(?<=\d)(st|nd|rd|th)/, ""), one))
    )
  );
  const isMonthShown = matchesOf(`${month} ${year}`).length > 0;
  const days = cells.length > 0 || !isMonthShown
    ? cells.map((element) => ({ element, rank: 0 }))
    : named(String(day), controlsOf("button")).filter(({ rank }) => rank === 0);
  const next = (): Candidate[] =>
    ranked(["next month", "next"].flatMap((one) => named(one, controlsOf("button"))));
  return {
    ...take(days.length > 0 ? days : next(), () => "no calendar opened"),
    isDay: days.length > 0,
  };
}

/** Hands pictures to the page's file field, or else drops them where it says to. */
export function giveFiles(names: string[], png: string, anchor?: string): boolean {
  const inputs = allMatching("input[type=file]:enabled") as HTMLInputElement[];
  const input =
    inputs.find((one) =>
      anchor !== undefined && labelsOf(one).some((label) => howSaid(shownTextIn(label), anchor))
    ) ?? inputs.find((one) => pathOf(one).slice(0, 4).some((around) => placeOf(around) >= 0));
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
  for (const name of names) {
    const type = /\.jpe?g$/i.test(name) ? "image/jpeg" : "image/png";
    dataTransfer.items.add(new File([bytes], name, { type, lastModified: 0 }));
  }
  if (input && (input.multiple || names.length === 1)) {
    input.files = dataTransfer.files;
    input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    input.dispatchEvent(new Event("change", { bubbles: true }));
    return true;
  }
  const zone = input ? undefined : [...matchesOf("drop"), ...matchesOf("drag")][0];
  for (const type of ["dragenter", "dragover", "drop"]) {
    const options = { dataTransfer, bubbles: true, cancelable: true, composed: true };
    zone?.element.dispatchEvent(new DragEvent(type, options));
  }
  return !!zone;
}
