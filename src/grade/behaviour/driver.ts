import { setTimeout as sleep } from "node:timers/promises";
import type { DevTools } from "../tools/chromium.ts";
import * as tree from "../tools/drawn_tree.ts";
import { type PageFunction, pageScript, unbundledScript } from "../tools/in_page.ts";
import { type Site, Tab, type View } from "../tools/tab.ts";
import { installClock } from "./clock.ts";
import * as choices from "./in_page/choices.ts";
import * as controls from "./in_page/controls.ts";
import * as fields from "./in_page/fields.ts";
import * as frames from "./in_page/frames.ts";
import * as graphics from "./in_page/graphics.ts";
import * as layout from "./in_page/layout.ts";
import * as memory from "./in_page/memory.ts";
import * as pointer from "./in_page/pointer.ts";
import * as scopes from "./in_page/scopes.ts";
import * as search from "./in_page/search.ts";
import * as shown from "./in_page/shown.ts";
import * as states from "./in_page/states.ts";
import * as words from "./in_page/words.ts";
import { keyEventOf } from "./keys.ts";

export const SCRIPT = pageScript(
  "behaviour",
  ...[choices, controls, fields, frames, graphics, layout, memory],
  ...[pointer, scopes, search, shown, states, tree, words],
);

/** Every check starts at this moment, so that no result depends on the day of the run. */
const EPOCH = Date.UTC(2027, 0, 12, 10);
export const CLOCK = unbundledScript("clock", () => `(${installClock})(${EPOCH})`);
/** In the page's time: long enough for a debounce, and short of any simulated request. */
const SETTLE_MS = 600;
/** In the page's time: how long a step waits for what it needs. */
const PATIENCE_MS = 5000;
/** In real time: a request that takes longer is taken to stay open for good. */
const REQUEST_MS = 20_000;
const LOST_DOCUMENT = /context|navigated|dsx(Clock)? is not defined/i;

/** The page does not do what a step asks. Any other error is the driver's own. */
export class StepFailed extends Error {}

/** A tab with a keyboard, a mouse and a clock that moves only when told to. */
export class Driver {
  /** Addresses that the page opened in a new window. */
  readonly opened: string[] = [];
  private readonly pending = new Set<string>();
  private requests = 0;
  private isNewDocument = false;

  private constructor(readonly tab: Tab) {}

  static async open(browser: DevTools, site: Site): Promise<Driver> {
    const driver = new Driver(await Tab.open(browser, site));
    driver.listen();
    const { tab } = driver;
    await Promise.all([
      tab.send("Page.addScriptToEvaluateOnNewDocument", { source: CLOCK }),
      tab.send("Network.enable", { maxTotalBufferSize: 0 }),
      tab.send("Animation.enable"),
      tab.send("Animation.setPlaybackRate", { playbackRate: 0 }),
      tab.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      tab.send("Page.setInterceptFileChooserDialog", { enabled: true }),
    ]);
    return driver;
  }

  /** Loads the page as for a first visit. */
  async start(view: View): Promise<void> {
    await this.tab.evaluate("try { sessionStorage.clear() } catch {}", "page");
    await this.tab.send("Storage.clearDataForOrigin", {
      origin: this.tab.origin,
      storageTypes: "cookies,local_storage,indexeddb,cache_storage,service_workers",
    });
    await this.moveAway();
    this.pending.clear();
    await this.tab.load(view);
    this.isNewDocument = false;
    await this.settle();
  }

  call<F extends PageFunction>(called: F, ...args: Parameters<F>): Promise<Awaited<ReturnType<F>>> {
    return this.inDocument(() =>
      this.tab.install(SCRIPT).then(() => this.tab.call(called, ...args))
    );
  }

  /** Lets the page's time pass. Its requests take none of it. */
  async settle(milliseconds: number = SETTLE_MS, untilChange = false): Promise<number> {
    const pass = (time: number): Promise<unknown> =>
      this.inDocument(() => this.tab.evaluate(`dsxClock.pass(${time}, ${untilChange})`, "page"));
    let [passed, time] = [0, milliseconds];
    for (let rounds = 0; rounds < 10; rounds++) {
      await this.finishRequests();
      const before = this.requests;
      passed += Number(await pass(time));
      if (this.requests === before && this.pending.size === 0) break;
      time = 50;
    }
    return passed;
  }

  /** Asks again whenever the page changes, until `isDone` or until patience runs out. */
  async until<T>(ask: () => Promise<T>, isDone: (answer: T) => boolean): Promise<T> {
    let answer = await ask();
    for (let left = PATIENCE_MS; left > 0 && !isDone(answer); answer = await ask()) {
      left -= await this.settle(left, true);
    }
    return answer;
  }

  async move({ x, y }: pointer.Point): Promise<void> {
    await this.tab.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y });
  }

  moveAway(): Promise<void> {
    return this.move({ x: 0, y: 0 });
  }

  async clickOutside(): Promise<void> {
    await this.click(await this.call(pointer.bareSpot), false);
  }

  /** With `onTarget`, the button is let go over the control that was found, even if that moved. */
  async click({ x, y }: pointer.Point, onTarget = true): Promise<void> {
    const button = { button: "left", clickCount: 1 };
    await this.move({ x, y });
    const down = { type: "mousePressed", x, y, buttons: 1, force: 0.5, ...button };
    await this.tab.send("Input.dispatchMouseEvent", down);
    const end = onTarget ? await this.call(pointer.releasePoint, { x, y }) : { x, y };
    await this.tab.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...end, ...button });
  }

  async key(combination: string, commands?: string[]): Promise<void> {
    const event = keyEventOf(combination);
    const type = event.text ? "keyDown" : "rawKeyDown";
    await this.tab.send("Input.dispatchKeyEvent", { ...event, type, commands });
    await this.tab.send("Input.dispatchKeyEvent", { ...event, type: "keyUp", text: undefined });
  }

  /** Replaces what the focused field holds. The last character is a real key, for its handlers. */
  async type(text: string): Promise<void> {
    await this.key("Control+a", ["selectAll"]);
    const characters = [...text];
    const last = characters.at(-1) === "\n" ? undefined : characters.pop();
    if (text === "") await this.key("Backspace");
    if (characters.length > 0) {
      await this.tab.send("Input.insertText", { text: characters.join("") });
      await this.settle(0);
    }
    if (last) await this.key(last);
  }

  private async finishRequests(): Promise<void> {
    const deadline = Date.now() + REQUEST_MS;
    while (this.pending.size > 0 && Date.now() < deadline) await sleep(5);
    this.pending.clear();
  }

  /** A link or a form may replace the document at any step. */
  private async inDocument<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 1;; tries++) {
      try {
        if (this.isNewDocument) {
          await this.finishRequests();
          this.isNewDocument = false;
          await this.tab.enterDocument();
        }
        return await work();
      } catch (error) {
        if (tries === 5 || !LOST_DOCUMENT.test(String(error))) throw error;
        this.isNewDocument = true;
      }
    }
  }

  private listen(): void {
    const { tab, pending } = this;
    const begin = (id: string): void => {
      this.requests++;
      pending.add(id);
    };
    type Request = { requestId: string; type: string; request: { url: string } };
    tab.on<Request>("Network.requestWillBeSent", ({ requestId, type }) => {
      if (!/EventSource|Media|Document/.test(type)) begin(requestId);
    });
    for (const event of ["Network.loadingFinished", "Network.loadingFailed"]) {
      tab.on<Request>(event, ({ requestId }) => pending.delete(requestId));
    }
    type Navigation = { frameId: string; disposition?: string; url?: string };
    for (const event of ["Page.frameRequestedNavigation", "Page.frameStartedLoading"]) {
      tab.on<Navigation>(event, ({ frameId, disposition = "currentTab", url = "http" }) => {
        const loads = disposition === "currentTab" && url.startsWith("http");
        if (frameId === tab.targetId && loads) begin(frameId);
      });
    }
    for (const event of ["Page.frameStoppedLoading", "Page.navigatedWithinDocument"]) {
      tab.on<Navigation>(event, ({ frameId }) => pending.delete(frameId));
    }
    tab.on<{ frame: { id: string } }>("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== tab.targetId) return;
      this.isNewDocument = true;
      for (const id of pending) if (id !== frame.id) pending.delete(id);
    });
    tab.on<{ url: string }>("Page.windowOpen", ({ url }) => this.opened.push(url));
  }
}
