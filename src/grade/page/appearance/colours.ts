// Runs in the page: see `pageScript`. It works out what a text is drawn on.
import { allMatching, type Box, pathOf } from "../../tools/drawn_tree.ts";
import { boxArea, type Content, sharedBox } from "./content.ts";

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Rgba = [number, number, number, number];

/** Reads any CSS colour, by painting it. */
export type Palette = (colour: string) => Rgba;

export function newPalette(): Palette {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  const known = new Map<string, Rgba>();
  return (colour) => {
    if (!known.has(colour)) {
      canvas.clearRect(0, 0, 1, 1);
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
      known.set(colour, [red, green, blue, alpha / 255]);
    }
    return known.get(colour)!;
  };
}

export function blendOver(under: Rgba, [red, green, blue, alpha]: Rgba): Rgba {
  const mix = (over: number, channel: number): number =>
    over * alpha + under[channel] * (1 - alpha);
  return [mix(red, 0), mix(green, 1), mix(blue, 2), 1];
}

/** As WCAG defines it, from 1 to 21. */
export function contrastRatio(...colours: [Rgba, Rgba]): number {
  const [first, second] = colours.map((colour) => {
    const [red, green, blue] = colour.map((channel) =>
      channel <= 10.3 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first, second) / Math.min(first, second);
}

/** What the browser paints behind a page that paints nothing. */
export function canvasColour(): string {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.color = "Canvas";
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

export function isPainted(element: Element, palette: Palette, pseudo?: string): boolean {
  const style = getComputedStyle(element, pseudo);
  if (pseudo && style.content === "none") return false;
  return palette(style.backgroundColor)[3] > 0.3 || style.backgroundImage !== "none" ||
    style.backdropFilter !== "none";
}

/** Something other than its ancestors' own colours may lie behind the text. */
export function mayHaveUnderlay(chain: Element[], box: Box, palette: Palette): boolean {
  const holder = chain.at(-1)!;
  return chain.some((one) =>
    ["::before", "::after"].some((part) => isPainted(one, palette, part))
  ) ||
    allMatching("*", holder.shadowRoot ?? holder).some((other) =>
      !chain.includes(other) &&
      boxArea(sharedBox(other.getBoundingClientRect(), box)) > 0.5 * boxArea(box) &&
      (other.matches("img, svg, canvas, video") || isPainted(other, palette) ||
        isPainted(other, palette, "::before"))
    );
}

/** The text's colours, where its contrast is surely below `least`. */
export function unreadableColours(
  { element, name, boxes }: Content,
  least: number,
  canvas: string,
  palette: Palette,
): string | undefined {
  // Separators and stars are faint by design, and an emoji has colours of its own.
  if (!/[\p{L}\p{N}]/u.test(name)) return undefined;
  const style = getComputedStyle(element);
  if (style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0) return undefined;
  const chain = pathOf(element);
  const layers: Rgba[] = [];
  for (const at of chain) {
    const { backgroundColor, backgroundImage, backgroundClip, mixBlendMode, boxShadow } =
      getComputedStyle(at);
    if (backgroundClip === "text" || mixBlendMode !== "normal") return undefined;
    if (backgroundImage !== "none" || /\d{2,}px inset/.test(boxShadow)) return undefined;
    layers.push(palette(backgroundColor));
    if (layers.at(-1)![3] === 1) break;
  }
  const behind = layers.reduceRight(blendOver, palette(canvas));
  const ink = palette(style.webkitTextFillColor);
  const shown = blendOver(behind, ink);
  const ratio = contrastRatio(shown, behind);
  // Transparent text is hidden on purpose, as under a spinner or a skeleton.
  if (ratio >= least || ink[3] === 0) return undefined;
  const isDisabled = chain.some((at) =>
    at.matches(
      ":disabled, [aria-disabled=true], [data-disabled], [class*=disabled i], [class*=placeholder i]",
    ) ||
    getComputedStyle(at).cursor === "not-allowed" ||
    (at as HTMLLabelElement).control?.matches(":disabled")
  );
  if (isDisabled || mayHaveUnderlay(chain.slice(0, layers.length), boxes[0], palette)) return;
  const hex = (colour: Rgba): string =>
    `#${colour.slice(0, 3).map((one) => Math.round(one).toString(16).padStart(2, "0")).join("")}`;
  return `${hex(shown)} on ${hex(behind)}, contrast ${ratio.toFixed(1)}`;
}

/** The colours in use, to tell whether dark mode changed anything. */
export function coloursInUse(canvas: string): string {
  const elements = [document.documentElement, document.body, ...allMatching("*", document.body)];
  const used = elements.slice(0, 500).map((element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    return `${color} ${backgroundColor}`;
  });
  return [canvas, ...new Set(used)].sort().join();
}
