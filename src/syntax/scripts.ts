import { type NativeParse, parseAhead } from "./script_parser.ts";
import { rememberParses } from "../system/collections/remember.ts";
import { readScript, type Script, SCRIPT_FILE } from "./script.ts";
import type { Folders } from "../project/folders.ts";

// In characters of source. A syntax tree takes about twenty times the memory of its text.
const BUDGET = 6e5;
const BATCH = 48;

const wholeScriptOf = rememberParses(readScript, BUDGET);
const leanScriptOf = rememberParses(readScript, BUDGET);

type Read<Parsed> = (path: string, text: string, lean: boolean) => Parsed;

/** Makes a framework's parser keep its results, as those of scripts are kept. */
export function rememberFiles<Parsed>(read: Read<Parsed>): Read<Parsed> {
  const [whole, lean] = [rememberParses(read, BUDGET), rememberParses(read, BUDGET)];
  return (path, text, isLean) => (isLean ? lean : whole)(path, text, isLean);
}

/** Parses a project's scripts. The rules need no type annotations, so a `lean` tree does for them. */
export class Scripts {
  readonly #ahead = new Map<string, { text: string; ahead?: NativeParse }>();
  readonly #readers: [files: RegExp, read: Read<Script>][] = [];

  constructor(private readonly folders: Folders, readonly lean: boolean) {}

  /** Lets imports be followed into files that hold a script among other things. */
  readWith(files: RegExp, read: Read<Script>): void {
    this.#readers.push([files, read]);
  }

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
    const read = this.#readers.find(([files]) => files.test(path))?.[1];
    const isRead = read || SCRIPT_FILE.test(path);
    const text = isRead ? this.textOf(path) ?? this.folders.read(path) : undefined;
    return text === undefined ? undefined : read?.(path, text, this.lean) ?? this.parse(path, text);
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
