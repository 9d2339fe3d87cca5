import { groupBy } from "../../system/collections/group_by.ts";
import type { StyleDecision } from "../../model/facts.ts";
import { DYNAMIC, THEMED } from "../../theme/css/css_value.ts";
import { replacementFor } from "../../theme/nearest.ts";
import { suggestVariant } from "./variant_suggestions.ts";
import type { Problem, Rule } from "./rule.ts";
import { hasScale } from "./token_advice.ts";
import { from } from "./wording.ts";

/** A value computed at run time must be inline, and an image's URL is content rather than styling. */
function isAvoidable({ property, value = "" }: StyleDecision): boolean {
  const computed = value.includes(DYNAMIC) || value.includes(THEMED);
  return !property!.startsWith("--") && !computed && !/^currentcolor$|^url\(/i.test(value);
}

export const inlineStyle: Rule = {
  id: "inline-style",
  severity: "error",
  instruction:
    "Do not write fixed values in inline styles; keep those for values computed at run time.",
  offInSystem: true,
  check({ styles, path }, { project }) {
    const inline = styles.filter(({ medium }) => medium === "inline");
    const keys = groupBy(
      inline,
      ({ start, property, element }) => `${element?.start} ${start} ${property}`,
    );
    return [...keys.values()].flatMap((values): Problem[] => {
      // Two possible values could be two classes. More are taken to come from data.
      if (values.length > 2 || !values.every(isAvoidable)) return [];
      const [decision] = values;
      const { theme } = project.stylingOf(path);
      const { element, styles: target, property, raw } = decision;
      const measure = raw.find(({ kind }) =>
        kind !== "color" && hasScale(kind, theme, decision.syntax)
      );
      const means = theme.tailwind ? "a class" : "a stylesheet";
      const offered = target && suggestVariant(decision, target.api, theme);
      const nearest = measure && !theme.tailwind && replacementFor(decision, measure, theme);
      const advice = offered
        ? `Use ${offered}.`
        : `Use ${means}${nearest && !nearest.far ? `, with ${nearest.text}` : ""}.`;
      return [{
        at: decision,
        message: `Inline style on <${element?.tag}> sets ${decision.text}${
          from(decision)
        }. ${advice}`,
        component: target?.api.name,
        subject: property!,
      }];
    });
  },
};
