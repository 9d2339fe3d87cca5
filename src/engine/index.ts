import { join, resolve } from "node:path";
import { differences } from "../catalog/changes/difference.ts";
import { changesSince } from "../catalog/changes/freshness.ts";
import {
  type Indexed,
  readCachedIndex,
  writeCachedIndex,
} from "../catalog/changes/result_cache.ts";
import { indexSettings } from "../catalog/settings.ts";
import { parseCatalog, serializeCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { DEFAULT_CATALOG, locateCatalog, projectAround, projectRootOf } from "../project/locate.ts";
import type { Settings } from "../project/settings.ts";
import { UserError } from "../system/errors.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { isFile, isInside } from "../system/files/paths.ts";
import { readText } from "../system/files/read.ts";
import { plainText } from "../system/text/plain_text.ts";
import type { Listener } from "./listener.ts";

export interface IndexJob {
  /** Left out: those of dsx.json, then those of the catalog as it is, then those that are detected. */
  sources?: string[];
  /** The file to write. */
  out?: string;
  /** Write nothing, and say how the file differs. */
  checkOnly?: boolean;
  /** Has a model write search phrases. */
  askModel?(prompt: string): Promise<string>;
}

export interface IndexOutcome extends Pick<Indexed, "counts" | "warnings"> {
  path: string;
  written: boolean;
  /** With `checkOnly`: how the file differs from its sources. */
  stale?: string[];
}

interface Context {
  cwd: string;
  settings: Settings;
  listener: Listener;
}

interface Destination {
  path: string;
  root: string;
  /** The file's text before indexing. */
  stored?: string;
}

interface Sources {
  sources: string[];
  /** The folder that relative sources start from. */
  from: string;
}

export async function index(job: IndexJob, context: Context): Promise<IndexOutcome> {
  const destination = destinationOf(job.out, context);
  const { path, stored } = destination;
  const chosen = job.sources?.length
    ? { sources: job.sources, from: context.cwd }
    : await chooseSources(destination, context);
  if (chosen.sources.some((source) => resolve(chosen.from, source) === path)) {
    throw new UserError(`Cannot write the catalog to ${path}: that is one of its sources`, {
      hint: "Choose another path.",
    });
  }
  const { text, warnings, counts } = await buildUnlessCached(
    chosen,
    destination,
    context,
    (next) => {
      if (!job.checkOnly && next !== stored) writeAtomic(path, next);
    },
  );
  const outcome = { path, counts, warnings };
  if (job.checkOnly) return { ...outcome, written: false, stale: staleness(stored, text) };
  if (!job.askModel) return { ...outcome, written: text !== stored };
  writeAtomic(path, await enrich(text, job.askModel, warnings, context), { durable: true });
  return { ...outcome, written: true };
}

function destinationOf(out: string | undefined, { cwd, settings }: Context): Destination {
  const project = projectAround(cwd);
  const isChosen = out ?? (process.env.DSX_CATALOG || settings.sections.catalog);
  const path = isChosen ? locateCatalog(out, settings, cwd)! : join(project, DEFAULT_CATALOG);
  const home = projectRootOf(path);
  const isNearby = isInside(home, cwd) || isInside(cwd, home);
  const root = path === resolve(home, DEFAULT_CATALOG) && isNearby ? home : project;
  return { path, root, stored: isFile(path) ? readText(path) : undefined };
}

/** Undefined for a catalog that cannot be read, which is no error: it is about to be replaced. */
function earlierCatalog(text: string | undefined): Catalog | undefined {
  try {
    return text === undefined ? undefined : parseCatalog(text, "the catalog");
  } catch {
    return undefined;
  }
}

async function chooseSources(
  { root, stored }: Destination,
  { settings, listener }: Context,
): Promise<Sources> {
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
    listener.inform(`Indexing ${records.map(({ id }) => id).join(", ")}, as last time.`);
    return { sources: records.map(({ id }) => id), from: root };
  }
  const choices = await (await import("../catalog/detect.ts")).detectSources(root);
  for (const { source, why } of choices) listener.inform(`Chose ${source}: ${why}.`);
  return { sources: choices.map(({ source }) => source), from: root };
}

async function buildUnlessCached(
  chosen: Sources,
  destination: Destination,
  context: Context,
  write: (text: string) => void,
): Promise<Indexed> {
  const { root, stored } = destination;
  const request = JSON.stringify([chosen.sources, chosen.from, root, context.settings.sections]);
  const recalled = readCachedIndex(request);
  // Search phrases come from the stored file, not from the sources, so the cache may have others.
  const isUsable = recalled &&
    (stored === recalled.text ||
      ![stored, recalled.text].some((text) => text?.includes('"phrases":'))) &&
    changesSince(parseCatalog(recalled.text, "the cache"), root).edited.length === 0;
  const touched = new Set<string>();
  const result = isUsable ? recalled : await build(chosen, destination, context, touched);
  // Written before it is remembered: a first write changes the folders that the cache stamps.
  write(result.text);
  if (!isUsable && !chosen.sources.some((source) => source.includes("://"))) {
    writeCachedIndex(request, root, touched, result);
  }
  return result;
}

async function build(
  { sources, from }: Sources,
  { root, stored }: Destination,
  { settings, listener: { progress } }: Context,
  touched: Set<string>,
): Promise<Indexed> {
  const { fromSources } = await import("./catalogs.ts");
  const warnings: string[] = [];
  const warn = (text: string): void =>
    void warnings.push(plainText(text).replaceAll(`${root}/`, ""));
  const options = { root, from, touched, progress, warn, withProjectTheme: true };
  const catalog = await fromSources(sources, settings, options, earlierCatalog(stored));
  const { components, tokens, guides, ontology } = catalog;
  const counts = {
    components: components.length,
    tokens: tokens.length,
    guides: guides.length,
    elements: ontology?.elements.length ?? 0,
  };
  return { text: serializeCatalog(catalog), warnings, counts };
}

/** Adds model-written search phrases to a catalog that is already safe on disk. */
async function enrich(
  text: string,
  ask: (prompt: string) => Promise<string>,
  warnings: string[],
  { settings, listener: { progress } }: Context,
): Promise<string> {
  const [{ enrichCatalog }, { linkConcepts }] = await Promise.all([
    import("../search/enrich.ts"),
    import("../search/link.ts"),
  ]);
  const enriched = await enrichCatalog(parseCatalog(text, "the catalog"), {
    ask,
    progress,
    warn: (problem) => warnings.push(problem),
  });
  return serializeCatalog(linkConcepts(enriched, settings));
}

function staleness(stored: string | undefined, next: string): string[] {
  if (stored === next) return [];
  const earlier = earlierCatalog(stored);
  if (!earlier) return [stored === undefined ? "it does not exist" : "it cannot be read"];
  // Compared as data, because a formatter may have rewritten the file.
  return differences(
    parseCatalog(serializeCatalog(earlier), "the catalog"),
    parseCatalog(next, "the catalog"),
  );
}
