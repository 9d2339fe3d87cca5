// Finds the control that a person would take for a name.
import {
  controls,
  givenNamesOf,
  isControlShown,
  isField,
  type Kind,
  kindOfControl,
  nameForPeople,
  namesOf,
  outerNamesOf,
} from "./controls.ts";
import { memory } from "./memory.ts";
import { type Reach, reach } from "./pointer.ts";
import { groupsIn, isListed } from "./scopes.ts";
import { piecesIn, placeOf } from "./shown.ts";
import { enclosing, holds, pathOf } from "../../tools/drawn_tree.ts";
import { howSaid, type Match, matchesOf, quoted } from "./words.ts";

/**
 * The lower rank wins. 0: named exactly so. 1: one of its texts is. 2: next to that text, and with
 * no label of its own. 3: its name starts so. 4: its name holds it. 5: next to it. 6 on: mere text.
 */
export interface Candidate {
  element: Element;
  rank: number;
  aim?: Element;
}

export interface Found extends Reach {
  kind?: Kind;
  /** It shows only under the pointer. */
  faded: boolean;
}

export type Search = Found | { missing: string };

export function controlsOf(...kinds: Kind[]): Element[] {
  return controls().filter((element) => kinds.includes(kindOfControl(element)!));
}

export function named(name: string, elements: Element[]): Candidate[] {
  return elements.flatMap((element) => {
    const ways = namesOf(element).map((text) => howSaid(text, name));
    const own = matchesOf(name).filter((match) => holds(element, match.element));
    const ranks = [
      ways.includes("exactly") && 0,
      own.some(({ whole }) => whole) && 1,
      ways.includes("first") && 3,
      ways.includes("within") && 4,
    ].filter((rank) => rank !== false);
    return ranks.length > 0 ? [{ element, rank: ranks[0], aim: own[0]?.element }] : [];
  });
}

/** The one of `elements` that a text stands for, though nothing ties the two together. */
export function nextTo(match: Match, elements: Element[]): Element | undefined {
  const owner = pathOf(match.element).find(kindOfControl) ??
    (enclosing(match.element, "label") as HTMLLabelElement | undefined)?.control;
  if (owner && !elements.includes(owner)) return undefined;
  for (const ancestor of pathOf(match.element)) {
    const held = elements.filter((element) => holds(ancestor, element));
    if (held.length === 1) return held[0];
    if (held.length > 1) return held.find((one) => placeOf(one) > placeOf(match.pieces[0].node));
    if (ancestor.matches("tr, li, dialog, [role=dialog]")) return undefined;
    if (isListed(ancestor) && controls().some((one) => holds(ancestor, one))) return undefined;
  }
}

/** As `named`, and by the text or the group that stands with a control. */
export function labelled(name: string, elements: Element[]): Candidate[] {
  const isBare = (element: Element): boolean => givenNamesOf(element).length === 0;
  const byGroup = elements.flatMap((element) => {
    const ways = outerNamesOf(element).map((text) => howSaid(text, name));
    if (!ways.some(Boolean)) return [];
    const standsFor = ways.includes("exactly") &&
      (isBare(element) || kindOfControl(element) === "segment");
    return [{ element, rank: standsFor ? 2 : 5 }];
  });
  const byText = matchesOf(name).flatMap((match) => {
    const element = nextTo(match, elements);
    if (!element) return [];
    // A field with a label of its own is another field, unless the two stand alone together.
    const isAlone = pathOf(match.element).slice(0, 4).some((one) =>
      holds(one, element) && piecesIn(one).length <= 6
    );
    if (isField(element) && !isBare(element) && !isAlone) return [];
    return [{ element, rank: !match.whole ? 5.5 : isBare(element) ? 2 : 5 }];
  });
  return [...named(name, elements), ...byGroup, ...byText];
}

/** Text takes a click too: a row or a card often has a handler and no role. */
export function textsNamed(name: string): Candidate[] {
  return matchesOf(name).map(({ pieces: [{ element }], whole }) => {
    const invites = getComputedStyle(element).cursor === "pointer";
    return { element, rank: whole ? (invites ? 1.5 : 6) : (invites ? 4.5 : 7) };
  });
}

export function pressable(name: string): Candidate[] {
  const found = named(name, controlsOf("button", "option", "check", "dropdown")).map((one) => {
    // "Actions for Ada" opens a menu about Ada, and is not how she is opened.
    const isAbout = one.rank === 4 && !one.aim &&
      one.element.matches("[aria-haspopup], [aria-expanded]");
    return isAbout ? { ...one, rank: 6.5 } : one;
  });
  const hinted = [...document.querySelectorAll("[title], [aria-label]")].filter((element) =>
    !kindOfControl(element) && isControlShown(element) &&
    getComputedStyle(element).cursor === "pointer"
  );
  const weaker = named(name, hinted).map((one) => ({ ...one, rank: one.rank + 0.7 }));
  return [...found, ...weaker, ...textsNamed(name)];
}

/** The best first. With an anchor, only those in its row or card. */
export function ranked(candidates: Candidate[], anchor?: string): Candidate[] {
  const byRank = (some: Candidate[]): Candidate[] => some.toSorted((a, b) => a.rank - b.rank);
  if (anchor === undefined) return byRank(candidates);
  const likely = candidates.filter(({ element, rank }) => rank < 6 || kindOfControl(element));
  const inRows = groupsIn(anchor, likely).flatMap(byRank);
  // A menu in a portal, or a control that names its own row, lies in no row.
  const naming = likely.filter(({ element }) =>
    namesOf(element).some((text) => howSaid(text, anchor))
  );
  return [...inRows, ...byRank(naming), ...groupsIn(anchor, candidates).flatMap(byRank)];
}

/** The best candidate that is not behind a dialog or a menu, or else the best that is. */
export function pick(candidates: Candidate[]): (Candidate & Reach) | undefined {
  const order = ["free", "covered", "disabled", "menu", "dialog"];
  let best: (Candidate & Reach) | undefined;
  let scrolled = false;
  for (const candidate of candidates) {
    const isBehind = best?.access === "menu" || best?.access === "dialog";
    if (best && !isBehind && candidate.rank > best.rank) break;
    // Words in front are no stand-in for a control behind.
    if (best && candidate.rank >= 6 && best.rank < 6) break;
    const reached = { ...candidate, ...reach(candidate.element, candidate.aim) };
    scrolled ||= reached.scrolled;
    if (!best || order.indexOf(reached.access) < order.indexOf(best.access)) best = reached;
    if (best.access === "free") break;
  }
  return best && { ...best, scrolled };
}

export function whyMissing(what: string, name: string, among: Element[], anchor?: string): string {
  if (anchor !== undefined && matchesOf(anchor).length === 0) {
    return `${quoted(anchor)} is not shown`;
  }
  const names = [...new Set(among.map(nameForPeople))].map((one) =>
    one ? quoted(one, 30) : "one with no name"
  );
  const where = anchor === undefined ? "" : ` with ${quoted(anchor)}`;
  const others = names.length > 0 ? `; the page has ${names.slice(0, 12).join(", ")}` : "";
  return `there is no ${what} ${quoted(name)}${where}${others}`;
}

export function take(candidates: Candidate[], missing: () => string): Search {
  const best = pick(candidates);
  if (!best) return { missing: missing() };
  const { element, x, y, access, scrolled } = best;
  memory().target = element;
  const kind = kindOfControl(element);
  return { x, y, access, scrolled, kind, faded: !!kind && !isControlShown(element) };
}

export function findPressable(name: string, anchor?: string): Search {
  return take(
    ranked(pressable(name), anchor),
    () => whyMissing("button", name, controlsOf("button", "option"), anchor),
  );
}

export function switches(name: string): Candidate[] {
  const twoState = controlsOf("button").filter((one) =>
    one.matches("[aria-pressed], [aria-checked]")
  );
  return labelled(name, [...controlsOf("check"), ...twoState]);
}

export function findSwitch(name: string, anchor?: string): Search {
  const found = ranked(switches(name), anchor);
  const buttons = (): Candidate[] => ranked(labelled(name, controlsOf("button")), anchor);
  return take(
    found.length > 0 ? found : buttons(),
    () => whyMissing("checkbox or switch", name, controlsOf("check"), anchor),
  );
}

export function findLabelledButton(name: string, anchor?: string): Search {
  return take(ranked(labelled(name, controlsOf("button", "option")), anchor), () => "");
}

/** Anything that can be pointed at or reached by keyboard. */
export function findAny(name: string, anchor?: string): Search {
  const fields = labelled(name, controls().filter(isField)).filter(({ rank }) => rank < 5);
  return take(
    ranked([...pressable(name), ...fields], anchor),
    () => whyMissing("control", name, controls(), anchor),
  );
}

/** Gives the target the focus, if the keyboard could. */
export function focusTarget(): boolean {
  const target = pathOf(memory().target).slice(0, 4).find((one) =>
    (one as HTMLElement).tabIndex >= 0 ||
    !!one.closest("[role=toolbar], [role$=list], [role$=group], [role^=menu]") &&
      !!kindOfControl(one)
  ) as HTMLElement | undefined;
  target?.focus();
  return !!target?.matches(":focus");
}

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}
