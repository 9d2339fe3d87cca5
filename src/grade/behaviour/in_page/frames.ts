import { alphaOf, pathOf, stylesOf } from "../../tools/drawn_tree.ts";

export function borderCount(style: CSSStyleDeclaration): number {
  return ["top", "right", "bottom", "left"].filter((side) =>
    parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0 &&
    alphaOf(style.getPropertyValue(`border-${side}-color`)) > 0.02
  ).length;
}

export function hasShadow({ boxShadow }: CSSStyleDeclaration): boolean {
  return (boxShadow.match(/[a-z]+\([^)]*\)[^,]*/g) ?? []).some((shadow) => {
    const [colour, lengths] = shadow.split(/(?<=\))/);
    return alphaOf(colour) > 0.01 && /[1-9]/.test(lengths);
  });
}

export function colourBehind(element: Element): string {
  return pathOf(element).slice(1).map((one) => getComputedStyle(one).backgroundColor)
    .find((colour) => alphaOf(colour) > 0.01) ?? "rgb(255, 255, 255)";
}

/** It has a border, a shadow or a background of its own. */
export function isFramed(element: Element): boolean {
  return stylesOf(element).some((style, i) =>
    (i === 0 || style.position === "absolute") && (
      borderCount(style) >= 3 || hasShadow(style) || style.backgroundImage !== "none" ||
      style.backdropFilter !== "none" ||
      (style.outlineStyle !== "none" && parseFloat(style.outlineWidth) > 0) ||
      (alphaOf(style.backgroundColor) > 0.01 && style.backgroundColor !== colourBehind(element))
    )
  );
}
