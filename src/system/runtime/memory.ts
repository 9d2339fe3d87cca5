const { Bun } = globalThis as { Bun?: { gc(isFull: boolean): void } };

/** Frees all that is unreachable. Node and Deno keep their heaps small without being told. */
export function collectGarbage(): void {
  Bun?.gc(true);
}

const LARGE = 500 * 2 ** 20;

/** Call after dropping a large structure. Bun's heap would otherwise grow past it before reusing it. */
export function releaseMemory(): void {
  if (process.memoryUsage.rss() > LARGE) collectGarbage();
}

/** A process of this size is not worth the time that a collection takes. */
const SMALL = 128 * 2 ** 20;
const LEAST_WORK_MS = 50;
/** How much work goes between two collections, in times the length of one. */
const WORK_PER_COLLECTION = 6;

/**
 * Collects garbage by hand while a vast, empty buffer is held. Bun counts all of that as heap, and
 * would let as much garbage pile up.
 */
export class ManualCollector {
  #due = 0;

  collectIfDue(): void {
    const start = performance.now();
    if (start < this.#due) return;
    if (process.memoryUsage.rss() > SMALL) collectGarbage();
    const end = performance.now();
    this.#due = end + Math.max(LEAST_WORK_MS, (end - start) * WORK_PER_COLLECTION);
  }

  /** Call after dropping the buffer: a collection restores Bun's own pace. A command that ends skips it. */
  finish(): void {
    setTimeout(collectGarbage).unref();
  }
}
