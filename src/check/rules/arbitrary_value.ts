import type { RawValue, StyleDecision } from "../../model/facts.ts";
import { magnitudeOf } from "../../theme/css/css_value.ts";
import { HABITS } from "../../theme/habits.ts";
import { replacementFor } from "../../theme/nearest.ts";
import { isRootSizedByScript } from "../../theme/root_font_size.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import type { Problem, Rule } from "./rule.ts";
import { isForOneUse } from "../../theme/token_purpose.ts";
import { isChosenByEye, isOnScale, THEME_FILE, UNTHEMED_FILE } from "./idioms.ts";
import { closeToken, hasScale, isRawHere, kindName, tokenAdvice } from "./token_advice.ts";
import { from } from "./wording.ts";

const SMALL_GAP = 12;
const FILES_FOR_A_STEP = 3;
/** The longest that only nudges a thing, or rounds a corner inside another. */
const NUDGE: Record<string, number> = { spacing: 7, radius: 5 };

function isOnGrid(length: string, theme: Theme): boolean {
  const halfStep = (magnitudeOf(theme.resolve("--spacing") ?? "") ?? 4) / 2;
  return Number.isInteger(magnitudeOf(length)! / halfStep);
}

/** Bootstrap has these classes too, with other values, and makes them important. */
const isTakenByBootstrap = (name: string, styling: Styling): boolean =>
  /^(?:[mp][tbxy]?-[3-5]|border|rounded(?:-sm|-lg)?|shadow(?:-sm|-lg)?)$/.test(name) &&
  styling.filesShowing(/\/bootstrap(?:\.min)?(?:\.s?css)?["']/) > 0;

/** Whether the scale has nothing that would do in its place. `source` is the decision as it is written. */
function isMinor(
  decision: StyleDecision,
  raw: RawValue,
  source: string,
  styling: Styling,
): boolean {
  const found = closeToken(decision, raw, styling.theme);
  const isClass = decision.medium === "class";
  // An icon font is sized like a picture.
  if (raw.kind === "text" && decision.element?.tag === "i") return true;
  // Where users choose the size of a rem, pixels are how a length stays as it is.
  if (isClass && raw.text.endsWith("px") && isRootSizedByScript(styling)) return true;
  // No scale is meant to hold every width, offset and timing.
  if (/^size$|-(?:width|duration|delay)$/.test(raw.kind)) return !found?.certain;
  if (!found) {
    return !isClass || raw.kind !== "shadow" || !decision.text.startsWith("shadow") ||
      styling.hasHabit(HABITS.lengthsInPixels);
  }
  // A length that several files have is a step that the scale lacks, as a size of type soon is.
  const written = isClass ? meaningOf(decision.text, styling.theme).base : decision.text;
  const isOff = !found.isEqual && !found.certain && !isOnScale(raw, found);
  if (isOff && styling.filesMentioning(written) >= FILES_FOR_A_STEP - Number(raw.kind === "text")) {
    return true;
  }
  // A team that mostly writes pixels in brackets gains nothing from the same length by another name.
  if (isClass && !isOff && styling.hasHabit(HABITS.spacingInBrackets, HABITS.spacingByName)) {
    return true;
  }
  if (isChosenByEye(raw, found, isClass)) return true;
  // Tailwind's own quarter steps are how a small gap makes up for a border.
  if (isClass && !decision.text.includes("[") && magnitudeOf(raw.text)! < SMALL_GAP) return true;
  // A fraction of a pixel is a proportion that someone tuned, and no slip.
  if (!found.isEqual && !Number.isInteger(magnitudeOf(raw.text) ?? 0)) return true;
  // A team that measures in pixels means its nudges, offsets and inner corners.
  const isTuned = decision.category === "layout" ||
    /^padding-(?:left|right)$/.test(decision.property ?? "") ||
    Math.abs(magnitudeOf(raw.text)!) <= NUDGE[raw.kind];
  if (isTuned && !found.isEqual && styling.hasHabit(HABITS.lengthsInPixels)) return true;
  // A class of the team's that is named for the value is a step of its own scale.
  if (isClass && decision.rule?.selector.match(/^\.\w+-(\d+)/)) return true;
  // Several values in one, such as one for each corner, have no one token.
  if (isClass) return decision.raw.length > 1;
  if (raw.kind === "spacing" && styling.hasHabit(HABITS.spacingInNumbers, HABITS.spacingByTokens)) {
    return true;
  }
  if (styling.doesWithoutTokens) return true;
  // A negative margin is measured against what it overlaps.
  if (raw.kind === "spacing" && raw.text.startsWith("-")) return true;
  // A line height in pixels is most often the height of its box.
  if (isForOneUse(found.text) || raw.kind === "leading") return true;
  if (decision.rule?.selector.includes("scrollbar")) return true;
  // A Sass variable has given the length a name already.
  const isFixable = found.certain && decision.medium === "css-module" && source.includes(raw.text);
  return isOnScale(raw, found) && (!isFixable || decision.category === "layout");
}

export const arbitraryValue: Rule = {
  id: "arbitrary-value",
  severity: "error",
  instruction: "Take spacing, sizes, type, radii and shadows from the system's scales, not from " +
    "one-off values such as p-[13px].",
  offInSystem: true,
  check: ({ styles, path, text }, { project }) =>
    styles.filter(isRawHere).flatMap((decision): Problem[] => {
      const { medium, defined } = decision;
      // `inline-style` reports inline styles, and `raw-css` stylesheets and their classes.
      if (
        defined || medium === "inline" ||
        medium === "stylesheet"
      ) return [];
      const styling = project.stylingOf(path);
      const { theme } = styling;
      const isClass = medium === "class";
      const raw = decision.raw.find(({ kind }) =>
        kind !== "color" && (isClass || (kind !== "size" && hasScale(kind, theme, decision.syntax)))
      );
      if (!raw || (!isClass && decision.raw.some(({ kind }) => kind === "color"))) return [];
      // In CSS, a bare number is usually a weight or a ratio, and a length far from every token is beyond the scale.
      if (!isClass && (/^[\d.]+$/.test(raw.text) || replacementFor(decision, raw, theme)?.far)) {
        return [];
      }
      // A width or an offset has no scale of its own; as layout, it need only keep to the grid.
      const isLayout = raw.kind === "size" &&
        (project.policy.settings.allow?.includes("layout") ?? true);
      if (isLayout && isOnGrid(raw.text, theme)) return [];
      const usual = tokenAdvice(decision, raw, theme, text);
      const isTaken = isClass && isTakenByBootstrap(usual.suggestion ?? "", styling);
      const advice = isTaken
        ? { message: `Bootstrap would override ${usual.suggestion}, the nearest token.` }
        : usual;
      const scale = `the ${kindName(raw.kind)} scale`;
      const what = isClass ? `"${decision.text}"` : decision.text;
      return [{
        ...advice,
        at: decision,
        message: `${what}${from(decision)} does not come from ${scale}. ${advice.message}`,
        subject: decision.text,
        minor: isTaken ||
          isMinor(decision, raw, text.slice(decision.start, decision.end), styling) ||
          THEME_FILE.test(decision.origin ?? path) ||
          UNTHEMED_FILE.test(path),
        cause: decision.origin && `${decision.origin} ${decision.text}`,
      }];
    }),
};
