// How texts are set and arranged. Each `fault` says what is wrong, if anything is.
import { kindOfControl } from "./controls.ts";
import { isFramed } from "./frames.ts";
import { gridLineOf, inside, isWholePage, matchesIn, type Scope } from "./scopes.ts";
import { boxOf, isShown, type Piece, piecesIn, snapshot, textOf } from "./shown.ts";
import {
  areLevel,
  enclosing,
  heightOf,
  holds,
  overlapOf,
  pathOf,
  unionOf,
} from "../../tools/drawn_tree.ts";
import { bestMatchesOf, howSaid, type Match, matchesOf, quoted, wordsOf } from "./words.ts";

export function firstMissing(texts: string[], anchor?: string): string | undefined {
  const missing = texts.find((text) => matchesIn(text, anchor).length === 0);
  return missing && `${quoted(missing)} is not shown`;
}

/** The size of most of the page's text. */
export function bodySize(): number {
  const lengths = new Map<number, number>();
  for (const { element, text } of snapshot().pieces) {
    const size = parseFloat(getComputedStyle(element).fontSize);
    lengths.set(size, (lengths.get(size) ?? 0) + text.length);
  }
  return Math.min([...lengths].sort((a, b) => b[1] - a[1])[0][0], 18);
}

export function headingFault(text: string, anchor?: string): string | undefined {
  const isHeading = ({ pieces: [{ element }] }: Match): boolean => {
    const isShort = (pieces: Piece[]): boolean =>
      wordsOf(textOf(pieces)).length <= wordsOf(text).length + 12;
    const declared = enclosing(element, "h1, h2, h3, h4, h5, h6, [role=heading]");
    if (declared) return isShort(piecesIn(declared));
    const { fontSize, fontWeight } = getComputedStyle(element);
    const line = pathOf(element).find((one) => getComputedStyle(one).display !== "inline")!;
    const own = piecesIn(line).filter(({ lines }) => areLevel(lines[0], boxOf(element)));
    return isShort(own) &&
      (parseFloat(fontSize) > bodySize() + 0.5 || Number(fontWeight) >= 500);
  };
  if (matchesIn(text, anchor).some(isHeading)) return undefined;
  return firstMissing([text], anchor) ?? `${quoted(text)} is set like body text`;
}

/** The scopes that show all of `texts` and none of `strangers`, from the smallest. */
export function holdersOf(texts: string[], strangers: Match[], anchor?: string): Scope[] {
  const shows = (scope: Scope, matches: Match[]): boolean =>
    matches.some(({ pieces }) => pieces.every(({ element }) => inside(scope, element)));
  return matchesIn(texts[0], anchor).flatMap(({ element }) =>
    pathOf(element).filter((one) => !isWholePage(one))
      .flatMap((one) => [[one], gridLineOf(one) ?? []])
      .filter((scope) =>
        texts.every((text) => shows(scope, matchesOf(text))) && !shows(scope, strangers)
      )
  );
}

export function isOneRun(scope: Scope): boolean {
  if (scope.length > 1 || scope[0].matches("li, tr, label, [role=row], [role=listitem]")) {
    return false;
  }
  if (kindOfControl(scope[0])) return false;
  const elements = new Set(piecesIn(scope[0]).map(({ element }) => element));
  return elements.size === 1 && !scope[0].querySelector("button, input, img, svg");
}

export function groupsFault(
  groups: string[][],
  framed: boolean,
  anchor?: string,
): string | undefined {
  const missing = firstMissing(groups.flat(), anchor);
  if (missing) return missing;
  for (const texts of groups) {
    if (texts.length === 1 && !(framed && texts === groups[0])) continue;
    const strangers = groups.map(([first]) => first)
      .filter((first) => !texts.some((text) => howSaid(text, first))).flatMap(bestMatchesOf);
    const holders = holdersOf(texts, strangers, anchor);
    const listed = texts.map((text) => quoted(text, 40)).join(", ");
    if (holders.length === 0) return `${listed} are not together, apart from the others`;
    if (
      framed &&
      !holders.some((scope) => scope.length === 1 && isShown(scope[0]) && isFramed(scope[0]))
    ) {
      return `${listed} have no frame of their own`;
    }
    if (!framed && holders.every((scope) => isOneRun(scope))) {
      return `${listed} are one run of text`;
    }
  }
}

export function comesBefore(a: Match, b: Match): boolean {
  if (a.pieces.at(-1)!.element === b.pieces[0].element) return a.place < b.place;
  const [first, second] = [a.pieces[0].lines[0], b.pieces[0].lines[0]];
  return areLevel(first, second) ? first.left < second.left : first.top < second.top;
}

/** The largest element that holds `match` and not `other`. */
export function blockOf(match: Match, other: Match): Element | undefined {
  return pathOf(match.element).findLast((one) => !holds(one, other.element));
}

export function isLeftOf(a: Match, b: Match): boolean {
  const blocks = [blockOf(a, b), blockOf(b, a)];
  const isBox = (block?: Element): boolean =>
    !!block && (getComputedStyle(block).display !== "inline" || !!kindOfControl(block) ||
      isFramed(block) || block.querySelector("a[href], button") !== null);
  if (!blocks.some(isBox)) return false;
  const [left, right] = [a, b].map(({ box }, i) => {
    const block = blocks[i];
    if (!block) return { own: box, text: box };
    return { own: boxOf(block), text: unionOf(piecesIn(block).flatMap(({ lines }) => lines)) };
  });
  // A block's padding often runs under a fixed sidebar, so its text counts too.
  const isAcross = left.text.right <= right.text.left + 2 || left.own.right <= right.own.left + 2;
  const shared = overlapOf(unionOf([left.own, left.text]), unionOf([right.own, right.text]));
  return isAcross && heightOf(shared) > 2;
}

export function isAbove(a: Match, b: Match): boolean {
  return b.box.top >= a.box.bottom - heightOf(a.box) / 3 && !isLeftOf(a, b) && !isLeftOf(b, a);
}

export function sequenceFault(
  relation: "order" | "beside" | "stacked",
  texts: string[],
  anchor?: string,
): string | undefined {
  const missing = firstMissing(texts, anchor);
  if (missing) return missing;
  const follows = { order: comesBefore, beside: isLeftOf, stacked: isAbove }[relation];
  const words = { order: "after", beside: "to the right of", stacked: "below" }[relation];
  let reached = matchesIn(texts[0], anchor);
  for (const [i, text] of texts.slice(1).entries()) {
    reached = matchesIn(text, anchor).filter((next) => reached.some((last) => follows(last, next)));
    if (reached.length === 0) return `${quoted(text)} is not ${words} ${quoted(texts[i])}`;
  }
}

/** Each element's own text. */
export function shownTexts(): string[] {
  return [...Map.groupBy(snapshot().pieces, ({ element }) => element).values()].map(textOf);
}

/** Alike for two states that differ only in their words and numbers. */
export function shapeOfPage(): string {
  const parts = [...snapshot().shown.keys()].filter((element) => piecesIn(element).length > 0)
    .map((element) =>
      `${element.localName} ${element.role} ${element.classList[0]} ${
        getComputedStyle(element).color
      }`
    );
  return [...new Set(parts)].sort().join();
}
