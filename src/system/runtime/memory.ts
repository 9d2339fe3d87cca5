const { Bun } = globalThis as { Bun?: { gc(isFull: boolean): void } };

const LARGE = 500 * 2 ** 20;

/** Call after dropping a large structure. Bun's heap would otherwise grow past it before reusing it. */
export function releaseMemory(): void {
  if (process.memoryUsage.rss() > LARGE) Bun?.gc(true);
}

const LEAST_WORK_MS = 300;
/** How much work goes between two collections, in times the cost of one. */
const WORK_PER_COLLECTION = 6;

const processorMs = (): number => process.cpuUsage().user / 1000;

/**
 * Collects garbage by hand while a vast, empty buffer is held. Bun counts all of that as heap, and
 * would let as much garbage pile up. Node and Deno need no help.
 */
export class ManualCollector {
  #due = processorMs() + LEAST_WORK_MS;

  collectIfDue(): void {
    const start = processorMs();
    if (start < this.#due) return;
    Bun?.gc(true);
    const end = processorMs();
    this.#due = end + Math.max(LEAST_WORK_MS, (end - start) * WORK_PER_COLLECTION);
  }

  /** Call after dropping the buffer: a collection restores Bun's own pace. A command that ends skips it. */
  finish(): void {
    setTimeout(() => Bun?.gc(true)).unref();
  }
}
