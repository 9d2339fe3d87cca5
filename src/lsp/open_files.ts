import { dirname } from "node:path";
import { isCheckable } from "../check/facts/read_facts.ts";
import type { Report } from "../check/formats/report.ts";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import type { Watch } from "../engine/watch.ts";
import type { Hover } from "../lookups/views/hover.ts";
import { remember } from "../system/collections/remember.ts";
import { configuredAround, projectAround } from "../project/locate.ts";

/** The files that an editor has open, each with the engine of the project nearest to it. */
export class OpenFiles {
  readonly #texts = new Map<string, string>();
  readonly #projects = new Map<string, { engine: Engine; watch: Promise<Watch> }>();

  constructor(
    private readonly options: Pick<EngineOptions, "catalog" | "listener">,
    private readonly onProjectChange: () => void,
  ) {}

  /** Undefined closes it. */
  set(path: string, text: string | undefined): void {
    if (text === undefined) this.#texts.delete(path);
    else this.#texts.set(path, text);
    for (const { engine } of this.#projects.values()) engine.setUnsaved(path, text);
  }

  /** Undefined for a file that dsx has nothing to say of. */
  async #engineFor(path: string): Promise<Engine | undefined> {
    if (!isCheckable(path) || /[\\/]node_modules[\\/]/.test(path)) return undefined;
    const cwd = configuredAround(dirname(path)) ?? projectAround(dirname(path));
    const { engine, watch } = remember(this.#projects, cwd, () => {
      // Confined, since opening a file in an editor must not write to its project.
      const engine = new Engine({ ...this.options, cwd, staysOpen: true, confined: true });
      for (const [open, text] of this.#texts) engine.setUnsaved(open, text);
      return { engine, watch: engine.watch({ onChange: this.onProjectChange }) };
    });
    // A change between the first answer and the start of the watch would be missed.
    await watch;
    return engine.hasCatalog() ? engine : undefined;
  }

  async check(path: string): Promise<Report | undefined> {
    const engine = await this.#engineFor(path);
    return (await engine?.check({ paths: [path], usualBaseline: true }))?.report;
  }

  async hover(path: string, offset: number): Promise<Hover | undefined> {
    return (await this.#engineFor(path))?.hover(path, offset);
  }

  async close(): Promise<void> {
    for (const { watch } of this.#projects.values()) (await watch).close();
  }
}
