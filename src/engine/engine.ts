import { resolve } from "node:path";
import type { Hover } from "../lookups/views/hover.ts";
import type { Topic } from "../lookups/hint_format.ts";
import type { Catalog } from "../model/catalog.ts";
import type { OpenProject } from "../model/open_project.ts";
import type { IconSet } from "../search/match.ts";
import type { Searcher } from "../search/find.ts";
import { remember } from "../system/collections/remember.ts";
import type { Diff } from "../usage/changes/change.ts";
import type { Usage } from "../usage/counts/usage.ts";
import type { CheckJob, CheckOutcome } from "./check.ts";
import type { Context } from "./current_files.ts";
import type { DiffJob } from "./diff.ts";
import { createFileMemo, type FileMemo, NO_MEMO } from "./file_memo.ts";
import type { IndexJob, IndexOutcome } from "./index.ts";
import { type Listener, SILENT } from "./listener.ts";
import { ProjectLoader } from "./project_loader.ts";
import { codeRoot } from "./projects.ts";
import type { UsageJob } from "./usage.ts";
import type { Watch, WatchJob } from "./watch.ts";

export interface EngineOptions {
  /** The folder that the user works in. Paths are given and reported from it. */
  cwd?: string;
  /** A catalog to use in place of the nearest one. */
  catalog?: string;
  listener?: Listener;
  /** Keep what was read between calls, as a server should. */
  staysOpen?: boolean;
  /** Leave the catalog's file as it is, and check nothing outside the repository and its packages. */
  confined?: boolean;
}

/**
 * The projects around one folder, opened: what the commands, the MCP server and the hooks call.
 * Each call answers for the files as they are then, so nothing has to watch them.
 */
export class Engine {
  readonly cwd: string;
  readonly #catalog: string | undefined;
  readonly #listener: Listener;
  readonly #memo: FileMemo;
  readonly #loader: ProjectLoader;
  readonly #confined: boolean | undefined;
  readonly #unsaved = new Map<string, string>();
  readonly #searchers = new WeakMap<OpenProject, Promise<Searcher>>();

  constructor({ cwd = ".", catalog, listener = SILENT, staysOpen, confined }: EngineOptions = {}) {
    this.cwd = resolve(cwd);
    this.#catalog = catalog && resolve(cwd, catalog);
    this.#listener = listener;
    this.#memo = staysOpen ? createFileMemo() : NO_MEMO;
    this.#loader = new ProjectLoader(this.#catalog, this.#memo, listener, !confined);
    this.#confined = confined;
  }

  /** False where no catalog is named or found, so that a command can fall back to the sample. */
  hasCatalog(): boolean {
    return !!this.#loader.catalogPath(this.cwd);
  }

  /** The catalog and settings for `folder`, with edits to the project's own sources taken in. */
  project(folder = "."): Promise<OpenProject> {
    return this.#loader.open(resolve(this.cwd, folder));
  }

  /** The folder that holds the code of the project at `cwd`. */
  async codeRoot(): Promise<string> {
    return codeRoot(await this.project(), this.cwd);
  }

  /**
   * The project, with uses of the named components in its own code among their examples. `quick` is
   * for a view that shows one example at most.
   */
  async projectWithExamples(
    names: string[],
    options: { from?: string; quick?: boolean } = {},
  ): Promise<OpenProject> {
    const project = await this.project();
    const { withOwnExamples } = await import("./examples/own_examples.ts");
    const root = codeRoot(project, this.cwd);
    const request = { ...options, names, root, confined: this.#confined };
    return { ...await withOwnExamples(project, request), codeRoot: root };
  }

  /** The catalog for a question about examples, tokens or guides. */
  async catalogFor(topic: Topic, query: string): Promise<Catalog> {
    const names = topic === "examples" ? query.split(/[\s/]+/, 1) : [];
    return (await (names[0] ? this.projectWithExamples(names) : this.project())).catalog;
  }

  /** The app's icon packages are searched too if `intent` speaks of icons, or is "-" for any. */
  async searcher(project: OpenProject, intent = ""): Promise<Searcher> {
    const { catalog, settings } = project;
    const { createSearcher } = await import("../search/find.ts");
    if (!/^-$|icon|glyph|symbol|pictogram/i.test(intent)) {
      return remember(this.#searchers, project, () => createSearcher(catalog, settings));
    }
    const { iconPackages } = await import("./icon_packages.ts");
    let sets: IconSet[] | undefined;
    const appIcons = (): IconSet[] => sets ??= iconPackages(codeRoot(project, this.cwd), catalog);
    return createSearcher(catalog, settings, undefined, appIcons);
  }

  /**
   * Has checks read `text` in place of the file at `path`, as an editor's buffer needs; undefined
   * goes back to the disk. The catalog and settings follow saved files only.
   */
  setUnsaved(path: string, text: string | undefined): void {
    if (text === undefined) this.#unsaved.delete(resolve(this.cwd, path));
    else this.#unsaved.set(resolve(this.cwd, path), text);
  }

  #context(): Context {
    return {
      cwd: this.cwd,
      loader: this.#loader,
      memo: this.#memo,
      // Copied, so that typing during a check does not change what it reads halfway.
      unsaved: new Map(this.#unsaved),
      listener: this.#listener,
      confined: this.#confined,
    };
  }

  async check(job: CheckJob): Promise<CheckOutcome> {
    const context = this.#context();
    return (await import("./check.ts")).check(job, context);
  }

  async usage(job: UsageJob): Promise<Usage> {
    const context = this.#context();
    return (await import("./usage.ts")).usage(job, context);
  }

  async diff(job: DiffJob): Promise<Diff> {
    // Saving a refreshed catalog would overwrite what may be the old side.
    // A stale one needs no warning, as the new side is indexed again.
    const loader = new ProjectLoader(
      this.#catalog,
      this.#memo,
      { ...this.#listener, warn() {} },
      false,
    );
    const context = { ...this.#context(), loader };
    return (await import("./diff.ts")).diff(job, context);
  }

  /** What the catalog says of the tag, import, prop or token at an offset of a file. */
  async hover(path: string, offset: number): Promise<Hover | undefined> {
    const context = this.#context();
    return (await import("./hover.ts")).hover(resolve(this.cwd, path), offset, context);
  }

  /** Says when an answer may have changed, for a server or a watch that answers without being asked. */
  async watch(job: WatchJob): Promise<Watch> {
    return (await import("./watch.ts")).watchProject(job, this.#context());
  }

  async index(job: IndexJob = {}): Promise<IndexOutcome> {
    const { index } = await import("./index.ts");
    const { cwd } = this;
    const out = job.out === undefined ? this.#catalog : resolve(cwd, job.out);
    const settings = this.#loader.settings(cwd);
    return index({ ...job, out }, { cwd, settings, listener: this.#listener });
  }
}
