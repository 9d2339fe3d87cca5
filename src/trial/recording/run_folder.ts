import { Buffer } from "node:buffer";
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { z } from "zod";
import { parseCatalog, serializeCatalog } from "../../catalog/store.ts";
import type { Catalog } from "../../model/catalog.ts";
import { remember } from "../../system/collections/remember.ts";
import { scrubBytes } from "../../system/text/secrets.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { fileError, UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { readJson } from "../../system/data/json.ts";
import { isFile, isFolder, resolveInside } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import type { ArmRecord } from "../run.ts";
import { type Layer, layerFingerprint, storedForm } from "../files/layer.ts";
import {
  judgementFileSchema,
  layerFileSchema,
  type PlanEntry,
  type RoundFile,
  roundFileSchema,
  RUN_VERSION,
  type RunFile,
  runFileSchema,
  type TrialFile,
  trialFileSchema,
} from "./run_format.ts";

export const RUN_FILE = "run.json";

const CACHED_LAYERS = 16;
const DAMAGED = "The run folder is damaged. Restore the file, or delete it and run again.";

export const isRunFolder = (path: string): boolean => isFile(join(path, RUN_FILE));

export const catalogFingerprint = (catalog: Catalog): string =>
  fingerprint(serializeCatalog(catalog));

export function systemOf(catalog: Catalog): ArmRecord["system"] {
  const version = catalog.sources.find(({ version }) => version)?.version;
  return { name: catalog.name, version, fingerprint: catalogFingerprint(catalog) };
}

/** Where a round is kept: a shared draft once, anything else with its trial. */
export function roundPath(entry: PlanEntry, round: number): string {
  return round === 0 && entry.draft
    ? `drafts/${entry.draft}/round-0.json`
    : `trials/${entry.id}/round-${round}.json`;
}

export const artifactsPath = (trial: { id: string }): string => `trials/${trial.id}/artifacts`;

/**
 * Reads and writes the files of a run folder; docs/run-folder.md has the layout. The folder may
 * be a stranger's, so everything read is validated, and no path may leave it.
 */
export class RunFolder {
  readonly root: string;
  /** Applied to every string that is written. */
  scrub: (text: string) => string = (text) => text;
  readonly #layers = new Map<string, Layer>();
  readonly #catalogs = new Map<string, Catalog>();

  constructor(root: string) {
    this.root = resolve(root);
  }

  path(relative: string): string {
    return resolveInside(this.root, relative);
  }

  has(relative: string): boolean {
    return existsSync(join(this.root, relative));
  }

  /** Refuses all but a regular file, since reading a named pipe would hang. */
  #regularFile(relative: string): string {
    const path = this.path(relative);
    if (isFile(path)) return path;
    throw new UserError(`Cannot read ${path}: it is missing, or not a file`, { hint: DAMAGED });
  }

  #read<Schema extends z.ZodType>(schema: Schema, relative: string): z.output<Schema> {
    const path = this.#regularFile(relative);
    const data = readJson(path);
    requireKnownVersion(data, RUN_VERSION, path);
    return validate(schema, data, path, DAMAGED);
  }

  /** One level of a value: a text, the keys of an object, as file names are, or a file's bytes. */
  #scrubbed(item: unknown): unknown {
    if (typeof item === "string") return this.scrub(item);
    if (typeof item !== "object" || item === null || Array.isArray(item) || "toJSON" in item) {
      return item;
    }
    return Object.fromEntries(
      Object.entries(item).map(([key, value]) => {
        const bytes = key === "base64" && typeof value === "string" && Buffer.from(value, "base64");
        const blanked = bytes && scrubBytes(bytes, this.scrub);
        return [this.scrub(key), blanked && blanked !== bytes ? blanked.toString("base64") : value];
      }),
    );
  }

  #json(value: unknown, indent?: number): string {
    return `${JSON.stringify(value, (_, item) => this.#scrubbed(item), indent)}\n`;
  }

  write(relative: string, value: object): void {
    const text = this.#json({ version: RUN_VERSION, ...value }, 1);
    writeAtomic(this.path(relative), text, { durable: true });
  }

  append(relative: string, value: object): void {
    const path = this.path(relative);
    try {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, this.#json(value));
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  record(): RunFile {
    if (isRunFolder(this.root)) return this.#read(runFileSchema, RUN_FILE);
    const problem = isFolder(this.root) ? `it has no ${RUN_FILE}` : "there is no such folder";
    throw new UserError(`Cannot open the run ${this.root}: ${problem}`, {
      hint: "Give the folder that `dsx run EXPERIMENT --out DIR` wrote.",
    });
  }

  trial({ id }: PlanEntry): TrialFile | undefined {
    const path = `trials/${id}/trial.json`;
    return this.has(path) ? this.#read(trialFileSchema, path) : undefined;
  }

  saveTrial({ id, task, arm, repeat }: PlanEntry, trial: TrialFile): void {
    this.write(`trials/${id}/trial.json`, { task, arm, repeat, ...trial });
  }

  round(entry: PlanEntry, round: number): RoundFile | undefined {
    const path = roundPath(entry, round);
    return this.has(path) ? this.#read(roundFileSchema, path) : undefined;
  }

  rounds(entry: PlanEntry): RoundFile[] {
    const rounds: RoundFile[] = [];
    for (let next; (next = this.round(entry, rounds.length));) rounds.push(next);
    return rounds;
  }

  /** The rounds of a finished trial, of which there must be `count`. */
  requireRounds(entry: PlanEntry, count: number): RoundFile[] {
    return Array.from(
      { length: Math.max(count, 1) },
      (_, round) => this.#read(roundFileSchema, roundPath(entry, round)),
    );
  }

  judgeReply(name: string): string | undefined {
    const path = `judgements/${name}.json`;
    return this.has(path) ? this.#read(judgementFileSchema, path).reply : undefined;
  }

  layer(id: string): Layer {
    const layer = this.#layers.get(id) ??
      new Map(Object.entries(this.#read(layerFileSchema, `layers/${id}.json`).files));
    this.#layers.delete(id);
    this.#layers.set(id, layer);
    if (this.#layers.size > CACHED_LAYERS) this.#layers.delete([...this.#layers.keys()][0]);
    return layer;
  }

  /** Stores a layer once, under its fingerprint. */
  saveLayer(layer: Layer, id: string = layerFingerprint(layer)): string {
    const path = `layers/${id}.json`;
    if (!this.has(path)) this.write(path, { files: storedForm(layer) });
    return id;
  }

  catalog(id: string): Catalog {
    return remember(this.#catalogs, id, () => {
      const path = this.#regularFile(`catalogs/${id}.json`);
      return parseCatalog(readText(path), path);
    });
  }

  /** Makes a catalog known by its fingerprint, without writing it. */
  cacheCatalog(catalog: Catalog): void {
    this.#catalogs.set(catalogFingerprint(catalog), catalog);
  }

  saveCatalog(catalog: Catalog): void {
    const path = `catalogs/${catalogFingerprint(catalog)}.json`;
    if (this.has(path)) return;
    writeAtomic(this.path(path), this.scrub(serializeCatalog(catalog)), { durable: true });
  }
}
