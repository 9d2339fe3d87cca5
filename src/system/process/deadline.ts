/** A longer delay overflows a timer, which then fires at once. */
export const timerMs = (seconds: number): number => Math.min(seconds * 1000, 2 ** 31 - 1);

/** A time limit that can be put back, so that waiting on a server is not counted as work. */
export class Deadline {
  private readonly controller = new AbortController();
  private readonly started = performance.now();
  private excusedMs = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly seconds: number) {
    this.excuse(0);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Seconds since the start, less what was excused. */
  get elapsed(): number {
    return Math.max(0, performance.now() - this.started - this.excusedMs) / 1000;
  }

  excuse(ms: number): void {
    this.excusedMs += ms;
    this.cancel();
    const left = this.seconds - (performance.now() - this.started - this.excusedMs) / 1000;
    this.timer = setTimeout(() => this.controller.abort(), timerMs(Math.max(0, left)));
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
