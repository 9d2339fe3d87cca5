import { rememberParses } from "../system/collections/remember.ts";
import { readScript, type Script, SCRIPT_FILE } from "./script.ts";
import { withRawTransfer } from "./script_parser.ts";
import type { Folders } from "../project/folders.ts";

// In characters of source. A syntax tree takes about twenty times the memory of its text.
const BUDGET = 6e5;
const MANY_FILES = 48;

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
  readonly #readers: [files: RegExp, read: Read<Script>][] = [];

  constructor(private readonly folders: Folders, readonly lean: boolean) {}

  /** Lets imports be followed into files that hold a script among other things. */
  readWith(files: RegExp, read: Read<Script>): void {
    this.#readers.push([files, read]);
  }

  parse(path: string, text: string): Script {
    return this.lean ? leanScriptOf(path, text, { lean: true }) : wholeScriptOf(path, text);
  }

  at(path: string): Script | undefined {
    const read = this.#readers.find(([files]) => files.test(path))?.[1];
    const isRead = read || SCRIPT_FILE.test(path);
    const text = isRead ? this.folders.read(path) : undefined;
    return text === undefined ? undefined : read?.(path, text, this.lean) ?? this.parse(path, text);
  }

  /** Visits files in turn, with the quickest way to parse that many. */
  async visitAll(paths: string[], visit: (path: string) => Promise<void>): Promise<void> {
    if (this.lean && paths.length >= MANY_FILES) return await withRawTransfer(paths, visit);
    for (const path of paths) await visit(path);
  }
}
