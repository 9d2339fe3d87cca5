import { UserError } from "../system/errors.ts";
import { isInside } from "../system/files/paths.ts";
import { placesOf } from "../system/files/places.ts";
import type { ProjectFiles } from "../project/files.ts";
import { assemble } from "./merge/assemble.ts";
import { type BuildOptions, contextOf, keepPhrases, withSettings } from "./build.ts";
import { hasItsFiles } from "./changes/freshness.ts";
import { keepImports } from "./changes/keep_imports.ts";
import { withContentOf } from "./changes/without_types.ts";
import { isIndexedFile } from "./local_files.ts";
import { packageNameOf } from "../system/text/names.ts";
import { PROJECT_THEME, readProjectTheme } from "./sources/project_theme.ts";
import { withDefinitionsRead } from "./sources/used_tokens.ts";
import { withPagesRead } from "./sources/docs/docs_elsewhere.ts";
import { readSource } from "./sources/read_source.ts";
import { withScratchProject } from "./sources/scratch_project.ts";
import type { Entry } from "../model/entry.ts";
import type { Reading, Usage } from "./source.ts";
import type { Catalog, SourceRecord } from "../model/catalog.ts";

/** What a source said last time, for one that is slow to read or out of reach. */
function previousReading(catalog: Catalog, record: SourceRecord): Reading {
  const isOwn = ({ source }: { source: string }): boolean =>
    source === record.id || !!record.inputs?.includes(source) ||
    !!record.definitions?.some(({ from }) => from === source);
  const described = catalog.components.filter(({ sources }) => sources.includes(record.id));
  const isTyped = record.kind === "package" || record.kind === "local";
  const components = described.filter(({ sources }) => isTyped && sources[0] === record.id)
    .map((one) => ({ ...one, parts: one.parts.map((part) => ({ ...part })) }));
  const entries = described.filter(({ sources }) => !isTyped || sources[0] !== record.id).flatMap(
    (component): Entry[] => {
      // Another source defines this component, so this one gave only its prose and examples.
      if (component.sources[0] !== record.id) {
        const { name, description, docs, examples, stories } = component;
        return [{
          name,
          import: component.import,
          description,
          docs,
          examples,
          stories,
          noteOnly: true,
        }];
      }
      return [component, ...component.parts].map((api) => ({ ...api, import: component.import }));
    },
  );
  const specifiers = new Set(components.flatMap((one) => [one.import, ...one.alsoFrom ?? []]));
  const modules = Object.entries(catalog.modules).filter(([specifier]) =>
    specifiers.has(specifier) ||
    record.kind === "package" && packageNameOf(specifier) === packageNameOf(record.id)
  );
  return {
    record,
    components,
    functions: catalog.functions?.filter(({ sources }) => sources[0] === record.id),
    types: catalog.types?.filter(isOwn),
    requirements: catalog.requirements?.filter(isOwn),
    entries,
    modules: Object.fromEntries(modules),
    tokens: catalog.tokens.filter(isOwn),
    guides: catalog.guides.filter(isOwn),
    ontology: record.kind === "ontology" ? catalog.ontology : undefined,
  };
}

/** Reads again the sources that are files of the project in `root`, and keeps what the rest said. */
export async function refreshCatalog(catalog: Catalog, options: BuildOptions): Promise<Catalog> {
  const usageOf = (id: string): Usage => {
    const { usedIn, imports } = catalog.sources.find((record) => record.id === id) ?? {};
    return { usedIn, imports, specifiers: Object.keys(catalog.modules) };
  };
  const context = await contextOf({ ...options, usageOf });
  let readings: Reading[] = [];
  for (const record of catalog.sources) {
    if (!record.fingerprint || !hasItsFiles(record, context.root)) {
      readings.push(previousReading(catalog, record));
    } else if (record.definitions) {
      readings = withDefinitionsRead(readings, record.definitions, catalog.tokens, context);
    } else if (record.kind === PROJECT_THEME) {
      const theme = readProjectTheme(context);
      if (theme) readings.push(theme);
    } else {
      const reading = await readSource(record.id, context.root, context);
      readings.push({ ...reading, record: { ...reading.record, implied: record.implied } });
    }
  }
  const refreshed = withSettings(assemble(withPagesRead(readings, context), context), {
    name: catalog.name,
    ...options,
  });
  return keepPhrases({ ...withContentOf(refreshed, catalog), others: catalog.others }, catalog);
}

/**
 * The catalog after `changedPaths` were edited in a project that may be on no disk. Installed
 * packages are not consulted, so a replay gets the same answer. It is the same object if no source changed.
 */
export async function reindexLocal(
  catalog: Catalog,
  files: ProjectFiles,
  changedPaths: string[],
): Promise<Catalog> {
  const sources = catalog.sources.filter(({ fingerprint }) => fingerprint);
  const concerns = (path: string): boolean =>
    sources.some(({ id, kind, inputs }) =>
      inputs?.includes(path) ||
      kind === "local" && placesOf(id).some((place) => isInside(place, path)) && isIndexedFile(path)
    );
  if (!changedPaths.some(concerns)) return catalog;
  const paths = new Set([
    ...sources.flatMap(({ inputs }) => inputs ?? []),
    ...changedPaths.filter(isIndexedFile),
  ]);
  const texts = [...paths].filter((path) => isInside(".", path)).flatMap(
    (path): [string, string][] => {
      const text = files.read(path);
      return text === undefined ? [] : [[path, text]];
    },
  );
  const refreshed = await withScratchProject(texts, (root) => refreshCatalog(catalog, { root }))
    .catch((error) => {
      // As on disk: an edit that breaks a source leaves the catalog as it was.
      if (error instanceof UserError) return catalog;
      throw error;
    });
  const concepts = new Map(catalog.components.map((one) => [one.name, one.concepts]));
  for (const component of refreshed.components) component.concepts ??= concepts.get(component.name);
  const mayChangeAliases = changedPaths.some((path) => path.endsWith(".json"));
  return mayChangeAliases ? refreshed : keepImports(refreshed, catalog);
}
