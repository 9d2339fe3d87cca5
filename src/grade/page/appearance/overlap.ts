// Runs in the page: see `pageScript`. It finds texts that are drawn over each other.
import { type Box, pathOf } from "../../tools/drawn_tree.ts";
import { isPainted, type Palette } from "./colours.ts";
import { boxArea, type Content, isPopup, sharedBox } from "./content.ts";

/** A line's box is taller than its letters, and lines that are set tight share the margin. */
export function letterBand({ left, right, top, bottom }: Box): Box {
  const margin = (bottom - top) / 4;
  return { left, right, top: top + margin, bottom: bottom - margin };
}

/** One of the two floats over the other on a surface of its own, as a menu, toast or badge does. */
export function isLayered(pair: [Content, Content], isFirst: boolean, palette: Palette): boolean {
  const chains = pair.map(({ element }) => pathOf(element));
  const isShort = pair.some(({ name }) => name.length <= 3);
  return chains.some((chain, side) => {
    const own = chain.filter((element) => !chains[1 - side].includes(element));
    const styles = own.map((element) => getComputedStyle(element));
    if (own.some(isPopup) || styles.some(({ position }) => /fixed|sticky/.test(position))) {
      return true;
    }
    if (styles.some(({ backfaceVisibility }) => backfaceVisibility === "hidden")) return true;
    if (!own.some((one) => isPainted(one, palette) || isPainted(one, palette, "::before"))) {
      return false;
    }
    // After an action, anything positioned may be a popup that has no role.
    return isShort || (!isFirst && styles.some(({ position }) => position === "absolute"));
  });
}

/** For each text that collides with another: that other. `boxes` must be what is drawn. */
export function collisions(
  texts: Content[],
  isFirst: boolean,
  palette: Palette,
): Map<Element, Content> {
  const lines = texts.flatMap((text) => text.boxes.map((box) => ({ text, box: letterBand(box) })))
    .filter(({ box }) => boxArea(box) > 0).sort((a, b) => a.box.top - b.box.top);
  const found = new Map<Element, Content>();
  for (const [index, { text, box }] of lines.entries()) {
    for (let next = index + 1; lines[next]?.box.top < box.bottom; next++) {
      const other = lines[next];
      const shared = sharedBox(box, other.box);
      // The same text twice is an effect, such as a shadow or the filled part of a bar.
      if (other.text.name === text.name || shared.right - shared.left < 8) continue;
      if (shared.bottom - shared.top < 3 || isLayered([text, other.text], isFirst, palette)) {
        continue;
      }
      found.set(text.element, other.text).set(other.text.element, text);
    }
  }
  return found;
}
