import { HOLE } from "../../syntax/class_reader.ts";
import type { Styling } from "../../theme/styling.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { utilityTables } from "../../theme/tailwind/utilities.ts";
import type { Problem, Rule } from "./rule.ts";
import { from } from "./wording.ts";

/** `language-${name}` is built from pieces too, but is no Tailwind class, so it is allowed. */
function isUtility(text: string, theme: Theme): boolean {
  const { base, root, variants, known, unknownVariant } = meaningOf(
    text.replaceAll(HOLE, "x"),
    theme,
  );
  const startsFixed = (): boolean =>
    [...utilityTables().fixed.keys()].some((name) => name.startsWith(base.slice(0, -1)));
  return !!root || variants.length > 0 && !unknownVariant || (known && base[0] === "[") ||
    (base.endsWith("-x") && startsFixed());
}

/** Whether Tailwind is told to write classes that start as `text` does, used or not. */
function isSafelisted(text: string, styling: Styling): boolean {
  const start = text.split(HOLE)[0];
  const inList = `(?:[sS]afe[lL]ist\\b[^;]{0,2000}?|@source inline\\([^)]*?)${
    RegExp.escape(start)
  }`;
  // A pattern may give the root as one of several, as in `/(bg|text)-brand-/`.
  const rest = start.replace(/^[^-]*/, "");
  const inPattern = `\\bsafelist\\b[^;]{0,2000}?\\bpattern:.*\\)${RegExp.escape(rest)}`;
  return start !== "" && styling.mentions(start, new RegExp(inList)) ||
    rest !== "" && styling.mentions("safelist", new RegExp(inPattern));
}

export const dynamicClass: Rule = {
  id: "dynamic-class",
  severity: "error",
  instruction: "Write each class whole; Tailwind cannot see one that is put together from pieces.",
  check: ({ styles, path }, { project, notMeasured }) =>
    styles.filter(({ partial, checkedAtOrigin }) => partial && !checkedAtOrigin).flatMap(
      (decision): Problem[] => {
        const styling = project.stylingOf(path);
        const { theme } = styling;
        if (!theme.tailwind || !isUtility(decision.text, theme)) return [];
        if (project.packages.of(path).dependencies.has("twrnc")) {
          notMeasured(decision, "a class from pieces, which twrnc reads while the app runs");
          return [];
        }
        if (isSafelisted(decision.text, styling)) {
          notMeasured(decision, "a class from pieces, some of which the safelist has");
          return [];
        }
        return [{
          at: decision,
          message:
            `"${decision.text}"${
              from(decision)
            } is put together at run time, so Tailwind generates no CSS for it. ` +
            "Write each class whole, in a ternary or a lookup table.",
          subject: decision.text,
        }];
      },
    ),
};
