import type { FileFacts, RawValue, StyleDecision } from "../../model/facts.ts";
import { chromaOf, type Color, parseColor } from "../../theme/css/colors.ts";
import { replacementFor } from "../../theme/nearest.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { GREYS, paletteColor } from "../../theme/tailwind/defaults.ts";
import type { Replacement } from "../../theme/token_choices.ts";

/** A raw colour where it is written, with what the theme has in its place. */
export interface ColorUse {
  decision: StyleDecision;
  /** `#ff5500` or `red-500`. */
  text: string;
  color: Color;
  property: string;
  facts: FileFacts;
  styling: Styling;
  /** The token to offer, however unlike it is. */
  found?: Replacement;
  /** That token can do the colour's job. */
  isNear: boolean;
  /** It has the colour's very value. */
  isSame: boolean;
  /** The colour is a class of Tailwind's palette, and not a value that is written out. */
  isPalette: boolean;
  isPaletteGrey: boolean;
  isTranslucent: boolean;
}

export const isBlackOrWhite = (color: Color): boolean =>
  chromaOf(color) < 0.002 && (color.l < 0.01 || color.l > 0.995);

export function colorUse(
  decision: StyleDecision,
  raw: RawValue,
  facts: FileFacts,
  styling: Styling,
): ColorUse | undefined {
  const color = parseColor(raw.text) ?? paletteColor(raw.text);
  if (!color) return undefined;
  const found = replacementFor(decision, raw, styling.theme);
  const isClass = decision.medium === "class";
  const isPalette = isClass && !meaningOf(decision.text, styling.theme).arbitrary;
  return {
    decision,
    text: raw.text,
    color,
    property: decision.property ?? "",
    facts,
    styling,
    found,
    isNear: !!found && !found.far,
    isSame: !!(found?.isEqual || found?.certain),
    isPalette,
    isPaletteGrey: isPalette && GREYS.test(raw.text),
    isTranslucent: (color.alpha ?? 1) < 1 || isClass && /\/[\d[]/.test(decision.text),
  };
}
