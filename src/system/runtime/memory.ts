const LARGE = 500 * 2 ** 20;

/** Call after dropping a large structure. Bun's heap would otherwise grow past it before reusing it. */
export function releaseMemory(): void {
  const { Bun } = globalThis as { Bun?: { gc(isFull: boolean): void } };
  if (process.memoryUsage.rss() > LARGE) Bun?.gc(true);
}
