import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts } from "../../model/facts.ts";
import { byMeaning } from "../../search/guess/names.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { closest } from "../../system/text/closest.ts";
import { wordsOf } from "../../system/text/names.ts";
import type { Project } from "../project/project.ts";
import type { Problem } from "./rule.ts";
import { findHint, importIn } from "./wording.ts";

function unregisteredTag(element: ElementFact, path: string, project: Project): Problem {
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
      near ? `Did you mean ${near}?` : findHint(words)
    }`,
    subject: tag,
    suggestion: near,
  };
}

/** A tag with the prefix of the system's custom elements that is none of them. */
function unknownElement(element: ElementFact, { text }: FileFacts, index: CatalogIndex): Problem[] {
  const { tag } = element;
  const prefix = tag.slice(0, tag.indexOf("-") + 1);
  const family = [...index.customElements.keys()].filter((name) => name.startsWith(prefix));
  if (
    family.length < 2 || new RegExp(`(?:define|customElement)\\(\\s*["'\`]${prefix}`).test(text)
  ) return [];
  const bare = tag.slice(prefix.length);
  const rest = closest(bare, family.map((name) => name.slice(prefix.length)));
  const near = rest ? prefix + rest : byMeaning([...index.customElements.values()], bare)?.name;
  const advice = near ? `Did you mean <${near}>?` : findHint(bare.replaceAll("-", " "));
  return [{
    at: element,
    message: `${index.catalog.name} has no element <${tag}>. ${advice}`,
    subject: tag,
    suggestion: near,
  }];
}

/** Custom elements that the system lacks, and tags that need an import or a registration and have neither. */
export function unknownTags(facts: FileFacts, project: Project): Problem[] {
  const { elements, path } = facts;
  const custom = elements.filter(({ kind, target }) => kind === "custom" && !target);
  return [
    ...groupsOf(custom, ({ tag }) => tag).flatMap((alike) =>
      unknownElement(alike[0], facts, project.index).flatMap((problem) =>
        alike.map((at) => ({ ...problem, at }))
      )
    ),
    ...elements.filter(({ unregistered }) => unregistered).map((element) =>
      unregisteredTag(element, path, project)
    ),
  ];
}
