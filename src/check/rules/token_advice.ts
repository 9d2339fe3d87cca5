import type { RawValue, StyleDecision, StyleSyntax } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { statusNamedBy } from "../../theme/color_jobs.ts";
import { replacementFor } from "../../theme/nearest.ts";
import { misfitOf } from "../../theme/nearest_color.ts";
import { type Replacement, tokenNamesOfKind, tokensOfKind } from "../../theme/token_choices.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { meaningOf, namespacesOf } from "../../theme/tailwind/class_meaning.ts";
import { joined } from "../../theme/tailwind/utilities.ts";
import { type FormInFile, formInFile } from "../../theme/token_forms.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { Problem } from "./rule.ts";
import { oneShadeEach, replacing } from "./wording.ts";

const KIND_NAMES: Record<string, string> = {
  color: "colour",
  text: "font size",
  font: "font",
  leading: "line height",
  tracking: "letter spacing",
  "transition-duration": "duration",
};

/** A function of Sass or Less that makes another colour from the one that it is given. */
const COLOR_CHANGE =
  /\b((?:color\.)?(?:darken|lighten|fade(?:-?in|-?out)?|(?:de)?saturate|transparentize|opacify|(?<!-)mix|tint|shade|spin|adjust(?:-\w+)?|scale|change)|rgba?(?=\(\s*#))\(/;

export const isRawHere = ({ source, checkedAtOrigin }: StyleDecision): boolean =>
  source === "raw" && !checkedAtOrigin;

export const kindName = (kind: string): string => KIND_NAMES[kind] ?? kind.replace("-", " ");

/** Whether the system offers anything in place of a raw value of this kind. */
export function hasScale(kind: string, theme: Theme, syntax: StyleSyntax): boolean {
  return (!!theme.tailwind && kind !== "size") || tokensOfKind(kind, theme, syntax).length > 0;
}

const withDarkValues = new WeakMap<Theme, boolean>();

export function hasDarkValues(theme: Theme): boolean {
  return remember(withDarkValues, theme, () => [...theme.tokens.values()].some(({ dark }) => dark));
}

/** The token that can stand for a raw value without a visible change, if there is one. */
export function closeToken(
  decision: StyleDecision,
  raw: RawValue,
  theme: Theme,
): Replacement | undefined {
  const found = replacementFor(decision, raw, theme);
  return found && !found.far && !found.rough ? found : undefined;
}

/** The fewer words a token's name has, the more general it is. */
const wordCountOf = (name: string): number => name.split(/[-.]+/).length;

function choicesFor(decision: StyleDecision, raw: RawValue, theme: Theme): string[] {
  const { medium, syntax, text, property = "" } = decision;
  const { kind } = raw;
  const fittingFirst = (names: string[]): string[] =>
    kind !== "color"
      ? names
      : [...Map.groupBy(oneShadeEach(names, raw.text), (name) =>
        misfitOf(name, property) + wordCountOf(name) / 10)]
        .sort(([a], [b]) =>
          a - b
        ).flatMap(([, alike]) => alike);
  const { root, utility } = medium === "class" && theme.tailwind ? meaningOf(text, theme) : {};
  if (!root) return fittingFirst(tokensOfKind(kind, theme, syntax).map(([reference]) => reference));
  const names = namespacesOf(utility!, theme).flatMap((namespace) =>
    theme.namesIn(namespace).filter((name) =>
      !theme.keys.get(`${namespace}-${name}`)!.computed &&
      !/^(?:transparent|current|inherit)$/.test(name)
    )
  );
  return fittingFirst(names).map((name) => joined(root, name));
}

/** What a colour of the palette most likely stands for, where the theme has no token for that. */
function missingStatus({ text }: RawValue, theme: Theme): string | undefined {
  const status = /^(?:green|emerald)-/.test(text)
    ? "success"
    : /^(?:amber|yellow|orange)-/.test(text) && "warning";
  return status && !tokenNamesOfKind("color", theme).some((name) => statusNamedBy(name) === status)
    ? status
    : undefined;
}

/** What to write instead of a raw value, with a fix where a token has that very value. */
export function tokenAdvice(
  decision: StyleDecision,
  raw: RawValue,
  theme: Theme,
  source: string,
): Pick<Problem, "message" | "suggestion" | "fix" | "mild"> {
  if (decision.dark && raw.kind === "color" && hasDarkValues(theme)) {
    return { message: "Use a colour token in both modes; it has a dark value of its own." };
  }
  const found = replacementFor(decision, raw, theme);
  if (!found || found.far) {
    const choices = choicesFor(decision, raw, theme);
    const noun = `${kindName(raw.kind)} token`;
    if (choices.length === 0) {
      return { message: `Use a ${noun}, or a prop that sets it.`, mild: true };
    }
    const status = found && raw.kind === "color" && missingStatus(raw, theme);
    if (status) {
      return {
        message: `No ${noun} is close. If it means ${status}, add a token for that to the theme.`,
        mild: true,
      };
    }
    return {
      message: `${found ? `No ${noun} is close. ` : ""}Choose from: ${listed(choices, 8)}.`,
    };
  }
  const { size, certain, isEqual, inDark } = found;
  const token = decision.medium !== "class" &&
    tokensOfKind(raw.kind, theme, decision.syntax).find(([form]) => form === found.text)?.[1];
  const { text, from, fits }: FormInFile = token
    ? formInFile(found.text, token, theme, source, decision.syntax !== "themed" && !!decision.rule)
    : { text: found.text, fits: !theme.tokens.has(found.text) };
  const origin = from ? ` from ${from}` : "";
  const turns = inDark && `turns ${inDark} in dark mode`;
  const fix = certain && fits && decision.verbatim
    ? fixFor(decision, raw, text, source)
    : undefined;
  const changedBy = raw.kind === "color" && COLOR_CHANGE.exec(decision.value ?? "")?.[1];
  if (changedBy && text.includes("var(")) {
    const mixing = `${changedBy}() cannot change a custom property: use color-mix()`;
    // The fix is still proposed, so that `--fix` can say why it is not made.
    return { message: `The token for ${raw.text} is ${text}. ${mixing}.`, fix };
  }
  const part = changedBy
    ? ` for ${raw.text} inside ${changedBy}()`
    : decision.raw.length > 1
    ? ` for ${raw.text}`
    : "";
  const isWhole = decision.medium === "class";
  const negated = !isWhole && raw.kind !== "tracking" && raw.text.startsWith("-")
    ? ", negated"
    : "";
  const named = /^[\d.]+$/.test(text) ? `step ${text}` : text;
  const message = changedBy && (certain || isEqual)
    ? `Write ${named}${origin}${part}.`
    : certain || isEqual && !isWhole
    ? `Write ${named}${origin}${part}${negated}, which is the same${turns ? `, and ${turns}` : ""}.`
    : `The ${found.isForJob ? "token for that job" : "nearest token"} is ${named}${
      size ? ` (${size})` : ""
    }${origin}${negated}${turns ? `, which ${turns}` : ""}.`;
  return { message, suggestion: text, fix };
}

function fixFor(
  decision: StyleDecision,
  raw: RawValue,
  text: string,
  source: string,
): Problem["fix"] {
  const isReference = text.includes("var(");
  if (decision.medium === "class") return isReference ? undefined : replacing(decision, text);
  // An attribute or a prop may not be read as CSS, and a fixed token could come to refer to itself.
  const isAttribute = decision.medium === "prop" && decision.syntax !== "themed";
  if (isAttribute || decision.property?.startsWith("--")) return undefined;
  const parts = source.slice(decision.start, decision.end).split(raw.text);
  const start = decision.start + parts[0].length;
  return parts.length === 2 ? replacing({ start, end: start + raw.text.length }, text) : undefined;
}
