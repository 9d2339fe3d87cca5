import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { unescape } from "node:querystring";
import { isFile, isInside } from "../../system/files/paths.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { DevTools } from "./chromium.ts";
import { nameInPage, type PageFunction } from "./in_page.ts";

/** Never resolved: requests to it are answered from disk, so no port is opened. */
const DISK_ORIGIN = "https://page.invalid";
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

/** A built folder, or the origin of a server on this machine. `path` is the page to load. */
export type Site = ({ folder: string } | { origin: string }) & { path?: string };

export interface View {
  scheme: "light" | "dark";
  width: number;
  height: number;
}

export const SCREENS = {
  laptop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
};

interface Thrown {
  text: string;
  exception?: { description?: string };
}

interface PausedRequest {
  requestId: string;
  request: { url: string };
  resourceType: string;
}

/** The page's own code blocked the browser, as an endless loop does. */
export class PageHung extends Error {}

/** One tab that shows a site, and can reach nothing else. */
export class Tab {
  /** Uncaught exceptions and `console.error`, each once. */
  readonly errors = new Set<string>();
  readonly blocked = new Set<string>();
  readonly origin: string;
  private contextId?: number;
  private readonly installed = new Set<string>();

  private constructor(
    private readonly browser: DevTools,
    private readonly site: Site,
    /** Also the id of its main frame. */
    readonly targetId: string,
    private readonly sessionId: string,
  ) {
    this.origin = "origin" in site ? site.origin : DISK_ORIGIN;
  }

  static async open(browser: DevTools, site: Site): Promise<Tab> {
    const { targetId } = await browser.send<{ targetId: string }>("Target.createTarget", {
      url: "about:blank",
    });
    const { sessionId } = await browser.send<{ sessionId: string }>("Target.attachToTarget", {
      targetId,
      flatten: true,
    });
    const tab = new Tab(browser, site, targetId, sessionId);
    tab.listen();
    await Promise.all(["Page", "Runtime", "Fetch"].map((domain) => tab.send(`${domain}.enable`)));
    return tab;
  }

  async close(): Promise<void> {
    await this.browser.send("Target.closeTarget", { targetId: this.targetId });
    this.browser.forget(this.sessionId);
  }

  /** Shows the page that is loaded at another size, or in another colour scheme. */
  async show({ scheme, width, height }: View): Promise<void> {
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    await this.send("Emulation.setDeviceMetricsOverride", metrics);
    await this.send("Emulation.setEmulatedMedia", {
      features: [
        { name: "prefers-color-scheme", value: scheme },
        { name: "prefers-reduced-motion", value: "reduce" },
      ],
    });
  }

  async load(view: View): Promise<void> {
    await this.show(view);
    const loaded = this.next("Page.loadEventFired");
    await this.send("Page.navigate", { url: this.origin + (this.site.path ?? "/") });
    await inTime(loaded);
    await this.enterDocument();
  }

  /** An isolated world shares the DOM but no globals, so the page cannot tamper with measurements. */
  async enterDocument(): Promise<void> {
    const world = await this.send<{ executionContextId: number }>("Page.createIsolatedWorld", {
      frameId: this.targetId,
    });
    this.contextId = world.executionContextId;
    this.installed.clear();
  }

  /** `world` is "page" for code that needs the page's own globals. */
  async evaluate(expression: string, world: "isolated" | "page" = "isolated"): Promise<unknown> {
    const { result, exceptionDetails } = await this.send<
      { result: { value: unknown }; exceptionDetails?: Thrown }
    >("Runtime.evaluate", {
      expression,
      contextId: world === "page" ? undefined : this.contextId,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) {
      throw new Error(`Cannot inspect the page: ${firstLine(exceptionDetails)}`);
    }
    return result.value;
  }

  /** Runs a script, unless it has run in this document. */
  async install(script: string): Promise<void> {
    if (this.installed.has(script)) return;
    await this.evaluate(`${script};0`);
    this.installed.add(script);
  }

  /** Calls a function of an installed `pageScript`. */
  call<F extends PageFunction>(called: F, ...args: Parameters<F>): Promise<Awaited<ReturnType<F>>> {
    const list = args.map((value) => JSON.stringify(value) ?? "undefined").join(",");
    return this.evaluate(`dsx.${nameInPage(called)}(${list})`) as Promise<Awaited<ReturnType<F>>>;
  }

  /** The whole page. The window is resized for it, which closes some menus. */
  async screenshot({ width, height }: View): Promise<Uint8Array> {
    const full = Number(await this.evaluate("document.documentElement.scrollHeight"));
    return this.capture({
      captureBeyondViewport: true,
      clip: { x: 0, y: 0, width, height: Math.min(Math.max(full, height), MAX_HEIGHT), scale: 1 },
    });
  }

  /** What is in the window now. */
  async capture(options: object = {}): Promise<Uint8Array> {
    const { data } = await this.send<{ data: string }>("Page.captureScreenshot", options);
    return Buffer.from(data, "base64");
  }

  send<T>(method: string, params?: object): Promise<T> {
    return inTime(this.browser.send<T>(method, params, this.sessionId));
  }

  on<T>(event: string, listener: (params: T) => void): void {
    this.browser.on(`${this.sessionId} ${event}`, listener);
  }

  private next(event: string): Promise<unknown> {
    return new Promise((resolve) => this.browser.once(`${this.sessionId} ${event}`, resolve));
  }

  /** For replies to events, which may come after the page has moved on. */
  private answer(method: string, params: object): void {
    this.browser.send(method, params, this.sessionId).catch(() => {});
  }

  private listen(): void {
    const record = (text: string) => this.errors.size < MAX_ERRORS && this.errors.add(text);
    this.on<PausedRequest>("Fetch.requestPaused", (paused) => this.serve(paused));
    this.on<{ exceptionDetails: Thrown }>(
      "Runtime.exceptionThrown",
      ({ exceptionDetails }) => record(firstLine(exceptionDetails)),
    );
    this.on<{ type: string; args: { value?: unknown; description?: string }[] }>(
      "Runtime.consoleAPICalled",
      ({ type, args: [first] }) => {
        if (type === "error") record(firstLine({ text: String(first?.value), exception: first }));
      },
    );
    this.on<{ type: string }>("Page.javascriptDialogOpening", ({ type }) => {
      this.answer("Page.handleJavaScriptDialog", { accept: type === "beforeunload" });
    });
  }

  private serve({ requestId, request, resourceType }: PausedRequest): void {
    const { origin, pathname } = new URL(request.url);
    const isDocument = resourceType === "Document";
    if (origin !== this.origin) {
      this.blocked.add(origin);
      // An aborted navigation leaves the page in place, where any other failure replaces it.
      const errorReason = isDocument ? "Aborted" : "BlockedByClient";
      return this.answer("Fetch.failRequest", { requestId, errorReason });
    }
    if (!("folder" in this.site)) return this.answer("Fetch.continueRequest", { requestId });
    const { folder } = this.site;
    // As Vite's own server does, for an app that routes in the browser.
    const isRoute = isDocument && !extname(pathname);
    const path = join(folder, isRoute ? indexIn(folder) : unescape(pathname));
    const found = isInside(folder, path) && isFile(path);
    const type = CONTENT_TYPES[extname(path)];
    this.answer("Fetch.fulfillRequest", {
      requestId,
      responseCode: found ? 200 : 404,
      responseHeaders: type ? [{ name: "Content-Type", value: type }] : [],
      body: found ? readFileSync(path).toString("base64") : "",
    });
  }
}

/** An Angular app with a server has a second page for rendering in the browser alone. */
function indexIn(folder: string): string {
  return isFile(join(folder, "index.csr.html")) ? "index.csr.html" : "index.html";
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
