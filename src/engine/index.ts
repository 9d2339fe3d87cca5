import { join, resolve } from "node:path";
import { withContentOf } from "../catalog/changes/without_types.ts";
import { differences } from "../catalog/changes/difference.ts";
import { changesSince } from "../catalog/changes/freshness.ts";
import {
  type Indexed,
  readCachedIndex,
  writeCachedIndex,
} from "../catalog/changes/result_cache.ts";
import type { Choice } from "../catalog/detect/detect.ts";
import type { Usage } from "../catalog/source.ts";
import { remember } from "../system/collections/remember.ts";
import { indexSettings } from "../catalog/settings.ts";
import { parseCatalog, serializeCatalog } from "../catalog/store.ts";
import {
  DEFAULT_CATALOG,
  isConfigured,
  locateCatalog,
  projectAround,
  projectRootOf,
} from "../project/locate.ts";
import { loadSettings } from "../project/settings.ts";
import { UserError } from "../system/errors.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { isFile, isInside, portablePath } from "../system/files/paths.ts";
import { readText, readTextIfPresent } from "../system/files/read.ts";
import { plainText } from "../system/text/plain_text.ts";
import {
  announce,
  catalogIfReadable,
  chooseSources,
  type Destination,
  type IndexContext,
  othersOf,
  type Sources,
} from "./index_sources.ts";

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
  /** The catalogs of the packages below the root that have another design system. */
  others: IndexOutcome[];
}

export async function index(job: IndexJob, context: IndexContext): Promise<IndexOutcome> {
  const destination = destinationOf(job.out, context);
  const chosen: Sources = job.sources?.length
    ? {
      sources: job.sources,
      from: context.cwd,
      others: othersOf(destination)?.filter(({ folder }) =>
        isConfigured(join(destination.root, folder))
      ),
    }
    : await chooseSources(destination, context);
  const others: IndexOutcome[] = [];
  const failures: string[] = [];
  // The others go first, since writing them changes folders that the root's cache stamps.
  for (const other of job.sources?.length ? [] : chosen.others ?? []) {
    const folder = resolve(destination.root, other.folder);
    try {
      others.push(await indexOther(job, folder, other.choices, context));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      failures.push(
        `${other.folder} has a design system of its own, which is left out. ${error.message}`,
      );
    }
  }
  const outcome = await indexOne(job, chosen, destination, context);
  return { ...outcome, others, warnings: [...outcome.warnings, ...failures] };
}

/** Indexes a package below the root as `dsx index` would in its folder. */
async function indexOther(
  job: IndexJob,
  folder: string,
  choices: Choice[] | undefined,
  { cwd, listener }: IndexContext,
): Promise<IndexOutcome> {
  const inform = (text: string): void =>
    listener.inform(`In ${portablePath(cwd, folder)}: ${text}`);
  const context = {
    cwd: folder,
    settings: loadSettings(folder),
    listener: { ...listener, inform },
  };
  const path = join(folder, DEFAULT_CATALOG);
  const destination = { path, root: folder, stored: readTextIfPresent(path) };
  const chosen = choices && !isConfigured(folder)
    ? { ...announce(choices, context), from: folder, areDetected: true }
    : await chooseSources(destination, context);
  return await indexOne(job, { ...chosen, others: [] }, destination, context);
}

async function indexOne(
  job: IndexJob,
  chosen: Sources,
  destination: Destination,
  context: IndexContext,
): Promise<IndexOutcome> {
  const { path, stored } = destination;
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
  const outcome = { path, counts, warnings, others: [] };
  if (job.checkOnly) return { ...outcome, written: false, stale: staleness(stored, text) };
  if (!job.askModel) return { ...outcome, written: text !== stored };
  writeAtomic(path, await enrich(text, job.askModel, warnings, context), { durable: true });
  return { ...outcome, written: true };
}

function destinationOf(out: string | undefined, { cwd, settings }: IndexContext): Destination {
  const project = projectAround(cwd);
  const isChosen = out ?? (process.env.DSX_CATALOG || settings.sections.catalog);
  const path = isChosen ? locateCatalog(out, settings, cwd)! : join(project, DEFAULT_CATALOG);
  const home = projectRootOf(path);
  const isNearby = isInside(home, cwd) || isInside(cwd, home);
  const root = path === resolve(home, DEFAULT_CATALOG) && isNearby ? home : project;
  return { path, root, stored: isFile(path) ? readText(path) : undefined };
}

async function buildUnlessCached(
  chosen: Sources,
  destination: Destination,
  context: IndexContext,
  write: (text: string) => void,
): Promise<Indexed> {
  const { root, stored } = destination;
  const request = JSON.stringify([
    chosen.sources.map((source) => source.replace(/^\.\//, "")),
    chosen.borrowed ?? [],
    chosen.from,
    chosen.others?.map(({ folder }) => folder) ?? [],
    root,
    context.settings.sections,
  ]);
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
  { sources, borrowed, from, others = [], survey: known, areDetected }: Sources,
  { root, stored }: Destination,
  { settings, listener: { progress } }: IndexContext,
  touched: Set<string>,
): Promise<Indexed> {
  const { fromSources } = await import("./catalogs.ts");
  const warnings: string[] = [];
  const warn = (text: string): void =>
    void warnings.push(plainText(text).replaceAll(`${root}/`, ""));
  const [{ surveyProject }, { usageOf }, { checkCatalog }] = await Promise.all([
    import("../catalog/detect/detect.ts"),
    import("../catalog/detect/usage.ts"),
    import("../catalog/detect/self_check.ts"),
  ]);
  const survey = known ?? await surveyProject(root);
  const usages = new Map<string, Usage>();
  const catalog = await fromSources(sources, settings, {
    ...{ root, from, touched, progress, warn, areDetected, borrowed, withProjectTheme: true },
    usageOf: (id) => remember(usages, id, () => usageOf(id, survey)),
  }, catalogIfReadable(stored));
  if (others.length > 0) catalog.others = others.map(({ folder }) => folder);
  checkCatalog(catalog, survey, indexSettings(settings)).forEach(warn);
  for (const file of survey.files) touched.add(join(root, file));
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
  { settings, listener: { progress } }: IndexContext,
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
  const earlier = catalogIfReadable(stored);
  if (!earlier) return [stored === undefined ? "it does not exist" : "it cannot be read"];
  // Compared as data, because a formatter may have rewritten the file.
  return differences(
    parseCatalog(serializeCatalog(earlier), "the catalog"),
    withContentOf(parseCatalog(next, "the catalog"), earlier),
  );
}
