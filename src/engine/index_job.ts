import { differences } from "../catalog/changes/difference.ts";
import { changesSince } from "../catalog/changes/freshness.ts";
import { indexSettings } from "../catalog/settings.ts";
import { parseCatalog, serializeCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { type Indexed, recallIndexed, rememberIndexed } from "../catalog/changes/unchanged.ts";
import { UserError } from "../system/errors.ts";
import { plainText } from "../system/text/plain_text.ts";
import type { Settings } from "../project/settings.ts";
import { inform, progress } from "../cli/output.ts";

interface Job {
  sources: string[];
  /** What relative sources start from. */
  from: string;
  root: string;
  settings: Settings;
  /** The file as it is now. */
  stored?: string;
}

/** Who writes search phrases. */
export interface Enricher {
  agent: string;
  model?: string;
  command?: string;
}

/** A catalog that cannot be read is about to be replaced. */
function earlierCatalog(text: string | undefined): Catalog | undefined {
  try {
    return text === undefined ? undefined : parseCatalog(text, "the catalog");
  } catch {
    return undefined;
  }
}

/** With none named: those of dsx.json, then those of the catalog as it is, then our own guess. */
export async function chooseSources(
  { root, settings, stored }: Omit<Job, "sources" | "from">,
): Promise<Pick<Job, "sources" | "from">> {
  const configured = indexSettings(settings).sources;
  if (configured) return { sources: configured, from: settings.folder };
  const records = earlierCatalog(stored)?.sources.filter(({ implied }) => !implied) ?? [];
  const detached = records.find((record) => record.detached);
  if (detached) {
    throw new UserError(`Cannot index again: ${detached.id} was read from outside the project`, {
      hint: "Name the sources again: dsx index SOURCE...",
    });
  }
  if (records.length > 0) {
    inform(`Indexing ${records.map(({ id }) => id).join(", ")}, as last time.`);
    return { sources: records.map(({ id }) => id), from: root };
  }
  const choices = (await import("../catalog/detect.ts")).detectSources(root);
  for (const { source, why } of choices) inform(`Chose ${source}: ${why}.`);
  return { sources: choices.map(({ source }) => source), from: root };
}

async function build(
  { sources, from, root, settings, stored }: Job,
  touched: Set<string>,
): Promise<Indexed> {
  const [{ buildCatalog, keepPhrases }, { linkConcepts }] = await Promise.all([
    import("../catalog/build.ts"),
    import("../search/link.ts"),
  ]);
  const warnings: string[] = [];
  const note = (text: string): void =>
    void warnings.push(plainText(text).replaceAll(`${root}/`, ""));
  const built = await buildCatalog(sources, {
    ...indexSettings(settings),
    root,
    from,
    touched,
    progress,
    warn: note,
  });
  const catalog = linkConcepts(keepPhrases(built, earlierCatalog(stored)), settings);
  const { components, tokens, guides, ontology } = catalog;
  const counts = {
    components: components.length,
    tokens: tokens.length,
    guides: guides.length,
    elements: ontology?.elements.length ?? 0,
  };
  return { text: serializeCatalog(catalog), warnings, counts };
}

/** Builds the catalog, unless nothing that it was last built from has changed. */
export async function index(job: Job, write: (text: string) => void): Promise<Indexed> {
  const { sources, from, root, settings, stored } = job;
  const request = JSON.stringify([sources, from, root, settings.sections]);
  const recalled = recallIndexed(request);
  const isUsable = recalled &&
    (stored === recalled.text ||
      ![stored, recalled.text].some((text) => text?.includes('"phrases":'))) &&
    changesSince(parseCatalog(recalled.text, "the cache"), root).edited.length === 0;
  const touched = new Set<string>();
  const result = isUsable ? recalled : await build(job, touched);
  write(result.text);
  if (!isUsable && !sources.some((source) => source.includes("://"))) {
    rememberIndexed(request, root, touched, result);
  }
  return result;
}

/** Adds model-written search phrases to a catalog that is already safe on disk. */
export async function enrich(
  text: string,
  { agent, model, command }: Enricher,
  settings: Settings,
  warnings: string[],
): Promise<string> {
  const [{ enrichCatalog }, { linkConcepts }, { askModel }] = await Promise.all([
    import("../search/enrich.ts"),
    import("../search/link.ts"),
    import("../agents/ask.ts"),
  ]);
  const enriched = await enrichCatalog(parseCatalog(text, "the catalog"), {
    ask: (prompt) => askModel({ agent: command ? "command" : agent, model, command }, prompt),
    progress,
    warn: (problem) => warnings.push(problem),
  });
  return serializeCatalog(linkConcepts(enriched, settings));
}

export function staleness(stored: string | undefined, next: string): string[] {
  if (stored === next) return [];
  const earlier = earlierCatalog(stored);
  if (!earlier) return [stored === undefined ? "it does not exist" : "it cannot be read"];
  // A formatter may have been over the file.
  return differences(
    parseCatalog(serializeCatalog(earlier), "the catalog"),
    parseCatalog(next, "the catalog"),
  );
}
