// What controls hold and how they are marked. Each `fault` says what is wrong, if anything is.
import {
  controls,
  isField,
  kindOfControl,
  labelsOf,
  nameForPeople,
  outerNamesOf,
} from "./controls.ts";
import { fieldsNamed, stepperOf, valueOf } from "./fields.ts";
import { borderCount } from "./frames.ts";
import { memory } from "./memory.ts";
import { reach } from "./pointer.ts";
import { matchesIn, siblingsOf } from "./scopes.ts";
import {
  type Candidate,
  controlsOf,
  labelled,
  named,
  pick,
  pressable,
  ranked,
  switches,
  whyMissing,
} from "./search.ts";
import { isShown, piecesIn, placeOf, shownTextIn, snapshot } from "./shown.ts";
import {
  commonAncestor,
  enclosing,
  holds,
  pathOf,
  referredTo,
  stylesOf,
} from "../../tools/drawn_tree.ts";
import { howSaid, matchesOf, quoted } from "./words.ts";

export function isOn(element: Element): boolean | undefined {
  const said = element.ariaChecked ?? element.ariaPressed ?? element.ariaSelected;
  const isNative = element.matches("input[type=checkbox], input[type=radio]");
  // A script that sets the attribute once and forgets it leaves the input to say what is drawn.
  if (isNative) return (element as HTMLInputElement).checked || said === "true";
  return said === null ? undefined : said === "true";
}

export function isMarked(element: Element): boolean {
  const marks = "[aria-current]:not([aria-current=false], [aria-current='']), [aria-selected=true]";
  const own = pathOf(element).filter((one) => piecesIn(one).length <= piecesIn(element).length + 4);
  return own.some((one) =>
    one.matches(marks) || isOn(one) || isOn((one as HTMLLabelElement).control ?? one)
  );
}

export function lookOf(item: Element, text: Element): string {
  return pathOf(text).filter((one) => holds(item, one)).flatMap(stylesOf).map((style) =>
    [
      style.backgroundColor,
      style.backgroundImage,
      style.color,
      style.fontWeight,
      style.textDecorationLine,
      style.opacity,
      borderCount(style) > 0 && style.borderBottomColor + style.borderLeftColor,
    ].join()
  ).join();
}

/** It looks unlike each of the items that it is one of, none of which is marked. */
export function standsOut(text: Element): boolean {
  const mainText = (item: Element): Element =>
    piecesIn(item).reduce((a, b) => b.text.length > a.text.length ? b : a).element;
  for (const item of pathOf(text).slice(0, 7)) {
    if (piecesIn(item).length > 5) break;
    const fellows = siblingsOf(item).filter((one) =>
      one !== item && one.localName === item.localName && /\p{L}/u.test(shownTextIn(one)) &&
      Math.abs(pathOf(mainText(one)).length - pathOf(mainText(item)).length) <= 1
    );
    if (
      fellows.length < (pathOf(text).some((one) => kindOfControl(one) && holds(item, one)) ? 1 : 2)
    ) continue;
    const own = lookOf(item, mainText(item));
    return fellows.every((one) => !isMarked(mainText(one)) && lookOf(one, mainText(one)) !== own);
  }
  return false;
}

export function currentFault(name: string, anchor?: string): string | undefined {
  const found = ranked(pressable(name), anchor);
  if (found.length === 0) return `${quoted(name)} is not shown`;
  const likely = found.filter(({ rank }) => rank <= Math.max(found[0].rank, 3) || rank === 6);
  const isCurrent = ({ element, aim }: Candidate): boolean =>
    isMarked(element) ||
    (isOn(element) === undefined && piecesIn(element).length > 0 && standsOut(aim ?? element));
  return likely.some(isCurrent) ? undefined : `${quoted(name)} is not marked as current`;
}

export function onFault(name: string, wanted: boolean, anchor?: string): string | undefined {
  const [first] = ranked([
    ...switches(name),
    ...labelled(name, controlsOf("option")).filter(({ rank }) => rank < 5),
  ], anchor);
  const [button] = first ? [] : ranked(named(name, controlsOf("button")), anchor);
  if (!first && !button) {
    return whyMissing("checkbox, switch or option", name, controlsOf("check", "option"), anchor);
  }
  const on = (first && isOn(first.element)) ?? currentFault(name, anchor) === undefined;
  return on === wanted ? undefined : `${quoted(name)} is ${on ? "on" : "off"}`;
}

export function usable(name: string, anchor?: string): Candidate[] {
  const fields = labelled(name, [...controls().filter(isField), ...controlsOf("check")]);
  return ranked([
    ...pressable(name).filter(({ rank }) => rank < 5),
    ...fields.filter(({ rank }) => rank <= 5),
  ], anchor);
}

export function stateFault(name: string, state: string, anchor?: string): string | undefined {
  if (state === "current") return currentFault(name, anchor);
  if (state === "on" || state === "off") return onFault(name, state === "on", anchor);
  const real = usable(name, anchor);
  if (state === "blocked") {
    const found = real.length > 0 ? real : ranked(pressable(name), anchor);
    if (found.length === 0) return whyMissing("control", name, controls(), anchor);
    const isBlocked = found.filter(({ rank }) => rank === found[0].rank)
      .some(({ element, aim }) => reach(element, aim).access !== "free");
    return isBlocked ? undefined : `${quoted(name)} can be used`;
  }
  const access = pick(real)?.access;
  if (!access) return whyMissing("control", name, controls(), anchor);
  return access === "free"
    ? undefined
    : `${quoted(name)} is ${access === "disabled" ? access : "covered"}`;
}

/** The chosen one of the options that stand with `name`. */
export function chosenIn(name: string): string | undefined {
  const options = controls().filter((one) => !isField(one) && (isOn(one) || isMarked(one)));
  const inGroup = options.find((one) => outerNamesOf(one).some((text) => howSaid(text, name)));
  const chosen = inGroup ?? ranked(labelled(name, options))[0]?.element;
  return chosen && nameForPeople(chosen);
}

export function valueFault(name: string, wanted: string, anchor?: string): string | undefined {
  const [field] = fieldsNamed(name, anchor);
  const [menu] = ranked(
    labelled(name, controlsOf("button").filter((one) => one.matches("[aria-haspopup]"))),
    anchor,
  );
  const value = field && field.rank < 5
    ? valueOf(field.element)
    : stepperOf(name)?.value.toString() ??
      chosenIn(name) ?? (field && valueOf(field.element)) ?? (menu && shownTextIn(menu.element));
  if (value === undefined) return whyMissing("field", name, controls().filter(isField), anchor);
  const isRight = wanted === "" ? value.trim() === "" : howSaid(value, wanted);
  return isRight ? undefined : `${quoted(name)} holds ${quoted(value)}`;
}

export function messageFault(name: string, text: string, anchor?: string): string | undefined {
  const fields = [...controls().filter(isField), ...controlsOf("check", "option")];
  const field = ranked(labelled(name, fields), anchor)[0]?.element;
  if (!field) return whyMissing("field", name, fields, anchor);
  // The browser shows its own message in a bubble beside the field.
  const bubble = field.matches(":focus:user-invalid") &&
    (field as HTMLInputElement).validationMessage;
  if (bubble && howSaid(bubble, text)) return undefined;
  const matches = matchesIn(text, anchor);
  if (matches.length === 0) return `${quoted(text)} is not shown`;
  const isSameField = (one: Element): boolean =>
    one === field ||
    (/option|segment/.test(kindOfControl(one)!) && kindOfControl(one) === kindOfControl(field));
  const others = fields.filter((one) => !isSameField(one));
  const described = ["aria-describedby", "aria-errormessage"].flatMap((one) =>
    referredTo(field, one)
  );
  const box = [field, ...labelsOf(field)].find(isShown)?.getBoundingClientRect();
  const isWith = matches.some(({ element, pieces: [{ node }], box: { top } }) => {
    if (described.some((one) => holds(one, element))) return true;
    const around = commonAncestor([field, element]);
    if (!others.some((one) => holds(around, one))) return true;
    const between = controls().filter((one) =>
      !isSameField(one) && placeOf(one) > placeOf(field) && placeOf(one) < placeOf(node) &&
      (fields.includes(one) || one.matches("[type=submit]"))
    );
    return placeOf(node) > placeOf(field) && between.length === 0 &&
      (!box || top - box.bottom < 120);
  });
  return isWith ? undefined : `${quoted(text)} is shown, but not with ${quoted(name)}`;
}

/** The address of the link with this name. A button has none until it is pressed. */
export function addressesOf(name: string, anchor?: string): string[] {
  return ranked(pressable(name), anchor)
    .flatMap(({ element }) => enclosing(element, "a[href]")?.getAttribute("href") ?? []);
}

/** From now on the page stays where it is, and notes where it tried to go. */
export function holdNavigation(hold: boolean): string | undefined {
  type Navigation = {
    onnavigate: ((event: Event & { destination: { url: string } }) => void) | null;
  };
  const { navigation } = globalThis as unknown as { navigation: Navigation };
  const { destination } = memory();
  memory().destination = undefined;
  navigation.onnavigate = !hold ? null : (event) => {
    memory().destination = event.destination.url;
    event.preventDefault();
  };
  return destination;
}

export function countShown(texts: string[], anchor?: string): number[] {
  return texts.map((text) => matchesIn(text, anchor).length);
}

export function isAnchorShown(anchor: string): boolean {
  return matchesOf(anchor).length > 0;
}

export function isBlank(): boolean {
  return snapshot().pieces.length === 0 && controls().length === 0;
}
