import type { Folders } from "../../project/folders.ts";
import type { Resolver } from "../../project/resolver.ts";
import { readScript, SCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";

/** For each name that a file exports, the file and name that it passes on, if it only does that. */
type Exports = Map<string, { file: string; name: string } | undefined>;

const PASSES_ON = /\bexport\s*(?:\*|\{[^}]*\}\s*from\b)/;
/** A file this short with no markup may import a name only to export it. */
const SHORT = 6000;
const MAX_HOPS = 12;

/** Follows names through the files that only gather them. Other files are not parsed. */
export class Barrels {
  readonly #exports = new Map<string, Exports>();
  readonly #isBarrel = new Map<string, boolean>();

  constructor(private readonly folders: Folders, private readonly resolver: Resolver) {}

  /** The file that defines what `file` exports as `name`, if that can be told. */
  originOf(file: string, name: string, hops = 0): string | undefined {
    const isBarrel = remember(this.#isBarrel, file, () => {
      const text = this.folders.read(file) ?? "";
      return PASSES_ON.test(text) || text.length < SHORT && !/\/>|<\//.test(text);
    });
    const next = isBarrel && hops < MAX_HOPS ? this.exportsOf(file).get(name) : undefined;
    return next ? this.originOf(next.file, next.name, hops + 1) : file;
  }

  exportsOf(file: string): Exports {
    return remember(this.#exports, file, () => {
      const found: Exports = new Map();
      // Set first, since barrels can re-export each other.
      this.#exports.set(file, found);
      const text = SCRIPT_FILE.test(file) ? this.folders.read(file) : undefined;
      if (text === undefined) return found;
      const { exports, starExports, scope } = readScript(file, text, { lean: true });
      for (const [name, binding] of exports) {
        const { init } = binding;
        const { imported } = init?.type === "Identifier" && scope.lookUp(init.name, -1) || binding;
        const from = imported && this.resolver.resolve(imported.specifier, file);
        found.set(name, from ? { file: from, name: imported.name } : undefined);
      }
      for (const from of starExports.flatMap((star) => this.resolver.resolve(star, file) ?? [])) {
        for (const name of [...this.exportsOf(from).keys()]) {
          if (name !== "default" && !found.has(name)) found.set(name, { file: from, name });
        }
      }
      return found;
    });
  }
}
