import { checkFiles } from "../../check/check.ts";
import { checkSettings } from "../../check/settings.ts";
import type { UseContext, UseExample } from "../../frameworks/framework.ts";
import { frameworkOf } from "../../frameworks/frameworks.ts";
import type { Component, Example } from "../../model/catalog.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import type { ElementFact } from "../../model/facts.ts";
import type { OpenProject } from "../../model/open_project.ts";
import type { ProjectFiles } from "../../project/files.ts";
import { isInstalled } from "../../project/packages.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { API_RULES, rejectedExamples } from "./example_check.ts";

const MOST = { examples: 3, tried: 12, usesInFile: 8 };
/** What counts against an example, where a prop that every use has counts 1 for it. */
const COST = { edit: 0.12, character: 1 / 900, rareProp: 0.25, parameter: 0.3 };

interface Use extends UseExample {
  name: string;
  /** Its props and the parts inside it, which make it like or unlike other uses. */
  features: string[];
}

function featuresOf(element: ElementFact): string[] {
  const partsIn = ({ children }: ElementFact): string[] =>
    children.flatMap((
      child,
    ) => [...child.target ? [child.target.api.name] : [], ...partsIn(child)]);
  const owner = element.target!.component.name;
  const props = element.props.map(({ name }) => name).filter((name) =>
    !/^(?:key|className)$/.test(name)
  );
  return [...new Set([...props, ...partsIn(element).filter((name) => name.startsWith(owner))])]
    .sort();
}

/** The uses of a component in `paths` that have no finding, each written to stand alone. */
async function usesOf(
  component: Component,
  paths: string[],
  files: ProjectFiles,
  { catalog, settings }: OpenProject,
): Promise<Use[]> {
  const index = CatalogIndex.of(catalog);
  const checked = await checkFiles({
    files,
    paths,
    catalog,
    settings: checkSettings(settings),
    keepFacts: true,
  });
  const uses: Use[] = [];
  for (const facts of checked.facts) {
    const originOf: UseContext["originOf"] = (specifier, name) => {
      const { target } = facts.imports.find((one) =>
        one.specifier === specifier && one.name === name
      ) ?? {};
      if (target) return "component";
      if (index.exports(specifier, name) && !specifier.startsWith(".")) return "system";
      const own = checked.resolveImport(facts.path, specifier);
      return packageNameOf(specifier) && !(own && !isInstalled(own)) ? "package" : "private";
    };
    const write = (await (await frameworkOf(facts.path, facts.framework))?.useWriter?.())?.(facts, {
      originOf,
    });
    const findings = checked.findings.filter(({ file }) => file === facts.path);
    const own = facts.elements.filter(({ target }) =>
      target?.component === component &&
      (target.api === component || target.api.name === `${component.name}.Root`)
    );
    for (const element of own.slice(0, MOST.usesInFile)) {
      const first = facts.locate(element.start).line;
      const last = facts.locate(element.template.node?.end ?? element.openingEnd).line;
      const isClean = !findings.some(({ line }) => first <= line && line <= last) &&
        !checked.suppressions.some(({ file, line }) =>
          file === facts.path && first - 1 <= line && line <= last
        );
      const example = isClean && write?.(element);
      if (example) {
        uses.push({
          ...example,
          name: `${facts.path}:${first}`,
          features: featuresOf(element),
        });
      }
    }
  }
  return uses;
}

/** A few short, typical and distinct uses of a component in the project's own code. */
export async function chooseUses(
  component: Component,
  paths: string[],
  files: ProjectFiles,
  project: OpenProject,
): Promise<Example[]> {
  const uses = await usesOf(component, paths, files, project);
  const counts = Map.groupBy(uses.flatMap(({ features }) => features), String);
  const meritOf = ({ features, code, edits }: Use): number =>
    features.reduce((sum, one) => sum + counts.get(one)!.length / uses.length - COST.rareProp, 0) -
    COST.edit * edits - COST.character * code.length -
    (code.includes("Example({") ? COST.parameter : 0);
  const ranked = uses.map((use) => ({ use, merit: meritOf(use) })).sort((a, b) =>
    b.merit - a.merit
  );
  const distinct = firstOfEach(ranked, ({ use }) => use.features.join())
    .slice(0, MOST.tried).map(({ use: { name, code } }) => ({ name, code }));
  // Leaving out what is the app's own may have left out something that is required.
  const rejected = await rejectedExamples(
    project.catalog,
    distinct.map((example) => ({ example, owner: component })),
    API_RULES,
  );
  return distinct.filter((example) => !rejected.has(example)).slice(0, MOST.examples);
}
