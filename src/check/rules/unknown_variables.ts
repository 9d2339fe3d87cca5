// Custom properties that a declaration or a class reads.
import { closest, isOneSlip } from "../../system/text/closest.ts";
import type { StyleDecision } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import { fitsAny } from "../policy.ts";
import type { Project } from "../project/project.ts";
import { misfitOf } from "../../theme/nearest_color.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import { spacedWords } from "../../theme/token_kind.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { paletteColor } from "../../theme/tailwind/defaults.ts";
import { withoutAlphaValue } from "../../theme/css/css_value.ts";
import { spaceOfChannels } from "../../theme/css/channels.ts";
import { camelCase } from "../../system/text/names.ts";
import { VALUE_SYNONYMS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";
import type { Verdict } from "./rule.ts";
import { oneShadeEach } from "./wording.ts";

/** Set by libraries while the page runs. */
const RUNTIME_VARIABLE =
  /^--(?:tw|radix|reach|headlessui|shiki|sdm|normal|rdp|swiper|toastify|xy)-/;

const WHOLE_COLOR = /^(?:#|(?:hsla?|rgba?|oklch|oklab|color-mix)\(|var\(--color-)/;
const TAKES_A_COLOR = /^(?:(?:[a-z]+-)*color|background|fill|stroke)$/;

const isDeclaredIn = (styling: Styling, name: string): boolean =>
  styling.mentions(name, new RegExp(`${RegExp.escape(name)}(?:["'\`]|\\s*[:{])`));

/** A colour's variable. Sizes are too often set by a library while the page runs to be judged so. */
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
  const given = theme.tailwind === 3 && theme.classOnly.has(name) && theme.keys.get(name)?.value;
  if (given && !given.includes(`var(${name})`) && !styling.doubt && !isDeclaredIn(styling, name)) {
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
  if (isDeclaredIn(styling, name)) return undefined;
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

/** A name that looks like a step of one of the theme's scales, and is none. */
function judgeStep(name: string, styling: Styling): Verdict {
  const { tokens, keys } = styling.theme;
  const scale = name.replace(/[^-]+$/, "");
  if (scale === "--" || tokens.has(name) || keys.has(name) || RUNTIME_VARIABLE.test(name)) {
    return undefined;
  }
  const steps = [...tokens.keys()].filter((token) => token.startsWith(scale));
  if (steps.length === 0 || isDeclaredIn(styling, name)) return undefined;
  const near = meant(
    name.slice(scale.length),
    steps.map((step) => step.slice(scale.length)),
    VALUE_SYNONYMS,
  );
  if (!near || styling.doubt) return `${name} is no token, though others start like it`;
  const suggestion = scale + near;
  return {
    message: `${name} is not declared where dsx can see. Did you mean ${suggestion}?`,
    subject: name,
    suggestion,
    mild: true,
  };
}

/** A custom property that holds bare channels needs a function round it, and a whole colour must have none. */
function judgeChannels(decision: StyleDecision, { theme }: Styling): Verdict {
  const { medium, text, property = "", variables: [name] } = decision;
  const value = medium === "class" ? meaningOf(text, theme).arbitrary : decision.value;
  const [, wrapper] = /\b(hsla?|rgba?|oklch)\(\s*var\(/.exec(value ?? "") ?? [];
  if (
    wrapper && value!.includes(`${wrapper}(var(${name})`) &&
    !theme.classOnly.has(name) && WHOLE_COLOR.test(theme.tokens.get(name)?.value ?? "")
  ) {
    const message =
      `${name} holds a whole colour, so this sets nothing. Write var(${name}) without ${wrapper}().`;
    return { message, subject: name, suggestion: `var(${name})` };
  }
  const space = value === `var(${name})` && TAKES_A_COLOR.test(property) &&
    spaceOfChannels(theme.tokens.get(name)?.value ?? "");
  if (!space) return undefined;
  const suggestion = `${space}(${value})`;
  const message =
    `${name} holds only a colour's channels, so this sets nothing. Write ${suggestion}.`;
  return { message, subject: name, suggestion };
}

const gravest = (verdicts: Verdict[]): Verdict =>
  verdicts.find((one) => typeof one === "object") ?? verdicts.find(Boolean);

export function judgeVariables(decision: StyleDecision, path: string, project: Project): Verdict {
  const { medium, category, variables, text } = decision;
  const { knownClasses } = project.policy.settings;
  if (medium === "class" && !/[[(]/.test(text)) return undefined;
  const names = variables.filter((name) => !fitsAny(knownClasses, name));
  if (category !== "color") {
    return gravest(names.map((name) => judgeStep(name, project.stylingOf(path))));
  }
  // A class such as `data-[on]:bg-brand` reads its key through Tailwind.
  if (medium === "class" && !meaningOf(text, project.stylingOf(path).theme).arbitrary) {
    return undefined;
  }
  const bare = judgeChannels(decision, project.stylingOf(path));
  if (bare) return bare;
  const verdicts = names.map((name) => {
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
  return gravest(verdicts);
}
