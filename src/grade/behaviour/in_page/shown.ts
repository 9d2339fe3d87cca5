// What a sighted person can see, if need be after scrolling.
import { memory } from "./memory.ts";
import {
  alphaOf,
  areLevel,
  type Box,
  childrenOf,
  hasArea,
  holds,
  overlapOf,
  pathOf,
  unionOf,
  windowBox,
} from "../../tools/drawn_tree.ts";

/** A text node, or the text that a style or a `title` adds to an element. */
export interface Piece {
  node: Node;
  element: Element;
  text: string;
  lines: Box[];
  /** It goes on with the last word of the piece before. */
  joined: boolean;
  /** It is what a select or an editor holds, which native fields never show as text. */
  inField: boolean;
}

export interface Snapshot {
  pieces: Piece[];
  /** The part of each shown element that is not clipped. */
  shown: Map<Element, Box>;
  /** Elements that only their opacity hides, as when a row's buttons wait for the pointer. */
  transparent: Set<Element>;
  /** The place in the document of all that is laid out, seen or not. */
  order: Map<Node, number>;
  /** What other modules have worked out from it. */
  derived: Map<string, unknown>;
}

/** What clips an element, by its `position`, and what else it inherits. */
interface Surroundings {
  flow: Box;
  absolute: Box;
  fixed: Box;
  opacity: number;
  inField: boolean;
}

export function pageSurroundings(): Surroundings {
  const cutsSides = [document.documentElement, document.body]
    .some((element) => /hidden|clip/.test(getComputedStyle(element).overflowX));
  const page = { left: -scrollX, top: -scrollY, right: cutsSides ? innerWidth : 1e9, bottom: 1e9 };
  return { flow: page, absolute: page, fixed: windowBox(), opacity: 1, inField: false };
}

export function clipOf(element: Element, style: CSSStyleDeclaration, around: Surroundings): Box {
  const isCutAway = /^(inset\((50|100)%|circle\(0)/.test(style.clipPath) ||
    (/^rect\(([01]px,? ?){4}\)/.test(style.clip) && /absolute|fixed/.test(style.position));
  if (isCutAway) return { left: 0, top: 0, right: 0, bottom: 0 };
  if (element.matches(":modal, :popover-open")) {
    return style.position === "fixed" ? windowBox() : pageSurroundings().flow;
  }
  if (style.position === "fixed") return around.fixed;
  return style.position === "absolute" ? around.absolute : around.flow;
}

export function clipInside(element: Element, style: CSSStyleDeclaration, clip: Box): Box {
  // The overflow of the root and the body belongs to the window.
  if (element.matches("html, body") || /^(inline|contents)$/.test(style.display)) return clip;
  if (style.overflow === "visible") return clip;
  const own = overlapOf(element.getBoundingClientRect(), clip);
  const along = (overflow: string, side: keyof Box, far: number): number => {
    if (overflow === "visible") return clip[side];
    return /auto|scroll/.test(overflow) && hasArea(own) ? far : own[side];
  };
  return {
    left: along(style.overflowX, "left", -1e9),
    right: along(style.overflowX, "right", 1e9),
    top: along(style.overflowY, "top", -1e9),
    bottom: along(style.overflowY, "bottom", 1e9),
  };
}

export function hasInk(element: Element, style: CSSStyleDeclaration): boolean {
  return alphaOf(style.webkitTextFillColor) > 0.05 || element instanceof SVGElement ||
    parseFloat(style.webkitTextStrokeWidth) > 0 ||
    pathOf(element).some((one) => getComputedStyle(one).backgroundClip.includes("text"));
}

export function generatedText(element: Element, part: string): string | undefined {
  const style = getComputedStyle(element, part);
  const text = /^"(.*?[\p{L}\p{N}].*?)"(?: \/ .*)?$/u.exec(style.content)?.[1];
  const isDrawn = text && style.display !== "none" && style.visibility === "visible" &&
    Number(style.opacity) > 0.05;
  return isDrawn ? text : undefined;
}

/** The browser draws a datalist's suggestions outside the page. */
export function suggestionsOf(element: Element): string[] {
  if (!(element instanceof HTMLInputElement) || !element.list || !element.matches(":focus")) {
    return [];
  }
  const typed = element.value.toLowerCase();
  return [...element.list.options].map(({ value }) => value)
    .filter((value) => value.toLowerCase().includes(typed) && value.toLowerCase() !== typed);
}

export function touches(before: Piece, line: Box): boolean {
  const last = before.lines.at(-1)!;
  const isDropCap = before.text.length === 1 && getComputedStyle(before.element).float !== "none";
  return isDropCap || (Math.abs(line.left - last.right) < 1 && areLevel(last, line));
}

/** Some selects draw their choice beside a see-through input, not inside it. */
export function markChoicesOverInputs({ pieces, order }: Snapshot): void {
  for (const input of order.keys()) {
    if (!(input instanceof HTMLInputElement) || input.role !== "combobox") continue;
    const [wrapper, box] = [pathOf(input)[2], input.getBoundingClientRect()];
    for (const piece of pieces) {
      piece.inField ||= hasArea(overlapOf(piece.lines[0], box)) && holds(wrapper, piece.element) &&
        piece.element !== input && !piece.element.closest("label, [role=option]");
    }
  }
}

export function takeSnapshot(): Snapshot {
  const taken: Snapshot = {
    pieces: [],
    shown: new Map(),
    transparent: new Set(),
    order: new Map(),
    derived: new Map(),
  };
  const range = document.createRange();
  const add = (node: Node, element: Element, text: string, lines: Box[], inField: boolean) => {
    const before = taken.pieces.at(-1);
    const joined = !!before && node instanceof Text && before.node instanceof Text &&
      (node.previousSibling === before.node || touches(before, lines[0]));
    taken.pieces.push({ node, element, text, lines, joined, inField });
  };
  const visit = (element: Element, around: Surroundings): void => {
    const style = getComputedStyle(element);
    if (style.display !== "contents" && !element.checkVisibility()) return;
    taken.order.set(element, taken.order.size);
    const clip = clipOf(element, style, around);
    const flow = clipInside(element, style, clip);
    const holdsFixed = style.transform !== "none" || style.translate !== "none";
    const opacity = around.opacity * Number(style.opacity);
    const inField = !element.matches("[role=listbox], [role=option], label") && (around.inField ||
      element.matches(
        "[role=combobox], [role=textbox], [role=spinbutton], button[aria-haspopup=listbox], " +
          "[contenteditable]:not([contenteditable=false])",
      ));
    const inside: Surroundings = {
      flow,
      absolute: style.position !== "static" || holdsFixed ? flow : around.absolute,
      fixed: holdsFixed ? flow : around.fixed,
      opacity,
      inField,
    };
    const box = overlapOf(element.getBoundingClientRect(), clip);
    const isDrawn = style.visibility === "visible" && opacity > 0.05;
    if (style.visibility === "visible" && hasArea(box)) {
      if (isDrawn) taken.shown.set(element, box);
      else taken.transparent.add(element);
    }
    const addOwn = (text?: string | null): void => {
      if (text && taken.shown.has(element)) add(element, element, text, [box], inField);
    };
    if (element.matches("input[type=submit], input[type=button], input[type=reset]")) {
      addOwn((element as HTMLInputElement).value);
    }
    if (memory().hovering && element.matches(":hover")) addOwn(element.getAttribute("title"));
    for (const text of suggestionsOf(element)) add(element, element, text, [box], false);
    if (element.matches("select, textarea") || style.contentVisibility === "hidden") return;
    addOwn(generatedText(element, "::before"));
    for (const child of childrenOf(element)) {
      if (child instanceof Element) visit(child, inside);
      if (!(child instanceof Text) || !isDrawn || !child.data.trim()) continue;
      if (element.matches("details:not([open])") || !hasInk(element, style)) continue;
      range.selectNodeContents(child);
      const lines = [...range.getClientRects()].map((line) => overlapOf(line, flow))
        .filter(hasArea);
      taken.order.set(child, taken.order.size);
      if (lines.length > 0) add(child, element, child.data, lines, inField);
    }
    addOwn(generatedText(element, "::after"));
  };
  if (document.body) visit(document.documentElement, pageSurroundings());
  markChoicesOverInputs(taken);
  return taken;
}

/** Taken once in each call into the page. */
export function snapshot(): Snapshot {
  if (!memory().snapshot) queueMicrotask(() => memory().snapshot = undefined);
  return memory().snapshot ??= takeSnapshot();
}

export function derived<T>(key: string, work: () => T): T {
  const { derived } = snapshot();
  if (!derived.has(key)) derived.set(key, work());
  return derived.get(key) as T;
}

export function isShown(element: Element): boolean {
  return snapshot().shown.has(element);
}

export function shownElements(): Element[] {
  return derived("elements", () => [...snapshot().shown.keys()]);
}

export function placeOf(node: Node): number {
  return snapshot().order.get(node) ?? -1;
}

export function piecesIn(element: Element): Piece[] {
  const byHolder = derived("pieces", () => {
    const found = new Map<Element, Piece[]>();
    for (const piece of snapshot().pieces) {
      for (const holder of pathOf(piece.element)) {
        (found.get(holder) ?? found.set(holder, []).get(holder)!).push(piece);
      }
    }
    return found;
  });
  return byHolder.get(element) ?? [];
}

export function textOf(pieces: Piece[]): string {
  return pieces.map(({ text, joined }) => joined ? text : ` ${text}`).join("")
    .replace(/\s+/g, " ").trim();
}

export function shownTextIn(element: Element): string {
  return textOf(piecesIn(element));
}

/** An element with `display: contents` has no box but that of its text. */
export function boxOf(element: Element): Box {
  return snapshot().shown.get(element) ?? unionOf(piecesIn(element).flatMap(({ lines }) => lines));
}
