// Finds an option: in view, or in the list of a select, combobox or menu.
import { kindOfControl } from "./controls.ts";
import { setValue } from "./fields.ts";
import { memory } from "./memory.ts";
import {
  type Candidate,
  controlsOf,
  labelled,
  named,
  pressable,
  ranked,
  type Search,
  take,
  whyMissing,
} from "./search.ts";
import { placeOf, snapshot } from "./shown.ts";
import { commonAncestor, enclosing, holds, pathOf } from "../../tools/drawn_tree.ts";
import { bestMatchesOf, howSaid, matchesOf, quoted } from "./words.ts";

export function nativeOptionsOf(field: Element): HTMLOptionElement[] {
  const list = field instanceof HTMLSelectElement ? field : (field as HTMLInputElement).list;
  return [...list?.querySelectorAll("option") ?? []].filter(({ disabled }) => !disabled);
}

export function nativeOption(field: Element, option: string): HTMLOptionElement | undefined {
  return ["exactly", "first", "within"].flatMap((way) =>
    nativeOptionsOf(field).filter(({ label, value }) =>
      howSaid(label || value, option) === way ||
      (field.matches("input") && howSaid(value, option) === way)
    )
  )[0];
}

/** Of options that are named alike, the one nearest to the group's name comes first. */
export function optionsInView(group: string | undefined, option: string): Candidate[] {
  const pressed = controlsOf("button").filter((one) =>
    one.matches("[aria-pressed], [aria-selected]")
  );
  const labels = group === undefined ? [] : bestMatchesOf(group);
  const closeness = ({ element }: Candidate): number =>
    Math.max(0, ...labels.map((label) => pathOf(commonAncestor([label.element, element])).length));
  return labelled(option, [...controlsOf("option", "check"), ...pressed])
    .filter(({ rank }) => rank < 5).sort((a, b) => closeness(b) - closeness(a));
}

/** The option itself where it is in view, or else the control that opens its list. */
export function findChoice(
  group: string | undefined,
  option: string,
  anchor?: string,
): Search & { opensList?: boolean } {
  const dropdowns = controlsOf("dropdown");
  const menus = controlsOf("button").filter((one) =>
    one.matches("[aria-haspopup], [aria-expanded]")
  );
  const called = (elements: Element[]): Candidate[] =>
    group === undefined ? [] : labelled(group, elements);
  const plain = (elements: Element[]): Candidate[] =>
    elements.map((element) => ({ element, rank: 0 }));
  const buttons = (): Candidate[] => pressable(option).filter(({ rank }) => rank < 5);
  const ways: [opensList: boolean, () => Candidate[]][] = [
    [true, () => called(dropdowns).filter(({ rank }) => rank < 5)],
    [false, () => optionsInView(group, option).filter(({ rank }) => rank < 4)],
    [true, () => called([...menus, ...controlsOf("text")]).filter(({ rank }) => rank < 3)],
    [false, () => buttons().filter(({ rank }) => rank < 2)],
    [true, () => called([...dropdowns, ...menus])],
    [false, () => [...optionsInView(group, option), ...buttons()]],
    [false, () => labelled(option, controlsOf("check"))],
    [true, () => plain(dropdowns.filter((one) => nativeOption(one, option)))],
    [true, () => plain(dropdowns.length === 1 ? dropdowns : [])],
    [true, () => called(controlsOf("button")).filter(({ rank }) => rank < 5)],
    [false, () => pressable(option)],
  ];
  let behind: Search | undefined;
  for (const [opensList, candidates] of ways) {
    const found = take(ranked(candidates(), anchor), () => "");
    if ("missing" in found) continue;
    if (found.access === "dialog") behind ??= found;
    else return { ...found, opensList };
  }
  const all = controlsOf("dropdown", "option");
  return behind ?? { missing: whyMissing("choice", group ?? option, all, anchor) };
}

/** Takes the target as the dropdown, and notes what is shown before its list opens. */
export function noteDropdown(): void {
  memory().dropdown = memory().target;
  memory().shownEarlier = new Set(snapshot().pieces.map(({ node }) => node));
}

/** Picks from a native select or datalist. Says what it offers instead, if it has no such option. */
export function chooseNatively(option: string): string | undefined {
  const field = memory().dropdown!;
  const chosen = nativeOption(field, option);
  if (chosen) return void setValue(chosen.value);
  const offered = nativeOptionsOf(field).map(({ label, value }) => quoted(label || value, 30));
  return `it has no option ${quoted(option)}, only ${offered.slice(0, 12).join(", ")}`;
}

export function hasNativeList(): boolean {
  return memory().dropdown!.matches("select, input[list]");
}

/** Some lists give their options no role, or give it to a hidden copy. */
export function findListed(option: string): Search {
  const { dropdown, shownEarlier } = memory();
  const listed = controlsOf("option", "check").filter((one) =>
    one.matches("[role=option], [role^=menuitem]")
  );
  const texts = matchesOf(option).flatMap(({ pieces: [{ node, element }], whole }) => {
    const layer = pathOf(element).find((one) =>
      /absolute|fixed/.test(getComputedStyle(one).position)
    );
    const invites = getComputedStyle(element).cursor === "pointer" ||
      pathOf(element).some(kindOfControl);
    const floats = layer && !holds(layer, dropdown) && placeOf(layer) > placeOf(dropdown!) &&
      invites;
    const isListed = floats || !shownEarlier!.has(node) || enclosing(element, "[role=listbox]");
    return isListed ? [{ element, rank: whole ? 1.5 : 4.5 }] : [];
  });
  const found = take(
    ranked([...named(option, listed), ...texts]),
    () => whyMissing("option", option, listed),
  );
  if ("missing" in found) memory().target = dropdown;
  return found;
}
