/** How the page's time is moved on. It stands still otherwise. */
export interface Clock {
  /** Gives the milliseconds that passed: fewer, with `untilChange`, if the page changed. */
  pass(milliseconds: number, untilChange: boolean): Promise<number>;
}

/**
 * Runs in the page's own world before its scripts, and is sent as source, so it refers to nothing
 * outside itself. Timers, frames, dates, animations and random numbers then depend on the steps of
 * a check alone, and not on how fast the machine is.
 */
export function installClock(epoch: number): void {
  const FRAME_MS = 16;
  const SHORT_ANIMATION_MS = 1000;
  const POLL_MS = 100;
  const MAX_REAL_FRAMES = 10;
  const MAX_TASKS = 500;

  interface Timer {
    at: number;
    run(): void;
    every?: number;
  }

  const page = globalThis as unknown as Record<string, unknown>;
  const realFrame = requestAnimationFrame.bind(globalThis);
  const timers = new Map<number, Timer>();
  const roots: (Document | ShadowRoot)[] = [document];
  let now = 0;
  let lastId = 0;
  let changes = 0;
  let messages = 0;
  let reading = 0;

  const schedule = (run: () => void, delay: number, every?: number): number => {
    timers.set(++lastId, { at: now + delay, run, every });
    return lastId;
  };
  const timer = (repeats: boolean) => (handler: unknown, wait: unknown, ...args: unknown[]) => {
    const delay = Math.max(Number(wait) || 0, repeats ? 4 : 1);
    const run = () => typeof handler === "function" && handler(...args);
    return schedule(run, delay, repeats ? delay : undefined);
  };
  page.setTimeout = timer(false);
  page.setInterval = timer(true);
  page.requestAnimationFrame = (run: FrameRequestCallback) =>
    schedule(() => run(now), FRAME_MS - now % FRAME_MS);
  page.requestIdleCallback = (run: IdleRequestCallback) =>
    schedule(() => run({ didTimeout: false, timeRemaining: () => 50 }), 1);
  for (
    const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame", "cancelIdleCallback"]
  ) {
    page[name] = (id: number) => void timers.delete(id);
  }
  page.print = () => {};
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now, configurable: true });
  Date.now = () => epoch + now;
  page.Date = new Proxy(Date, {
    construct: (Real, args, Made) =>
      Reflect.construct(Real, args.length ? args : [Date.now()], Made),
    apply: (Real) => new Real(Date.now()).toString(),
  });
  let seed = 1;
  Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
  for (let i = 0; i < 3; i++) Math.random();

  const observer = new MutationObserver(() => changes++);
  const watch = (root: Node): void =>
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  watch(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    // A person sees into a closed root too.
    const root = attachShadow.call(this, { ...options, mode: "open" });
    roots.push(root);
    watch(root);
    return root;
  };

  // Frameworks go on with their work through a message to themselves.
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...args: unknown[]) {
    messages++;
    Reflect.apply(postMessage, this, args);
  };
  for (const name of ["readAsDataURL", "readAsText", "readAsArrayBuffer"] as const) {
    const read = FileReader.prototype[name];
    FileReader.prototype[name] = function (...args: unknown[]) {
      Reflect.apply(read, this, args);
      reading++;
      this.addEventListener("loadend", () => reading--, { once: true });
    };
  }

  const channel = new MessageChannel();
  const nextTask = (): Promise<unknown> =>
    new Promise((done) => {
      channel.port1.onmessage = done;
      Reflect.apply(postMessage, channel.port2, [0]);
    });
  const nextFrame = (): Promise<unknown> => new Promise(realFrame).then(nextTask);

  async function finishTasks(): Promise<void> {
    for (let tasks = 0, quiet = 0; quiet < 2 && tasks < MAX_TASKS; tasks++) {
      const before = changes + messages;
      await (reading > 0 ? nextFrame() : nextTask());
      quiet = before === changes + messages && reading === 0 ? quiet + 1 : 0;
    }
  }

  /** Short animations end at once. Long ones, such as a toast's lifetime, follow the clock. */
  function moveAnimations(milliseconds: number): boolean {
    let anyLong = false;
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      const end = animation.effect?.getComputedTiming().endTime;
      if (animation.playState !== "running" || typeof end !== "number") continue;
      if (end === Infinity || animation.playbackRate === 0) continue;
      const reached = Number(animation.currentTime) + milliseconds;
      if (end > SHORT_ANIMATION_MS && reached < end) {
        anyLong = true;
        if (milliseconds > 0) animation.currentTime = reached;
      } else {
        animation.finish();
        changes++;
      }
    }
    return anyLong;
  }

  let drawn = -1;
  /** Observers and the events of animations wait for a real frame. */
  async function draw(): Promise<void> {
    drawn = changes;
    await nextFrame();
    await finishTasks();
  }

  async function pass(milliseconds: number, untilChange: boolean): Promise<number> {
    const [start, changesAtStart] = [now, changes];
    let end = now + milliseconds;
    let [frames, moved] = [0, 0];
    await finishTasks();
    while (true) {
      const anyLong = moveAnimations(moved);
      if (untilChange && (changes !== changesAtStart || anyLong)) {
        end = Math.min(end, Math.max(now + FRAME_MS, start + POLL_MS));
        untilChange = false;
      }
      moved = 0;
      if (changes !== drawn && frames++ < MAX_REAL_FRAMES) {
        await draw();
        continue;
      }
      let next: [id: number, timer: Timer] | undefined;
      for (const entry of timers) if (!next || entry[1].at < next[1].at) next = entry;
      if (now >= end && !(next && next[1].at <= now)) break;
      const at = Math.max(now, Math.min(next?.[1].at ?? end, end, anyLong ? now + 250 : end));
      [moved, now] = [at - now, at];
      if (!next || next[1].at > now) continue;
      const [id, due] = next;
      if (due.every) due.at += due.every;
      else timers.delete(id);
      try {
        due.run();
      } catch (error) {
        reportError(error);
      }
      await finishTasks();
    }
    for (let i = 0; i < 3 && changes !== drawn; i++) {
      await draw();
      moveAnimations(0);
    }
    // Vue passes over an event that is no later than its listener.
    return ++now - start;
  }

  Object.defineProperty(globalThis, "dsxClock", { value: { pass } satisfies Clock });
}
