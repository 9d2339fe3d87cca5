import { nearestColor } from "./nearest_color.ts";
import { nearestSize, spacingFor, spacingSteps } from "./nearest_size.ts";
import { inNamespaces, measured, once, type Replacement, tokensOfKind } from "./token_choices.ts";
import type { RawValue, StyleDecision, StyleSyntax } from "../model/facts.ts";
import { meaningOf, namespacesOf, respelt } from "./tailwind/class_meaning.ts";
import { LISTED_NUMBERS } from "./tailwind/defaults.ts";
import { joined, rootFor } from "./tailwind/utilities.ts";
import { magnitudeOf } from "./css/css_value.ts";
import type { Theme } from "./tailwind/theme.ts";

function forClass(name: string, raw: RawValue, theme: Theme): Replacement | undefined {
  const { utility, value, property = "", arbitrary } = meaningOf(name, theme);
  // No class can replace `[padding:3px]`, which has no root, or a value of several parts.
  if (!utility || !value || (arbitrary ?? raw.text) !== raw.text) return undefined;
  let found: Replacement | undefined;
  if (raw.kind === "color") found = nearestColor(raw.text, property, "class", theme);
  else if (Object.hasOwn(LISTED_NUMBERS, raw.kind)) {
    const steps = LISTED_NUMBERS[raw.kind].split(" ").map((name) => ({
      name,
      measure: Number(name),
    }));
    const step = nearestSize(String(parseFloat(raw.text)), steps, raw.kind)!;
    // A border of one pixel is the root alone.
    found = raw.text === "1px" && raw.kind === "border-width"
      ? { text: "", certain: true }
      : { text: step.text, certain: step.certain };
  } else {
    const named = measured(inNamespaces(namespacesOf(utility, theme), theme), theme, magnitudeOf);
    const steps = utility.forms.includes("spacing") && /[a-z]$/.test(raw.text)
      ? spacingSteps(theme, magnitudeOf(raw.text) ?? 0).filter((step) =>
        !named.some(({ measure }) => measure === step.measure)
      )
      : [];
    found = nearestSize(raw.text, [...named, ...steps], raw.kind);
  }
  if (!found) return undefined;
  const { root } = meaningOf(name, theme);
  const sign = raw.text.startsWith("-") && utility.negatable && raw.kind !== "tracking" ? "-" : "";
  // A tint brings its own opacity.
  const bare = found.text.includes("/") ? name.replace(/\/[\w.]+(?=!?$)/, "") : name;
  const text = respelt(bare, `${root}-${value}`, sign + joined(root!, found.text));
  return { ...found, text, certain: found.certain && !!theme.tailwind };
}

/** The class that gives a property this value, or the nearest that the theme has. */
export function classFor(property: string, raw: RawValue, theme: Theme): Replacement | undefined {
  const root = rootFor(property);
  const name = `${root}-[${raw.text.replaceAll(" ", "")}]`;
  return root && !theme.prefix
    ? once(theme, `for ${name}`, () => forClass(name, raw, theme))
    : undefined;
}

function forCss(
  raw: RawValue,
  property: string,
  syntax: StyleSyntax,
  theme: Theme,
): Replacement | undefined {
  if (raw.kind === "color") return nearestColor(raw.text, property, syntax, theme);
  const tokens = measured(tokensOfKind(raw.kind, theme, syntax), theme, magnitudeOf);
  const steps = raw.kind === "spacing" && tokens.length === 0 && syntax !== "sheetless"
    ? spacingSteps(theme, magnitudeOf(raw.text) ?? 0)
    : [];
  const scaled = steps.map(({ name, measure }) => ({
    name: `calc(var(${theme.variableOf("--spacing")}) * ${name})`,
    measure,
  }));
  const options = raw.kind === "spacing" ? spacingFor(property, [...tokens, ...scaled]) : tokens;
  const found = nearestSize(raw.text, options, raw.kind);
  // Tailwind leaves out the variables that no class uses, unless its own stylesheet reads them.
  const isEmitted = !theme.tailwind || !found?.text.includes("var(");
  return found && { ...found, certain: found.certain && isEmitted };
}

/** The token nearest to a raw value, written as the decision's medium would write it. */
export function replacementFor(
  decision: StyleDecision,
  raw: RawValue,
  theme: Theme,
): Replacement | undefined {
  const { medium, syntax, text, property = "" } = decision;
  if (medium !== "class") {
    return once(
      theme,
      `${syntax} ${property} ${raw.text}`,
      () => forCss(raw, property, syntax, theme),
    );
  }
  return once(
    theme,
    `class ${text}`,
    () => forClass(text, raw, theme) ?? forCss(raw, property, syntax, theme),
  );
}
