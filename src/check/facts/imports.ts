import type { ElementFact, ImportFact } from "../../model/facts.ts";
import type { Project } from "../project/project.ts";
import type { Script } from "../../syntax/script.ts";
import { nameOf } from "../../syntax/collect_syntax.ts";

/** Each name that a script imports or re-exports, and each tag that it takes from a namespace. */
export function importsOf(script: Script, elements: ElementFact[], project: Project): ImportFact[] {
  const imports: ImportFact[] = [];
  const rendered = new Map(elements.map(({ tag, target }) => [tag, target]));
  for (const link of script.moduleStatements) {
    const source = link.source!;
    const statement = { start: link.start, end: link.end, names: link.specifiers.length };
    const allTypes = /^\w+ type[\s{]/.test(script.text.slice(link.start, link.start + 12));
    for (const item of link.specifiers) {
      const named = item.type === "ImportSpecifier" ? item.imported : item.local;
      const name = item.type === "ImportDefaultSpecifier"
        ? "default"
        : item.type === "ImportNamespaceSpecifier"
        ? "*"
        : nameOf(named);
      const local = nameOf(item.type === "ExportSpecifier" ? item.exported : item.local);
      const component = project.modules.listed(source.value, name, script.path);
      imports.push({
        start: named.start,
        end: named.end,
        specifier: source.value,
        name,
        local,
        typeOnly: allTypes || script.text.startsWith("type ", item.start),
        isPassedOn: item.type === "ExportSpecifier",
        source: { start: source.start, end: source.end },
        statement,
        target: rendered.get(local) ?? (component && { component, api: component }),
      });
    }
  }
  for (const { template, tag, start, target } of elements) {
    if (template.reference?.type !== "MemberExpression") continue;
    const [namespace, name] = tag.split(".");
    const imported = script.scope.lookUp(namespace, start)?.imported;
    if (imported?.name !== "*") continue;
    const at = start + namespace.length + 1;
    const { specifier } = imported;
    const local = `${namespace}.${name}`;
    imports.push({
      start: at,
      end: at + name.length,
      specifier,
      name,
      local,
      typeOnly: false,
      target,
    });
  }
  return imports;
}
