import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { isFile, isInside } from "../../system/files/paths.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { DevTools } from "./chromium.ts";

/** Never resolved: requests to it are answered from disk, so no port is opened. */
const ORIGIN = "https://page.invalid";
const STEP_SECONDS = 45;
const MAX_HEIGHT = 4000;
const MAX_ERRORS = 100;
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

export interface View {
  scheme: "light" | "dark";
  width: number;
  height: number;
}

interface Thrown {
  text: string;
  exception?: { description?: string };
}

/** The page's own code blocked the browser, as an endless loop does. */
export class PageHung extends Error {}

/** One tab that shows a built site, and can reach nothing else. */
export class Tab {
  /** Uncaught exceptions and `console.error`, each once. */
  readonly errors = new Set<string>();
  readonly blocked = new Set<string>();
  private sessionId?: string;
  private contextId?: number;

  private constructor(private readonly browser: DevTools, private readonly site: string) {}

  static async open(browser: DevTools, site: string): Promise<Tab> {
    const tab = new Tab(browser, site);
    const target = await browser.send<object>("Target.createTarget", { url: "about:blank" });
    const attached = { ...target, flatten: true };
    tab.sessionId = (await browser.send<{ sessionId: string }>("Target.attachToTarget", attached))
      .sessionId;
    tab.listen();
    await Promise.all(["Page", "Runtime", "Fetch"].map((domain) => tab.send(`${domain}.enable`)));
    return tab;
  }

  async load({ scheme, width, height }: View): Promise<void> {
    await this.resize(width, height);
    await this.send("Emulation.setEmulatedMedia", {
      features: [
        { name: "prefers-color-scheme", value: scheme },
        { name: "prefers-reduced-motion", value: "reduce" },
      ],
    });
    const loaded = new Promise((resolve) => this.browser.once("Page.loadEventFired", resolve));
    const { frameId } = await this.send<{ frameId: string }>("Page.navigate", { url: ORIGIN });
    await inTime(loaded);
    // An isolated world shares the DOM but no globals, so the page cannot tamper with measurements.
    const world = await this.send<{ executionContextId: number }>("Page.createIsolatedWorld", {
      frameId,
    });
    this.contextId = world.executionContextId;
  }

  async evaluate(expression: string): Promise<unknown> {
    const { result, exceptionDetails } = await this.send<
      { result: { value: unknown }; exceptionDetails?: Thrown }
    >("Runtime.evaluate", {
      expression,
      contextId: this.contextId,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) {
      throw new Error(`Cannot inspect the page: ${firstLine(exceptionDetails)}`);
    }
    return result.value;
  }

  async screenshot({ width, height }: View): Promise<Uint8Array> {
    const full = Number(await this.evaluate("document.documentElement.scrollHeight"));
    const { data } = await this.send<{ data: string }>("Page.captureScreenshot", {
      captureBeyondViewport: true,
      clip: { x: 0, y: 0, width, height: Math.min(Math.max(full, height), MAX_HEIGHT), scale: 1 },
    });
    return Buffer.from(data, "base64");
  }

  private resize(width: number, height: number): Promise<unknown> {
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    return this.send("Emulation.setDeviceMetricsOverride", metrics);
  }

  private send<T>(method: string, params?: object): Promise<T> {
    return inTime(this.browser.send<T>(method, params, this.sessionId));
  }

  /** For replies to events, which may come after the page has moved on. */
  private answer(method: string, params: object): void {
    this.browser.send(method, params, this.sessionId).catch(() => {});
  }

  private listen(): void {
    const record = (text: string) => this.errors.size < MAX_ERRORS && this.errors.add(text);
    this.browser
      .on("Fetch.requestPaused", ({ requestId, request }) => this.serve(requestId, request.url))
      .on("Runtime.exceptionThrown", ({ exceptionDetails }) => record(firstLine(exceptionDetails)))
      .on("Runtime.consoleAPICalled", ({ type, args: [first] }) => {
        if (type === "error") record(firstLine({ text: String(first?.value), exception: first }));
      })
      .on("Page.javascriptDialogOpening", () => {
        this.answer("Page.handleJavaScriptDialog", { accept: false });
      });
  }

  private serve(requestId: string, address: string): void {
    const { origin, pathname } = new URL(address);
    if (origin !== ORIGIN) {
      this.blocked.add(origin);
      return this.answer("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    }
    const path = join(this.site, pathname === "/" ? "index.html" : pathname.replaceAll("%20", " "));
    const found = isInside(this.site, path) && isFile(path);
    const type = CONTENT_TYPES[extname(path)];
    this.answer("Fetch.fulfillRequest", {
      requestId,
      responseCode: found ? 200 : 404,
      responseHeaders: type ? [{ name: "Content-Type", value: type }] : [],
      body: found ? readFileSync(path).toString("base64") : "",
    });
  }
}

function firstLine({ text, exception }: Thrown): string {
  return oneLine((exception?.description ?? text).split("\n")[0], 300);
}

function inTime<T>(step: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const hung = () => reject(new PageHung(`The page did not respond for ${STEP_SECONDS} seconds`));
    const timer = setTimeout(hung, STEP_SECONDS * 1000);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
