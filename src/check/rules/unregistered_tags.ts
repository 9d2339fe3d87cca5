import type { ElementFact, FileFacts } from "../../model/facts.ts";
import { closest } from "../../system/text/closest.ts";
import { wordsOf } from "../../system/text/names.ts";
import type { Project } from "../project/project.ts";
import type { Problem } from "./rule.ts";
import { importIn } from "./wording.ts";

function describe(element: ElementFact, path: string, project: Project): Problem {
  const { tag, target, conventions } = element;
  if (target) {
    const { component } = target;
    const [name = component.name] = component.providedBy ?? [];
    return {
      at: element,
      message: component.selector
        ? `<${tag}> is not among the component's imports. Add ${name}: ${
          importIn(path, { ...component, name }, project)
        }.`
        : `<${tag}> is neither imported nor registered. Write: ${
          importIn(path, component, project)
        }.`,
      component: component.name,
      subject: tag,
    };
  }
  const { name, components } = project.index.catalog;
  const near = closest(
    tag,
    components.filter(({ framework }) => framework === conventions.framework)
      .flatMap((one) => [...one.aliases ?? [], one.name]),
  );
  const words = wordsOf(tag.replace(/^[A-Za-z][a-z]{0,2}(?=-|[A-Z])/, "")).join(" ");
  return {
    at: element,
    message: `<${tag}> is not a component of ${name}, and nothing registers it. ${
      near ? `Did you mean ${near}?` : `Find what to use with: dsx find "${words}"`
    }`,
    subject: tag,
    suggestion: near,
  };
}

/** Tags that need an import or a registration, and have neither. */
export function unregisteredTags({ elements, path }: FileFacts, project: Project): Problem[] {
  return elements.filter(({ unregistered }) => unregistered)
    .map((element) => describe(element, path, project));
}
