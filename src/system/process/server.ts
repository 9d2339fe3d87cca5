import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { oneLine } from "../text/plain_text.ts";
import { type ProcessRequest, runProcess } from "./process.ts";

const START_SECONDS = 180;

export interface Server {
  url: string;
  ended: Promise<void>;
  stop(): Promise<void>;
}

function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject).listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

export interface Readiness {
  path?: string;
  /** An error status is final. Otherwise the server may still be starting. */
  failsOnError?: boolean;
}

async function statusOf(url: string): Promise<number | undefined> {
  try {
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(10_000) });
    await response.body?.cancel();
    return response.status;
  } catch {
    return undefined;
  }
}

/** Starts a server on a free $PORT. Gives its address once it answers, or else the reason. */
export async function startServer(
  { command, cwd, env, signal }: Pick<ProcessRequest, "command" | "cwd" | "env"> & {
    signal: AbortSignal;
  },
  { path = "/", failsOnError }: Readiness = {},
): Promise<Server | { failure: string }> {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const stopper = new AbortController();
  let failure: string | undefined;
  const ended = runProcess({
    command,
    cwd,
    env: { ...env, PORT: String(port) },
    signal: AbortSignal.any([signal, stopper.signal]),
  }).then(({ code, stdout, stderr }) => {
    failure ??= `it exited ${code}: ${oneLine((stdout + stderr).slice(-400))}`;
  });
  const stop = (): Promise<void> => {
    stopper.abort();
    return ended;
  };
  const deadline = Date.now() + START_SECONDS * 1000;
  while (!failure) {
    const status = await statusOf(url + path);
    if (status && status < 400) return { url, stop, ended };
    if (status && failsOnError) failure = `it answers ${path} with status ${status}`;
    if (Date.now() > deadline) failure = `it did not answer within ${START_SECONDS} s`;
    await sleep(200);
  }
  await stop();
  return { failure };
}
