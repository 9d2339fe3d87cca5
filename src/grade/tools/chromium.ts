import { EventEmitter } from "node:events";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { oneLine } from "../../system/text/plain_text.ts";
import { runProcess } from "../../system/process/process.ts";
import type { ToolContext } from "../grader.ts";
import { SCRATCH } from "./project.ts";
import { findChromium } from "./requirements.ts";
import type { Site } from "./tab.ts";

const BROWSER_SECONDS = 900;
const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--no-proxy-server",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-extensions",
  "--disable-sync",
  "--disable-breakpad",
  "--disable-dev-shm-usage",
  "--disable-gpu",
  "--disable-renderer-backgrounding",
  "--disable-smooth-scrolling",
  // Chromium drops a key or a click that comes before the first paint, as on a busy machine.
  "--allow-pre-commit-input",
  // The browser's own toolbar and spare processes cost more than the page does.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton," +
  "BackForwardCache,RenderDocument,PaintHolding,SpareRendererForSitePerProcess,Translate,OptimizationHints",
  "--no-startup-window",
  "--no-first-run",
  "--password-store=basic",
  "--use-mock-keychain",
  "--force-color-profile=srgb",
  "--hide-scrollbars",
  "--mute-audio",
  "--lang=en-US",
  // Without a mouse, styles under `@media (hover: hover)` would never apply.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

/**
 * The DevTools protocol over Chromium's pipe, with its events as "<session> <method>". Playwright
 * cannot be used here: it reads its own package from disk, which the binary does not have.
 */
export class DevTools extends EventEmitter {
  private lastId = 0;
  private ended?: Error;
  private readonly waiting = new Map<number, (error?: Error, result?: unknown) => void>();

  constructor(private readonly toBrowser: Writable, fromBrowser: Readable) {
    super();
    let partial = "";
    toBrowser.on("error", () => {});
    fromBrowser.setEncoding("utf8").on("error", () => {}).on("data", (chunk: string) => {
      const messages = chunk.split("\0");
      messages[0] = partial + messages[0];
      partial = messages.pop()!;
      for (const message of messages) this.receive(message);
    });
  }

  send<T>(method: string, params: object = {}, sessionId?: string): Promise<T> {
    if (this.ended) return Promise.reject(this.ended);
    const id = ++this.lastId;
    this.toBrowser.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (error, result) => error ? reject(error) : resolve(result as T));
    });
  }

  forget(sessionId: string): void {
    for (const event of this.eventNames()) {
      if (String(event).startsWith(sessionId)) this.removeAllListeners(event);
    }
  }

  end(reason: Error): void {
    this.ended = reason;
    for (const settle of this.waiting.values()) settle(reason);
  }

  private receive(message: string): void {
    const { id, error, result, method, params, sessionId } = JSON.parse(message);
    if (method) return void this.emit(`${sessionId} ${method}`, params);
    this.waiting.get(id)?.(error && new Error(`Chromium: ${error.message}`), result);
    this.waiting.delete(id);
  }
}

async function launch<T>(
  context: ToolContext,
  flags: string[],
  work: (browser: DevTools) => Promise<T>,
): Promise<T> {
  const profile = `--user-data-dir=${join(context.folder, SCRATCH, "browser")}`;
  const command = [findChromium()!, ...FLAGS, ...flags, profile];
  const done = new AbortController();
  let browser: DevTools | undefined;
  const ended = runProcess({
    command: context.confine?.(command) ?? command,
    cwd: context.folder,
    env: { ...context.env, TZ: "UTC" },
    seconds: BROWSER_SECONDS,
    signal: AbortSignal.any([context.signal, done.signal]),
    onChannel: (toBrowser, fromBrowser) => browser = new DevTools(toBrowser, fromBrowser),
  }).then(({ stderr, stopped }) => {
    const cause = stopped ?? oneLine(stderr.match(/^.*(FATAL|sandbox).*$/m)?.[0] ?? stderr, 300);
    browser?.end(new Error(`Chromium stopped: ${cause || "it gave no reason"}`));
  });
  try {
    if (browser) return await work(browser);
  } finally {
    done.abort();
    await ended;
  }
  throw new Error("Chromium did not start");
}

/** No name or address resolves in this browser, so it reaches no host but that of a served `site`. */
export async function withChromium<T>(
  context: ToolContext,
  work: (browser: DevTools) => Promise<T>,
  site?: Site,
): Promise<T> {
  const host = site && "origin" in site && new URL(site.origin).host;
  const rules = `--host-resolver-rules=${host ? `MAP ${host} ${host}, ` : ""}MAP * ~NOTFOUND`;
  if (process.getuid?.() !== 0) {
    try {
      return await launch(context, [rules], work);
    } catch (error) {
      if (!/Chromium stopped: .*(sandbox|namespace)/i.test(String(error))) throw error;
    }
  }
  // Chromium's own sandbox cannot start as root, nor in most containers.
  return launch(context, [rules, "--no-sandbox"], work);
}
