import { type NativeParse, parseAhead } from "./script_parser.ts";
import { rememberParses } from "../system/collections/remember.ts";
import { readScript, type Script, SCRIPT_FILE } from "./script.ts";
import type { Folders } from "../project/folders.ts";

// In characters of source. A syntax tree takes about twenty times the memory of its text.
const BUDGET = 6e5;
const BATCH = 48;

const wholeScriptOf = rememberParses(readScript, BUDGET);
const leanScriptOf = rememberParses(readScript, BUDGET);

/** Parses a project's scripts. The rules need no type annotations, so a `lean` tree does for them. */
export class Scripts {
  readonly #ahead = new Map<string, { text: string; ahead?: NativeParse }>();

  constructor(private readonly folders: Folders, private readonly lean: boolean) {}

  /** The text of a file that has been read ahead. */
  textOf(path: string): string | undefined {
    return this.#ahead.get(path)?.text;
  }

  parse(path: string, text: string): Script {
    if (!this.lean) return wholeScriptOf(path, text);
    const early = this.#ahead.get(path);
    const ahead = early?.ahead;
    // A native result can be read only once.
    if (early) early.ahead = undefined;
    return leanScriptOf(path, text, { lean: true, ahead });
  }

  at(path: string): Script | undefined {
    const text = SCRIPT_FILE.test(path) ? this.textOf(path) ?? this.folders.read(path) : undefined;
    return text === undefined ? undefined : this.parse(path, text);
  }

  /** `paths` in batches. While the caller works on one, other threads parse the next. */
  async *inBatches(paths: string[]): AsyncGenerator<string[]> {
    if (!this.lean || paths.length < BATCH / 2) return yield paths;
    let pending = this.#parseAhead(paths.slice(0, BATCH));
    for (let first = 0; first < paths.length; first += BATCH) {
      await pending;
      pending = this.#parseAhead(paths.slice(first + BATCH, first + 2 * BATCH));
      const batch = paths.slice(first, first + BATCH);
      yield batch;
      for (const path of batch) this.#ahead.delete(path);
    }
  }

  #parseAhead(paths: string[]): Promise<unknown> {
    return Promise.all(
      paths.filter((path) => SCRIPT_FILE.test(path)).map(async (path) => {
        const text = this.folders.read(path);
        if (text !== undefined) {
          this.#ahead.set(path, { text, ahead: await parseAhead(path, text) });
        }
      }),
    );
  }
}
