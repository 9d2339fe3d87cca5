import { closest, isOneSlip } from "../../system/text/closest.ts";
import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import { fitsAny } from "../policy.ts";
import type { Project } from "../project/project.ts";
import { misfitOf } from "../../theme/nearest_color.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import { spacedWords } from "../../theme/token_kind.ts";
import type { Sheet } from "../../theme/css/sheet.ts";
import type { Styling } from "../../theme/styling.ts";
import { type ClassMeaning, meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { paletteColor } from "../../theme/tailwind/defaults.ts";
import { correctClass } from "../../theme/tailwind/spelling.ts";
import { mayBeUnreadColor } from "../../theme/unread_colors.ts";
import { classAdvice, namesAPlace } from "./class_advice.ts";
import { withoutAlphaValue } from "../../theme/css/css_value.ts";
import { spaceOfChannels } from "../../theme/css/channels.ts";
import type { Stylings } from "../../theme/stylings.ts";
import { camelCase } from "../../system/text/names.ts";
import type { Problem, Rule } from "./rule.ts";
import { from, oneShadeEach, replacing } from "./wording.ts";

/** A problem, or the reason why it cannot be told whether there is one. */
type Verdict = Omit<Problem, "at"> | string | undefined;

/** A word in this many files is meant, however like another it is. */
const TOO_MANY_FOR_A_SLIP = 3;

/** Set by libraries while the page runs. */
const RUNTIME_VARIABLE =
  /^--(?:tw|radix|reach|headlessui|shiki|sdm|normal|rdp|swiper|toastify|xy)-/;

const TAKES_A_COLOR = /^(?:(?:[a-z]+-)*color|background|fill|stroke)$/;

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
  if (doubt && (!isSlip || styling.filesMentioning(meaning.base) >= TOO_MANY_FOR_A_SLIP)) {
    return `"${text}" is not a class that dsx can see, but ${doubt}`;
  }
  // A package is built with the theme of an app that uses it, and may be with any other's.
  const other = !unknownVariant && !prefixed && !meaning.needs &&
    (stylings.otherThemeWith(meaning.base, path) ??
      (styling.filesMentioning(meaning.base) >= TOO_MANY_FOR_A_SLIP &&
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

/** Only colours are judged: sizes are too often set by a library while the page runs. */
function judgeVariable(
  name: string,
  property: string,
  styling: Styling,
  dependencies: Iterable<string>,
): Verdict {
  const { theme } = styling;
  const emitted = theme.variableOf(name);
  if (emitted !== name) {
    const message = `${name} is not declared: Tailwind puts its prefix on it. Write ${emitted}.`;
    return { message, subject: name, suggestion: emitted };
  }
  const key = name.replace(`--${theme.prefix}-`, "--");
  if (key !== name && theme.variableOf(key) === name) return undefined;
  const isDeclared = (): boolean =>
    styling.mentions(name, new RegExp(`${RegExp.escape(name)}(?:["'\`]|\\s*[:{])`));
  const given = theme.tailwind === 3 && theme.classOnly.has(name) && theme.keys.get(name)?.value;
  if (given && !given.includes(`var(${name})`) && !styling.doubt && !isDeclared()) {
    const message = `${name} is not declared: Tailwind 3 makes only classes of its config.`;
    return { message: `${message} Its value is ${withoutAlphaValue(given)}.`, subject: name };
  }
  if (
    theme.tokens.has(name) || theme.keys.has(name) || RUNTIME_VARIABLE.test(name) ||
    name.includes("$")
  ) return undefined;
  // A theme that is built on a variable has it from somewhere, such as a script of its library.
  if ([...theme.keys.values()].some(({ value }) => value === `var(${name})`)) return undefined;
  if (theme.tailwind && paletteColor(key.replace("--color-", ""))) return undefined;
  const colours = tokenNamesOfKind("color", theme).filter((token) => token.startsWith("--"));
  if (colours.length === 0) return undefined;
  if (isDeclared()) return undefined;
  // Names such as --color-${key} are made by scripts.
  const stem = name.replace(/[^-]+$/, "");
  const unseen = (why: string): string => `${name} is not declared where dsx can see, but ${why}`;
  if (styling.mentions(`${stem}\${`, /./)) return unseen("a script makes names like it");
  const member = camelCase(name.slice(2));
  if (styling.mentions("--${", /./) && styling.mentions(member, new RegExp(`\\b${member}["']?:`))) {
    return unseen("a script may make a variable of each key of an object");
  }
  if ([...theme.tokens.values()].some(({ written }) => written?.prop === name.replace("--", "$"))) {
    return unseen("the theme has a token of that name");
  }
  if (name.endsWith("Channel")) return unseen("a theme may give each colour's channels that name");
  const written = colours.filter((token) => !theme.classOnly.has(token)).map((token) =>
    theme.variableOf(token)
  );
  const suggestion = closest(name, written);
  // A package may set more than its stylesheet declares, but not under a misspelling of its own names.
  const family = /^--[^-]+-/.exec(name)?.[0] ?? name;
  const names = [...dependencies];
  const packaged = colours.some((token) =>
    token.startsWith(family) && (
      names.includes(theme.tokens.get(token)?.source ?? "") ||
      !styling.mentions(token, new RegExp(`${RegExp.escape(token)}\\s*:`))
    )
  );
  const isOfDependency = !/^--(?:color|text|font|base|core|theme|ui)-/.test(name) &&
    names.some((one) => one.split(/[@/-]/).includes(family.slice(2, -1)));
  // Two or three letters that no token of the project starts with are some library's prefix.
  const isPrefixed = /^--(?!bg-|fg-|btn-|on-)[a-z]{2,3}-\w+-/.test(name) &&
    !colours.some((token) => token.startsWith(family));
  // A script may take the names from data, such as a theme's JSON.
  const doubt = packaged || isOfDependency || isPrefixed
    ? "a package may set it"
    : styling.doubt ?? (styling.mentions("setProperty(", /setProperty\(\s*[\w.]+\s*,/)
      ? "a script sets variables by name"
      : undefined);
  const isMisspelt = suggestion && !/\d$/.test(name) && isOneSlip(name, suggestion);
  if (doubt && !isMisspelt) return unseen(doubt);
  const words = spacedWords(name).split(" ").filter((word) => word !== "color");
  const rank = (token: string): number =>
    misfitOf(token, property) -
    2 * spacedWords(token).split(" ").filter((word) => words.includes(word)).length;
  const choices = oneShadeEach(written, name).sort((a, b) => rank(a) - rank(b));
  const advice = suggestion ? `Did you mean ${suggestion}?` : `Choose from: ${listed(choices, 8)}.`;
  return { message: `${name} is not declared anywhere. ${advice}`, subject: name, suggestion };
}

/** A custom property that holds bare channels is no colour until a function is put round it. */
function judgeChannels(decision: StyleDecision, { theme }: Styling): Verdict {
  const { medium, text, property = "", variables: [name] } = decision;
  const value = medium === "class" ? meaningOf(text, theme).arbitrary : decision.value;
  const space = value === `var(${name})` && TAKES_A_COLOR.test(property) &&
    spaceOfChannels(theme.tokens.get(name)?.value ?? "");
  if (!space) return undefined;
  const suggestion = `${space}(${value})`;
  const message =
    `${name} holds only a colour's channels, so this sets nothing. Write ${suggestion}.`;
  return { message, subject: name, suggestion };
}

function judge(decision: StyleDecision, { path }: FileFacts, project: Project): Verdict {
  const { medium, source, defined, category, variables, text } = decision;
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
  if (category !== "color" || (medium === "class" && !/[[(]/.test(text))) return undefined;
  // A class such as `data-[on]:bg-brand` reads its key through Tailwind.
  if (medium === "class" && !meaningOf(text, project.stylingOf(path).theme).arbitrary) {
    return undefined;
  }
  const bare = judgeChannels(decision, project.stylingOf(path));
  if (bare) return bare;
  const verdicts = variables.filter((name) => !fitsAny(knownClasses, name)).map((name) => {
    const verdict = judgeVariable(
      name,
      decision.property ?? "",
      project.stylingOf(path),
      project.packages.of(path).dependencies,
    );
    // An opacity is no colour, and the theme's numbers are not all listed.
    const isOpacity = typeof verdict === "object" && decision.value?.includes(`/ var(${name}`);
    return isOpacity ? `${name} is an opacity that is not declared where dsx can see` : verdict;
  });
  return verdicts.find((one) => typeof one === "object") ?? verdicts.find(Boolean);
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
