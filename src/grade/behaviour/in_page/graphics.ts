// Likenesses, bars and spinners. Each `fault` says what is wrong, if anything is.
import { kindOfControl } from "./controls.ts";
import { borderCount } from "./frames.ts";
import { confined, inside, matchesIn, scopesAround } from "./scopes.ts";
import { isShown, piecesIn, shownElements, shownTextIn, snapshot } from "./shown.ts";
import {
  heightOf,
  holds,
  isFilled,
  overlapOf,
  parentOf,
  pathOf,
  stylesOf,
  widthOf,
} from "../../tools/drawn_tree.ts";
import { quoted } from "./words.ts";

export interface Bar {
  element: Element;
  /** Undefined where it has no value. */
  percent?: number;
}

export function isLikeness(element: Element): boolean {
  const box = element.getBoundingClientRect();
  const isSmallSquare = box.width >= 16 && box.width <= 160 &&
    Math.abs(box.width - box.height) <= box.width / 4;
  if (!isSmallSquare) return false;
  if (element.matches("img, canvas, [role=img]:not(:has(svg))")) return true;
  if (element.matches("svg")) {
    return box.width > 24 || element.querySelector("text, image") !== null;
  }
  const style = getComputedStyle(element);
  const text = shownTextIn(element);
  const showsSomeone = /^[\p{L}\p{Extended_Pictographic}].{0,6}$/u.test(text) ||
    style.backgroundImage.includes("url") || (!text && element.querySelector("svg") !== null);
  return showsSomeone && (isFilled(style) || borderCount(style) === 4);
}

export function pictureFault(name: string, anchor?: string): string | undefined {
  const matches = matchesIn(name, anchor);
  if (matches.length === 0) return `${quoted(name)} is not shown`;
  const likenesses = shownElements().filter(isLikeness);
  const hasOne = matches.some(({ element }) => {
    const row = scopesAround(element).at(-1) ?? [];
    return likenesses.some((one) => {
      const control = pathOf(one).find(kindOfControl);
      const isIcon = control && !holds(control, element) && !one.matches("img") &&
        piecesIn(one).length === 0;
      return inside(row, one) && !isIcon;
    });
  });
  return hasOne ? undefined : `${quoted(name)} has no likeness`;
}

export function declaredBar(element: Element): Bar | undefined {
  if (element instanceof HTMLProgressElement) {
    return { element, percent: element.position < 0 ? undefined : 100 * element.position };
  }
  if (element instanceof HTMLMeterElement) {
    return { element, percent: 100 * (element.value - element.min) / (element.max - element.min) };
  }
  if (!element.matches("[role~=progressbar], [role~=meter]")) return undefined;
  if (element.ariaValueNow === null) return { element };
  const [min, max] = [Number(element.ariaValueMin ?? 0), Number(element.ariaValueMax ?? 100)];
  return { element, percent: 100 * (Number(element.ariaValueNow) - min) / (max - min) };
}

export function drawnRing(element: Element): Bar | undefined {
  const style = getComputedStyle(element);
  if (element instanceof SVGGeometryElement && style.strokeDasharray !== "none") {
    const length = element.pathLength.baseVal || element.getTotalLength();
    const filled = parseFloat(style.strokeDasharray) - Math.abs(parseFloat(style.strokeDashoffset));
    return { element, percent: Math.min(100, 100 * filled / length) };
  }
  const stop = /^conic-gradient\(.*?\) (?:0\w* )?([\d.]+)(%|deg)/.exec(style.backgroundImage);
  return stop ? { element, percent: Number(stop[1]) / (stop[2] === "deg" ? 3.6 : 1) } : undefined;
}

/** A filled strip that starts at the left end of a long, low track. */
export function drawnBar(element: Element): Bar | undefined {
  const track = parentOf(element);
  if (!track || !isShown(track) || shownTextIn(track).length > 5) return undefined;
  const [outer, style] = [track.getBoundingClientRect(), getComputedStyle(track)];
  if (outer.height > 48 || outer.width < 3 * outer.height || outer.width < 40) return undefined;
  if (!(isFilled(style) || borderCount(style) === 4) || !isFilled(getComputedStyle(element))) {
    return;
  }
  const own = element.getBoundingClientRect();
  const inset = track.clientLeft + parseFloat(style.paddingLeft);
  if (own.height < outer.height / 2 || own.left > outer.left + inset + 2) return undefined;
  const percent = 100 * Math.max(0, widthOf(overlapOf(own, outer))) / (outer.width - 2 * inset);
  return { element: track, percent };
}

export function bars(): Bar[] {
  return [...snapshot().order.keys()].filter((node) => node instanceof Element).flatMap(
    (element) => {
      // A bar that is empty has no width of its own.
      const isSeen = isShown(element) ||
        (isShown(parentOf(element) ?? element) && element.clientWidth < 2);
      const bar = isSeen
        ? declaredBar(element) ?? drawnRing(element) ?? drawnBar(element)
        : drawnBar(element);
      return bar && !bar.element.querySelector("[role=slider], input[type=range]") ? [bar] : [];
    },
  );
}

export function isSpinning(element: Element): boolean {
  if (piecesIn(element).some(({ text }) => /\p{L}/u.test(text))) return false;
  const hasLoop = stylesOf(element).some(({ animationName, animationIterationCount }) =>
    animationName !== "none" && animationIterationCount.includes("infinite")
  );
  // With reduced motion a spinner may stand still.
  return hasLoop || /spin|loader|skeleton|shimmer/i.test(element.getAttribute("class") ?? "") ||
    element.querySelector(":scope > animate, :scope > animateTransform") !== null;
}

export function isPlaceholder(element: Element): boolean {
  const box = snapshot().shown.get(element)!;
  return widthOf(box) >= 24 && heightOf(box) >= 6 && heightOf(box) <= 160 &&
    element.childElementCount === 0 && piecesIn(element).length === 0 && !kindOfControl(element) &&
    isFilled(getComputedStyle(element));
}

export function progressFault(
  wanted: "some" | "unknown" | number,
  anchor?: string,
): string | undefined {
  const all = bars();
  if (wanted === "unknown") {
    const shapes = shownElements().filter(isPlaceholder);
    const signs = [...shownElements().filter(isSpinning), ...shapes.length >= 3 ? shapes : []];
    const waiting = [
      ...all.filter(({ percent }) => percent === undefined),
      ...signs.map((element) => ({ element })),
    ];
    return confined(waiting, anchor).length > 0
      ? undefined
      : "nothing shows that the page is waiting";
  }
  const valued = all.filter(({ element, percent }) =>
    percent !== undefined && !isSpinning(element) || !!declaredBar(element)?.percent
  );
  const percents = confined(valued, anchor).map(({ percent }) => percent!);
  const isRight = (percent: number): boolean =>
    wanted === "some" ? percent > 0.4 && percent < 99.6 : Math.abs(percent - wanted) <= 2;
  if (percents.some(isRight)) return undefined;
  const seen = [...new Set(percents.map((percent) => `${Math.round(percent)}%`))];
  return seen.length > 0
    ? `it is filled to ${seen.slice(0, 6).join(", ")}`
    : "there is no bar or ring";
}
