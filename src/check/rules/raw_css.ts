import type { StyleDecision } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { Project } from "../project/project.ts";
import { remember } from "../../system/collections/remember.ts";
import { HABITS } from "../../theme/habits.ts";
import type { Styling } from "../../theme/styling.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { rawColorIn } from "./raw_color.ts";
import type { Problem, Rule } from "./rule.ts";
import { isForOneUse } from "../../theme/token_purpose.ts";
import { isAppShell, isChosenByEye, isOnScale, THEME_FILE } from "./idioms.ts";
import { closeToken, hasScale, isRawHere, tokenAdvice } from "./token_advice.ts";

/** Selectors of page-wide base styles and keyframes, where raw values are allowed. */
const BASE_SELECTOR =
  /^(?:(?::root|:host|html|body|\*|@[\w-]*keyframes)(?![\w-])[^,>+~]*(?:,\s*|$))+$|^$|^\.container$|::-webkit-scrollbar/;

const avoidsTokens = (theme: Theme) => ({ raw, syntax }: StyleDecision): boolean =>
  raw.some(({ kind }) => kind === "color" || (kind !== "size" && hasScale(kind, theme, syntax)));

/** It writes out a length that a token would give. Colours are left to `raw-color`, and margins place things. */
const missesToken = (decision: StyleDecision, styling: Styling): boolean =>
  decision.raw.some((raw) => {
    const found = !/^(?:color|size|font-weight|leading)$/.test(raw.kind) &&
      closeToken(decision, raw, styling.theme);
    return found && !isForOneUse(found.text) && decision.category !== "layout" &&
      !isChosenByEye(raw, found) &&
      !styling.hasHabit(HABITS.spacingInNumbers) &&
      // Type in a global stylesheet is mostly set to match something beside it.
      (found.certain || !isOnScale(raw, found) && raw.kind !== "text");
  });

function advice(declarations: StyleDecision[], theme: Theme, { policy, index }: Project): string {
  const nearest = declarations.flatMap((decision) =>
    decision.raw.flatMap((raw) => {
      const found = closeToken(decision, raw, theme);
      if (!found) return [];
      const size = found.size && !found.isEqual ? ` (${found.size})` : "";
      const { suggestion } = tokenAdvice({ ...decision, verbatim: false }, raw, theme, "");
      return suggestion ? `${suggestion}${size} for ${raw.text}` : [];
    })
  );
  if (nearest.length > 0) return `Use ${listed([...new Set(nearest)], 4)}.`;
  const [folder] = policy.settings.system ?? index.ownPaths;
  return `Use a component or tokens${folder ? `; a new look belongs in ${folder}` : ""}.`;
}

export const rawCss: Rule = {
  id: "raw-css",
  severity: "error",
  instruction: "Do not move raw values into a global stylesheet or a <style> element.",
  offInSystem: true,
  check(facts, { project }) {
    const { styles, path } = facts;
    const problems: Problem[] = [];
    const byRule = new Map<number, StyleDecision[]>();
    for (const decision of styles.filter(isRawHere)) {
      const { theme } = project.stylingOf(path);
      const { medium, rule, defined, text } = decision;
      if (
        medium === "stylesheet" && avoidsTokens(theme)(decision) &&
        !BASE_SELECTOR.test(rule!.selector)
      ) {
        remember(byRule, rule!.start, () => []).push(decision);
      }
      // A class with a raw colour is `raw-color`'s to report where it is used.
      if (!defined || defined.module || defined.declarations.some(rawColorIn)) continue;
      const declarations = defined.declarations.filter(avoidsTokens(theme));
      if (declarations.length === 0 || project.policy.inSystem(defined.file)) continue;
      problems.push({
        at: decision,
        message: `"${text}" is plain CSS with raw values (${
          listed(declarations.map(({ text }) => text), 3)
        }) in ${defined.file}. ` +
          advice(declarations, theme, project),
        subject: text,
        // The stylesheet has the finding.
        minor: true,
      });
    }
    for (const all of byRule.values()) {
      const styling = project.stylingOf(path);
      const { theme } = styling;
      const missing = all.filter((one) => missesToken(one, styling));
      const declarations = missing.length > 0 ? missing : all;
      const rule = declarations[0].rule!;
      const selector = rule.selector.slice(0, 80);
      problems.push({
        at: rule,
        message:
          `${selector} is a global style with raw values (${
            listed(declarations.map(({ text }) => text), 3)
          }). ` +
          advice(declarations, theme, project),
        subject: selector,
        // Rules for bare elements are the base typography.
        minor: THEME_FILE.test(path) || isAppShell(facts) || !/[.#[&]/.test(selector) ||
          missing.length === 0,
        cause: rule.start,
      });
    }
    return problems;
  },
};
