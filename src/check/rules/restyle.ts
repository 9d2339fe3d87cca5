import type { Found } from "../../model/lookup.ts";
import type { StyleDecision } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import { fitsAny } from "../policy.ts";
import type { Project } from "../project/project.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { isMinorRestyle } from "./minor_restyles.ts";
import {
  alsoSetBy,
  hasAlready,
  stylePropFor,
  suggestVariant,
  variantPropsFor,
} from "./variant_suggestions.ts";
import type { Problem, Rule } from "./rule.ts";
import { from } from "./wording.ts";

type Advice = Pick<Problem, "message" | "suggestion" | "mild">;
const HAS_IT = "It has that already; remove it.";
const adviceByTheme = new WeakMap<Theme, Map<string, Advice>>();

/** What to do where no one variant gives the look. */
function choicesFor(decision: StyleDecision, { component, api }: Found, theme: Theme): Advice {
  // A style prop that takes any value would only restyle it in another way.
  const choice = decision.medium === "prop" ? undefined : stylePropFor(decision, api);
  if (choice?.values?.length && !choice.shared) {
    return { message: `Use its prop ${choice.name} (${listed(choice.values, 8)}).` };
  }
  const offered = variantPropsFor(decision, api, theme).slice(0, 3)
    .map(({ name, values }) => `${name} (${listed(values, 8)})`);
  const home = component.file
    ? `add a variant in ${component.file}`
    : `ask for a variant in ${component.import}`;
  return {
    message: offered.length > 0
      ? `Use ${offered.join(" or ")}, or ${home}.`
      : `Remove it, or ${home}.`,
    mild: offered.length === 0,
  };
}

function adviceOnAnyElement(decision: StyleDecision, target: Found, theme: Theme): Advice {
  const { api } = target;
  if (api.classes?.split(/\s+/).includes(decision.text)) return { message: HAS_IT };
  const suggestion = suggestVariant(decision, api, theme);
  if (!suggestion) return choicesFor(decision, target, theme);
  const more = alsoSetBy(suggestion, decision.property, api, theme)
    .filter((one) => one !== decision.text);
  const also = more.length > 0 ? `, which also sets ${listed(more, 4)}` : "";
  return { message: `Use ${suggestion}${also}.`, suggestion };
}

function advise(decision: StyleDecision, target: Found, theme: Theme): Advice {
  const advice = remember(
    remember(adviceByTheme, theme, () => new Map<string, Advice>()),
    `${target.component.import} ${target.api.name} ${decision.medium} ${decision.text}`,
    () => adviceOnAnyElement(decision, target, theme),
  );
  const { suggestion } = advice;
  // The variant that is most like it may be the one that the element has.
  const isCircular = suggestion && !suggestion.endsWith('"default"') &&
    hasAlready(suggestion, decision);
  return isCircular ? { ...choicesFor(decision, target, theme), suggestion } : advice;
}

/** Styling that a component expects: a skeleton's radius, or a colour token on a library's text. */
function isIntended({ property, source }: StyleDecision, { component, api }: Found): boolean {
  if (property === "border-radius") return conceptsOf(component).includes("skeleton");
  return property === "color" && source === "token" && api.classes === undefined &&
    conceptsOf(component).some((id) => id === "text" || id === "heading");
}

/** The part of a decision that the settings do not allow on the component. */
function disallowedPart(
  decision: StyleDecision,
  target: Found,
  path: string,
  project: Project,
): StyleDecision | undefined {
  const { medium, defined, text } = decision;
  const allowed = project.policy.allowed(path, target.api.name);
  if (!defined && (decision.category === "other" || allowed.includes(decision.category))) {
    return undefined;
  }
  const { theme } = project.stylingOf(path);
  if (
    medium === "class" && (fitsAny(allowed, text) || fitsAny(allowed, meaningOf(text, theme).base))
  ) return undefined;
  if (defined && project.policy.inSystem(defined.file)) return undefined;
  // A class that does not exist changes nothing, unless the theme could not be read.
  if (decision.source === "unknown" && medium === "class" && !theme.doubts.theme) return undefined;
  return (defined?.declarations ?? [decision]).find((part) =>
    part.category !== "other" && !allowed.includes(part.category) &&
    !fitsAny(allowed, part.property ?? "") &&
    !isIntended(part, target)
  );
}

/** A class in the component's own name is how its library styles it. */
function isOwnClass(
  { medium, defined, text }: StyleDecision,
  target: Found,
  project: Project,
): boolean {
  const { api: { name }, component: { file } } = target;
  return medium === "class" && (!defined || text === "btn") &&
    [name.toLowerCase(), /button$/i.test(name) && "btn"].includes(text) &&
    !(file &&
      new RegExp(`\\b${RegExp.escape(name)} = styled\\.`).test(project.folders.read(file) ?? ""));
}

export const restyle: Rule = {
  id: "restyle",
  severity: "error",
  instruction: "Do not restyle a component with classes or CSS (colour, type, padding, gap, " +
    "border, radius, shadow, motion); use its props.",
  offInSystem: true,
  offInWrappers: true,
  check: ({ styles, path }, { project }) =>
    styles.filter((decision) => decision.styles).flatMap((decision): Problem[] => {
      const { styles: target, medium, element } = decision;
      if (!target || medium === "inline" || decision.partial || !project.hasOwnStyling(target)) {
        return [];
      }
      // PrimeNG's own `p-button-sm` only looks like a padding.
      const prefix = /^[a-z]+-/.exec(element?.tag ?? "")?.[0];
      if (
        prefix && medium === "class" && decision.source === "unknown" &&
        decision.text.startsWith(prefix)
      ) return [];
      const disallowed = disallowedPart(decision, target, path, project);
      if (!disallowed) return [];
      const { name } = target.api;
      const isOwn = isOwnClass(decision, target, project);
      const { message, suggestion, mild }: Advice = isOwn
        ? { message: HAS_IT }
        : advise(disallowed, target, project.stylingOf(path).theme);
      // A team that says what it allows has asked to hear of all else.
      const isAsked = project.policy.settings.allow !== undefined;
      const subject = medium === "class" ? decision.text : decision.property!;
      const through = element && element.tag !== name ? ` through <${element.tag}>` : "";
      const aspect = disallowed.category === "color" ? "colour" : disallowed.category;
      const what = decision.inside
        ? `the ${aspect} of something inside ${name}`
        : `${name}'s ${aspect}`;
      return [{
        at: decision,
        message: `"${subject}"${from(decision)} restyles ${what}${through}. ${message}`,
        component: name,
        aspect,
        subject,
        suggestion: suggestion && message.includes(suggestion) ? suggestion : undefined,
        minor: !isAsked && !isOwn && !project.policy.settings.strict &&
          isMinorRestyle(decision, disallowed, suggestion, path, project),
        mild: !isAsked && mild,
        cause: element?.start ?? decision.rule?.start,
      }];
    }),
};
