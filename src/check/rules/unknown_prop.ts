import type { Api, Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, PropFact } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import {
  isDirective,
  isGlobalAttribute,
  mayFallThrough,
  mayHaveAttribute,
} from "./html_attributes.ts";
import type { Problem, Rule } from "./rule.ts";
import { guessPart } from "../../search/guess/names.ts";
import { guessProp } from "../../search/guess/props.ts";
import type { Project } from "../project/project.ts";
import { sameWord } from "../../search/guess/words.ts";
import { camelCase } from "../../system/text/names.ts";
import { unknownOutlets } from "./unknown_outlets.ts";
import { ATTRIBUTE_STYLING, mayBeUtility } from "./utility_attributes.ts";
import { replacing } from "./wording.ts";
import { mayWorkUntyped, worksUntyped } from "./untyped_props.ts";

function accepts(api: Api, name: string): boolean {
  return !api.propsComplete || !api.props || !!propOf(api, name) ||
    !!api.attributes?.includes(name);
}

function isKnown(
  element: ElementFact,
  { name, kind: role, values, taken, node }: PropFact,
): boolean {
  const { target, as, kind, props, conventions } = element;
  const { api } = target!;
  if (conventions.reservedProps.has(name) || accepts(api, name)) return true;
  if (kind === "custom") {
    // What a template binds is set as a property, which a manifest need not list.
    if (conventions.framework && (node || role === "directive")) return true;
    return role === "event" || role === "model" || isGlobalAttribute(name, conventions) ||
      isDirective(name) ||
      api.props!.some((prop) => sameWord(prop.name, name));
  }
  if (role === "directive" || taken === "certainly" || name.includes(":")) return true;
  if (api.fallthrough) {
    // Rendered as another component, it passes its attributes on to that.
    const isOther = as && !/^[a-z\d]+$/.test(as.tag ?? "") ||
      element.children.some(({ slotted, kind }) => slotted && kind !== "html");
    if (isOther || accepts(api, camelCase(name)) || /Modifiers$/.test(name)) return true;
    if (name === "color" && (target!.component.icon || api.element === "svg")) return true;
    const given = values.map(({ value }) => value);
    return role !== "model" && mayFallThrough(name, given, conventions);
  }
  // TypeScript lets any hyphenated attribute through, and components pass them on.
  if (name.includes("-")) return true;
  if (!as?.byFactory && !props.some((prop) => api.polymorphicBy?.includes(prop.name))) return false;
  if (as?.tag) return mayHaveAttribute(as.tag, name, conventions);
  return !as?.target || accepts(as.target.api, name);
}

/**
 * Whether a packaged Vue component may pass a prop on to the one that it is named after, as
 * `InputPassword` does to `Input`. Types do not show that. It surely does if it is given that one's model.
 */
function passesOn(
  { target, props }: ElementFact,
  { name }: PropFact,
  { index }: Project,
): "surely" | "maybe" | undefined {
  const { api, component } = target!;
  if (component.framework !== "vue" || component.file) return undefined;
  const words = api.name.replace(".", "").split(/(?=[A-Z])/);
  const [base] = index.named(words.slice(0, -1).join("")).filter((one) =>
    one.import === component.import
  );
  if (!base || !propOf(base, name)) return undefined;
  const takesModel = !api.props!.some(({ name }) => /value$/i.test(name)) &&
    props.some((one) =>
      one.kind === "model" && propOf(base, one.name)?.bindable && !propOf(api, one.name)
    );
  return takesModel ? "surely" : "maybe";
}

function describe(element: ElementFact, prop: PropFact, { index }: Project): Problem {
  const { api, component } = element.target!;
  const own = api.props!.filter(({ name, deprecated, shared }) =>
    !deprecated && !shared && !name.startsWith("__")
  );
  const isPlain = ({ name }: Prop): number =>
    Number(/^(?:aria-|data-|style$|className$)/.test(name));
  const given = element.props.map(({ name }) => name);
  const guess = guessProp(api, prop.name, { value: prop.values[0]?.value, given });
  const written = guess?.value === undefined
    ? `"${guess?.name}"`
    : `${guess.name}="${guess.value}"`;
  const part = guess ? undefined : guessPart(index.catalog, component, prop.name);
  const hint = guess
    ? `Did you mean ${written}? `
    : part
    ? `Did you mean the part <${part}>? `
    : "";
  const choices = own.length > 0
    ? `Its props: ${
      listed(own.toSorted((a, b) => isPlain(a) - isPlain(b)).map(({ name }) => name))
    }.`
    : "It has no props of its own.";
  return {
    at: prop,
    message: `${api.name} has no prop "${prop.name}". ${hint}${choices}`,
    component: api.name,
    subject: prop.name,
    mild: prop.taken === "possibly",
    suggestion: guess?.name,
    fix: guess && sameWord(guess.name, prop.name) ? replacing(prop, guess.name) : undefined,
  };
}

export const unknownProp: Rule = {
  id: "unknown-prop",
  severity: "error",
  inEveryKind: true,
  instruction: "Pass only props that the component has.",
  check: (facts, { project }) =>
    facts.elements.flatMap((element) => {
      if (!element.target || element.target.api.namespace) return [];
      const isStyledByAttributes = (): boolean =>
        !!element.target!.api.fallthrough &&
        ATTRIBUTE_STYLING.some((name) => project.packages.of(facts.path).dependencies.has(name));
      // An object may hold more than the component reads, and still compile when spread.
      return element.props.filter((prop) => !prop.spread && !isKnown(element, prop))
        .flatMap((prop) => {
          const passed = passesOn(element, prop, project);
          if (
            passed === "surely" || worksUntyped(element, prop, facts, project.folders)
          ) return [];
          const minor = mayWorkUntyped(element, prop, facts.path);
          const problem: Problem = { ...describe(element, prop, project), minor };
          if (passed) return { ...problem, mild: true };
          if (problem.fix || !isStyledByAttributes()) return problem;
          // A project may add utilities of its own.
          return mayBeUtility(prop, problem.suggestion) ? [] : { ...problem, mild: true };
        }).concat(unknownOutlets(element, project.index));
    }),
};
