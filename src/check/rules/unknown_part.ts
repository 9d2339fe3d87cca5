import type { Found } from "../../model/lookup.ts";
import type { ElementFact } from "../../model/facts.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { Project } from "../project/project.ts";
import { unknownMethods } from "./function_uses.ts";
import type { Problem, Rule } from "./rule.ts";
import { PART_SYNONYMS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";
import { importIn } from "./wording.ts";

function partsOf({ component, api }: Found): string[] {
  const prefix = `${api.name}.`;
  return component.parts.filter(({ name }) => name.startsWith(prefix))
    .map(({ name }) => name.slice(prefix.length)).filter((name) => !name.includes("."));
}

/** Whether some script of the package gives the holder this part while the app runs. */
function isAssigned({ missingPart }: ElementFact, project: Project, file: string): boolean {
  const { owner, name } = missingPart!;
  const [holder, part] = [owner.api.name, name].map(RegExp.escape);
  const assignment = new RegExp(
    `\\b${holder}(?: as \\w+\\))?\\.${part}\\s*=(?!=)|Object\\.assign\\(\\s*${holder}\\s*,[^)]*\\b${part}\\b`,
  );
  return project.stylingOf(file).mentions(name, assignment);
}

function missingPart(element: ElementFact, project: Project, file: string): Problem[] {
  const { index } = project;
  const { owner, name } = element.missingPart!;
  if (!owner.component.partsComplete) return [];
  const parent = owner.api.name;
  if (isAssigned(element, project, file)) return [];
  const parts = partsOf(owner);
  const [separate] = index.named(parent.replaceAll(".", "") + name);
  const near = meant(name, parts, PART_SYNONYMS);
  const suggestion = separate?.name ?? (near && `${parent}.${near}`);
  const hint = separate
    ? ` Use ${separate.name}: ${importIn(file, separate, project)}.`
    : near
    ? ` Did you mean ${suggestion}?`
    : "";
  const siblings = index.catalog.components.filter((other) => other.parent === parent);
  const choices = parts.length > 0
    ? ` Its parts: ${listed(parts, 16)}.`
    : siblings.length > 0
    ? ` Its parts are exports of their own: ${listed(siblings.map((other) => other.name))}.`
    : " It has no parts.";
  return [{
    at: element,
    message: `${parent}.${name} does not exist.${hint}${separate ? "" : choices}`,
    component: parent,
    subject: `${parent}.${name}`,
    suggestion,
  }];
}

function renderedNamespace(element: ElementFact): Problem {
  const { name } = element.target!.api;
  const parts = partsOf(element.target!);
  const root = meant("Root", parts, PART_SYNONYMS);
  return {
    at: element,
    message: `${name} only holds parts and cannot be rendered. ${
      root ? `Use ${name}.${root}. ` : ""
    }Its parts: ${listed(parts, 16)}.`,
    component: name,
    subject: name,
    suggestion: root && `${name}.${root}`,
  };
}

export const unknownPart: Rule = {
  id: "unknown-part",
  severity: "error",
  inEveryKind: true,
  instruction: "Use only the parts (`Parent.Part`) that a component has.",
  check: (facts, { project }) => [
    ...facts.elements.flatMap((element) => {
      if (element.missingPart) return missingPart(element, project, facts.path);
      return element.target?.api.namespace ? [renderedNamespace(element)] : [];
    }),
    ...unknownMethods(facts, project),
  ],
};
