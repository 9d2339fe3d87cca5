// The row, card, section or dialog that a step's `in` names.
import { isFramed } from "./frames.ts";
import { boxOf, isShown, piecesIn, shownElements, snapshot } from "./shown.ts";
import { areLevel, childrenOf, holds, parentOf, pathOf } from "../../tools/drawn_tree.ts";
import { type Match, matchesOf } from "./words.ts";

/** One element, or the cells of one line of a grid. */
export type Scope = Element[];

export function inside(scope: Scope, element: Element): boolean {
  return scope.some((part) => holds(part, element));
}

export function siblingsOf(element: Element): Element[] {
  const parent = parentOf(element);
  return (parent ? childrenOf(parent) : []).filter((node) => node instanceof Element)
    .filter((one) => isShown(one) || piecesIn(one).length > 0);
}

export function areAlike(a: Element, b: Element): boolean {
  if (a.localName !== b.localName) return false;
  const partsOf = (element: Element): string[] =>
    [element, ...element.querySelectorAll(":not(svg *)")]
      .map((part) => `${part.localName}.${part.classList[0]}`);
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const size = Math.max(ours.length, theirs.length);
  const shared = ours.filter((part) =>
    theirs.includes(part) && theirs.splice(theirs.indexOf(part), 1)
  );
  return shared.length >= 0.6 * size;
}

/** It is one of several rows or cards, so what holds it is a list. */
export function isListed(element: Element): boolean {
  if (element.matches("tr, [role=row], dialog, [role=dialog], [role=alertdialog]")) return true;
  const texts = new Set(piecesIn(element).map((piece) => piece.element)).size;
  const parts = texts + element.querySelectorAll("button, input, select, img").length;
  if (parts < 2 || element.matches("td, th, [role=cell], [role=gridcell]")) return false;
  if (element.matches("li, [role=listitem]")) return true;
  const others = siblingsOf(element).filter((one) => one !== element && areAlike(one, element));
  if (others.length === 0) return false;
  const hasFrame = [element, element.firstElementChild].some((one) =>
    one && piecesIn(one).length === piecesIn(element).length && isFramed(one)
  );
  return hasFrame || others.filter((one) => !areLevel(boxOf(one), boxOf(element))).length >= 2;
}

/** The cells level with `cell`, where its parent lays out several such lines with no element each. */
export function gridLineOf(cell: Element): Scope | undefined {
  const parent = parentOf(cell);
  if (!parent || !getComputedStyle(parent).display.includes("grid")) return undefined;
  const cells = siblingsOf(cell);
  const line = cells.filter((one) => areLevel(boxOf(one), boxOf(cell)));
  return line.length > 1 && cells.length >= 2 * line.length ? line : undefined;
}

export function isWholePage(element: Element): boolean {
  return element.matches("html, body") || piecesIn(element).length === snapshot().pieces.length;
}

/** From the smallest to the largest, which is never a list of rows or the whole page. */
export function scopesAround(start: Element): Scope[] {
  const scopes: Scope[] = [];
  for (const element of pathOf(start)) {
    if (isWholePage(element)) break;
    scopes.push([element]);
    if (isListed(element)) break;
    const line = gridLineOf(element);
    if (line) scopes.push(line);
    if (line && siblingsOf(element).length >= 3 * line.length) break;
  }
  return scopes;
}

export function sizeOf(scope: Scope): number {
  return shownElements().filter((element) => inside(scope, element)).length;
}

/** For each place that shows `anchor`, the items in the smallest scope that has any. Smallest first. */
export function groupsIn<T extends { element: Element }>(anchor: string, items: T[]): T[][] {
  return matchesOf(anchor).flatMap((match) => {
    const scope = scopesAround(match.element)
      .find((one) => items.some(({ element }) => inside(one, element)));
    return scope ? [{ scope, size: sizeOf(scope), whole: match.whole }] : [];
  }).sort((a, b) => Number(b.whole) - Number(a.whole) || a.size - b.size)
    .map(({ scope }) => items.filter(({ element }) => inside(scope, element)));
}

export function confined<T extends { element: Element }>(items: T[], anchor?: string): T[] {
  return anchor === undefined ? items : [...new Set(groupsIn(anchor, items).flat())];
}

export function matchesIn(text: string, anchor?: string): Match[] {
  return confined(matchesOf(text), anchor);
}
