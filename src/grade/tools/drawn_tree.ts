// Runs in the page: see `pageScript`. The tree as it is drawn: through shadow roots and slots.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function parentOf(node: Node): Element | undefined {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

export function childrenOf(element: Element): Node[] {
  const slotted = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return slotted.length > 0 ? slotted : [...(element.shadowRoot ?? element).childNodes];
}

/** `element`, then its ancestors. */
export function pathOf(element: Element | undefined): Element[] {
  const path: Element[] = [];
  for (let at = element; at; at = parentOf(at)) path.push(at);
  return path;
}

export function holds(outer: Element, inner: Element | undefined): boolean {
  for (let at = inner; at; at = parentOf(at)) if (at === outer) return true;
  return false;
}

export function enclosing(element: Element, selector: string): Element | undefined {
  return pathOf(element).find((one) => one.matches(selector));
}

export function commonAncestor(elements: Element[]): Element {
  return pathOf(elements[0]).find((one) => elements.every((other) => holds(one, other)))!;
}

/** Inside shadow roots too, and whether or not they are shown. */
export function allMatching(selector: string, root: ParentNode = document): Element[] {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...element.matches(selector) ? [element] : [],
    ...element.shadowRoot ? allMatching(selector, element.shadowRoot) : [],
  ]);
}

/** The elements that an attribute such as `aria-labelledby` lists. */
export function referredTo(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return (element.getAttribute(attribute) ?? "").split(/\s+/)
    .flatMap((id) => root.getElementById(id) ?? []);
}

export function focused(): Element | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element ?? undefined;
}

export function widthOf(box: Box): number {
  return box.right - box.left;
}

export function heightOf(box: Box): number {
  return box.bottom - box.top;
}

/** A box of one pixel is how text is kept for screen readers alone. */
export function hasArea(box: Box): boolean {
  return widthOf(box) > 1.5 && heightOf(box) > 1.5;
}

export function overlapOf(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function unionOf(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

export function areLevel(a: Box, b: Box): boolean {
  return heightOf(overlapOf(a, b)) > Math.min(heightOf(a), heightOf(b)) / 3;
}

export function windowBox(): Box {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

/** Of a computed colour, in any notation. */
export function alphaOf(colour: string): number {
  return Number(/(?:^rgba\(.*,|\/)\s*([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1);
}

export function isFilled(style: CSSStyleDeclaration): boolean {
  return alphaOf(style.backgroundColor) > 0.01 || style.backgroundImage !== "none";
}

/** The element's own style, and those of its ::before and ::after where they are drawn. */
export function stylesOf(element: Element): CSSStyleDeclaration[] {
  const generated = ["::before", "::after"].map((part) => getComputedStyle(element, part))
    .filter(({ content, display }) => content !== "none" && display !== "none");
  return [getComputedStyle(element), ...generated];
}
