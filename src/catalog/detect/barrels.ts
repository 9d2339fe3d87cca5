import type { Folders } from "../../project/folders.ts";
import type { Resolver } from "../../project/resolver.ts";
import { readScript, SCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";

/** Where an import leads: to a file of the project, or else to a package's module. */
interface Lead {
  file?: string;
  specifier?: string;
}

/** For each name that a file exports, where it passes that on from, if it only does that. */
type Exports = Map<string, Lead & { name: string } | undefined>;

/** Stands for every name, where a file passes on all of a package. */
const ALL = "*";
const PASSES_ON = /\bexport\s*(?:\*|\{[^}]*\}\s*from\b)/;
/** A file this short with no markup may import a name only to export it. */
const SHORT = 6000;
const MAX_HOPS = 12;

/** Whether a file, which may also have components of its own, lists one that it imports among its exports. */
function listsAnImport(text: string): boolean {
  const namesIn = (pattern: RegExp): Set<string> =>
    new Set(text.match(pattern)?.join().match(/\b[A-Z]\w*/g));
  const listed = namesIn(/\bexport\s*\{[^}]*/gm);
  return listed.size > 0 && !listed.isDisjointFrom(namesIn(/^import\s[^"']*/gm));
}

/** Follows names through the files that only gather them. Other files are not parsed. */
export class Barrels {
  readonly #exports = new Map<string, Exports>();
  readonly #isBarrel = new Map<string, boolean>();

  constructor(private readonly folders: Folders, private readonly resolver: Resolver) {}

  /** The file that defines what `file` exports as `name`, or that takes it from a `library`. */
  originOf(file: string, name: string, hops = 0): Lead & { file: string } {
    const isBarrel = remember(this.#isBarrel, file, () => {
      const text = this.folders.read(file) ?? "";
      return PASSES_ON.test(text) || text.length < SHORT && !/\/>|<\//.test(text) ||
        listsAnImport(text);
    });
    const exports = isBarrel && hops < MAX_HOPS ? this.exportsOf(file) : undefined;
    const next = exports?.get(exports.has(name) ? name : ALL);
    if (!next?.file) return { file, specifier: next?.specifier };
    return this.originOf(next.file, next.name === ALL ? name : next.name, hops + 1);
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
        // A part, as in `const { Title } = Typography`, comes from where its holder does.
        const holder = init?.type === "MemberExpression" ? init.object : init;
        const { imported } = holder?.type === "Identifier" && scope.lookUp(holder.name, -1) ||
          binding;
        found.set(
          name,
          imported && { ...this.#lead(imported.specifier, file), name: imported.name },
        );
      }
      for (const lead of starExports.map((star) => this.#lead(star, file))) {
        for (const name of lead.file ? [...this.exportsOf(lead.file).keys()] : [ALL]) {
          if (name !== "default" && !found.has(name)) found.set(name, { ...lead, name });
        }
      }
      return found;
    });
  }

  #lead(specifier: string, importer: string): Lead {
    const file = this.resolver.resolve(specifier, importer);
    return file ? { file } : { specifier };
  }
}
