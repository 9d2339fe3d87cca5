import type { ElementFact, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import { isMinorColor } from "./minor_colors.ts";
import type { Problem, Rule } from "./rule.ts";
import { isRawHere, tokenAdvice } from "./token_advice.ts";
import { from } from "./wording.ts";

export const rawColorIn = ({ raw }: StyleDecision): StyleDecision["raw"][number] | undefined =>
  raw.find(({ kind }) => kind === "color");

const ARTWORK_COLORS = 3;

function svgAround(element: ElementFact | undefined): ElementFact | undefined {
  while (element && !/^svg$/i.test(element.tag)) element = element.parent;
  return element;
}

/** An SVG in several colours of its own is a logo or an illustration, which no theme should change. */
function artworkIn(styles: StyleDecision[]): Set<ElementFact | undefined> {
  const palettes = new Map<ElementFact, Set<string>>();
  for (const decision of styles) {
    const picture = decision.medium === "prop" && rawColorIn(decision) &&
      svgAround(decision.element);
    if (picture) remember(palettes, picture, () => new Set()).add(decision.value!.toLowerCase());
  }
  return new Set(
    [...palettes.keys()].filter((picture) => palettes.get(picture)!.size >= ARTWORK_COLORS),
  );
}

export const rawColor: Rule = {
  id: "raw-color",
  severity: "error",
  instruction: "Take every colour from the system's tokens: no hex, rgb(), named or palette " +
    "colours, whether in classes, styles, CSS or SVG.",
  check(facts, { project, notMeasured }) {
    const { styles, path, text } = facts;
    const rawOnes = styles.filter(isRawHere);
    const artwork = artworkIn(rawOnes);
    for (const picture of artwork) notMeasured(picture!, "artwork with colours of its own");
    return rawOnes.flatMap((decision): Problem[] => {
      const { defined, medium, property } = decision;
      if (defined?.module) return [];
      if (medium === "prop" && artwork.has(svgAround(decision.element))) return [];
      const holder = defined ? defined.declarations.find(rawColorIn) : decision;
      const raw = holder && rawColorIn(holder);
      // `arbitrary-value` reports a shadow class as a whole, colour included.
      if (!raw || (medium === "class" && holder.raw.some(({ kind }) => kind === "shadow"))) {
        return [];
      }
      // Scrims, shadows and text on a solid fill are black or white in any theme.
      const absolute = /^(?:white|black)$/.test(raw.text) || /shadow$/.test(holder.property ?? "");
      if (absolute && project.policy.inSystem(defined?.file ?? path)) return [];
      const { theme } = project.stylingOf(path);
      // Without Tailwind, such a class is some other stylesheet's, and may well be themed.
      if (absolute && medium === "class" && !defined && !theme.tailwind) return [];
      const advice = tokenAdvice(holder, raw, theme, text);
      const what = defined
        ? `"${decision.text}"${from(decision)} sets the raw colour ${raw.text} in ${defined.file}.`
        : medium === "class"
        ? `"${decision.text}"${from(decision)} is a raw colour.`
        : `${raw.text}${from(decision)} is a raw colour, in ${
          medium === "prop" ? decision.text.split("=")[0] : property
        }.`;
      return [{
        at: decision,
        message: `${what} ${advice.message}`,
        subject: medium === "class" ? decision.text : raw.text,
        suggestion: advice.suggestion,
        fix: defined ? undefined : advice.fix,
        minor: !project.policy.settings.strict && isMinorColor(decision, raw, facts, project),
        // With tokens that this file has no way to name, there is nothing to offer.
        mild: advice.mild && tokenNamesOfKind("color", theme).length > 0,
        cause: `${decision.origin ?? path} ${medium === "class" ? decision.text : raw.text}`,
      }];
    });
  },
};
