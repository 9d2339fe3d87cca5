// Where the pointer can reach an element, or what keeps it away.
import { isDisabled, kindOfControl, labelsOf } from "./controls.ts";
import { memory } from "./memory.ts";
import { isShown, shownElements, snapshot } from "./shown.ts";
import {
  type Box,
  commonAncestor,
  hasArea,
  heightOf,
  holds,
  isFilled,
  overlapOf,
  pathOf,
  stylesOf,
  widthOf,
  windowBox,
} from "../../tools/drawn_tree.ts";

export interface Point {
  x: number;
  y: number;
}

/**
 * `dialog`: behind a modal one. `menu`: behind a see-through layer that a click would close.
 * `covered`: under something small, such as a toast or a list of suggestions.
 */
export interface Reach extends Point {
  access: "free" | "disabled" | "covered" | "menu" | "dialog";
  /** The page was scrolled to it, and has yet to respond to that. */
  scrolled: boolean;
}

/** From the top down. */
export function stackAt({ x, y }: Point, root: Document | ShadowRoot = document): Element[] {
  return root.elementsFromPoint(x, y).filter((element) => element.getRootNode() === root)
    .flatMap((
      element,
    ) => [...element.shadowRoot ? stackAt({ x, y }, element.shadowRoot) : [], element]);
}

export function fillsWindow(element: Element): boolean {
  const box = overlapOf(element.getBoundingClientRect(), windowBox());
  return widthOf(box) > 0.9 * innerWidth && heightOf(box) > 0.8 * innerHeight &&
    /fixed|absolute/.test(getComputedStyle(element).position);
}

export function isLayer(element: Element): boolean {
  return element.matches(":modal") || getComputedStyle(element).position === "fixed";
}

export function dims(element: Element): boolean {
  return isShown(element) &&
    stylesOf(element).some((style) => isFilled(style) || style.backdropFilter !== "none");
}

export function obstacleAt(point: Point, element: Element): Reach["access"] {
  const stack = stackAt(point);
  const own = stack.findIndex((one) => holds(one, element) || holds(element, one));
  const layers = (own < 0 ? stack : stack.slice(0, own)).filter(fillsWindow);
  const isOutside = (selector: string): boolean => {
    const open = shownElements().filter((one) => one.matches(selector));
    return open.length > 0 && !open.some((one) => holds(one, element));
  };
  if (layers.some(dims) || isOutside(":modal, [aria-modal=true]")) return "dialog";
  const isShutOff = pathOf(element).some((one) => one.matches("[inert]")) ||
    getComputedStyle(document.body).pointerEvents === "none";
  return layers.length > 0 || isShutOff ? "menu" : "covered";
}

export function pointsIn(box: Box): Point[] {
  const shares = [[0.5, 0.5], [0.25, 0.5], [0.06, 0.5], [0.8, 0.5], [0.5, 0.15], [0.5, 0.85]];
  return shares.map(([across, down]) => ({
    x: box.left + across * widthOf(box),
    y: box.top + down * heightOf(box),
  }));
}

/** A click at `point` goes to `element` through `surface`, which may be its label. */
export function lands(point: Point, element: Element, surface: Element): boolean {
  const [hit] = stackAt(point);
  const isInFront = (layer: Element): boolean =>
    isLayer(layer) && !holds(layer, element) && !holds(element, layer) && !holds(layer, surface);
  if (!hit || pathOf(hit).some(isInFront)) return false;
  const control = pathOf(hit).find(kindOfControl);
  const isOthers = control && !holds(control, element) && !control.matches("input, [role=radio]");
  if (holds(surface, hit)) return !isOthers;
  if (!kindOfControl(element) && holds(hit, element)) return !hit.matches("html, body");
  // Libraries draw a field's value, or a switch's track, over the control itself.
  const wrapper = commonAncestor([hit, surface]);
  if (wrapper.matches("html, body")) return false;
  return !isOthers && pathOf(surface).indexOf(wrapper) <= 3 &&
    wrapper.getBoundingClientRect().height <= surface.getBoundingClientRect().height + 32;
}

export function boxesOf(surface: Element): Box[] {
  const range = document.createRange();
  range.selectNodeContents(surface);
  const own = [...surface.getClientRects()].filter(hasArea);
  return own.length > 0 ? own : [...range.getClientRects()].filter(hasArea);
}

export function landingPoint(element: Element, surfaces: Element[]): Point | undefined {
  for (const surface of surfaces) {
    const boxes = boxesOf(surface).map((box) => overlapOf(box, windowBox())).filter(hasArea);
    const point = boxes.flatMap(pointsIn).find((one) => lands(one, element, surface));
    if (point) return point;
  }
}

/** Scrolls to `element` if it must. `aim` is the part of it to click, such as its name. */
export function reach(element: Element, aim?: Element): Reach {
  const isHiddenInput = element.matches("input") && !isShown(element);
  const drawn = isHiddenInput ? pathOf(element).slice(1, 3).find(isShown) : undefined;
  const surfaces = [aim, element, ...labelsOf(element), drawn]
    .filter((one): one is Element => !!one && boxesOf(one).length > 0);
  let point = landingPoint(element, surfaces);
  const main = surfaces[0] ?? element;
  const before = main.getBoundingClientRect();
  const centre = (): Point => pointsIn(main.getBoundingClientRect())[0];
  const isBlockedInView = !point && hasArea(overlapOf(before, windowBox())) &&
    pathOf(main).every((one) =>
      one.scrollHeight <= one.clientHeight || one.matches("html, body")
    ) &&
    obstacleAt(centre(), element) !== "covered";
  if (!point && !isBlockedInView) {
    main.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    point = landingPoint(element, surfaces);
  }
  const after = main.getBoundingClientRect();
  const scrolled = after.top !== before.top || after.left !== before.left;
  const obstacle = point ? undefined : obstacleAt(centre(), element);
  const isOff = isDisabled(element) && obstacle !== "dialog" && obstacle !== "menu";
  return { ...point ?? centre(), access: isOff ? "disabled" : obstacle ?? "free", scrolled };
}

/** Where to let go of the button: a field that loses the focus may add a line that moves the target. */
export function releasePoint(pressed: Point): Point {
  const { target } = memory();
  if (!target?.isConnected) return pressed;
  const surfaces = [target, ...labelsOf(target)];
  if (surfaces.some((surface) => lands(pressed, target, surface))) return pressed;
  return landingPoint(target, surfaces) ?? pressed;
}

/** A spot with no text or control, on the page itself or on a layer that covers all of it. */
export function bareSpot(): Point {
  const shares = [0.5, 0.75, 0.25, 0.95, 0.05];
  const points = [0.97, 0.03, ...shares].flatMap((across) =>
    shares.map((down) => ({ x: across * innerWidth, y: down * innerHeight }))
  );
  const isBare = (point: Point): boolean => {
    const path = pathOf(stackAt(point)[0]);
    const isOnText = snapshot().pieces.flatMap(({ lines }) => lines).some((line) =>
      line.left <= point.x && point.x <= line.right && line.top <= point.y && point.y <= line.bottom
    );
    const floats = (one: Element): boolean =>
      /fixed|absolute/.test(getComputedStyle(one).position) && !fillsWindow(one);
    return !isOnText && !path.some((one) => kindOfControl(one) || floats(one));
  };
  return points.find(isBare) ?? points[0];
}

export function isDialogOpen(): boolean {
  return shownElements().some((element) =>
    element.matches("dialog, [role=dialog], [role=alertdialog], [role=menu]")
  );
}
