import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { closest } from "../../system/text/closest.ts";
import { misfitOf } from "../../theme/nearest_color.ts";
import { propColors, slipIn, unknownColor } from "../../theme/style_props.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { Problem, RuleContext } from "./rule.ts";
import { from } from "./wording.ts";

const COLOR_PROPERTY = /(?:^|-)color$|^background$/;

/** A word alone is judged only on a library's own component: a wrapper may give it a meaning. */
const isLibraryProp = ({ medium, element }: StyleDecision): boolean =>
  medium === "prop" && !element?.target?.component.file;

/** Style props and `sx` keys that name a colour which the theme lacks, and so do nothing. */
export function unknownTokens(
  { styles, path }: FileFacts,
  { project, notMeasured }: RuleContext,
): Problem[] {
  return styles.flatMap((decision): Problem[] => {
    const { syntax, property = "", value = "", element, checkedAtOrigin } = decision;
    if (syntax !== "themed" || checkedAtOrigin || !COLOR_PROPERTY.test(property)) return [];
    const styling = project.stylingOf(path);
    const colors = propColors(styling.theme, project.index.catalog.tokens);
    const name = unknownColor(value, colors);
    if (!name || colors.names.size === 0 || !name.includes(".") && !isLibraryProp(decision)) {
      return [];
    }
    const [group] = name.split(".");
    const inGroup = [...colors.names].filter((one) => one.startsWith(`${group}.`));
    // A file that the catalog was not read from may have added the group since.
    const mayBeNew = (): boolean =>
      inGroup.length === 0 &&
      styling.mentions(
        group,
        new RegExp(`(?<![\\w.-])${group}["']?\\s*:\\s*(?:[{[]|["']#|\\w+\\()`),
      );
    const slip = slipIn(name, colors);
    // What was not read of a theme is unlikely to hold a misspelling that no file has as a key.
    const isSlip = (): boolean =>
      !!slip && !styling.mentions(slip.word, new RegExp(`(?<![\\w.-])${slip.word}["']?\\s*[:,}]`));
    if ((!colors.isComplete || mayBeNew()) && !isSlip()) {
      notMeasured(decision, "a colour's name, where the theme could not be read whole");
      return [];
    }
    const own = [...styling.theme.tokens.values()]
      .flatMap(({ kind, written }) => kind === "color" && written?.prop || [])
      .sort((a, b) => misfitOf(a, property) - misfitOf(b, property));
    const suggestion = slip?.meant ?? closest(name, inGroup.length > 0 ? inGroup : own);
    const advice = suggestion && (slip || !/\.\d+$/.test(name))
      ? `Did you mean "${suggestion}"?`
      : `Choose from: ${listed(inGroup.length > 0 ? inGroup : own, 12)}.`;
    return [{
      at: decision,
      message: `"${name}"${from(decision)} is not a colour of the theme. ${advice}`,
      component: element?.target?.api.name,
      subject: name,
      suggestion,
    }];
  });
}
