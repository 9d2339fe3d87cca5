const MOST_ENTRIES = 5000;

interface Cache<Key, Result> {
  get(key: Key): Result | undefined;
  has(key: Key): boolean;
  set(key: Key, result: Result): unknown;
}

/** What `cache` holds for `key`, computed the first time. */
export function remember<Key, Result>(
  cache: Cache<Key, Result>,
  key: Key,
  compute: () => NoInfer<Result>,
): Result {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Result;
  const result = compute();
  cache.set(key, result);
  return result;
}

/**
 * Wraps a parser so that a file with the same path and text is parsed once, across projects.
 * Past `budget` characters, the least recently used results are dropped.
 */
export function rememberParses<Parsed, More extends unknown[]>(
  parse: (path: string, text: string, ...more: More) => Parsed,
  budget: number,
): (path: string, text: string, ...more: More) => Parsed {
  const kept = new Map<string, { text: string; parsed: Parsed }>();
  let size = 0;
  return (path, text, ...more) => {
    const key = `${text.length}:${path}`;
    const earlier = kept.get(key);
    const entry = earlier?.text === text ? earlier : { text, parsed: parse(path, text, ...more) };
    if (!kept.delete(key)) size += text.length;
    for (const [oldest, { text: dropped }] of kept) {
      if (size <= budget) break;
      kept.delete(oldest);
      size -= dropped.length;
    }
    kept.set(key, entry);
    return entry.parsed;
  };
}

/** A cache for keys that come from outside without end. It starts again when it is full. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    if (this.size >= MOST_ENTRIES) this.clear();
    return super.set(key, value);
  }
}

/** Wraps a function so that it runs once for each key. */
export function remembered<Result>(compute: (key: string) => Result): (key: string) => Result {
  const known = new Map<string, Result>();
  return (key) => remember(known, key, () => compute(key));
}
