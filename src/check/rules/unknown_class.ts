import { closest } from "../../system/text/closest.ts";
import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import { fitsAny } from "../policy.ts";
import type { Project } from "../project/project.ts";
import type { Sheet } from "../../theme/css/sheet.ts";
import { FILES_FOR_A_WAY } from "../../theme/habits.ts";
import type { Styling } from "../../theme/styling.ts";
import { type ClassMeaning, meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { correctClass } from "../../theme/tailwind/spelling.ts";
import { mayBeUnreadColor } from "../../theme/unread_colors.ts";
import { classAdvice, namesAPlace } from "./class_advice.ts";
import type { Stylings } from "../../theme/stylings.ts";
import type { Problem, Rule, Verdict } from "./rule.ts";
import { judgeVariables } from "./unknown_variables.ts";
import { from, replacing } from "./wording.ts";

/** Why the theme may hold this class after all. */
function doubtAbout(
  { base, root, value, utility, unknownVariant }: ClassMeaning,
  styling: Styling,
): string | undefined {
  const { theme, doubt } = styling;
  if (mayBeUnreadColor(base, styling)) return "none of the theme's own colours was read";
  const keys = [base, ...utility?.namespaces.map((namespace) => `${namespace}-${value}`) ?? []];
  if (theme.openPrefixes.some((prefix) => keys.some((key) => key.startsWith(prefix)))) {
    return "the values that the theme gives it cannot be listed";
  }
  return root || unknownVariant ? theme.doubts.theme : doubt;
}

function judgeClass(decision: StyleDecision, path: string, stylings: Stylings): Verdict {
  const styling = stylings.of(path);
  const { text, element } = decision;
  const { theme } = styling;
  const meaning = meaningOf(text, theme);
  const { root, unknownVariant, prefixed } = meaning;
  if (decision.source !== "unknown" && !unknownVariant) return undefined;
  const corrected = correctClass(text, theme);
  const isTypo = corrected && meaning.base.length > 4 && !unknownVariant;
  if (!unknownVariant && !prefixed) {
    // A class needs no CSS of the project's if a selector, a script or a library looks for it.
    const isForLibrary = element?.external && !element.host && !root && !isTypo;
    if (isForLibrary || styling.selects(text)) return undefined;
  }
  // A library may make its own classes while the page runs, named for the component: `p-button-text`.
  const { component } = element?.target ?? {};
  const [, word] = /^[a-z]{1,3}-([a-z]{3,})-/.exec(text) ?? [];
  if (
    word && component?.framework && !component.file &&
    component.name.toLowerCase().includes(word) && !isTypo
  ) {
    return `"${text}" may be one of ${component.name}'s own classes`;
  }
  // An editor or a widget reads classes under a short prefix of its own, which selectors show.
  const family = !root && !isTypo && /^(?!btn)[a-z]{2,3}-/.exec(text)?.[0];
  if (family && styling.mentions(`.${family}`, /./)) {
    return `"${text}" may be for the library whose classes start with ${family}`;
  }
  const doubt = doubtAbout(meaning, styling);
  // Another number is a shade that was not read, and any three letters are near some utility's.
  const isSlip = isTypo && corrected.replace(/\d/g, "0") !== text.replace(/\d/g, "0") &&
    !(!root && /^[a-z]{2,3}-\d/.test(meaning.base));
  if (doubt && (!isSlip || styling.filesMentioning(meaning.base) >= FILES_FOR_A_WAY)) {
    return `"${text}" is not a class that dsx can see, but ${doubt}`;
  }
  // A package is built with the theme of an app that uses it, and may be with any other's.
  const other = !unknownVariant && !prefixed && !meaning.needs &&
    (stylings.otherThemeWith(meaning.base, path) ??
      (styling.filesMentioning(meaning.base) >= FILES_FOR_A_WAY &&
        stylings.otherThemeWith(meaning.base)));
  if (other) return `"${text}" is not in this package's theme, but is in that of ${other}`;
  const problem = unknownVariant
    ? `"${text}"${from(decision)} has the unknown variant "${unknownVariant}".`
    : `"${text}"${from(decision)} matches no CSS.`;
  const { message: advice, suggestion } = classAdvice(text, theme);
  const fix = prefixed && decision.verbatim ? replacing(decision, prefixed) : undefined;
  // An underscore in front is a way to switch a class off.
  const minor = !corrected && !prefixed && namesAPlace(meaning) || /(?:^|[:!])_[a-z]/.test(text);
  return { message: `${problem} ${advice}`, subject: text, suggestion, fix, minor };
}

/** The sheets whose CSS a Sass file takes in by `@use` and `@forward`; undefined for one that cannot be read. */
function usedBy(sheet: Sheet, styling: Styling, seen = new Set<string>()): (Sheet | undefined)[] {
  return sheet.statements.flatMap(({ name, params }) => {
    const target = /^(?:use|forward)$/.test(name) && /^["'](?!sass:)([^"']+)/.exec(params)?.[1];
    if (!target) return [];
    const used = styling.importedSheet(target, sheet.path);
    if (!used) return [undefined];
    return seen.has(used.path) ? [] : [used, ...usedBy(used, styling, seen.add(used.path))];
  });
}

function judgeModuleClass({ text, defined }: StyleDecision, styling: Styling): Verdict {
  const { file } = defined!;
  const sheet = styling.sheet(file);
  // Sass can generate names, and a module also exports its values and keyframes.
  // css-loader exports the class "default" under this name.
  if (text === "_default" && sheet?.classes.has("default")) return undefined;
  const used = sheet ? usedBy(sheet, styling) : [];
  if (used.some((other) => other?.classes.has(text))) return undefined;
  const generates = used.includes(undefined) ||
    sheet?.statements.some(({ name, params }) =>
      /^(?:each|for|import|value)$/.test(name) ||
      (name === "include" && !file.endsWith(".css") && sheet.classes.size === 0) || params === text
    );
  if (
    !sheet || sheet.error || generates ||
    // An interpolated name, which parsing leaves as underscores.
    [...sheet.classes.keys()].some((name) => name.includes("___")) ||
    styling.mentions(":export", new RegExp(`:export[^}]*\\b${RegExp.escape(text)}\\s*:`))
  ) {
    return `the classes of ${file} cannot be listed`;
  }
  const names = [...sheet.classes.keys()];
  const suggestion = closest(text, names);
  const advice = suggestion
    ? `Did you mean ${suggestion}?`
    : names.length > 0
    ? `It has: ${listed(names)}.`
    : "";
  return { message: `${file} has no class "${text}". ${advice}`, subject: text, suggestion };
}

function judge(decision: StyleDecision, { path }: FileFacts, project: Project): Verdict {
  const { medium, source, defined, text } = decision;
  const { knownClasses } = project.policy.settings;
  if (medium === "class" && (source === "unknown" || (!defined && text.includes(":")))) {
    if (fitsAny(knownClasses, text)) return undefined;
    const styling = project.stylingOf(path);
    if (defined) return judgeModuleClass(decision, styling);
    if (!styling.theme.tailwind) {
      return source === "unknown" ? `"${text}" is in no stylesheet that dsx can see` : undefined;
    }
    const verdict = judgeClass(decision, path, project.stylings);
    if (typeof verdict === "object" && project.packages.of(path).dependencies.has("unocss")) {
      return `"${text}" is no class of Tailwind's, but may be one of UnoCSS's`;
    }
    if (verdict) return verdict;
  }
  return judgeVariables(decision, path, project);
}

function mayBeUnknown({ source, text, partial, checkedAtOrigin }: StyleDecision): boolean {
  // A declaration, a variant and an arbitrary value each hold one of these characters.
  return !partial && !checkedAtOrigin && (source === "unknown" || /[:(\[]/.test(text));
}

export const unknownClass: Rule = {
  id: "unknown-class",
  severity: "error",
  instruction: "Use only classes and custom properties that the theme or a stylesheet defines.",
  check: (facts, { project, notMeasured }) =>
    facts.styles.filter(mayBeUnknown).flatMap((decision): Problem[] => {
      const verdict = judge(decision, facts, project);
      if (typeof verdict === "string") notMeasured(decision, verdict);
      return typeof verdict === "object" ? [{ ...verdict, at: decision }] : [];
    }),
};
