import type { Resolver } from "../project/resolver.ts";
import { remember } from "../system/collections/remember.ts";

/** What a file exports by name, and the modules that it re-exports whole. */
export interface OwnExports {
  names: Set<string>;
  stars: string[];
  /** False where it may export more than syntax shows. */
  areAll: boolean;
}

/** Until then a barrel's entries are guessed, which spares a check of one file from parsing them all. */
const GUESSED_NAMES = 32;

/** A file's `export *` statements, and which of them lead to a name. */
export class Barrel {
  #asked = 0;
  #misses = 0;
  #index?: { byName: Map<string, string[]>; unlisted: string[] };

  constructor(
    private readonly file: string,
    private readonly exportsOf: (file: string) => OwnExports | undefined,
    private readonly resolver: Resolver,
  ) {}

  /** The modules that may export `name`, the likeliest first. Stop at the one that does. */
  *starsFor(name: string): Generator<string> {
    const { stars } = this.exportsOf(this.file)!;
    if (++this.#asked > GUESSED_NAMES || this.#misses >= 2 * stars.length) {
      const { byName, unlisted } = this.#index ??= this.#indexOf(stars);
      return yield* [...byName.get(name) ?? [], ...unlisted];
    }
    // An entry is usually named after what it exports.
    const hint = name.slice(0, 4).toLowerCase();
    const likely = (star: string): number =>
      Number(star.toLowerCase().includes(hint)) + Number(star.endsWith(`/${name}`));
    for (const star of stars.toSorted((a, b) => likely(b) - likely(a))) {
      yield star;
      this.#misses++;
    }
  }

  /** `unlisted` entries lead to a package, or to a file whose exports cannot all be seen. */
  #indexOf(stars: string[]): { byName: Map<string, string[]>; unlisted: string[] } {
    const byName = new Map<string, string[]>();
    const unlisted = new Set<string>();
    const seen = new Set([this.file]);
    for (const entry of stars) {
      const waiting = [[entry, this.file]];
      for (const [star, importer] of waiting) {
        const file = this.resolver.resolve(star, importer);
        if (file && seen.has(file)) continue;
        const own = file ? this.exportsOf(file) : undefined;
        if (!own || (!own.areAll && own.names.size === 0)) unlisted.add(entry);
        if (!file || !own) continue;
        seen.add(file);
        for (const name of own.names) remember(byName, name, () => []).push(entry);
        for (const next of own.stars) waiting.push([next, file]);
      }
    }
    return { byName, unlisted: [...unlisted] };
  }
}
