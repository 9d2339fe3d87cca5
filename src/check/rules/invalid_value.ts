import type { Api, Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, PropFact, PropValue } from "../../model/facts.ts";
import { fitsTemplate } from "../../model/type_text.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";
import { listed } from "../../system/text/plain_text.ts";
import { TAGS } from "./html_attributes.ts";
import { recipeValues } from "./recipe_calls.ts";
import type { Problem, Rule, RuleContext } from "./rule.ts";
import { isAsserted, isOverruled } from "./type_escapes.ts";
import { unknownTokens } from "./unknown_tokens.ts";
import { unlistedWords } from "./unlisted_words.ts";
import { VALUE_GROUPS } from "../../search/guess/vocabulary.ts";
import { meant, sameWord } from "../../search/guess/words.ts";
import { from, replacing } from "./wording.ts";
import { wrongKinds } from "./wrong_kinds.ts";

/** The one attribute that agents fill from another library's vocabulary: `type="primary"`. */
const BUTTON_TYPE: Prop = { name: "type", type: "string", values: ["button", "submit", "reset"] };

function isInvalid({ value, guarded }: PropValue, prop: Prop): boolean {
  if (typeof value === "boolean" || guarded) return false;
  if (prop.values!.includes(String(value))) return false;
  if (!prop.open) return true;
  return typeof value === "string" &&
    (prop.patterns?.every((one) => !fitsTemplate(value, one)) ?? !!prop.openToNumbersOnly);
}

function describe(api: Pick<Api, "name" | "props">, prop: Prop, found: PropValue): Problem {
  const value = String(found.value);
  const choices = prop.values!;
  const near = meant(value, choices, VALUE_GROUPS);
  const elsewhere = !near &&
    api.props!.find((other) => !other.deprecated && !other.shared && other.values?.includes(value));
  const hint = near
    ? `Did you mean "${near}"? `
    : elsewhere
    ? `Did you mean ${elsewhere.name}="${value}"? `
    : "";
  const respellings = choices.filter((choice) => sameWord(choice, value));
  const certain = found.verbatim && typeof found.value === "string" && respellings.length === 1;
  return {
    at: found,
    message: `"${value}"${from(found)} is not a value of ${api.name}'s ${prop.name}. ${hint}` +
      `Choose from: ${listed([...choices.map((one) => one || '""'), ...prop.patterns ?? []], 24)}.`,
    component: api.name,
    prop: prop.name,
    subject: value,
    suggestion: near,
    // Where no compiler objects, people write an empty string for no value.
    minor: value === "",
    fix: certain ? replacing(found, respellings[0]) : undefined,
  };
}

/** `as="heading"`, where the prop takes any element. Hyphens and capitals may be custom or SVG elements. */
function invalidTagNames(api: Api, { name, values }: PropFact): Problem[] {
  return values.filter(({ value, guarded }) =>
    !guarded && typeof value === "string" && /^[a-z\d]+$/.test(value) && !TAGS.includes(value)
  )
    .map((found) => ({
      at: found,
      message: `"${found.value}"${
        from(found)
      } is not an HTML element. Give ${api.name}'s ${name} a tag, such as "div", or a component.`,
      component: api.name,
      prop: name,
      subject: String(found.value),
    }));
}

/** Whether the app's theme styles a value that the types lack, where no compiler objects to it. */
function isStyledByTheme(problem: Problem, facts: FileFacts, { project }: RuleContext): boolean {
  const { at, component = "", prop, subject } = problem;
  if (!prop || !subject || !JAVASCRIPT_FILE.test(facts.path) && !isOverruled(at, facts)) {
    return false;
  }
  const styling = project.stylingOf(facts.path);
  const [owner, name, value] = [component, prop, subject].map(RegExp.escape);
  const isLookedFor = `\\b(?:ownerState\\.|props:\\s*\\{\\s*)${name}\\b.{0,24}["']${value}["']`;
  const isOverridden = `\\b${value}: [{(]`;
  const inOwnSection =
    `\\bMui${owner}: \\{(?:(?!\\bMui[A-Z]\\w*: )[^]){0,4000}?(?:${isLookedFor}|${isOverridden})`;
  const isOfPalette = prop === "color" && styling.theme.tokens.has(`palette.${subject}.main`);
  return isOfPalette ||
    styling.mentions(subject, new RegExp(isOverruled(at, facts) ? isLookedFor : inOwnSection));
}

/** Types narrow `as` to the elements that its author foresaw. Where no compiler objects, any works. */
function isAnotherElement({ at, prop, subject = "" }: Problem, facts: FileFacts): boolean {
  return prop === "as" && TAGS.includes(subject) &&
    (JAVASCRIPT_FILE.test(facts.path) || isOverruled(at, facts));
}

function checkProp(element: ElementFact, written: PropFact): Problem[] {
  const api = (written.forwardedTo?.target ?? element.target)?.api;
  const name = written.forwardedTo?.name ?? written.name;
  const isNativeType = name === "type" && api?.element === "button" && !element.as &&
    api.propsComplete;
  const prop = api &&
    (propOf(api, name) ??
      (isNativeType && api.attributes?.includes(name) ? BUTTON_TYPE : undefined));
  if (!prop?.values?.length) {
    return element.as && api?.polymorphicBy?.includes(written.name)
      ? invalidTagNames(api, written)
      : [];
  }
  // The element that it is rendered as may give the same prop other values.
  if (element.as && !element.as.tag && prop.name === "type") return [];
  // A bare attribute in HTML has the empty string for its value.
  const isBare = ({ value }: PropValue): boolean =>
    value === "" && (element.kind === "custom" || !!api?.fallthrough);
  return written.values.filter((value) =>
    isInvalid(value, prop) && !isBare(value) && !written.forwardedTo?.compared?.has(value.value)
  )
    .map((value) => describe(api!, prop, value));
}

/** A fix is shown to be certain on elements only, so these have none. */
const wrongInRecipes: Rule["check"] = (facts, { project }) =>
  recipeValues(facts, project).filter(({ value, variant }) => isInvalid(value, variant))
    .map(({ recipe, variant, value }) => describe(recipe, variant, { ...value, verbatim: false }));

export const invalidValue: Rule = {
  id: "invalid-value",
  severity: "error",
  inEveryKind: true,
  instruction: "Give a prop only the values that it lists, not those of another library.",
  check(facts, context) {
    return facts.elements.flatMap((element) =>
      element.kind === "html" && !element.props.some(({ forwardedTo }) => forwardedTo)
        ? []
        : element.props.filter(({ values }) => values.length > 0).flatMap((prop) =>
          checkProp(element, prop)
        )
    ).filter((problem) =>
      !isStyledByTheme(problem, facts, context) && !isAnotherElement(problem, facts)
    ).map((problem): Problem => ({ ...problem, mild: isAsserted(problem.at, facts) })).concat(
      unknownTokens(facts, context),
      wrongInRecipes(facts, context),
      wrongKinds(facts),
      unlistedWords(facts, context),
    );
  },
};
