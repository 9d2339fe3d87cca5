import type { Api, Prop } from "../../model/catalog.ts";
import { listed, oneLine } from "../../system/text/plain_text.ts";
import type { ElementFact } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Problem, Rule } from "./rule.ts";
import { sameWord } from "../../search/guess/words.ts";

const required = new WeakMap<Api, Prop[]>();

function isGiven(element: ElementFact, name: string): boolean {
  if (name === element.conventions.contentProp && element.hasChildren) return true;
  return element.props.some((prop) =>
    element.kind === "custom"
      ? sameWord(prop.binds ?? prop.name, name)
      : prop.name === name || prop.name === `slot:${name}` ||
        prop.kind === "event" && sameWord(prop.name.replace(":", ""), name) ||
        // Vue's JSX names the prop of a model in the attribute's value.
        /^v-?model/i.test(prop.name)
  );
}

function wanted({ name, values, type }: Prop, { conventions }: ElementFact): string {
  if (name === conventions.contentProp) return `${name}. Put its content between the tags`;
  const expected = values?.length ? listed(values) : oneLine(type, 80);
  return `the prop "${name}"${expected && ` (${expected})`}`;
}

function missingFrom(element: ElementFact, api: Api): Problem[] {
  const problem = (subject: string, what: string): Problem => ({
    at: element,
    message: `${api.name} needs ${what}.`,
    component: api.name,
    subject,
  });
  const problems = remember(required, api, () => api.props?.filter((prop) => prop.required) ?? [])
    .filter(({ name }) => !isGiven(element, name)).map((prop) =>
      problem(prop.name, wanted(prop, element))
    );
  const choices = api.needsOneOf;
  // Rendered as another element, it may need other props.
  if (
    !choices?.length || element.as ||
    choices.some((names) => names.every((name) => isGiven(element, name)))
  ) return problems;
  const options = choices.map((names) => names.map((name) => `"${name}"`).join(" and "));
  return [...problems, problem(choices[0].join(", "), options.join(", or "))];
}

export const missingProp: Rule = {
  id: "missing-prop",
  severity: "error",
  inEveryKind: true,
  instruction: "Pass every required prop.",
  check: ({ elements }) =>
    elements.flatMap((element) => {
      const api = element.target?.api;
      return !api || api.namespace || element.hasSpread ? [] : missingFrom(element, api);
    }),
};
