// Runs in the page: see `pageScript`. It lists what a person is meant to see.
import { allMatching, type Box, overlapOf, parentOf, pathOf } from "../../tools/drawn_tree.ts";

/** An element's own text, or a control or picture. */
export interface Content {
  element: Element;
  /** What it says, or else what it is. */
  name: string;
  isText: boolean;
  /** One for each line, in the window's coordinates. */
  boxes: Box[];
}

/** As `overlapOf`, but never with a negative width or height. */
export function sharedBox(a: Box, b: Box): Box {
  const { left, top, right, bottom } = overlapOf(a, b);
  return { left, top, right: Math.max(left, right), bottom: Math.max(top, bottom) };
}

export function boxArea({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

/** It hides all inside it on purpose, as a label for screen readers or a closed panel does. */
export function hidesItsContent(element: Element): boolean {
  const style = getComputedStyle(element);
  if (element.matches("[aria-hidden=true], [inert]") || Number(style.opacity) < 0.05) return true;
  if (/^inset\((50|100)%/.test(style.clipPath) || parseFloat(style.textIndent) < -500) return true;
  if (/^rect\([01]px, [01]px/.test(style.clip) && style.position !== "static") return true;
  if (style.overflow === "visible" || /^(inline|contents)$/.test(style.display)) return false;
  const { width, height } = element.getBoundingClientRect();
  return element !== document.body && element !== document.documentElement &&
    (width <= 2 || height <= 2);
}

export function contentOf(element: Element): Content | undefined {
  const control = "input:not([type=hidden]), select, textarea, img, canvas, video, progress, meter";
  const isControl = element.matches(control);
  const texts = isControl || element.matches("script, style, option, noscript, svg *")
    ? []
    : [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  if (!isControl && texts.length === 0) return undefined;
  const boxed = pathOf(element).find((one) => getComputedStyle(one).display !== "contents")!;
  if (!boxed.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true })) return;
  const range = document.createRange();
  const lines = texts.flatMap((text) => {
    range.selectNodeContents(text);
    return [...range.getClientRects()];
  });
  const boxes = (isControl ? [element.getBoundingClientRect()] : lines)
    .filter(({ width, height }) => width > 2 && height > 2);
  if (boxes.length === 0) return undefined;
  const { labels, placeholder, alt } = element as HTMLInputElement;
  const name = isControl
    ? labels?.[0]?.textContent || element.ariaLabel || placeholder || alt || ""
    : texts.map((text) => text.textContent).join(" ");
  return {
    element,
    name: name.replace(/\s+/g, " ").trim().slice(0, 60),
    isText: !isControl,
    boxes,
  };
}

/** The first 1,500, which bounds the work on a page of any length. */
export function listContent(): Content[] {
  const hiding = new Map<Element, boolean>();
  const isHidden = (element?: Element): boolean => {
    if (!element) return false;
    if (!hiding.has(element)) {
      hiding.set(element, isHidden(parentOf(element)) || hidesItsContent(element));
    }
    return hiding.get(element)!;
  };
  const found: Content[] = [];
  for (const element of [document.body, ...allMatching("*", document.body)]) {
    const content = contentOf(element);
    if (content && !isHidden(element) && found.push(content) >= 1500) break;
  }
  return found;
}

export function isPopup(element: Element): boolean {
  return element.matches(
    "dialog, [popover], [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=tooltip]",
  );
}

export function isTransformed({ transform, translate }: CSSStyleDeclaration): boolean {
  return transform !== "none" || translate !== "none";
}
