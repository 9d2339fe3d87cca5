import { isMeaningfulRole } from "../../model/roles.ts";
import { byStatus } from "../../model/status.ts";
import { firstOfEach, groupsOf } from "../../system/collections/groups.ts";
import { preferAppImports } from "./app_imports.ts";
import { chooseExamples } from "./examples.ts";
import { assignParents, markIcons } from "./families.ts";
import { joinFunctions } from "./functions.ts";
import { joinTokens } from "./join_tokens.ts";
import { mergeComponents } from "./merge_components.ts";
import { compareText } from "../../system/text/names.ts";
import { markSharedProps } from "./shared_props.ts";
import type { Context, Reading } from "../source.ts";
import type { Api, Catalog, Component } from "../../model/catalog.ts";

/** "Use Banner instead." becomes `Banner`. Advice that says more stays as it is. */
function nameReplacement(api: Api, names: Set<string>): void {
  const named = api.replacement?.match(
    /^(?:please )?(?:use|prefer|replaced by|superseded by)(?: the)? [`<]*([\w.]*\w)[ />`]*(?: component)?(?: instead)?\.?$/i,
  )?.[1];
  if (named && named !== api.name && names.has(named)) api.replacement = named;
}

function rolesInExamples({ name, examples, docs, description }: Component): string[] {
  const prose = [description, docs].join(" ");
  const tags = examples.flatMap(({ code }) =>
    code.split("<").filter((tag) => tag.startsWith(`${name} `))
  );
  return [...[prose, ...tags].join(" ").matchAll(/\brole=["'`]([a-z]+)["'`]/g)].map(([, role]) =>
    role
  )
    .filter(isMeaningfulRole);
}

/** One of each name, import and standing. A file's default may wrap its namesake, and so differ. */
function withoutDuplicates(components: Component[]): Component[] {
  const keyOf = ({ name, import: specifier, status, file, defaultExport }: Component): string =>
    `${name} ${specifier} ${status === "deprecated"} ${!!(file && defaultExport)}`;
  return groupsOf(components, keyOf).map(([first, ...twins]) => {
    if (!first.defaultExport && twins.some(({ defaultExport }) => defaultExport)) {
      first.defaultFrom = [...new Set([...first.defaultFrom ?? [], first.import])];
    }
    return first;
  });
}

/** One catalog from what each source says. It changes the readings' components in place. */
export function assemble(readings: Reading[], context: Context): Catalog {
  context.progress("Merging");
  const place = ({ sources }: Component): number =>
    readings.findIndex(({ record }) => record.id === sources[0]);
  const components = withoutDuplicates(mergeComponents(readings, context)).sort((a, b) =>
    compareText(a.name, b.name) || byStatus(a, b) ||
    // The project's own wrapper comes before the library's component of the same name.
    Number(!a.file) - Number(!b.file) || place(a) - place(b) || compareText(a.import, b.import)
  );
  const names = new Set(
    components.flatMap((one) => [
      one.name,
      ...one.aliases ?? [],
      ...one.parts.map(({ name }) => name),
    ]),
  );
  const writers = context.indexers.map(({ examples }) => examples);
  for (const component of components) {
    component.examples = chooseExamples(component, names, writers, context.examplesKept);
    const roles = new Set([...component.roles ?? [], ...rolesInExamples(component)]);
    if (roles.size > 0) component.roles = [...roles];
    for (const api of [component, ...component.parts]) nameReplacement(api, names);
  }
  markIcons(components);
  assignParents(components);
  for (const own of Map.groupBy(components, (one) => one.sources[0]).values()) markSharedProps(own);

  const sources = readings.map(({ record }) => record);
  preferAppImports({ sources, components });

  const ontologies = readings.flatMap(({ ontology }) => ontology ?? []);
  const main =
    readings.find((one) => one.name && (one.components?.length || one.entries?.length)) ??
      readings[0];
  return {
    name: main.name ?? main.record.id,
    sources,
    components,
    ...joinFunctions(readings, components),
    modules: Object.fromEntries(
      readings.flatMap(({ modules }) => Object.entries(modules ?? {})).sort(([a], [b]) =>
        compareText(a, b)
      ),
    ),
    tokens: joinTokens(readings),
    guides: firstOfEach(readings.flatMap(({ guides }) => guides ?? []), ({ text }) => text),
    ontology: ontologies.length === 0 ? undefined : {
      families: firstOfEach(ontologies.flatMap(({ families }) => families), ({ id }) => id),
      elements: firstOfEach(
        ontologies.flatMap(({ elements }) => elements),
        ({ family, name }) => `${family}/${name}`,
      ),
    },
  };
}
