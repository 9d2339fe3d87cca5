// Runs in the page: see `pageScript`. It finds content that an edge cuts off.
import { type Box, pathOf } from "../../tools/drawn_tree.ts";
import { boxArea, type Content, isPopup, isTransformed, sharedBox } from "./content.ts";

/** `drawn` is what is left of the content's boxes. `away` is out of sight on purpose. */
export interface Placement {
  fault?: "off-screen" | "clipped" | "away";
  /** It is put away beyond the page's own edge, as a closed drawer is. */
  offPage?: boolean;
  drawn: Box[];
}

/** The elements whose overflow applies to this one, innermost first, and whether it is fixed. */
export function clippersOf(element: Element): { clippers: Element[]; fixed: boolean } {
  const clippers: Element[] = [];
  let position = "static";
  for (const at of pathOf(element)) {
    if (at === document.body || at === document.documentElement) break;
    const style = getComputedStyle(at);
    const holdsAll = isTransformed(style) || style.filter !== "none" ||
      /paint|layout/.test(style.contain);
    if (position === "fixed" && !holdsAll) continue;
    if (position === "absolute" && style.position === "static" && !holdsAll) continue;
    if (style.overflow !== "visible" && !/^(inline|contents)$/.test(style.display)) {
      clippers.push(at);
    }
    position = style.position;
    if (at.matches(":modal, :popover-open")) return { clippers, fixed: position === "fixed" };
  }
  return { clippers, fixed: position === "fixed" };
}

/** Slides or a ticker: a row that is moved through a window, or whose items each fill it. */
export function isCarousel(between: Element[], clipper: Element): boolean {
  const { width } = clipper.getBoundingClientRect();
  const names = /carousel|slide|swiper|marquee|ticker/i;
  return clipper.scrollLeft > 0 || [...between, clipper].some((track) => {
    const style = getComputedStyle(track);
    if (names.test(`${track.ariaRoleDescription} ${track.getAttribute("class")}`)) return true;
    if (style.scrollSnapType !== "none" || style.animationName !== "none") return true;
    const [first, second] = [...track.children].map((child) => child.getBoundingClientRect());
    if (!second || second.left < first.right - 1) return false;
    if (isTransformed(style) || isTransformed(getComputedStyle(track.children[1]))) return true;
    return Math.abs(first.width - second.width) < 2 && Math.abs(first.width - width) < 0.1 * width;
  });
}

/** The cut is announced, or is how a small control is drawn. */
export function isMeantToClip(clipper: Element, between: Element[]): boolean {
  const isTruncated = [...between, clipper].some((element) => {
    const style = getComputedStyle(element);
    return style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" ||
      style.maskImage !== "none";
  });
  const readsMore = getComputedStyle(clipper).maxHeight !== "none" &&
    !!clipper.parentElement?.querySelector(":scope > button, :scope > * > [aria-expanded=false]");
  return isTruncated || readsMore || isCarousel(between, clipper) ||
    !!clipper.closest("[role=switch], [role=progressbar], [role=meter]") ||
    (clipper.clientWidth <= 64 && clipper.clientHeight <= 40);
}

/** A whole panel or link is parked outside the window, to be moved in when it is wanted. */
export function isParked(between: Element[], window: Box): boolean {
  return between.some((element) => {
    const style = getComputedStyle(element);
    const isMoved = /absolute|fixed/.test(style.position) || isTransformed(style);
    return isMoved && boxArea(sharedBox(element.getBoundingClientRect(), window)) < 2;
  });
}

/** More is lost than a glyph's margin. A picture may be cropped, so it is cut only when gone. */
export function isCut({ element }: Content, boxes: Box[], window: Box): boolean {
  const isPicture = element.matches("img, canvas, video");
  return boxes.some((box) => {
    const kept = sharedBox(box, window);
    if (isPicture) return boxArea(kept) === 0;
    return box.right - box.left - (kept.right - kept.left) > 8 ||
      kept.bottom - kept.top < 0.55 * (box.bottom - box.top);
  });
}

/** What can be reached by scrolling down. A person does not scroll a page sideways. */
export function pageWindow(fixed: boolean, isFirst: boolean): Box {
  const root = document.documentElement;
  if (fixed) return { left: 0, top: 0, right: root.clientWidth, bottom: innerHeight };
  const [own, body] = [root, document.body].map((one) => getComputedStyle(one).overflowY);
  // Dialogs and menus lock scrolling while they are open.
  const isLocked = isFirst && /hidden|clip/.test(own === "visible" ? body : own) &&
    ![...document.querySelectorAll("dialog[open], [role]")].some(isPopup);
  const bottom = isLocked ? innerHeight : Infinity;
  return { left: -scrollX, top: -scrollY, right: root.clientWidth - scrollX, bottom };
}

export function placementOf(content: Content, isFirst: boolean): Placement {
  const chain = pathOf(content.element);
  const { clippers, fixed } = clippersOf(content.element);
  let [drawn, reach] = [content.boxes, content.boxes];
  for (const clipper of clippers) {
    const frame = clipper.getBoundingClientRect();
    const { overflowX, overflowY } = getComputedStyle(clipper);
    const [scrollsX, scrollsY] = [overflowX, overflowY].map((one) => /auto|scroll/.test(one));
    const window = {
      ...overflowX === "visible"
        ? { left: -Infinity, right: Infinity }
        : { left: frame.left, right: frame.right },
      ...overflowY === "visible"
        ? { top: -Infinity, bottom: Infinity }
        : { top: frame.top, bottom: frame.bottom },
    };
    drawn = drawn.map((box) => sharedBox(box, window));
    // What a scroll area holds can be brought to its start, unless it lies before that.
    reach = reach.map((box) => {
      const x = scrollsX && box.left + clipper.scrollLeft >= frame.left - 8 &&
        { left: frame.left, right: Math.min(frame.right, frame.left + box.right - box.left) };
      const y = scrollsY &&
        { top: frame.top, bottom: Math.min(frame.bottom, frame.top + box.bottom - box.top) };
      return { left: box.left, top: box.top, right: box.right, bottom: box.bottom, ...x, ...y };
    });
    if (!isCut(content, reach, window)) continue;
    const between = chain.slice(0, chain.indexOf(clipper));
    if (isMeantToClip(clipper, between)) return { fault: "away", drawn };
    if (!isParked(between, window)) return { fault: "clipped", drawn };
    return { fault: "away", offPage: frame.width >= 0.9 * innerWidth, drawn };
  }
  const window = pageWindow(fixed, isFirst);
  if (!isCut(content, reach, window)) return { drawn };
  const scrollable = {
    ...window,
    right: fixed ? window.right : document.documentElement.scrollWidth - scrollX,
  };
  if (isParked(chain, scrollable)) return { fault: "away", offPage: true, drawn: [] };
  // A popup follows its anchor, which a check may have scrolled out of the window.
  const isAnchored = !isFirst &&
    !isCut(content, reach, { ...window, top: -Infinity, bottom: Infinity }) &&
    !chain.some((element) => element.matches(":modal, [aria-modal=true]"));
  const isMoving = chain.some((element) =>
    getComputedStyle(element).animationIterationCount === "infinite"
  );
  return { fault: isAnchored || isMoving ? "away" : "off-screen", drawn };
}

/** The page's width and the outermost element that sticks out, where the page scrolls sideways. */
export function sidewaysOverflow(): { width: number; element?: Element } | undefined {
  const root = document.documentElement;
  const [own, body] = [root, document.body].map((one) => getComputedStyle(one).overflowX);
  if (
    root.scrollWidth <= root.clientWidth + 4 || /hidden|clip/.test(own === "visible" ? body : own)
  ) return;
  const element = [...document.body.querySelectorAll("*")].find((one) =>
    one.getBoundingClientRect().right + scrollX > root.clientWidth + 4 &&
    clippersOf(one).clippers.every((clipper) => clipper === one) && !clippersOf(one).fixed
  );
  return { width: root.scrollWidth, element };
}
