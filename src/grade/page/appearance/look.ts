// Runs in the page: see `pageScript`.
import { allMatching } from "../../tools/drawn_tree.ts";
import { placementOf, sidewaysOverflow } from "./clipping.ts";
import {
  canvasColour,
  coloursInUse,
  newPalette,
  type Palette,
  unreadableColours,
} from "./colours.ts";
import { type Content, isTransformed, listContent } from "./content.ts";
import { collisions } from "./overlap.ts";

export type FaultKind = "off-screen" | "clipped" | "unreadable" | "overlap";

/** What one state of a page looks like. */
export interface Look {
  /** Each text, control and picture that is meant to be seen. */
  items: { name: string; fault?: { kind: FaultKind; where: string } }[];
  /** Where the page scrolls sideways: its width, and what sticks out. */
  sideways?: { width: number; cause?: string };
  unstyled: boolean;
  colours: string;
}

export function nameInNote(element: Element, text: string): string {
  return `<${element.localName}>${text && ` “${text}”`}`;
}

/** It has something that the browser's own stylesheet does not give. */
export function hasOwnStyle(element: Element, palette: Palette): boolean {
  const style = getComputedStyle(element);
  if (style.display === "none" || element.matches("option, svg *")) return false;
  if (parseFloat(style.borderRadius) > 0 && !element.matches("select")) return true;
  if (element.matches("button, input, select, textarea, dialog, mark, hr, fieldset, legend")) {
    return false;
  }
  const padding = Math.max(
    parseFloat(style.paddingTop),
    element.matches("ul, ol, menu") ? 0 : parseFloat(style.paddingLeft),
  );
  if (padding > 2 || style.maxWidth.endsWith("px") || /flex|grid/.test(style.display)) return true;
  // A template's own background and typeface are not the page's styling.
  return element !== document.body && (palette(style.backgroundColor)[3] > 0 ||
    style.backgroundImage !== "none" || parseFloat(style.borderTopWidth) > 0 ||
    parseFloat(style.borderBottomWidth) > 0 || isTransformed(style));
}

export function looksUnstyled(texts: Content[], palette: Palette): boolean {
  const elements = [document.body, ...allMatching("*", document.body)];
  const styled = elements.filter((element) => hasOwnStyle(element, palette)).length;
  // A library without its stylesheet still sets a few styles inline.
  const hasDefaultFont = texts.filter(({ element }) => !element.closest("button"))
    .every(({ element }) => /^"?Times/.test(getComputedStyle(element).fontFamily));
  return styled === 0 || (hasDefaultFont && styled < 0.1 * elements.length);
}

/** `isFirst` is the page as it loads. `leastContrast` is the lowest at which text can be read. */
export function lookAtPage(isFirst: boolean, leastContrast: number): Look {
  const [palette, canvas] = [newPalette(), canvasColour()];
  const placed = listContent().map((content) => ({ content, ...placementOf(content, isFirst) }));
  // A drawer holds a part of a page. Where most of it is outside, it is not put away but lost.
  const isMostlyOffPage = isFirst && innerWidth > 1000 &&
    placed.filter(({ offPage }) => offPage).length > placed.length / 2;
  const texts = placed.filter(({ content }) => content.isText)
    .map(({ content, drawn }) => ({ ...content, boxes: drawn }));
  const overlapping = collisions(texts, isFirst, palette);
  const items = placed.flatMap(({ content, fault, offPage }): Look["items"] => {
    const { element, boxes: [box] } = content;
    const name = nameInNote(element, content.name);
    const place = `at x ${Math.round(box.left + scrollX)}, y ${Math.round(box.top + scrollY)}`;
    const faulty = (kind: FaultKind, where = place) => [{ name, fault: { kind, where } }];
    if (fault === "away") return offPage && isMostlyOffPage ? faulty("off-screen") : [];
    if (fault) return faulty(fault);
    const colours = content.isText && unreadableColours(content, leastContrast, canvas, palette);
    if (colours) return faulty("unreadable", `(${colours}) ${place}`);
    const other = overlapping.get(element);
    return other
      ? faulty("overlap", `with ${nameInNote(other.element, other.name)} ${place}`)
      : [{ name }];
  });
  const wide = sidewaysOverflow();
  const cause = wide?.element &&
    nameInNote(
      wide.element,
      (wide.element as HTMLElement).innerText?.replace(/\s+/g, " ").trim().slice(0, 40) ?? "",
    );
  return {
    items,
    sideways: wide && { width: wide.width, cause },
    unstyled: looksUnstyled(texts, palette),
    colours: coloursInUse(canvas),
  };
}
