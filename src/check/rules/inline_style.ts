import type { Prop } from "../../model/catalog.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { DYNAMIC, THEMED } from "../../theme/css/css_value.ts";
import { FILES_FOR_A_WAY, HABITS } from "../../theme/habits.ts";
import { classFor } from "../../theme/nearest.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import type { Project } from "../project/project.ts";
import { isForOneUse } from "../../theme/token_purpose.ts";
import { isChosenByEye, isOnScale, stylesByClass, stylesOf, UNTHEMED_FILE } from "./idioms.ts";
import { isMinorColor } from "./minor_colors.ts";
import { rawColorIn } from "./raw_color.ts";
import { stylePropFor, suggestVariant } from "./variant_suggestions.ts";
import type { Problem, Rule } from "./rule.ts";
import { closeToken } from "./token_advice.ts";
import { from } from "./wording.ts";

/** A value computed at run time must be inline, and an image's URL is content rather than styling. */
function isAvoidable({ property, value = "" }: StyleDecision): boolean {
  const computed = value.includes(DYNAMIC) || value.includes(THEMED);
  return !property!.startsWith("--") && !computed && !/^currentcolor$|^url\(/i.test(value);
}

function tokenFor(decision: StyleDecision, theme: Theme): string | undefined {
  const raw = decision.raw.find(({ kind }) => kind !== "size");
  return raw && closeToken(decision, raw, theme)?.text;
}

function advise(decision: StyleDecision, theme: Theme): string {
  if (stylesByClass(theme)) {
    const [raw] = decision.raw;
    const found = raw?.text === decision.value && classFor(decision.property!, raw, theme);
    return found && !found.far ? `Use the class ${found.text}.` : "Use a class.";
  }
  const token = tokenFor(decision, theme);
  if (!token) return "Use a stylesheet.";
  // A theme that lives in scripts is out of a stylesheet's reach.
  return token.includes("var(") ? `Use a stylesheet, with ${token}.` : `Use ${token}.`;
}

/** A prop that takes only some names cannot be given the value as it is. */
const choicesOf = ({ values, open }: Prop): string =>
  values?.length && !open ? ` (${listed(values, 8)})` : "";

/** Whether moving it would gain nothing: it holds no value that a token, class or prop should give. */
function isMinor(
  decision: StyleDecision,
  hasProp: boolean,
  facts: FileFacts,
  project: Project,
): boolean {
  const { element, raw, styles: target } = decision;
  const { theme } = project.stylingOf(facts.path);
  const color = rawColorIn(decision);
  if (UNTHEMED_FILE.test(facts.path) || /scrollbar/i.test(facts.path)) return true;
  // Another library's component may take its styles in no other way.
  if (element?.external && !element.host) return true;
  if (!stylesByClass(theme) && !hasProp && !tokenFor(decision, theme)?.includes("var(")) {
    return true;
  }
  // `raw-color` has the finding for a colour within a longer value.
  if (color && !hasProp && project.stylingOf(facts.path).hasHabit(HABITS.inlineStyles)) return true;
  if (color) return color.text !== decision.value || isMinorColor(decision, color, facts, project);
  // A file of style objects is a stylesheet by other means.
  if (decision.origin || project.stylingOf(facts.path).hasHabit(HABITS.inlineLengths)) return true;
  // A length that has a name, is picked at run time or is written beside such a one is part of a calculation.
  const isComputed = stylesOf(element, facts).some((other) =>
    other !== decision && other.medium === "inline" &&
    (other.property === decision.property || !isAvoidable(other))
  );
  const written = facts.text.slice(decision.start, decision.end);
  const isNamed = !!facts.script && /: [a-z][\w.]*$/.test(written);
  if (
    isComputed || isNamed ||
    project.stylingOf(facts.path).filesMentioning(written) >= FILES_FOR_A_WAY
  ) return true;
  if (!stylesByClass(theme) && !hasProp && (target || theme.tailwind)) return true;
  const measure = raw.find(({ kind }) => kind !== "size");
  if (!measure) return true;
  if (stylesByClass(theme)) {
    const step = classFor(decision.property!, measure, theme);
    return !!step && isChosenByEye(measure, step, true);
  }
  const found = closeToken(decision, measure, theme);
  if (found && !hasProp && isChosenByEye(measure, found)) return true;
  return !found || isForOneUse(found.text) ||
    (!hasProp && !found.certain && isOnScale(measure, found));
}

export const inlineStyle: Rule = {
  id: "inline-style",
  severity: "error",
  instruction:
    "Do not write fixed values in inline styles; keep those for values computed at run time.",
  offInSystem: true,
  check(facts, { project }) {
    const { styles, path, renderer } = facts;
    // Where there are no stylesheets, this is how styles are written.
    if (renderer) return [];
    const inline = styles.filter(({ medium }) => medium === "inline");
    const keys = Map.groupBy(
      inline,
      ({ start, property, element }) => `${element?.start} ${start} ${property}`,
    );
    return [...keys.values()].flatMap((values): Problem[] => {
      // Two possible values could be two classes. More are taken to come from data.
      if (values.length > 2 || !values.every(isAvoidable)) return [];
      const [decision] = values;
      const { theme } = project.stylingOf(path);
      const { element, styles: target, property } = decision;
      const styleProp = target && stylePropFor(decision, target.api);
      const offered = target && suggestVariant(decision, target.api, theme) ||
        styleProp && `its prop ${styleProp.name}${choicesOf(styleProp)}`;
      const advice = offered ? `Use ${offered}.` : advise(decision, theme);
      return [{
        at: decision,
        message: `Inline style on <${element?.tag}> sets ${decision.text}${
          from(decision)
        }. ${advice}`,
        component: target?.api.name,
        subject: property!,
        minor: isMinor(decision, !!offered, facts, project),
        cause: element?.start,
      }];
    });
  },
};
